"""Warns of what the rules will change or refuse in an order that was understood."""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce

from sqlmodel import Session

from engine.club.discipline import after_serving
from engine.match.lineup import check_lineup, home_allowance
from engine.match.setup import Lineup, Team
from engine.players import Player
from model.clubs.staff import motivation_left
from model.competitions.fixtures import club_fixtures
from model.inbox.closing_warnings import foreseen_refusals
from model.league.settings import current_rules
from model.matches.bans_served import served_in_turn
from model.matches.conditional_lineups import player_labels, with_conditional, with_substitute
from model.matches.early_sales import without_early_sales
from model.matches.motivation import motivation_allowance
from model.matches.text import repair_text
from model.orders.condition_check import conditions_off_fault
from model.orders.condition_text import condition_text
from model.orders.conditions import FactKind
from model.orders.kinds import BID, SELL
from model.orders.order import Order
from model.orders.slots import slot_title
from resources.i18n import _


def rule_warnings(
    db: Session, round_id: int, club_id: int, players: Sequence[Player], order: Order
) -> list[str]:
    rules = current_rules(db)
    names = {player.id: player.name for player in players}
    players = tuple(without_early_sales(db, players, order, rules))
    found: list[str] = []
    fixtures, left = club_fixtures(db, round_id, club_id), motivation_left(db)[club_id]
    for fixture, served in zip(fixtures, served_in_turn(fixtures), strict=True):
        if fixture.slot in order.slots() and not fixture.result:
            allowance = home_allowance(fixture.kind, fixture.neutral, fixture.side_of(club_id), rules)
            by_then = tuple(after_serving(player, served) for player in players)
            # An earlier line-up with conditions may use any number of points, so none are held against this one.
            motivation = motivation_allowance(
                db, fixture, club_id, left, fixtures, lambda each: _certain_lineup(order, each.slot)
            )
            for title, lineup in _possible_lineups(db, order, fixture.slot, by_then):
                record = check_lineup(
                    Team("", by_then, lineup, motivation_allowed=motivation), allowance, rules
                )
                repairs = (repair_text(repair, names) for repair in record.repairs if not repair.is_note)
                found += [f"{title}: {text}" for text in repairs]
    if order.conditions and not rules.conditions:
        found.append(conditions_off_fault())
    return (
        list(dict.fromkeys(found)) + _bids_before_sales(order, names) + foreseen_refusals(db, club_id, order)
    )


def _certain_lineup(order: Order, slot: str) -> Lineup:
    return Lineup() if order.conditions_of(slot).lineups else order.lineups.get(slot, Lineup())


def _possible_lineups(
    db: Session, order: Order, slot: str, players: Sequence[Player]
) -> Iterator[tuple[str, Lineup]]:
    """The title and the line-up of each case that may still come, with its substitutes. No result is looked at."""
    conditions, plain = order.conditions_of(slot), order.lineups.get(slot)
    available = {player.id for player in players if player.available}
    cases = [] if plain is None else [(slot_title(slot), plain)]
    for each in conditions.lineups:
        if all(fact.kind == FactKind.OUT for fact in each.condition.facts):  # It is known already who is out.
            if not each.condition.holds(lambda fact: fact.player not in available):
                continue
            cases = [case for case in cases if case[0] != slot_title(slot)]
        if plain is not None or not each.parts:
            title = f"{slot_title(slot)} {condition_text(each.condition, player_labels(db, order))}"
            cases.append((title, with_conditional(plain or Lineup(), each)))
    for title, lineup in cases:
        yield (
            title,
            reduce(
                lambda so_far, each: with_substitute(so_far, each, available)[0],
                conditions.substitutes,
                lineup,
            ),
        )


def _bids_before_sales(order: Order, names: Mapping[int, str]) -> list[str]:
    """Warn of a bid that waits for a sale which is made only after the auction."""
    late = {
        key
        for key, condition in order.conditions_of(SELL.section).items.items()
        if any(fact.kind == FactKind.LOT_WON for fact in condition.facts)
    }
    return [
        _(
            "{name} is sold only after the auction, so for the bid for lot {lot} he counts as not sold.",
            name=names.get(fact.player or 0, "?"),
            lot=lot,
        )
        for lot, condition in order.conditions_of(BID.section).items.items()
        for fact in condition.facts
        if fact.kind == FactKind.SOLD and str(fact.player) in late
    ]
