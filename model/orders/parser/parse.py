"""Reads the text of one order. It never raises: whatever it cannot understand becomes a fault."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from model.orders.keywords import TEXT_KEYS, Key
from model.orders.name_matching import SquadNames
from model.orders.order import Order
from model.orders.parser.club_and_round import (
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
from model.orders.parser.context import ClubFacts, ParserContext
from model.orders.parser.lines import LineOrigin, OrderLine, is_mail_program_line, read_lines, with_origins
from model.orders.parser.lineups import LineupReader
from model.orders.parser.notes import (
    AnswerRole,
    Edit,
    FaultAnswer,
    GmMessage,
    ParseNotes,
    Remark,
    excerpt,
    pass_over,
)
from model.orders.parser.player_lists import PlayerLists
from model.orders.parser.scanner import StatementScanner
from model.orders.parser.shapes import ValueContext, read_kinds
from model.orders.parser.statements import Statement
from model.orders.parser.trailing_names import check_trailing_names
from resources.i18n import _

_EVERY_DEPTH = 1 << 30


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
    is_quoted: bool = False  # True if all the instructions stand in quoted lines.
    other_season: int | None = None  # The season that the order names, unless it is the current one.
    messages: tuple[GmMessage, ...] = ()
    uncounted: tuple[OrderLine, ...] = ()  # The lines that are in doubt, or that the GM skipped.
    code: str = ""  # What follows `Code:`.

    @property
    def faults(self) -> tuple[Remark, ...]:
        return tuple(remark for remark in self.remarks if remark.is_fault)

    def corrected_by(self, edits: Sequence[Edit]) -> dict[int, str]:
        """The new text of each line that these edits touch."""
        texts = {line.number: line.text for line in self.lines}
        for edit in sorted(edits, key=lambda edit: -edit.start):
            texts[edit.line] = texts[edit.line][: edit.start] + edit.text + texts[edit.line][edit.end :]
        return {edit.line: texts[edit.line] for edit in edits}


def read_order(source: OrderText, context: ParserContext) -> Reading:
    notes = ParseNotes()
    lines = join_club_and_round_values(read_lines(source.text, source.corrections, source.first_line))
    lines = with_origins(lines, source.origins)
    depth = _EVERY_DEPTH if source.read_quotes else order_depth(lines)
    own = [line for line in lines if line.depth <= depth and line.origin != LineOrigin.SENT]
    club = _club(source, lines, depth, context, notes)
    number, round_line = _round(source, own, club, context, notes)
    order, changes = Order(), dict[str, frozenset[Key]]()
    season, code = None, ""
    if club:
        lists = PlayerLists(SquadNames(club.squad, club.nicknames), club.name, notes)
        people = (club.name, club.manager, source.sender)
        statements = StatementScanner(lists, notes, [c.name for c in context.clubs], people).scan(
            lines, depth
        )
        check_trailing_names(statements, lists, notes, context.team_size)
        if not source.for_open_round and (named := _other_season(source, own, statements, context)):
            season, round_line = named
        is_open = number == context.round and season is None
        reader = LineupReader(lists, notes, club.matches.get(number, ()), is_open, context.team_size)
        lineups, changes = reader.read(statements)
        order = read_kinds(statements, ValueContext(lists, notes, context.lots if is_open else None))
        order = replace(order, lineups=lineups)
        _remark_on_unused_statements(statements, context, notes)
        _remark_on_quotes(lines, depth, statements, notes)
        code = _code_and_messages(statements, notes)
        if order == Order() and not notes.faults and not notes.messages:
            notes.fault(source.first_line, _("No instruction was found in this text."))
    understood = {line: " · ".join(texts) for line, texts in notes.understood.items()}
    remarks = tuple(sorted(dict.fromkeys(notes.remarks), key=lambda remark: remark.line))
    club_id, is_quoted = club.id if club else None, order_depth(lines) > 0
    in_doubt = {remark.line for remark in remarks if remark.is_fault}
    uncounted = tuple(line for line in lines if line.passed_over or line.number in in_doubt)
    return Reading(
        tuple(lines),
        understood,
        remarks,
        club_id,
        number,
        round_line,
        order,
        changes,
        is_quoted,
        season,
        tuple(notes.messages),
        uncounted,
        code,
    )


def _code_and_messages(statements: Sequence[Statement], notes: ParseNotes) -> str:
    code = ""
    for statement in statements:
        if statement.key == Key.CODE and statement.value:
            code = statement.value
            notes.understand(statement.line, Key.CODE.word)
        elif statement.key == Key.MESSAGE and statement.value:
            text = "\n".join(piece.text for piece in statement.pieces).strip()
            notes.messages.append(GmMessage(tuple(statement.lines), text))
    return code


def _club(
    source: OrderText, lines: Sequence[OrderLine], depth: int, context: ParserContext, notes: ParseNotes
) -> ClubFacts | None:
    by_name = {club.name: club for club in context.clubs}
    names = list(by_name)
    said = [(line, parts.club) for line, parts in club_and_round_lines(lines, names) if parts.club]
    own = [(line, typed) for line, typed in said if line.depth <= depth]
    senders = [club for club in context.clubs if source.address.lower() in club.addresses]
    club = context.club(source.club_id)
    if club is None and not own:
        club = context.club(source.club_above) or (senders[0] if len(senders) == 1 else None)
    if club is None and said:
        named = named_clubs((own or said)[0][1], names)
        club = by_name[named[0]] if len(named) == 1 else None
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
    club: ClubFacts | None,
    context: ParserContext,
    notes: ParseNotes,
) -> tuple[int, int]:
    """The round that an order is for, and the line that says so."""
    names = [club.name for club in context.clubs]
    said = [
        (line.number, parts.round)
        for line, parts in club_and_round_lines(lines, names)
        if parts.round is not None
    ]
    for line, number in said:
        if number == said[0][1]:
            notes.understand(line, f"{Key.ROUND.word}: {context.round if source.for_open_round else number}")
        else:
            text = _(
                "Round {number} is named in an order for round {first}.", number=number, first=said[0][1]
            )
            notes.fault(line, text, pass_over([line]), pass_over([said[0][0]], _("Take this one")))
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
    press = {line for statement in statements if statement.key in TEXT_KEYS for line in statement.lines}
    start = min((each.line for each in statements), default=0)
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


def _remark_on_unused_statements(
    statements: Sequence[Statement], context: ParserContext, notes: ParseNotes
) -> None:
    for statement in statements:
        if statement.key in (Key.ROUND, Key.CLUB) and statement.value:
            text = _(
                '"{text}" looks like an instruction, but was not understood.', text=excerpt(statement.value)
            )
            notes.fault(statement.line, text, pass_over(statement.lines))
        elif statement.key == Key.DOPING and statement.value and not context.doping:
            notes.note(statement.line, _("Doping is off in this league, so this has no effect."))


def _remark_on_quotes(
    lines: Sequence[OrderLine], depth: int, statements: Sequence[Statement], notes: ParseNotes
) -> None:
    older = [line.number for line in lines if line.depth > depth and is_instruction(line.text)]
    if not older or not statements:
        return
    read_too = FaultAnswer(_("Read the quoted lines too"), read_quotes=True, role=AnswerRole.OTHER)
    if among := [number for number in older if statements[0].line < number < statements[-1].line]:
        text = _("Quoted and new lines are mixed here. Only the new ones were read.")
        notes.fault(among[0], text, read_too, pass_over(among, _("Pass over the quoted lines")))
    else:
        notes.note(older[0], _("The quoted order that starts here is older, and was not read."), read_too)
