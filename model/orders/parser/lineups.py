"""Builds line-ups from the statements under each heading."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from engine.match.setup import Lineup
from engine.players import FIELD_ROWS, Row
from model.orders.keywords import LINEUP_KEYS, POINT_KEYS, ROW_KEYS, Key
from model.orders.parser.amounts import read_points
from model.orders.parser.context import ClubMatch
from model.orders.parser.notes import Edit, FaultAnswer, ParseNotes, excerpt, pass_over
from model.orders.parser.player_lists import LinePart, PlayerLists
from model.orders.parser.statements import Statement
from model.orders.sections import amend, points_text
from model.orders.slots import slot_title
from resources.i18n import _

# A line-up that lacks a field row and names less than this share of a team only changes an earlier one.
_LEAST_SHARE_OF_A_WHOLE_LINEUP = 0.8


@dataclass(slots=True)
class _Block:
    heading: Statement | None
    statements: list[Statement] = field(default_factory=list)

    @property
    def lines(self) -> list[int]:
        own = [self.heading] if self.heading else []
        return [line for statement in (*own, *self.statements) for line in statement.lines]


@dataclass(frozen=True, slots=True)
class _Draft:
    lineup: Lineup
    given: Mapping[Key, int]  # The line number of each part that was understood.
    whole: bool
    lines: Sequence[int]


def lineup_blocks(statements: Sequence[Statement]) -> list[_Block]:
    """Group the statements by line-up. One starts at a heading, or where the first row is given again."""
    blocks: list[_Block] = []
    rows: list[Key] = []
    for statement in statements:
        if statement.key == Key.HEADING:
            blocks.append(_Block(statement))
            rows = []
        elif statement.key in LINEUP_KEYS:
            if not blocks or (len(rows) >= 3 and statement.key == rows[0]):
                blocks.append(_Block(None))
                rows = []
            blocks[-1].statements.append(statement)
            if statement.key in ROW_KEYS and statement.key not in rows:
                rows.append(statement.key)
    return blocks


class LineupReader:
    def __init__(
        self,
        lists: PlayerLists,
        notes: ParseNotes,
        matches: Sequence[ClubMatch],
        is_open_round: bool,
        team_size: int,
    ) -> None:
        self._lists = lists
        self._notes = notes
        self._matches = {match.slot: match for match in matches}
        self._is_open_round = is_open_round
        self._team_size = team_size
        self._drafts: dict[str, _Draft] = {}
        self._named: set[str] = set()
        self._above: _Draft | None = None

    def read(self, statements: Sequence[Statement]) -> tuple[dict[str, Lineup], dict[str, frozenset[Key]]]:
        """Returns the line-ups by slot, and the given parts of those that only change an earlier line-up."""
        blocks = lineup_blocks(statements)
        self._named = {
            slot for s in statements if s.heading and not s.heading.rest for slot in s.heading.slots
        }
        for block in blocks:
            draft = self._draft(block)
            slots = self._slots(block, draft)
            draft = self._with_copied_lineup(block, draft)
            if draft.given:
                self._above = draft
                for slot in slots:
                    self._place(slot, self._drop_home_advantage_if_away(slot, draft))
        return (
            {slot: draft.lineup for slot, draft in self._drafts.items()},
            {slot: frozenset(draft.given) for slot, draft in self._drafts.items() if not draft.whole},
        )

    def _joined(self, block: _Block) -> dict[Key, Statement]:
        """Join the statements of each keyword.

        A keyword may be repeated on the next line, but not further down.
        """
        joined: dict[Key, Statement] = {}
        previous = None
        for statement in block.statements:
            first = joined.get(statement.key)
            if first is None or not first.pieces:
                joined[statement.key] = replace(statement, pieces=list(statement.pieces))
            elif statement.value in ("", first.value):
                pass
            elif previous == statement.key and self._adds_to(first, statement):
                first.pieces += statement.pieces
            else:
                self._report_given_twice(statement.key.word, first.lines, statement.lines)
                previous = None
                continue
            previous = statement.key
        return joined

    def _adds_to(self, first: Statement, second: Statement) -> bool:
        if first.key in POINT_KEYS:
            return read_points(f"{first.value}, {second.value}") is not None
        is_list = "," in second.value and self._lists.names.mentioned_in(second.value)
        return first.key not in (Key.T, Key.A, Key.CAPTAIN) and not is_list

    def _report_given_twice(self, what: str, first: Sequence[int], second: Sequence[int]) -> None:
        self._notes.fault(
            second[0],
            _("{what} was given differently in line {line}, which is kept.", what=what, line=first[0]),
            pass_over(first, _("Take this one")),
            pass_over(second, _("Keep line {line}", line=first[0])),
        )

    def _draft(self, block: _Block) -> _Draft:
        players: dict[Key, list[int]] = {}
        points: dict[Key, dict[Row, int]] = {}
        given: dict[Key, int] = {}
        joined = self._joined(block)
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
        )
        has_field_rows = all(Key(row) in given for row in FIELD_ROWS)
        whole = has_field_rows or len(lineup.players) >= _LEAST_SHARE_OF_A_WHOLE_LINEUP * self._team_size
        return _Draft(lineup, given, whole, block.lines)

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
        points = read_points(text)
        if points is None and len(statement.pieces) > 1:
            points = read_points(", ".join(piece.text.strip(" -") for piece in statement.pieces)[:2000])
        if points is not None:
            self._notes.understand(statement.line, f"{statement.key.word}: {points_text(points)}")
            return points
        numbers = "".join(c if c in "0123456789" else " " for c in text).split()
        guesses = []
        if len(numbers) == 1 and text.strip("+ ")[:1].isdigit():
            guesses = [f"{row} {numbers[0]}" for row in FIELD_ROWS]
        elif len(numbers) == len(FIELD_ROWS) and not any(map(str.isalpha, text)):
            guesses = [", ".join(f"{row} {n}" for row, n in zip(FIELD_ROWS, numbers, strict=True))]
        first, *more = statement.pieces
        self._notes.fault(
            statement.line,
            _('"{text}" does not give each row with its points, as in "V 2, S 1".', text=excerpt(text)),
            *(FaultAnswer(g, (first.replaced_by(g), *(p.replaced_by("") for p in more))) for g in guesses),
            pass_over(statement.lines),
        )
        return None

    def _slots(self, block: _Block, draft: _Draft) -> list[str]:
        if block.heading is None:
            return self._slots_without_heading(block, draft)
        statement, heading = block.heading, block.heading.heading
        if heading is None or heading.rest:
            text = _('"{text}" was not understood as the start of a line-up.', text=excerpt(statement.value))
            self._ask_for_match(block, text, heading.slots if heading else ())
            return []
        slots = list(self._matches if heading.every_match else heading.slots)
        if not draft.given and heading.same_as is None:
            self._notes.note(statement.line, _("No line-up follows this heading."))
            return []
        if unknown := [slot for slot in slots if not self._can_be_played(slot)]:
            self._ask_for_match(
                block, _("The club does not play {match} in this round.", match=slot_title(unknown[0]))
            )
        elif self._is_open_round and "charity" in slots and "charity" not in self._matches:
            self._notes.note(
                statement.line, _("No charity match is arranged yet. The line-up is kept for one.")
            )
        slots = [slot for slot in slots if slot not in unknown]
        if len(slots) == 1 and slots[0] in self._matches:
            self._check_opponent(statement, self._matches[slots[0]], heading.clubs)
        self._notes.understand(statement.line, " + ".join(self._match_text(slot) for slot in slots) or "?")
        return slots

    def _check_opponent(self, statement: Statement, match: ClubMatch, named: Sequence[str]) -> None:
        """Report a fault if the heading names the wrong opponent.

        Only the GM can tell which match was meant.
        """
        others = [club for club in named if club != self._lists.club]
        if not others or match.opponent in others:
            return
        fitting = [other.slot for other in self._matches.values() if other.opponent in others]
        titles = [slot_title(slot) for slot in (*fitting, match.slot)]
        text = _(
            "{match} is against {club}, not {named}.", match=titles[-1], club=match.opponent, named=others[0]
        )
        piece = statement.pieces[0]
        self._notes.fault(piece.line, text, *(FaultAnswer(t, (piece.replaced_by(f"{t} "),)) for t in titles))

    def _match_text(self, slot: str) -> str:
        if (match := self._matches.get(slot)) is None:
            return slot_title(slot)
        if match.at_home:
            return _("{match}, at home to {club}", match=slot_title(slot), club=match.opponent)
        return _("{match}, away to {club}", match=slot_title(slot), club=match.opponent)

    def _can_be_played(self, slot: str) -> bool:
        """Whether the club may play this match.

        Later cup ties, charity matches and deciders are not scheduled yet.
        """
        if slot in self._matches or slot == "charity" or not self._is_open_round:
            return True
        in_relegation = any(known.startswith("relegation") for known in self._matches)
        return in_relegation and slot in ("relegation 1", "relegation 2", "relegation 3")

    def _free_slots(self) -> list[str]:
        free = [slot for slot in self._matches if slot not in self._named and slot not in self._drafts]
        return free or list(self._matches)

    def _ask_for_match(self, block: _Block, text: str, likely: Sequence[str] = ()) -> None:
        assert block.heading is not None
        piece = block.heading.pieces[0]
        titles = [" + ".join(map(slot_title, likely))] if likely else map(slot_title, self._free_slots())
        choices = [FaultAnswer(title, (piece.replaced_by(f"{title} "),)) for title in titles]
        drop = pass_over(block.lines, _("Pass over this line-up") if block.statements else "")
        self._notes.fault(piece.line, text, *(choices if block.statements else ()), drop)

    def _slots_without_heading(self, block: _Block, draft: _Draft) -> list[str]:
        if not draft.given:
            return []
        first = block.statements[0]
        if len(self._matches) == 1 and not self._named and not self._drafts:
            self._notes.understand(first.line, self._match_text(next(iter(self._matches))))
            return list(self._matches)
        free = self._free_slots()
        titles = [slot_title(slot) for slot in free]
        if len(titles) > 1:
            titles.append(" + ".join(titles))
        value_start = (
            first.pieces[0].start if first.pieces and first.pieces[0].line == first.line else 1 << 30
        )
        self._notes.fault(
            first.line,
            _("No heading says which match this is for."),
            *(
                FaultAnswer(t, (Edit(first.line, f"{t} {first.key.word}: ", first.start, value_start),))
                for t in titles
            ),
            pass_over(block.lines, _("Pass over this line-up")),
        )
        return []

    def _with_copied_lineup(self, block: _Block, draft: _Draft) -> _Draft:
        """Copy the line-up that `same as Matchday 1` refers to.

        The lines below the heading change the copy.
        """
        heading = block.heading.heading if block.heading else None
        if block.heading is None or heading is None or heading.same_as is None:
            return draft
        original = self._drafts.get(heading.same_as) if heading.same_as else self._above
        line = block.heading.lines[-1]
        if original is None:
            self._notes.fault(line, _("The line-up to copy is not above this line."), pass_over(block.lines))
            return replace(draft, given={})
        self._notes.understand(line, _("a copy of the line-up in line {line}", line=original.lines[0]))
        given = {**dict.fromkeys(original.given, line), **draft.given}
        return _Draft(amend(original.lineup, draft.lineup, draft.given), given, original.whole, draft.lines)

    def _drop_home_advantage_if_away(self, slot: str, draft: _Draft) -> _Draft:
        match = self._matches.get(slot)
        if match is None or match.at_home or not draft.lineup.home:
            return draft
        note = _("{match} is no home match, so home advantage is dropped.", match=slot_title(slot))
        self._notes.note(draft.given[Key.HOME], note)
        return replace(draft, lineup=replace(draft.lineup, home={}))

    def _place(self, slot: str, draft: _Draft) -> None:
        earlier = self._drafts.get(slot)
        if earlier is None:
            self._drafts[slot] = draft
        elif not (earlier.given.keys() & draft.given.keys()):
            lineup = amend(earlier.lineup, draft.lineup, draft.given)
            given = {**earlier.given, **draft.given}
            self._drafts[slot] = _Draft(lineup, given, earlier.whole or draft.whole, earlier.lines)
        elif draft.whole and earlier.lineup != draft.lineup:
            self._report_given_twice(slot_title(slot), earlier.lines, draft.lines)
        elif amend(earlier.lineup, draft.lineup, draft.given) != earlier.lineup:
            lines = [line for key, line in earlier.given.items() if key in draft.given]
            self._report_given_twice(slot_title(slot), lines, draft.lines)
