"""A club's order form and its receipt, in the league's language. Both read back as the order they show."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from sqlmodel import Session

from engine.club.stand_in import lineup_near, reuse_lineup
from engine.match.levels import effective_level
from engine.match.lineup import home_allowance
from engine.match.setup import Lineup
from engine.players import FIELD_ROWS, Player, Row
from engine.rules import Rules
from model.clubs.clubs import club
from model.clubs.codes import club_codes
from model.clubs.squads import squad
from model.clubs.staff import motivation_left
from model.clubs.traits import trait_remarks
from model.competitions.fixtures import FixtureView, club_fixtures
from model.competitions.text import occasion_to_come
from model.inbox.club_life_hints import club_life_hints
from model.inbox.messages import MessageState, round_messages
from model.inbox.review import reviews
from model.inbox.rule_warnings import rule_warnings
from model.inbox.text import moment_text
from model.league.calendar import RoundRef, last_closed_round, require_open_round
from model.league.settings import current_rules, league_info
from model.market.lots import lots_on_offer
from model.matches.lineups import last_lineup
from model.matches.standing_orders import orders_in_force, standing_orders
from model.office.club_life import club_requests
from model.orders.format import (
    conditional_lines,
    conditional_paragraphs,
    kind_lines,
    lineup_lines,
    order_header,
    print_order,
)
from model.orders.keywords import LINEUP_KEYS, Key
from model.orders.kinds import ORDER_KINDS
from model.orders.name_matching import labels
from model.orders.order import Order
from model.orders.parser.lines import OrderLine
from model.orders.parser.parse import Reading
from model.orders.slots import slot_order, slot_title
from model.orders.store import STANDING, section_sources, stored_order
from model.store.league_file import query
from model.store.read_cache import once_per_read
from resources.i18n import _, in_language, plural

_WIDTH = 64  # No mail program wraps a comment of this width, even under two quote marks.
_LONGEST_QUOTE = 300
_INDENT = "  "  # Outlook joins a line of 40 characters or more to the next one, unless it is indented.


def _comment(text: str) -> list[str]:
    return [f"# {line}" for line in textwrap.wrap(text, _WIDTH, break_on_hyphens=False)]


def _text(*paragraphs: list[str]) -> str:
    return textwrap.indent("\n\n".join("\n".join(lines) for lines in paragraphs if lines) + "\n", _INDENT)


def _code_line(db: Session, club_id: int) -> str:
    return f"{Key.CODE.word}: {club_codes(db)[club_id]}"


@query
@once_per_read
def prefilled_order(db: Session, club_id: int) -> Order:
    """What the club has ordered so far, with a line-up proposed for every other match."""
    return _with_proposals(db, club_id, stored_order(db, require_open_round(db).id, club_id))


def _with_proposals(db: Session, club_id: int, order: Order) -> Order:
    now, rules = require_open_round(db), current_rules(db)
    lineups = {slot: replace(lineup, bonuses=()) for slot, lineup in order.lineups.items()}
    matches = club_fixtures(db, now.id, club_id)
    open_matches = [f for f in matches if f.slot not in lineups and not f.result]
    if open_matches:
        proposal = _proposed_lineup(db, club_id)
        for match in open_matches:
            allowance = home_allowance(match.kind, match.neutral, match.side_of(club_id), rules)
            lineups[match.slot] = reuse_lineup(proposal, match.kind, allowance)
    in_row_order = {
        slot: replace(lineup, players=tuple((row, id_) for row in Row for id_ in lineup.in_row(row)))
        for slot, lineup in lineups.items()
    }
    return replace(order, lineups=in_row_order)


def _proposed_lineup(db: Session, club_id: int) -> Lineup:
    """The last eleven if the manager chose it, and else the strongest. The stand-in prefers new talents."""
    players, last, before = squad(db, club_id), last_lineup(db, club_id), last_closed_round(db)
    if last is None or (before and not orders_in_force(db, before.id, club_id).get(club_id, Order()).lineups):
        return _strongest_lineup(players, current_rules(db))
    return _with_able_keeper(_without_unavailable_players(last, players), players, current_rules(db))


def _strongest_lineup(players: Sequence[Player], rules: Rules) -> Lineup:
    able = sorted((player for player in players if player.available), key=lambda player: -player.level)
    trained = [player for player in able if not player.is_new_talent]
    # A new talent is taken only for a place that nobody else can fill.
    talents = [p for p in able if p.is_new_talent and p.rows in (Row.T, Row.A)]
    chosen = trained + [p for p in talents if all(other.rows != p.rows for other in trained)]
    if sum(player.rows not in (Row.T, Row.A) for player in chosen) < rules.team_size - 2:
        chosen += [player for player in able if player.is_new_talent and player not in talents]
    best = [player for player in chosen if player.rows not in (Row.T, Row.A)][: rules.team_size - 2]
    wanted = tuple(sum(player.rows[0] == row for player in best) for row in FIELD_ROWS)
    return lineup_near(chosen, wanted, rules)


def _with_able_keeper(lineup: Lineup, players: Sequence[Player], rules: Rules) -> Lineup:
    """Put the best keeper in goal if it is empty or its player has level 0."""
    keepers = [player for player in players if player.rows == Row.T and player.available]
    best = max(keepers, key=lambda player: player.level, default=None)
    in_goal = [player for player in players if player.id in lineup.in_row(Row.T)]
    if best is None or any(effective_level(player, Row.T, rules) or not best.level for player in in_goal):
        return lineup
    lineup = _without_unavailable_players(lineup, [player for player in players if player not in in_goal])
    return replace(
        lineup, players=((Row.T, best.id), *(place for place in lineup.players if place[1] != best.id))
    )


def _without_unavailable_players(lineup: Lineup, players: Sequence[Player]) -> Lineup:
    able = {player.id for player in players if player.available}
    return replace(
        lineup,
        players=tuple((row, id_) for row, id_ in lineup.players if id_ in able),
        captain=lineup.captain if lineup.captain in able else None,
        specialists=tuple(id_ for id_ in lineup.specialists if id_ in able),
    )


@query
def order_form(db: Session, club_id: int, *, with_lists: bool = True) -> str:
    """The lists are the squad and the lots, which follow the form as comments."""
    form = _prefilled_form(db, club_id)
    return _with_lists(db, club_id, prefilled_order(db, club_id), form) if with_lists else form


@once_per_read
def _prefilled_form(db: Session, club_id: int) -> str:
    """A mailing has it twice: on the club sheet, and with the lists in the letter."""
    return _form(db, club_id, prefilled_order(db, club_id))


def blank_form(db: Session, club_id: int) -> str:
    """The form as it was before the club had ordered anything."""
    order = _with_proposals(db, club_id, Order())
    return _with_lists(db, club_id, order, _form(db, club_id, order))


def _form(db: Session, club_id: int, order: Order) -> str:
    now, players, rules = require_open_round(db), squad(db, club_id), current_rules(db)
    motivation = motivation_left(db)[club_id]
    names = labels(players)
    matches = {fixture.slot: fixture for fixture in club_fixtures(db, now.id, club_id)}
    with in_language(league_info(db).language):
        head = [*order_header(club(db, club_id).name, now.number), _code_line(db, club_id)]
        paragraphs = [head, list(_instructions(now))]
        paragraphs[-1] += [line for hint in club_life_hints(rules, motivation) for line in _comment(hint)]
        if standing := standing_orders(db, now.id).get(club_id):
            paragraphs[-1] += _comment(standing.text)
        for slot in sorted(order.lineups, key=slot_order):
            match = matches.get(slot)
            allowance = (
                home_allowance(match.kind, match.neutral, match.side_of(club_id), rules) if match else 0
            )
            offered: list[Key] = [
                key for key in LINEUP_KEYS if key not in (Key.HOME, Key.MOTIVATION, Key.DOPING)
            ]
            offered += [Key.MOTIVATION] * bool(motivation)
            offered += [Key.HOME] * bool(allowance) + [Key.DOPING] * (rules.doping != "off")
            about = _comment(_about(match, club_id, allowance)) if match else []
            if match and match.first_leg:
                about += _comment(occasion_to_come(match))
            if (free := rules.team_size - len(order.lineups[slot].players)) > 0:
                about += _comment(plural("{n} place is still free.", "{n} places are still free.", free))
            lines, conditions = (
                lineup_lines(order.lineups[slot], names, None, offered),
                order.conditions_of(slot),
            )
            paragraphs.append([slot_title(slot), *about, *lines, *conditional_lines(conditions, names)])
            paragraphs += conditional_paragraphs(slot, conditions, names)
        kinds = list(
            kind_lines(
                order, names, [kind for kind in ORDER_KINDS.values() if kind.is_on(rules) and kind.on_form]
            )
        )
        return _text(*paragraphs, kinds)


def _with_lists(db: Session, club_id: int, order: Order, form: str) -> str:
    players = squad(db, club_id)
    fielded = {id_ for lineup in order.lineups.values() for _row, id_ in lineup.players}
    with in_language(league_info(db).language):
        team = _squad_lines(_("In the line-ups above"), [p for p in players if p.id in fielded])
        bench = _squad_lines(_("On the bench"), [p for p in players if p.id not in fielded])
        lists = list(team), list(bench), list(_lot_lines(db))
    return f"{form}\n{_text(*lists)}" if any(lists) else form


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


def _squad_lines(title: str, players: Sequence[Player]) -> Iterator[str]:
    yield from _comment(title) if players else ()
    for player in players:
        marks = [plural("banned for {n} match", "banned for {n} matches", player.banned)] * bool(
            player.banned
        )
        marks += [plural("injured for {n} match", "injured for {n} matches", player.injured)] * bool(
            player.injured
        )
        yield f"# {player.data:<11} {', '.join([player.name, *marks, *trait_remarks(player)])}"


def _lot_lines(db: Session) -> Iterator[str]:
    for lot in lots_on_offer(db):
        text = _(
            "Lot {n}: {name}, {data}",
            n=lot.number,
            name=lot.player.name,
            data=", ".join([lot.data, *trait_remarks(lot.player)]),
        )
        yield from _comment(
            _("{lot}, at least {price}", lot=text, price=lot.minimum) if lot.minimum else text
        )


@query
def receipt(db: Session, club_id: int) -> str:
    """The order that counts for a club in the open round, followed by faults and warnings."""
    now = require_open_round(db)
    order = orders_in_force(db, now.id, club_id).get(club_id, Order())
    with in_language(league_info(db).language):
        head = (
            _("This is your order as it was understood.")
            if order != Order()
            else _("No order counts so far.")
        )
        players = squad(db, club_id)
        printed = print_order(order, club(db, club_id).name, now.number, labels(players))
        remarks = [
            *_standing_remarks(db, now, club_id),
            *_message_remarks(db, now, club_id),
            *rule_warnings(db, now.id, club_id, players, order),
            *(each.remark for each in club_requests(db, club_id) if each.remark),
        ]
        commented = [line for remark in dict.fromkeys(remarks) for line in _comment(f"({remark})")]
        club_line, round_line, *rest = printed.splitlines()
        lines = [club_line, round_line, _code_line(db, club_id), *rest]
        ending = _(
            "To correct something, reply with the lines that change. A line-up's line needs its match above it."
        )
        return _text(_comment(head), lines, commented, _comment(ending))


def _standing_remarks(db: Session, now: RoundRef, club_id: int) -> Iterator[str]:
    if standing := standing_orders(db, now.id).get(club_id):
        yield standing.text
    elif STANDING in section_sources(db, now.id, club_id):
        yield _("This club has no standing order.")


def _message_remarks(db: Session, now: RoundRef, club_id: int) -> Iterator[str]:
    messages = [message.id for message in round_messages(db, now.id, club_id)]
    for each in reviews(db, messages, club_id) if messages else ():
        sent = moment_text(each.at)
        # The text of a mail that does not count is not quoted, because it may not be from the manager.
        if each.state == MessageState.KEPT:
            yield _("The order of {sent} is kept for round {n}.", sent=sent, n=each.reading.round)
        elif each.state == MessageState.HELD:
            yield _("The order of {sent} does not count yet; the GM has to decide on it.", sent=sent)
        elif each.state == MessageState.DISCARDED:
            yield _("The GM has set aside the order of {sent}.", sent=sent)
        else:
            remarks = [text for _line, text in sorted(_line_remarks(each.reading), key=lambda pair: pair[0])]
            if remarks and len(messages) > 1:
                remarks[0] = _("Order of {sent}: {text}", sent=sent, text=remarks[0])
            yield from remarks


def _line_remarks(reading: Reading) -> Iterator[tuple[int, str]]:
    """What did not count, or was read otherwise than it was written, with the number of its line."""
    for line in reading.uncounted:
        if written := _as_written(line):
            if line.passed_over:
                yield line.number, _('Line {n} was skipped by the GM: "{text}"', n=line.number, text=written)
            elif line.number in reading.understood:
                yield line.number, _('Line {n} did not count in full: "{text}"', n=line.number, text=written)
            else:
                yield line.number, _('Line {n} did not count: "{text}"', n=line.number, text=written)
    listed = {line.number for line in reading.uncounted}.union(*(each.lines for each in reading.messages))
    for line in reading.lines:
        if (
            line.corrected
            and line.number not in listed
            and _shortened(line.text) != (written := _as_written(line))
        ):
            yield (
                line.number,
                _('Line {n} was changed by the GM. You wrote: "{text}"', n=line.number, text=written),
            )
    for remark in reading.remarks:
        yield remark.line, _("Line {n}: {text}", n=remark.line, text=remark.sentence)
    for message in reading.messages:
        text = _(
            'This is no order, and has gone to the GM as a message: "{text}"', text=_shortened(message.text)
        )
        yield message.lines[0], text


def _as_written(line: OrderLine) -> str:
    return _shortened(line.original.lstrip("> "))


def _shortened(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"
