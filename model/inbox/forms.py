"""A club's order form and its receipt, in the league's language. Both read back as the order they show."""

import textwrap
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from sqlmodel import Session

from engine.club.stand_in import reuse_lineup, stand_in_lineup
from engine.dice import Dice, derive_seed
from engine.match.lineup import home_allowance
from engine.match.setup import Lineup
from engine.players import Player, Row
from model.clubs.clubs import club
from model.clubs.squads import squad
from model.competitions.fixtures import FixtureView, round_fixtures
from model.inbox.messages import MessageState, round_messages, state_of
from model.inbox.review import moment_text, reviews
from model.inbox.rule_warnings import rule_warnings
from model.league.calendar import RoundRef, require_open_round
from model.league.settings import current_rules, league_info
from model.market.lots import lots_on_offer
from model.matches.lineups import last_lineup
from model.orders.format import kind_lines, lineup_lines, order_header, print_order
from model.orders.keywords import LINEUP_KEYS, Key
from model.orders.kinds import ORDER_KINDS
from model.orders.name_matching import labels
from model.orders.order import Order
from model.orders.slots import slot_order, slot_title
from model.orders.store import stored_order
from model.store.league_file import query
from resources.i18n import _, in_language, plural

_WIDTH = 66  # No mail program wraps a comment of this width, even under two quote marks.


def _comment(text: str) -> list[str]:
    return [f"# {line}" for line in textwrap.wrap(text, _WIDTH)]


def _text(*paragraphs: list[str]) -> str:
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines) + "\n"


@query
def prefilled_order(db: Session, club_id: int) -> Order:
    """What the club has ordered so far, with a line-up proposed for every other match."""
    now = require_open_round(db)
    order, rules, players = stored_order(db, now.id, club_id), current_rules(db), squad(db, club_id)
    lineups = {slot: replace(lineup, bonuses=()) for slot, lineup in order.lineups.items()}
    open_matches = [f for f in round_fixtures(db, now.id, club_id) if f.slot not in lineups and not f.result]
    if open_matches:
        # These are not the league's dice, so the form does not reveal what the stand-in would do.
        last = last_lineup(db, club_id)
        proposal = _without_unavailable_players(last, players) if last else None
        proposal = proposal or stand_in_lineup(players, 0, rules, Dice(derive_seed("order form")))
        for match in open_matches:
            allowance = home_allowance(match.kind, match.neutral, match.side_of(club_id), rules)
            lineups[match.slot] = reuse_lineup(proposal, match.kind, allowance)
    in_row_order = {
        slot: replace(lineup, players=tuple((row, id_) for row in Row for id_ in lineup.in_row(row)))
        for slot, lineup in lineups.items()
    }
    return replace(order, lineups=in_row_order)


def _without_unavailable_players(lineup: Lineup, players: tuple[Player, ...]) -> Lineup:
    able = {player.id for player in players if player.available}
    return replace(
        lineup,
        players=tuple((row, id_) for row, id_ in lineup.players if id_ in able),
        captain=lineup.captain if lineup.captain in able else None,
        specialists=tuple(id_ for id_ in lineup.specialists if id_ in able),
    )


@query
def order_form(db: Session, club_id: int) -> str:
    now, players, rules = require_open_round(db), squad(db, club_id), current_rules(db)
    order, names = prefilled_order(db, club_id), labels(players)
    matches = {fixture.slot: fixture for fixture in round_fixtures(db, now.id, club_id)}
    with in_language(league_info(db).language):
        paragraphs = [order_header(club(db, club_id).name, now.number), list(_instructions(now))]
        for slot in sorted(order.lineups, key=slot_order):
            match = matches.get(slot)
            allowance = (
                home_allowance(match.kind, match.neutral, match.side_of(club_id), rules) if match else 0
            )
            offered: list[Key] = [key for key in LINEUP_KEYS if key not in (Key.HOME, Key.DOPING)]
            offered += [Key.HOME] * bool(allowance) + [Key.DOPING] * (rules.doping != "off")
            about = _comment(_about(match, club_id, allowance)) if match else []
            if (free := rules.team_size - len(order.lineups[slot].players)) > 0:
                about += _comment(plural("{n} place is still free.", "{n} places are still free.", free))
            paragraphs.append(
                [slot_title(slot), *about, *lineup_lines(order.lineups[slot], names, None, offered)]
            )
        kinds = list(kind_lines(order, names, [kind for kind in ORDER_KINDS.values() if kind.is_on(rules)]))
        return _text(*paragraphs, kinds, list(_squad_lines(players)), list(_lot_lines(db)))


def _instructions(now: RoundRef) -> Iterator[str]:
    yield from _comment(_("Change what you like and send this back. Lines that start with # are not read."))
    yield from _comment(_("Give points as V 2, S 1; a talent as S Jan Meier; a bid as lot and amount."))
    if now.deadline:
        yield from _comment(
            _("Due by {deadline}.", deadline=moment_text(datetime.fromisoformat(now.deadline)))
        )


def _about(match: FixtureView, club_id: int, allowance: int) -> str:
    opponent = match.club(match.side_of(club_id).other).name
    if allowance:
        return _("At home to {club}, with {n} points of home advantage", club=opponent, n=allowance)
    if match.neutral:
        return _("On neutral ground against {club}", club=opponent)
    return (
        _("At home to {club}", club=opponent)
        if match.home.id == club_id
        else _("Away to {club}", club=opponent)
    )


def _squad_lines(players: tuple[Player, ...]) -> Iterator[str]:
    yield from _comment(_("Your squad"))
    for player in players:
        marks = [plural("banned for {n} match", "banned for {n} matches", player.banned)] * bool(
            player.banned
        )
        marks += [plural("injured for {n} match", "injured for {n} matches", player.injured)] * bool(
            player.injured
        )
        yield f"# {player.data:<11} {', '.join([player.name, *marks])}"


def _lot_lines(db: Session) -> Iterator[str]:
    for lot in lots_on_offer(db):
        yield from _comment(
            _("Lot {n}: {name}, {data}", n=lot.number, name=lot.player.name, data=lot.player.data)
        )


@query
def receipt(db: Session, club_id: int) -> str:
    """The order that counts for a club in the open round, followed by faults and warnings."""
    now = require_open_round(db)
    order = stored_order(db, now.id, club_id)
    with in_language(league_info(db).language):
        head = (
            _("This is your order as it was understood.")
            if order != Order()
            else _("No order counts so far.")
        )
        printed = print_order(order, club(db, club_id).name, now.number, labels(squad(db, club_id)))
        remarks = [*_message_remarks(db, now, club_id), *rule_warnings(db, now.id, club_id, order)]
        commented = [line for remark in dict.fromkeys(remarks) for line in _comment(f"({remark})")]
        return _text(_comment(head), printed.splitlines(), commented)


def _message_remarks(db: Session, now: RoundRef, club_id: int) -> Iterator[str]:
    messages = [m.id for m in round_messages(db, now.id, club_id) if state_of(m) != MessageState.DISCARDED]
    for each in reviews(db, messages) if messages else ():
        sent = moment_text(each.at)
        if each.state == MessageState.KEPT:
            yield _("The order of {sent} is kept for round {n}.", sent=sent, n=each.reading.round)
        elif each.state == MessageState.HELD:
            # Its text is not quoted, because it may not be from the manager.
            yield _("The order of {sent} does not count yet; the GM has to decide on it.", sent=sent)
        else:
            yield from (_("Line {n}: {text}", n=r.line, text=r.sentence) for r in each.reading.remarks)
