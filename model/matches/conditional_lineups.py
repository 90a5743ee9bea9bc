"""Chooses the line-up that plays, by judging its conditions at kick-off (C4)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlalchemy import func
from sqlmodel import Session, select

from engine.match.setup import Lineup
from engine.players import Player
from model import tables as t
from model.clubs.books import Account
from model.competitions.fixtures import FixtureView
from model.matches.round_facts import RESULT_FACTS, ClubResults
from model.orders.conditions import ConditionalLineup, FactKind, OrderFact, SectionConditions, Substitute
from model.orders.format import named_players
from model.orders.order import Order
from model.orders.sections import amend
from model.orders.verdicts import ConditionOutcome, ConditionVerdict, lineup_instruction


@dataclass(frozen=True, slots=True)
class LineupChoice:
    lineup: Lineup  # A condition that still waits for a result is taken as not met.
    verdicts: tuple[ConditionVerdict, ...] = ()
    is_replaced: bool = False  # A whole conditional line-up plays instead of the plain one.


def player_labels(db: Session, order: Order) -> dict[int, str]:
    """The names of the players in an order, whether or not they are still in the club."""
    rows = (db.get(t.Player, id_) for id_ in sorted(named_players(order)))
    return {row.id: row.name for row in rows if row}


def choose_lineup(
    db: Session,
    fixture: FixtureView,
    club_id: int,
    squad: Sequence[Player],
    plain: Lineup,
    conditions: SectionConditions,
) -> LineupChoice:
    """The first whole line-up whose condition is met plays. Without one, the conditional lines change the plain
    one. Substitutes come into either.
    """
    if not conditions:
        return LineupChoice(plain)
    results = ClubResults(db, fixture.round_id, club_id, before=fixture.slot)
    available = {player.id for player in squad if player.available}

    def is_true(fact: OrderFact) -> bool:
        if fact.kind in RESULT_FACTS:
            return results.is_true(fact)
        if fact.kind in (FactKind.CASH_AT_LEAST, FactKind.CASH_BELOW):
            return fact.is_true_of_cash(_cash(db, club_id, fixture.round_id))
        return fact.kind == FactKind.OUT and fact.player not in available

    def verdict(part: ConditionalLineup | Substitute, outcome: ConditionOutcome) -> ConditionVerdict:
        order = lineup_instruction(fixture.slot, part)
        truths = () if isinstance(part, Substitute) else tuple(map(is_true, part.condition.facts))
        return ConditionVerdict(order, outcome, player_labels(db, order), truths)

    lineup, verdicts, is_replaced, changed = plain, [], False, set[str]()
    for each in sorted(conditions.lineups, key=lambda each: bool(each.parts)):
        if results.awaited(each.condition):
            outcome = ConditionOutcome.OPEN
        elif not each.condition.holds(is_true):
            outcome = ConditionOutcome.NOT_MET
        elif is_replaced or not changed.isdisjoint(each.parts):
            outcome = ConditionOutcome.OVERTAKEN
        else:
            outcome, is_replaced = ConditionOutcome.MET, not each.parts
            lineup = with_conditional(lineup, each)
            changed.update(each.parts)
        verdicts.append(verdict(each, outcome))
    for substitute in conditions.substitutes:
        lineup, outcome = with_substitute(lineup, substitute, available)
        verdicts.append(verdict(substitute, outcome))
    return LineupChoice(lineup, tuple(verdicts), is_replaced)


def with_conditional(plain: Lineup, conditional: ConditionalLineup) -> Lineup:
    """The line-up that plays if this condition is met. The GM's bonuses hold in it too."""
    if conditional.parts:
        return amend(plain, conditional.lineup, conditional.parts)
    return replace(conditional.lineup, bonuses=plain.bonuses)


def with_substitute(
    lineup: Lineup, substitute: Substitute, available: set[int]
) -> tuple[Lineup, ConditionOutcome]:
    """The substitute takes the other's place in his row, and as captain or specialist. He is not doped."""
    named = {player for _row, player in lineup.players}
    if substitute.replaces in available:
        return lineup, ConditionOutcome.NOT_MET
    if substitute.replaces not in named or substitute.player not in available - named:
        return lineup, ConditionOutcome.NO_PLACE
    swap = {substitute.replaces: substitute.player}
    changed = replace(
        lineup,
        players=tuple((row, swap.get(id_, id_)) for row, id_ in lineup.players),
        captain=substitute.player if lineup.captain == substitute.replaces else lineup.captain,
        specialists=tuple(swap.get(id_, id_) for id_ in lineup.specialists),
        doped=tuple(id_ for id_ in lineup.doped if id_ not in swap),
    )
    return changed, ConditionOutcome.MET


def _cash(db: Session, club_id: int, round_id: int) -> int:
    """The club's cash without what the GM booked in a later round before he reopened this one."""
    b = t.Booking
    booked = select(func.sum(b.amount)).where(b.club_id == club_id, b.account == Account.CASH)
    return db.exec(booked.where(b.round_id <= round_id)).one() or 0
