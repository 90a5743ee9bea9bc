"""Builds an order's line-ups, with their copies, swaps, conditions and substitutes."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from engine.match.setup import Lineup
from engine.players import Row
from model.orders.condition_check import condition_fault
from model.orders.condition_text import condition_text, substitute_line
from model.orders.conditions import (
    Condition,
    ConditionalLineup,
    FactKind,
    OrderFact,
    SectionConditions,
    Substitute,
)
from model.orders.keywords import LINEUP_KEYS, ROW_KEYS, Key
from model.orders.order import Order
from model.orders.parser.amounts import ALL_POINTS
from model.orders.parser.clauses import refuse_condition
from model.orders.parser.context import ClubMatch
from model.orders.parser.headings import LAST_ROUND
from model.orders.parser.lineup_blocks import (
    DraftReader,
    LineupBlock,
    LineupDraft,
    lineup_blocks,
    report_given_twice,
)
from model.orders.parser.lineup_slots import SlotFinder
from model.orders.parser.notes import AnswerRole, FaultAnswer, ParseNotes, pass_over
from model.orders.parser.parts import Edit, line_number
from model.orders.parser.player_lists import PlayerLists
from model.orders.parser.statements import Statement
from model.orders.sections import amend, differing_parts, names_text, points_text
from model.orders.slots import slot_order, slot_title
from resources.i18n import _


@dataclass(frozen=True, slots=True)
class LineupFacts:
    """What the line-ups of an order may refer to."""

    matches: Sequence[ClubMatch]
    is_open_round: bool
    team_size: int
    last_round: Callable[[], Mapping[str, Lineup]]
    earlier: Mapping[str, Lineup]  # The line-ups that the club's earlier orders give for this round.


class LineupReader:
    def __init__(self, lists: PlayerLists, notes: ParseNotes, facts: LineupFacts) -> None:
        self._lists = lists
        self._notes = notes
        self._facts = facts
        self._matches = {match.slot: match for match in facts.matches}
        self._lines = DraftReader(lists, notes, facts.team_size)
        self._drafts: dict[str, LineupDraft] = {}
        self._yielding: set[str] = set()  # These slots were filled by the form or by `All matches`.
        self._conditions: dict[str, SectionConditions] = defaultdict(SectionConditions)
        self._above: LineupDraft | None = None

    def read(self, statements: Sequence[Statement]) -> tuple[Order, dict[str, frozenset[Key]]]:
        """Returns the line-ups, and the given parts of those that only change an earlier line-up."""
        blocks = sorted(lineup_blocks(statements), key=lambda block: not block.first.in_form)
        finder = SlotFinder(
            blocks, self._lists.club, self._facts.matches, self._facts.is_open_round, self._notes
        )
        substitutes: list[tuple[Statement, list[str]]] = []
        for block in blocks:
            substitutes += self._read_block(block, finder)
        for statement, slots in substitutes:
            self._add_substitute(statement, slots)
        lineups = {slot: draft.lineup for slot, draft in self._drafts.items()}
        return (
            Order(lineups, conditions={slot: each for slot, each in self._conditions.items() if each}),
            {slot: frozenset(draft.given) for slot, draft in self._drafts.items() if not draft.whole},
        )

    def _read_block(self, block: LineupBlock, finder: SlotFinder) -> list[tuple[Statement, list[str]]]:
        """Read one line-up. Returns its substitutes, each with its matches, or with none if it stands apart."""
        substitutes = [each for each in block.statements if _is_substitute(each)]
        others = [each for each in block.statements if each not in substitutes]
        conditional = [each for each in others if each.condition]
        plain = [each for each in others if not each.condition]
        swaps = [each for each in plain if each.key == Key.SWAP]
        own = self._lines.read([each for each in plain if each.key != Key.SWAP], block.lines)
        slots = finder.slots(
            block, bool(own.given or swaps or conditional or (substitutes and block.heading))
        )
        above, condition = self._above, block.heading.condition if block.heading else None
        if condition and (conditional or substitutes):
            why = _("A line-up that has a condition cannot have further conditions inside it.")
            refuse_condition([block.first, *block.statements], why, self._notes)
            return []
        if own.given and not slots:
            self._above = own
        for slot in slots:
            draft = self._with_swaps(slot, self._with_copy(block, slot, own, above), swaps, above)
            if draft.given and condition:
                self._add_conditional(slot, draft, [block.first, *block.statements])
            elif draft.given:
                # A captain for all matches is no line-up that `dito` could mean.
                is_addition = block.first.heading and block.first.heading.every_match and not draft.whole
                self._above = self._above if is_addition else draft
                self._place(slot, self._for_match(slot, draft), block)
        for group in _by_clause(conditional):
            lines = self._lines.read([each for each in group if each.key != Key.SWAP], group[0].lines)
            for slot in slots:
                draft = self._with_swaps(slot, lines, [each for each in group if each.key == Key.SWAP], None)
                self._add_conditional(slot, draft, group)
        near = {each.paragraph for each in (block.heading, *others) if each}
        if not slots and (block.heading or others):
            return []
        return [(each, slots if each.paragraph in near else []) for each in substitutes]

    def _with_copy(
        self, block: LineupBlock, slot: str, draft: LineupDraft, above: LineupDraft | None
    ) -> LineupDraft:
        """Copy the line-up that `same as Matchday 1` refers to. The lines below the heading change the copy."""
        same_as = block.heading.heading.same_as if block.heading and block.heading.heading else None
        if block.heading is None or same_as is None:
            return draft
        line = block.heading.pieces[-1].line
        if same_as == LAST_ROUND:
            original = self._last_round(block, slot, line)
        else:
            original = (self._drafts.get(same_as) or self._earlier(same_as, line)) if same_as else above
            if original is None:
                self._notes.fault(
                    line, _("The line-up to copy is not above this line."), pass_over(block.lines)
                )
            elif original.lines[0] != line:
                copied = _("a copy of the line-up in line {line}", line=line_number(original.lines[0]))
                self._notes.understand(line, copied)
        if original is None:
            return replace(draft, given={})
        given = {**dict.fromkeys(original.given, line), **draft.given}
        lineup = amend(original.lineup, draft.lineup, draft.given)
        return LineupDraft(lineup, given, original.whole or draft.whole, draft.lines)

    def _earlier(self, slot: str, line: int) -> LineupDraft | None:
        lineup = self._facts.earlier.get(slot)
        return _whole_draft(lineup, line) if lineup else None

    def _last_round(self, block: LineupBlock, slot: str, line: int) -> LineupDraft | None:
        """The last round's line-up. The GM is asked if it is not plain which of its elevens is meant."""
        lineups, labels = self._facts.last_round(), self._lists.names.labels
        pairs = dict(zip(self._matches, sorted(filter(None, lineups), key=slot_order), strict=False))
        is_alike = len(lineups) == len(self._matches) == len(pairs) and all(
            slot_order(now)[0] == slot_order(then)[0]
            and self._matches[now].at_home == bool(lineups[then].home)
            for now, then in pairs.items()
        )
        if (
            is_alike and slot in pairs
        ):  # The same kinds of match come in the same order, and on the same grounds.
            lineups = {pairs[slot]: lineups[pairs[slot]]}
        elevens = {
            frozenset(lineup.players): (title, lineup) for title, lineup in reversed(list(lineups.items()))
        }
        if len(elevens) == 1:
            match = self._matches.get(slot)
            points = match.home_points if match else 0
            fitting = [each for each in lineups.values() if sum(each.home.values()) == points]
            lineup = fitting[-1] if fitting else replace([*lineups.values()][-1], home={})
            if any(id_ not in labels for _row, id_ in lineup.players):
                self._notes.note(line, _("A player of the last round's line-up has left the club."))
            for gone in {*(id_ for _row, id_ in lineup.players), *lineup.specialists, lineup.captain} - {
                *labels
            }:
                lineup = _swapped(lineup, None, gone)
            self._notes.understand(line, _("a copy of the last round's line-up"))
            return _whole_draft(replace(lineup, doped=(), motivation={}), line)
        assert block.heading is not None
        assert block.heading.heading is not None
        heading, (first, *more) = block.heading.heading, block.heading.pieces
        title = " + ".join(map(slot_title, self._matches if heading.every_match else heading.slots or [slot]))
        answers = []
        for name, lineup in reversed(elevens.values()):
            rows = [f"{row}: {names_text(lineup.in_row(row), labels)}" for row in Row]
            edits = (first.replaced_by("\n".join([title, *rows])), *(Edit(piece.line) for piece in more))
            answers.append(FaultAnswer(slot_title(name), edits, role=AnswerRole.OTHER))
        text = _("The club had different line-ups in the last round. Which is meant?")
        text = text if elevens else _("The club has no line-up from the last round.")
        self._notes.fault(line, text, *answers, pass_over(block.lines))
        return None

    def _with_swaps(
        self, slot: str, draft: LineupDraft, swaps: Sequence[Statement], above: LineupDraft | None
    ) -> LineupDraft:
        """Apply `Y statt X` to this line-up, or else to the match's line-up so far, or else to the one above."""
        if not swaps:
            return draft
        line, labels = swaps[0].line, self._lists.names.labels
        has_own_rows = draft.whole and len({draft.given.get(key) for key in ROW_KEYS} - {None}) > 1
        known = None if draft.whole else self._drafts.get(slot) or self._earlier(slot, line)
        if above and above.whole and not (known or draft.whole):
            given = {**dict.fromkeys(above.given, line), **draft.given}
            draft = LineupDraft(amend(above.lineup, draft.lineup, draft.given), given, True, draft.lines)
        before = lineup = amend(known.lineup, draft.lineup, draft.given) if known else draft.lineup
        for swap in swaps:
            assert swap.players is not None
            (new, old), fielded = swap.players, {id_ for _row, id_ in lineup.players}
            if (new in fielded) == (old in fielded):
                text = _("{name} is already in this line-up.", name=labels[new])
                text = text if new in fielded else _("{name} is not in this line-up.", name=labels[old])
                self._notes.fault(swap.line, text, self._notes.for_later(swap.lines), pass_over(swap.lines))
                return draft if has_own_rows else replace(draft, given={})
            lineup = _swapped(lineup, new, old)
            self._notes.understand(swap.line, _("{new} instead of {old}", new=labels[new], old=labels[old]))
        given = {**draft.given, **dict.fromkeys(differing_parts(before, lineup), line)}
        if known and not swaps[0].condition:
            self._yielding.add(slot)
        return replace(draft, lineup=lineup if draft.whole else amend(Lineup(), lineup, given), given=given)

    def _for_match(self, slot: str, draft: LineupDraft) -> LineupDraft:
        """Drop home advantage from an away match, and work out how many points `all` are."""
        match, home = self._matches.get(slot), draft.lineup.home
        if match and home and not match.at_home:
            note = _("{match} is no home match, so home advantage is dropped.", match=slot_title(slot))
            self._notes.note(draft.given[Key.HOME], note)
            home = {}
        elif ALL_POINTS in home.values():
            home = dict.fromkeys(home, match.home_points) if match and match.home_points else {}
            self._notes.understand(draft.given[Key.HOME], f"{Key.HOME.word}: {points_text(home)}")
        return replace(draft, lineup=replace(draft.lineup, home=home))

    def _place(self, slot: str, draft: LineupDraft, block: LineupBlock) -> None:
        earlier, heading = self._drafts.get(slot), block.first.heading
        yields = slot in self._yielding
        if earlier is None or (yields and earlier.whole and draft.whole):
            self._drafts[slot] = draft
            self._yielding.discard(slot)
            if block.first.in_form or (heading and heading.every_match):
                self._yielding.add(slot)
        elif yields or not (earlier.given.keys() & draft.given.keys()):
            lineup = amend(earlier.lineup, draft.lineup, draft.given)
            given = {**earlier.given, **draft.given}
            self._drafts[slot] = LineupDraft(lineup, given, earlier.whole or draft.whole, earlier.lines)
        elif draft.whole and earlier.lineup != draft.lineup:
            report_given_twice(slot_title(slot), earlier.lines, draft.lines, self._notes)
        elif amend(earlier.lineup, draft.lineup, draft.given) != earlier.lineup:
            lines = [line for key, line in earlier.given.items() if key in draft.given]
            report_given_twice(slot_title(slot), lines, draft.lines, self._notes)

    def _add_conditional(self, slot: str, draft: LineupDraft, governed: Sequence[Statement]) -> None:
        """Add a whole line-up, or each of its lines, under the condition of the first of these statements."""
        condition = governed[0].condition
        assert condition is not None
        if why := condition_fault(
            condition, slot, slots=list(self._matches) if self._facts.is_open_round else None
        ):
            refuse_condition(governed, why, self._notes)
            return
        lineup = self._for_match(slot, draft).lineup
        parts = [key.value for key in LINEUP_KEYS if key in draft.given]
        added = [ConditionalLineup(condition, amend(Lineup(), lineup, [part]), (part,)) for part in parts]
        added = [ConditionalLineup(condition, lineup)] if draft.whole and parts else added
        known = self._conditions[slot]
        self._conditions[slot] = replace(
            known, lineups=(*known.lineups, *(e for e in added if e not in known.lineups))
        )
        self._notes.understand(
            governed[0].clause[0].line, condition_text(condition, self._lists.names.labels)
        )

    def _add_substitute(self, statement: Statement, slots: Sequence[str]) -> None:
        """A substitute who stands apart from the line-ups is for all those that field the other player."""
        assert statement.players is not None
        substitute, labels = Substitute(*statement.players), self._lists.names.labels
        lineups = {**self._facts.earlier, **{slot: draft.lineup for slot, draft in self._drafts.items()}}
        slots = slots or [
            s for s, each in lineups.items() if substitute.replaces in (id_ for _row, id_ in each.players)
        ]
        if not slots:
            text = _("No line-up in this order has {name}.", name=labels[substitute.replaces])
            self._notes.fault(
                statement.line, text, self._notes.for_later(statement.lines), pass_over(statement.lines)
            )
        for slot in slots:
            known = self._conditions[slot]
            self._conditions[slot] = replace(
                known, substitutes=tuple(dict.fromkeys((*known.substitutes, substitute)))
            )
        if slots:
            self._notes.understand(statement.line, substitute_line(substitute, labels))


def _is_substitute(statement: Statement) -> bool:
    """Whether a statement names a substitute, as `Y statt X, falls X ausfällt` does too."""
    if statement.players is None:
        return False
    is_out = Condition((OrderFact(FactKind.OUT, player=statement.players[1]),))
    return statement.key == Key.SUBSTITUTE or statement.condition == is_out


def _by_clause(statements: Sequence[Statement]) -> list[list[Statement]]:
    groups = defaultdict(list)
    for statement in statements:
        groups[statement.clause].append(statement)
    return list(groups.values())


def _whole_draft(lineup: Lineup, line: int) -> LineupDraft:
    lineup = replace(lineup, bonuses=())
    return LineupDraft(
        lineup, dict.fromkeys((*ROW_KEYS, *differing_parts(Lineup(), lineup)), line), True, [line]
    )


def _swapped(lineup: Lineup, new: int | None, old: int | None) -> Lineup:
    """A line-up with one player in another's place, or with that place empty. The other's duties lapse."""
    places = ((row, new if id_ == old else id_) for row, id_ in lineup.players)
    return replace(
        lineup,
        players=tuple((row, id_) for row, id_ in places if id_ is not None),
        captain=None if lineup.captain == old else lineup.captain,
        specialists=tuple(id_ for id_ in lineup.specialists if id_ != old),
        doped=tuple(id_ for id_ in lineup.doped if id_ != old),
    )
