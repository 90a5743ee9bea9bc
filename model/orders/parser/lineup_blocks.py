"""Groups statements into line-ups, and reads the lines of one."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from engine.match.setup import Lineup
from engine.players import FIELD_ROWS, Row
from model.orders.condition_reading import course_of_play_fault
from model.orders.keywords import POINT_KEYS, ROW_KEYS, Key
from model.orders.parser.amounts import ALL_POINTS, read_points
from model.orders.parser.notes import AnswerRole, FaultAnswer, ParseNotes, excerpt, pass_over
from model.orders.parser.parts import line_number
from model.orders.parser.player_lists import LinePart, PlayerLists
from model.orders.parser.statements import BLOCK_KEYS, Statement, lines_of
from model.orders.sections import points_text
from resources.i18n import _

# A line-up that lacks a field row and names less than this share of a team only changes an earlier one.
_LEAST_SHARE_OF_A_WHOLE_LINEUP = 0.8
_MOST_EXTRA_PLAYERS = 3  # With more players than a team and these, it is several line-ups or the whole squad.
_IN_EACH_ROW = re.compile(r"(?i)(?:je|überall) ([0-9])|([0-9]) (?:each|je reihe|pro reihe)")


@dataclass(slots=True)
class LineupBlock:
    heading: Statement | None
    statements: list[Statement] = field(default_factory=list)

    @property
    def first(self) -> Statement:
        return self.heading or self.statements[0]

    @property
    def lines(self) -> list[int]:
        return lines_of([self.first, *self.statements])


@dataclass(frozen=True, slots=True)
class LineupDraft:
    lineup: Lineup
    given: Mapping[Key, int]  # The line number of each part that was understood.
    whole: bool
    lines: Sequence[int]


def lineup_blocks(statements: Sequence[Statement]) -> list[LineupBlock]:
    """Group the statements by line-up. One starts at a heading, or where the first row is given again."""
    blocks: list[LineupBlock] = []
    rows: list[Key] = []
    for statement in statements:
        if statement.key == Key.HEADING:
            blocks.append(LineupBlock(statement))
            rows = []
        elif statement.key in BLOCK_KEYS:
            starts_again = len(rows) >= 3 and statement.key == rows[0] and not statement.clause
            if not blocks or starts_again or statement.in_form != blocks[-1].first.in_form:
                blocks.append(LineupBlock(None))
                rows = []
            blocks[-1].statements.append(statement)
            if statement.key in ROW_KEYS and statement.key not in rows and not statement.clause:
                rows.append(statement.key)
    return blocks


def report_given_twice(what: str, first: Sequence[int], second: Sequence[int], notes: ParseNotes) -> None:
    line = line_number(first[0])
    notes.fault(
        second[0],
        _("{what} was given differently in line {line}, which is kept.", what=what, line=line),
        replace(pass_over(first, _("Take this one")), role=AnswerRole.OTHER),
        pass_over(second, _("Keep line {line}", line=line)),
    )


class DraftReader:
    def __init__(self, lists: PlayerLists, notes: ParseNotes, team_size: int) -> None:
        self._lists = lists
        self._notes = notes
        self._team_size = team_size

    def _joined(self, statements: Sequence[Statement]) -> dict[Key, Statement]:
        """Join the statements of each keyword.

        A keyword may be repeated on the next line, but not further down.
        """
        joined: dict[Key, Statement] = {}
        previous = None
        for statement in statements:
            first = joined.get(statement.key)
            if first is None or not first.pieces:
                joined[statement.key] = replace(statement, pieces=list(statement.pieces))
            elif statement.value in ("", first.value):
                pass
            elif previous == statement.key and self._adds_to(first, statement):
                first.pieces += statement.pieces
            else:
                report_given_twice(statement.key.word, first.lines, statement.lines, self._notes)
                previous = None
                continue
            previous = statement.key
        return joined

    def _adds_to(self, first: Statement, second: Statement) -> bool:
        if first.key in POINT_KEYS:
            return read_points(f"{first.value}, {second.value}") is not None
        is_list = "," in second.value and self._lists.names.mentioned_in(second.value)
        return first.key not in (Key.T, Key.A, Key.CAPTAIN) and not is_list

    def read(self, statements: Sequence[Statement], lines: Sequence[int]) -> LineupDraft:
        players: dict[Key, list[int]] = {}
        points: dict[Key, dict[Row, int]] = {}
        given: dict[Key, int] = {}
        joined = self._joined(statements)
        self._take_captain_mark(joined)
        for key, statement in joined.items():
            if not statement.pieces:
                continue
            if key in POINT_KEYS:
                if (read := self._points(statement)) is not None:
                    points[key], given[key] = read, statement.line
                continue
            taken = [id_ for row in ROW_KEYS for id_ in players.get(row, ())] if key in ROW_KEYS else []
            ids = self._lists.read(statement.pieces, key, taken)
            if key == Key.CAPTAIN and ids and len(ids) > 1:
                self._ask_for_one_captain(statement, ids)
            elif ids is not None:
                players[key], given[key] = ids, statement.line
        lineup = Lineup(
            tuple((Row(key.value), id_) for key, ids in players.items() if key in ROW_KEYS for id_ in ids),
            points.get(Key.HARDNESS, {}),
            points.get(Key.HOME, {}),
            captain=next(iter(players.get(Key.CAPTAIN, ())), None),
            specialists=tuple(players.get(Key.SPECIALISTS, ())),
            doped=tuple(players.get(Key.DOPING, ())),
            motivation=points.get(Key.MOTIVATION, {}),
        )
        has_field_rows = all(Key(row) in given for row in FIELD_ROWS)
        whole = has_field_rows or len(lineup.players) >= _LEAST_SHARE_OF_A_WHOLE_LINEUP * self._team_size
        if len(lineup.players) > self._team_size + _MOST_EXTRA_PLAYERS:
            text = _(
                "This line-up has {n} players, and does not count. Is a heading missing?",
                n=len(lineup.players),
            )
            self._notes.fault(lines[0], text, pass_over(lines, _("Pass over this line-up")))
            return LineupDraft(Lineup(), {}, False, lines)
        return LineupDraft(lineup, given, whole, lines)

    def _take_captain_mark(self, joined: dict[Key, Statement]) -> None:
        """Take the captain from a mark such as `(C)`.

        A mark that contradicts the `Captain` line becomes a fault.
        """
        for row in (joined[key] for key in ROW_KEYS if key in joined):
            for index, piece in enumerate(row.pieces):
                if marked := self._lists.without_captain_mark(piece):
                    name = LinePart(piece.line, 0, self._lists.names.labels[marked[1].id])
                    captain = joined.setdefault(Key.CAPTAIN, Statement(Key.CAPTAIN, piece.line))
                    captain.pieces = captain.pieces or [name]
                    if self._lists.names.match(captain.value) == marked[1]:
                        row.pieces[index] = marked[0]

    def _ask_for_one_captain(self, statement: Statement, ids: Sequence[int]) -> None:
        first, *more = statement.pieces
        names = [self._lists.names.labels[id_] for id_ in ids[:4]]
        choices = [FaultAnswer(n, (first.replaced_by(n), *(p.replaced_by("") for p in more))) for n in names]
        self._notes.fault(statement.line, _("Only one player can be captain."), *choices)

    def _points(self, statement: Statement) -> dict[Row, int] | None:
        text = statement.value[:2000]
        each = _IN_EACH_ROW.fullmatch(text) if statement.key == Key.HOME else None
        points = read_points("-".join([each[1] or each[2]] * len(FIELD_ROWS)) if each else text)
        if points is None and len(statement.pieces) > 1:
            points = read_points(", ".join(piece.text.strip(" -") for piece in statement.pieces)[:2000])
        if points is not None and ALL_POINTS not in points.values():
            self._notes.understand(statement.line, f"{statement.key.word}: {points_text(points)}")
            return points
        if points is not None and statement.key == Key.HOME:
            return points
        numbers = "".join(c if c in "0123456789" else " " for c in text).split()
        guesses = []
        if len(numbers) == 1 and text.strip("+ ")[:1].isdigit():
            guesses = [f"{row} {numbers[0]}" for row in FIELD_ROWS]
        first, *more = statement.pieces
        self._notes.fault(
            statement.line,
            course_of_play_fault(text)
            or _('"{text}" does not give each row with its points, as in "V 2, S 1".', text=excerpt(text)),
            *(FaultAnswer(g, (first.replaced_by(g), *(p.replaced_by("") for p in more))) for g in guesses),
            pass_over(statement.lines),
        )
        return None
