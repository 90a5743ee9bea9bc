"""Reads the text of one order. It never raises: whatever it cannot understand becomes a fault."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial

from model.orders.condition_reading import ClauseContext
from model.orders.keywords import ROW_KEYS, TEXT_KEYS, Key
from model.orders.kinds import LOWEST_PRICE
from model.orders.name_matching import SquadNames, nickname_key
from model.orders.order import Order
from model.orders.parser.asides import AsideFacts, AsideSettler
from model.orders.parser.clauses import attach_clauses, read_clauses
from model.orders.parser.club_and_round import (
    ClubAndRound,
    club_and_round_lines,
    is_instruction,
    is_reply,
    join_club_and_round_values,
    likely_clubs,
    named_clubs,
    order_depth,
    round_in_sentence,
    round_of_matchdays,
    season_named,
)
from model.orders.parser.club_life_shapes import with_prices_apart
from model.orders.parser.context import ClubFacts, ParserContext
from model.orders.parser.earlier_order import check_against_earlier
from model.orders.parser.harmless import HarmlessLines
from model.orders.parser.kind_values import read_kinds
from model.orders.parser.layout import arrange_lines, split_corrections
from model.orders.parser.lines import (
    ATTACHMENT_LINE,
    SUBJECT,
    LineOrigin,
    OrderLine,
    is_mail_program_line,
    read_lines,
    with_origins,
)
from model.orders.parser.lineups import LineupFacts, LineupReader
from model.orders.parser.match_names import MatchNames
from model.orders.parser.missing_parts import ask_about_missing_lineup
from model.orders.parser.notes import (
    AnswerRole,
    FaultAnswer,
    GmMessage,
    ParseNotes,
    Remark,
    excerpt,
    pass_over,
)
from model.orders.parser.parts import END, Edit, LineParts, line_number
from model.orders.parser.player_lists import PlayerLists
from model.orders.parser.press_text import PressCutter, is_printed_order
from model.orders.parser.scanner import StatementScanner
from model.orders.parser.shape_format import ValueContext
from model.orders.parser.shorthand import Shorthand
from model.orders.parser.statements import Statement
from model.orders.parser.subjects import is_mere_title
from model.orders.parser.trailing_names import check_trailing_names
from resources.i18n import _

_EVERY_DEPTH = 1 << 30
_CODE = re.compile(r"\S+|\S{4} ?[-–]? ?\S{4}")
_Named = Sequence[tuple[OrderLine, ClubAndRound]]


@dataclass(frozen=True, slots=True)
class OrderText:
    """The text of an order, with its mail's sender and subject and the GM's decisions about it."""

    text: str
    address: str = ""
    sender: str = ""
    subject: str = ""
    first_line: int = 1  # This is above 1 for an order that was cut from a longer text.
    club_above: int | None = None  # The club of the order above it in that longer text.
    corrections: Mapping[int, str] = field(default_factory=dict)
    club_id: int | None = None  # The club that the GM chose. It overrides the one in the text.
    read_quotes: bool = False
    for_open_round: bool = False  # Use the order for the open round, whichever round it names.
    # The keys are line numbers. A line that is missing here is judged by how deeply it is quoted.
    origins: Mapping[int, LineOrigin] = field(default_factory=dict)
    code_club: int | None = None  # The club whose secret code the mail gives.
    earlier: Order = field(default_factory=Order)  # The club's order for this round before this text.


@dataclass(frozen=True, slots=True)
class Reading:
    lines: tuple[OrderLine, ...]
    understood: Mapping[int, str]  # The keys are line numbers.
    remarks: tuple[Remark, ...]  # They are sorted by line.
    club_id: int | None
    round: int
    round_line: int
    order: Order = field(default_factory=Order)
    changes: Mapping[str, frozenset[Key]] = field(default_factory=dict)  # The parts of partial line-ups.
    other_season: int | None = None  # The season that the order names, unless it is the current one.
    messages: tuple[GmMessage, ...] = ()
    uncounted: tuple[OrderLine, ...] = ()  # The lines that are in doubt, or that the GM skipped.
    parts: LineParts | None = field(default=None, compare=False)
    same_names: tuple[tuple[Edit, ...], ...] = ()  # Each group has the places of one name that is in doubt.

    @property
    def faults(self) -> tuple[Remark, ...]:
        return tuple(remark for remark in self.remarks if remark.is_fault)

    def corrected_by(self, edits: Sequence[Edit]) -> dict[int, str]:
        """The new text of each line that these edits touch.

        An edit that replaces a name in doubt also replaces that name wherever else it is in doubt.
        """
        further = [
            replace(other, text=edit.text)
            for edit in edits
            for places in self.same_names
            if edit.text and any(replace(edit, text=place.text) == place for place in places)
            for other in places
        ]
        return (self.parts or LineParts(self.lines)).corrected([*edits, *further])


def read_order(source: OrderText, context: ParserContext) -> Reading:
    shown = join_club_and_round_values(read_lines(source.text, source.corrections, source.first_line))
    shown = with_origins(shown, source.origins)
    parts = LineParts(shown)
    notes, lines = ParseNotes(parts), split_corrections(shown, parts)
    depth = _EVERY_DEPTH if source.read_quotes else order_depth(lines)
    own = [line for line in lines if line.depth <= depth and line.origin != LineOrigin.SENT]
    said = club_and_round_lines(lines, [club.name for club in context.clubs])
    club = _club(source, lines, said, depth, context, notes)
    said = [(line, named) for line, named in said if line.depth <= depth and line.origin != LineOrigin.SENT]
    number, round_line = _round(source, own, said, club, context, notes)
    order, changes, season = Order(), dict[str, frozenset[Key]](), None
    if club:
        reader = _OrderReader(source, context, club, number, notes)
        statements = reader.statements(lines, depth)
        if not source.for_open_round and (named := _other_season(source, own, statements, context)):
            season, round_line = named
        is_open = number == context.round and season is None
        order, changes = reader.order(statements, lines, is_open=is_open)
        if is_open:
            order = check_against_earlier(order, source.earlier, statements, shown, reader.labels, notes)
        _remark_on_other_statements(statements, context, notes)
        _remark_on_quotes(lines, depth, statements, notes)
        is_answer = any(line.origin in (LineOrigin.SENT, LineOrigin.OLDER) for line in lines)
        if order == Order() and not (notes.faults or is_answer or _has_message(statements, notes, source)):
            notes.fault(source.first_line, _("No instruction was found in this text."))
        if is_open and not (order.lineups or source.earlier.lineups or notes.faults):
            ask_about_missing_lineup(shown, statements, notes)
        if (
            source.subject
            and source.first_line == 1
            and (subject := SUBJECT.format(text=source.subject)) not in source.text
        ):
            quotes_gm = LineOrigin.SENT in source.origins.values()
            if not is_mere_title(source.subject, context.league, club, number, quotes_gm=quotes_gm):
                notes.messages.append(GmMessage((0,), subject))  # The subject stands above the first line.
    return Reading(
        tuple(shown),
        {line: " · ".join(dict.fromkeys(texts)) for line, texts in notes.understood.items()},
        tuple(sorted(dict.fromkeys(notes.remarks), key=lambda remark: remark.line)),
        club.id if club else None,
        number,
        line_number(round_line),
        order,
        changes,
        other_season=season,
        messages=tuple(sorted(notes.messages, key=lambda message: message.lines)),
        uncounted=tuple(line for line in shown if line.passed_over or line.number in notes.uncounted),
        parts=parts,
        same_names=_same_names(notes.names_in_doubt),
    )


def _has_message(statements: Sequence[Statement], notes: ParseNotes, source: OrderText) -> bool:
    """Whether a text without an order is a message. Unknown text that did not come by mail may be a wrong file."""
    return bool(notes.messages and source.address) or any(
        each.key == Key.MESSAGE and each.value for each in statements
    )


class _OrderReader:
    """Reads the lines of an order whose club and round are known."""

    def __init__(
        self, source: OrderText, context: ParserContext, club: ClubFacts, number: int, notes: ParseNotes
    ) -> None:
        self._source, self._context, self._club, self._notes = source, context, club, notes
        self._lists = PlayerLists(SquadNames(club.squad, club.nicknames), club.name, notes)
        self.labels = self._lists.names.labels
        self._round, self._matches = number, club.matches.get(number, ())
        self._lot_names = context.lot_names if number == context.round else {}
        self._standing: bool | None = None
        slots = context.slots_in(number)
        self._match_names = MatchNames(club.name, self._matches, [each.name for each in context.clubs], slots)

    def statements(self, lines: Sequence[OrderLine], depth: int) -> list[Statement]:
        """The statements that count, with their conditions."""
        club, lists, notes = self._club, self._lists, self._notes
        matches = self._match_names
        source, names = self._source, lists.names
        titled_round = None if source.for_open_round else self._round
        harmless = HarmlessLines(names, notes, club.name, (club.manager, source.sender), titled_round)
        shorthand = Shorthand(lists, matches, self._lot_names, source.earlier, self._context.kinds_on)
        scanner = StatementScanner(lists, notes, matches, shorthand, harmless, notes.parts, self._context)
        found = scanner.scan(list(arrange_lines(lines, notes.parts, matches.is_heading)), depth)
        self._standing = scanner.standing
        if form := [line.number for line in lines if line.origin == LineOrigin.FORM]:
            quoted = [line.number for line in lines if line.origin in (LineOrigin.FORM, LineOrigin.SENT)]
            for statement in (each for each in found if isinstance(each, Statement)):
                statement.in_form = (
                    line_number(form[0]) <= line_number(statement.line) <= line_number(quoted[-1])
                )
        is_printed_file = not source.address and is_printed_order(lines)
        press = PressCutter(notes.parts, list(self._lot_names.values()), is_printed_file)
        found = list(press.with_doubts_set_aside(attach_clauses(found)))
        known = AsideFacts(
            names, self._lot_names, source.earlier, shorthand.amended, source.corrections.keys()
        )
        statements = AsideSettler(found, known, harmless, notes).settle()
        facts = ClauseContext(lists.names, self._matches, self._lot_names)
        statements = read_clauses(statements, facts, lists, notes, self._context.conditions)
        check_trailing_names(statements, lists, notes, self._context.team_size)
        return statements

    def order(
        self, statements: Sequence[Statement], lines: Sequence[OrderLine], is_open: bool
    ) -> tuple[Order, dict[str, frozenset[Key]]]:
        context, lists, notes = self._context, self._lists, self._notes
        last_round = cache(partial(context.last_lineups, self._club.id))
        facts = LineupFacts(
            self._matches, is_open, context.team_size, last_round, self._source.earlier.lineups
        )
        lineups, changes = LineupReader(lists, notes, facts).read(statements)
        values = ValueContext(
            lists, notes, context.lots if is_open else None, self._lot_names, self._match_names, context.clubs
        )
        if LOWEST_PRICE in context.kinds_on:
            statements = list(with_prices_apart(statements, values))
        slots = [match.slot for match in self._matches] if is_open else None
        attachments = [line_number(line.number) for line in lines if ATTACHMENT_LINE.fullmatch(line.text)]
        kinds = read_kinds(statements, values, slots, attachments)
        conditions = {**lineups.conditions, **kinds.conditions}
        return replace(
            kinds, lineups=lineups.lineups, conditions=conditions, standing=self._standing
        ), changes


def _same_names(in_doubt: Sequence[tuple[Key, Edit]]) -> tuple[tuple[Edit, ...], ...]:
    """Group the places at which the same name is in doubt.

    A name that stands in two rows, or twice in a line, may be that of two players.
    """
    by_name = defaultdict(list)
    for key, place in in_doubt:
        by_name[nickname_key(place.text)].append((key, place))
    groups = []
    for places in by_name.values():
        if len({(key, place.line) for key, place in places}) < len(places):
            continue
        is_split = len({key for key, _place in places if key in ROW_KEYS}) > 1
        for wanted in {key for key, _place in places} if is_split else {None}:
            groups.append(tuple(place for key, place in places if wanted in (None, key)))
    return tuple(groups)


def _club(
    source: OrderText,
    lines: Sequence[OrderLine],
    named_in: _Named,
    depth: int,
    context: ParserContext,
    notes: ParseNotes,
) -> ClubFacts | None:
    by_name = {club.name: club for club in context.clubs}
    names = list(by_name)
    said = [(line, parts.club) for line, parts in named_in if parts.club]
    own = [(line, typed) for line, typed in said if line.depth <= depth and line.origin != LineOrigin.SENT]
    senders = [club for club in context.clubs if source.address.lower() in club.addresses]
    club = context.club(source.club_id)
    if club is None and not own:
        club = (
            context.club(source.club_above)
            or context.club(source.code_club)
            or (senders[0] if len(senders) == 1 else None)
        )
    if club is None and said:
        named = named_clubs((own or said)[0][1], names)
        club = by_name[named[0]] if len(named) == 1 else None
    if club is None and not said:
        opening = [line.text.strip(" \t*_=#:-") for line in lines[:6] if line.text.strip()][:2]
        club = next((by_name[name] for text in opening for name in named_clubs(text[:100], names)), None)
    if club is None:
        number, typed = next(((line.number, typed) for line, typed in own or said), (source.first_line, ""))
        text = _('No club "{typed}" in this league.', typed=excerpt(typed))
        likely = {c.id: c for c in (*senders, *likely_clubs(typed, lines, context))}
        choices = [FaultAnswer(c.name, club_id=c.id) for c in likely.values()]
        notes.fault(number, text if typed else _("The order does not say whose it is."), *choices)
        return None
    for index, (line, typed) in enumerate(own):
        if club.name in named_clubs(typed, names) or (index == 0 and source.club_id):
            notes.understand(line.number, f"{Key.CLUB.word}: {club.name}")
        else:
            text = _('"{typed}" is named in an order of {club}.', typed=excerpt(typed), club=club.name)
            notes.fault(line.number, text, pass_over([line.number]))
    return club


def _round(
    source: OrderText,
    lines: Sequence[OrderLine],
    named_in: _Named,
    club: ClubFacts | None,
    context: ParserContext,
    notes: ParseNotes,
) -> tuple[int, int]:
    """The round that an order is for, and the line that says so."""
    said = [(line.number, parts.round) for line, parts in named_in if parts.round is not None]
    for line, number in said:
        if number == said[0][1]:
            notes.understand(line, f"{Key.ROUND.word}: {context.round if source.for_open_round else number}")
        else:
            text = _(
                "Round {number} is named in an order for round {first}.", number=number, first=said[0][1]
            )
            notes.fault(
                line,
                text,
                pass_over([line]),
                replace(pass_over([said[0][0]], _("Take this one")), role=AnswerRole.OTHER),
            )
    if source.for_open_round:
        return context.round, source.first_line
    if said:
        return said[0][1], said[0][0]
    for opening in lines[:8]:
        if not is_mail_program_line(opening.text) and (mentioned := round_in_sentence(opening.text)):
            return mentioned, opening.number
    by_subject = None if is_reply(source.subject) else round_in_sentence(source.subject)
    by_matchdays = round_of_matchdays(lines, club) if club else None
    return by_subject or by_matchdays or context.round, source.first_line


def _other_season(
    source: OrderText, lines: Sequence[OrderLine], statements: Sequence[Statement], context: ParserContext
) -> tuple[int, int] | None:
    """The season that an order names, with its line, unless it is the current one."""
    press = {
        line_number(line)
        for statement in statements
        if statement.key in TEXT_KEYS
        for line in statement.lines
    }
    start = min((line_number(each.line) for each in statements), default=END)
    said = [
        (line.text, line.number, line.number < start)
        for line in lines
        if line.number not in press and not is_mail_program_line(line.text)
    ]
    if not is_reply(source.subject):
        said.append((source.subject, source.first_line, True))
    names = [club.name for club in context.clubs]
    for text, line, is_opening in said:
        season = season_named(text, names, context.season, is_opening=is_opening)
        if season is not None:
            return None if season == context.season else (season, line)
    return None


def _remark_on_other_statements(
    statements: Sequence[Statement], context: ParserContext, notes: ParseNotes
) -> None:
    for statement in statements:
        is_more_than_code = statement.key == Key.CODE and not _CODE.fullmatch(statement.value)
        if (statement.key in (Key.ROUND, Key.CLUB) or is_more_than_code) and statement.value:
            text = _(
                '"{text}" looks like an instruction, but was not understood.', text=excerpt(statement.value)
            )
            notes.fault(statement.line, text, pass_over(statement.lines))
        elif statement.key == Key.CODE and statement.value:
            notes.understand(statement.line, Key.CODE.word)
        elif statement.key == Key.MESSAGE and statement.value:
            notes.message(statement.lines, "\n".join(piece.text for piece in statement.pieces).strip())
        elif statement.key == Key.DOPING and statement.value and not context.doping:
            notes.note(statement.line, _("Doping is off in this league, so this has no effect."))


def _remark_on_quotes(
    lines: Sequence[OrderLine], depth: int, statements: Sequence[Statement], notes: ParseNotes
) -> None:
    older = [line.number for line in lines if line.depth > depth and is_instruction(line.text)]
    if not older or not statements:
        return
    read_too = FaultAnswer(_("Read the quoted lines too"), read_quotes=True, role=AnswerRole.OTHER)
    if among := [
        number
        for number in older
        if line_number(statements[0].line) < number < line_number(statements[-1].line)
    ]:
        text = _("Quoted and new lines are mixed here. Only the new ones were read.")
        notes.fault(among[0], text, read_too, pass_over(among, _("Pass over the quoted lines")))
    else:
        notes.note(older[0], _("The quoted order that starts here is older, and was not read."), read_too)
