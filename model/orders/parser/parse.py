"""Reads the text of one order. No text makes it raise: what it cannot understand becomes a fault."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from model.orders.keywords import TEXT_KEYS, Key
from model.orders.name_matching import SquadNames
from model.orders.order import Order
from model.orders.parser.club_and_round import (
    find_addresses,
    is_instruction,
    is_reply,
    likely_clubs,
    named_clubs,
    order_depth,
    round_in_passing,
    round_of_matchdays,
    season_named,
    with_address_values,
)
from model.orders.parser.context import ClubFacts, ParserContext
from model.orders.parser.lines import OrderLine, is_mail_furniture, read_lines
from model.orders.parser.lineups import LineupReader
from model.orders.parser.notes import Edit, FaultAnswer, ParseNotes, Remark, excerpt, pass_over
from model.orders.parser.player_lists import PlayerLists
from model.orders.parser.scanner import Scanner
from model.orders.parser.shapes import ValueContext, read_kinds
from model.orders.parser.statements import Statement
from model.orders.parser.trailing_names import question_strays
from resources.i18n import _

_EVERY_DEPTH = 1 << 30


@dataclass(frozen=True, slots=True)
class OrderText:
    """The text of an order, with what its mail says of it and what the GM has decided."""

    text: str
    address: str = ""
    sender: str = ""
    subject: str = ""
    first_line: int = 1  # more than 1 if it was cut from a text with several orders
    club_above: int | None = None  # the club of the order above it in that text
    corrections: Mapping[int, str] = field(default_factory=dict)
    club_id: int | None = None  # the GM's word, which goes before the text's
    read_quotes: bool = False
    for_open_round: bool = False  # whatever round it names


@dataclass(frozen=True, slots=True)
class Reading:
    lines: tuple[OrderLine, ...]
    understood: Mapping[int, str]  # by line
    remarks: tuple[Remark, ...]  # in the order of their lines
    club_id: int | None
    round: int
    round_line: int
    order: Order = field(default_factory=Order)
    changes: Mapping[str, frozenset[Key]] = field(default_factory=dict)  # line-ups given only in part
    is_quoted: bool = False  # the sender's own lines order nothing
    other_season: int | None = None  # one that it names, and that is not the current one

    @property
    def faults(self) -> tuple[Remark, ...]:
        return tuple(remark for remark in self.remarks if remark.is_fault)

    def corrected_by(self, edits: Sequence[Edit]) -> dict[int, str]:
        """The new text of each line that these edits touch."""
        texts = {line.number: line.text for line in self.lines}
        for edit in sorted(edits, key=lambda edit: -edit.start):
            texts[edit.line] = texts[edit.line][: edit.start] + edit.text + texts[edit.line][edit.end :]
        return {edit.line: texts[edit.line] for edit in edits}


def read_order(letter: OrderText, background: ParserContext) -> Reading:
    margin = ParseNotes()
    lines = with_address_values(read_lines(letter.text, letter.corrections, letter.first_line))
    depth = _EVERY_DEPTH if letter.read_quotes else order_depth(lines)
    own = [line for line in lines if line.depth <= depth]
    club = _club(letter, lines, depth, background, margin)
    number, round_line = _round(letter, own, club, background, margin)
    order, changes = Order(), dict[str, frozenset[Key]]()
    season = None
    if club:
        lists = PlayerLists(SquadNames(club.squad, club.nicknames), club.name, margin)
        people = (club.name, club.manager, letter.sender)
        statements = Scanner(lists, margin, [c.name for c in background.clubs], people).scan(lines, depth)
        question_strays(statements, lists, margin, background.team_size)
        if not letter.for_open_round and (named := _other_season(letter, own, statements, background)):
            season, round_line = named
        is_open = number == background.round and season is None
        reader = LineupReader(lists, margin, club.matches.get(number, ()), is_open, background.team_size)
        lineups, changes = reader.read(statements)
        order = read_kinds(statements, ValueContext(lists, margin, background.lots if is_open else None))
        order = replace(order, lineups=lineups)
        _remark_on_the_rest(statements, background, margin)
        _remark_on_quotes(lines, depth, statements, margin)
        if order == Order() and not margin.faults:
            margin.fault(letter.first_line, _("No instruction was found in this text."))
    understood = {line: " · ".join(texts) for line, texts in margin.understood.items()}
    remarks = tuple(sorted(dict.fromkeys(margin.remarks), key=lambda remark: remark.line))
    club_id, is_quoted = club.id if club else None, order_depth(lines) > 0
    return Reading(
        tuple(lines), understood, remarks, club_id, number, round_line, order, changes, is_quoted, season
    )


def _club(
    letter: OrderText, lines: Sequence[OrderLine], depth: int, background: ParserContext, margin: ParseNotes
) -> ClubFacts | None:
    by_name = {club.name: club for club in background.clubs}
    names = list(by_name)
    said = [(line, parts.club) for line, parts in find_addresses(lines, names) if parts.club]
    own = [(line, typed) for line, typed in said if line.depth <= depth]
    senders = [club for club in background.clubs if letter.address.lower() in club.addresses]
    club = background.club(letter.club_id)
    if club is None and not own:
        club = background.club(letter.club_above) or (senders[0] if len(senders) == 1 else None)
    if club is None and said:
        named = named_clubs((own or said)[0][1], names)
        club = by_name[named[0]] if len(named) == 1 else None
    if club is None:
        number, typed = next(((line.number, typed) for line, typed in own or said), (letter.first_line, ""))
        text = _('No club "{typed}" in this league.', typed=excerpt(typed))
        likely = {c.id: c for c in (*senders, *likely_clubs(typed, lines, background))}
        choices = [FaultAnswer(c.name, club_id=c.id) for c in likely.values()]
        margin.fault(number, text if typed else _("The order does not say whose it is."), *choices)
        return None
    for index, (line, typed) in enumerate(own):
        if club.name in named_clubs(typed, names) or (index == 0 and letter.club_id):
            margin.understand(line.number, f"{Key.CLUB.word}: {club.name}")
        else:
            text = _('"{typed}" is named in an order of {club}.', typed=excerpt(typed), club=club.name)
            margin.fault(line.number, text, pass_over([line.number]))
    return club


def _round(
    letter: OrderText,
    lines: Sequence[OrderLine],
    club: ClubFacts | None,
    background: ParserContext,
    margin: ParseNotes,
) -> tuple[int, int]:
    """The round that an order is for, and the line that says so."""
    names = [club.name for club in background.clubs]
    said = [
        (line.number, parts.round) for line, parts in find_addresses(lines, names) if parts.round is not None
    ]
    for line, number in said:
        if number == said[0][1]:
            margin.understand(
                line, f"{Key.ROUND.word}: {background.round if letter.for_open_round else number}"
            )
        else:
            text = _(
                "Round {number} is named in an order for round {first}.", number=number, first=said[0][1]
            )
            margin.fault(line, text, pass_over([line]), pass_over([said[0][0]], _("Take this one")))
    if letter.for_open_round:
        return background.round, letter.first_line
    if said:
        return said[0][1], said[0][0]
    for opening in lines[:8]:
        if not is_mail_furniture(opening.text) and (mentioned := round_in_passing(opening.text)):
            return mentioned, opening.number
    by_subject = None if is_reply(letter.subject) else round_in_passing(letter.subject)
    by_matchdays = round_of_matchdays(lines, club) if club else None
    return by_subject or by_matchdays or background.round, letter.first_line


def _other_season(
    letter: OrderText, lines: Sequence[OrderLine], statements: Sequence[Statement], background: ParserContext
) -> tuple[int, int] | None:
    """The season that an order names, with its line, unless it is the current one."""
    press = {line for statement in statements if statement.key in TEXT_KEYS for line in statement.lines}
    start = min((each.line for each in statements), default=0)
    said = [
        (line.text, line.number, line.number < start)
        for line in lines
        if line.number not in press and not is_mail_furniture(line.text)
    ]
    if not is_reply(letter.subject):
        said.append((letter.subject, letter.first_line, True))
    names = [club.name for club in background.clubs]
    for text, line, is_opening in said:
        season = season_named(text, names, background.season, is_opening=is_opening)
        if season is not None:
            return None if season == background.season else (season, line)
    return None


def _remark_on_the_rest(
    statements: Sequence[Statement], background: ParserContext, margin: ParseNotes
) -> None:
    for statement in statements:
        if statement.key in (Key.ROUND, Key.CLUB) and statement.value:
            text = _(
                '"{text}" looks like an instruction, but was not understood.', text=excerpt(statement.value)
            )
            margin.fault(statement.line, text, pass_over(statement.lines))
        elif statement.key == Key.DOPING and statement.value and not background.doping:
            margin.note(statement.line, _("Doping is off in this league, so this has no effect."))


def _remark_on_quotes(
    lines: Sequence[OrderLine], depth: int, statements: Sequence[Statement], margin: ParseNotes
) -> None:
    older = [line.number for line in lines if line.depth > depth and is_instruction(line.text)]
    if not older or not statements:
        return
    read_too = FaultAnswer(_("Read the quoted lines too"), read_quotes=True, is_guess=False)
    if among := [number for number in older if statements[0].line < number < statements[-1].line]:
        text = _("Quoted and new lines are mixed here. Only the new ones were read.")
        margin.fault(among[0], text, read_too, pass_over(among, _("Pass over the quoted lines")))
    else:
        margin.note(older[0], _("The quoted order that starts here is older, and was not read."), read_too)
