"""Decides which matches a line-up is for."""

from collections.abc import Sequence

from model.orders.parser.context import ClubMatch
from model.orders.parser.lineup_blocks import LineupBlock
from model.orders.parser.notes import AnswerRole, FaultAnswer, ParseNotes, excerpt, pass_over
from model.orders.parser.parts import Edit
from model.orders.parser.signals import has_qualifier
from model.orders.parser.statements import Statement
from model.orders.slots import slot_title
from resources.i18n import _


class SlotFinder:
    def __init__(
        self,
        blocks: Sequence[LineupBlock],
        club: str,
        matches: Sequence[ClubMatch],
        is_open_round: bool,
        notes: ParseNotes,
    ) -> None:
        self._club = club
        self._notes = notes
        self._matches = {match.slot: match for match in matches}
        self._is_open_round = is_open_round
        headings = [
            block.first.heading for block in blocks if not block.first.in_form and not block.first.clause
        ]
        self._taken = {slot for each in headings if each and not each.rest for slot in each.slots}

    def slots(self, block: LineupBlock, has_content: bool) -> list[str]:
        if block.heading is None:
            return self._slots_without_heading(block) if has_content else []
        statement, heading = block.heading, block.heading.heading
        if heading is None or heading.rest:
            text = _('"{text}" was not understood as the start of a line-up.', text=excerpt(statement.value))
            self._ask_for_match(
                block, text, [" + ".join(map(slot_title, heading.slots))] if heading and heading.slots else ()
            )
            return []
        slots = list(self._matches if heading.every_match else heading.slots)
        if not has_content and heading.same_as is None:
            self._notes.note(statement.line, _("No line-up follows this heading."))
            return []
        if heading.is_described and not slots:
            slots = [slot for slot in heading.candidates if slot not in self._taken]
            if len(slots) != 1:
                text = _(
                    'It is not plain which match "{text}" means.', text=excerpt(statement.pieces[0].text)
                )
                self._ask_for_match(block, text, [slot_title(slot) for slot in slots or heading.candidates])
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
            if heading.at_home not in (None, self._matches[slots[0]].at_home):
                self._check_ground(statement, self._matches[slots[0]])
        self._notes.understand(statement.line, " + ".join(self._match_text(slot) for slot in slots) or "?")
        return slots

    def _check_opponent(self, statement: Statement, match: ClubMatch, named: Sequence[str]) -> None:
        """Report a fault if the heading names the wrong opponent.

        Only the GM can tell which match was meant.
        """
        others = [club for club in named if club != self._club]
        if not others or match.opponent in others:
            return
        fitting = [other.slot for other in self._matches.values() if other.opponent in others]
        titles = [slot_title(slot) for slot in (*fitting, match.slot)]
        text = _(
            "{match} is against {club}, not {named}.", match=titles[-1], club=match.opponent, named=others[0]
        )
        piece = statement.pieces[0]
        self._notes.fault(piece.line, text, *(FaultAnswer(t, (piece.replaced_by(f"{t} "),)) for t in titles))

    def _check_ground(self, statement: Statement, match: ClubMatch) -> None:
        if any(remark.line == statement.line and remark.is_fault for remark in self._notes.remarks[-1:]):
            return
        others = [other.slot for other in self._matches.values() if other.at_home != match.at_home]
        piece = statement.pieces[0]
        self._notes.fault(
            piece.line,
            _("The heading names the wrong ground for {match}.", match=self._match_text(match.slot)),
            *(FaultAnswer(t, (piece.replaced_by(f"{t} "),)) for t in map(slot_title, (match.slot, *others))),
        )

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
        free = [slot for slot in self._matches if slot not in self._taken]
        return free or list(self._matches)

    def _ask_for_match(self, block: LineupBlock, text: str, likely: Sequence[str] = ()) -> None:
        assert block.heading is not None
        piece = block.heading.pieces[0]
        titles = likely or [slot_title(slot) for slot in self._free_slots()]
        # Words that were not understood may limit the line-up, so dropping them is not recommended.
        role = AnswerRole.OTHER if has_qualifier(piece.text) else AnswerRole.GUESS
        choices = [FaultAnswer(title, (piece.replaced_by(f"{title} "),), role=role) for title in titles]
        drop = pass_over(block.lines, _("Pass over this line-up") if block.statements else "")
        self._notes.fault(piece.line, text, *(choices if len(block.lines) > 1 else ()), drop)

    def _slots_without_heading(self, block: LineupBlock) -> list[str]:
        first = block.statements[0]
        if len(self._matches) == 1 and not self._taken:
            self._notes.understand(first.line, self._match_text(next(iter(self._matches))))
            self._taken.update(self._matches)
            return list(self._matches)
        titles = [slot_title(slot) for slot in self._free_slots()]
        if len(titles) > 1:
            titles.append(" + ".join(titles))
        self._notes.fault(
            first.line,
            _("No heading says which match this is for."),
            *(
                FaultAnswer(title, (Edit(first.line, f"{title}\n", first.start, first.start),))
                for title in titles
            ),
            pass_over(block.lines, _("Pass over this line-up")),
        )
        return []
