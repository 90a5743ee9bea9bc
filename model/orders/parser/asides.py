"""Sends text that was not understood to a person.

Such text is a fault, and the instructions that it may qualify do not count meanwhile. It is only a message to the GM
if it is known news, or if its place shows that it qualifies nothing. No word can make unknown text harmless.
"""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from model.orders.condition_reading import course_of_play_fault
from model.orders.keywords import (
    KIND_OF_KEY,
    POINT_KEYS,
    TEXT_KEYS,
    Key,
    inner_keywords,
    key_of_kind,
    keyword_at,
    label_of,
    says_nothing,
)
from model.orders.name_matching import SquadNames
from model.orders.order import Order
from model.orders.parser import signals, signatures, small_talk
from model.orders.parser.amounts import IN_EACH_MATCH
from model.orders.parser.aside_questions import ask_about_aside, ask_about_withdrawal, not_understood
from model.orders.parser.clauses import Found, block_under, is_clause
from model.orders.parser.earlier_order import final_lines
from model.orders.parser.harmless import HarmlessLines
from model.orders.parser.headings import LAST_ROUND, introduces_lineup, read_same_as
from model.orders.parser.lines import SUBJECT_LINE, OrderLine
from model.orders.parser.lineup_blocks import LineupBlock, lineup_blocks
from model.orders.parser.message_doubts import may_change_order
from model.orders.parser.notes import ParseNotes
from model.orders.parser.parts import LineParts, line_number
from model.orders.parser.player_lists import FINAL_KEYS
from model.orders.parser.shapes import shape_of
from model.orders.parser.statements import (
    BLOCK_KEYS,
    LONGEST_LINE,
    SENTENCE_END,
    Aside,
    Statement,
    is_misspelt_keyword,
)
from model.orders.parser.suggestions import guesses_for, kinds_spoken_of

_BENCH = re.compile(r"(?i)\W*(?:ersatz\w*|bank|bench|reserves?|subs|substitutes)\b")
_REACH = 60  # No paragraph has more statements.
_MOST_HELD = (
    1500  # Each question lists the statements that it holds up. No order has so many in all its questions.
)


@dataclass(frozen=True, slots=True)
class AsideFacts:
    """What the asides of an order may refer to."""

    names: SquadNames
    lot_names: Mapping[int, str]
    earlier: Order
    amended: Collection[str]  # The instructions that shorthand has made from the earlier order.
    corrected: Collection[int]  # The lines that the GM has settled.


class AsideSettler:
    def __init__(self, found: Found, facts: AsideFacts, harmless: HarmlessLines, notes: ParseNotes) -> None:
        self._facts, self._names, self._harmless, self._notes = facts, facts.names, harmless, notes
        stray = _stray_lines(found) | _stray_amendments(found, facts.amended, notes.parts)
        self._ordered = final_lines(facts.earlier, facts.names.labels)
        self._held_so_far = 0
        stray |= self._doubtful_messages([each for each in found if isinstance(each, Statement)])
        self._found = [
            _as_aside(each, notes.parts) if isinstance(each, Statement) and each in stray else each
            for each in found
        ]
        self._statements = [each for each in self._found if isinstance(each, Statement)]
        self._instructions = [each for each in self._statements if _can_be_held(each)]
        self._final = [each for each in self._instructions if _is_final(each)]
        typed = (line_number(each.line) for each in self._instructions if not each.in_form)
        self._last_line = max(typed, default=0)
        given = [key_of_kind(kind) for kind, value in facts.earlier.given_kinds().items() if value]
        given += [each.key for each in self._instructions if not says_nothing(each.value)]
        self._has_business = any(key in KIND_OF_KEY and key not in TEXT_KEYS for key in given)

    def settle(self) -> list[Statement]:
        """Report each aside as a fault or a message. Returns the statements that count."""
        held: set[Statement] = set()
        for index, aside in enumerate(self._found):
            if isinstance(aside, Aside) and not signatures.is_footer(aside.text):
                held.update(self._settle(aside, index))
        return [each for each in self._statements if each not in held]

    @cached_property
    def _blocks(self) -> list[LineupBlock]:
        return lineup_blocks(self._statements)

    def _with_whole_lineups(self, near: Sequence[Statement]) -> list[Statement]:
        """These statements with the rest of their line-ups, and with the line-ups below that may be copies."""
        whole = list(near)
        for block in self._blocks:
            lines, heading = [block.first, *block.statements], block.first.heading
            is_copy = (heading and heading.same_as not in (None, LAST_ROUND)) or any(
                each.key == Key.SWAP for each in lines
            )
            if not set(lines).isdisjoint(near) or (is_copy and len(whole) > len(near)):
                whole += lines
        return whole

    def _doubtful_messages(self, statements: Sequence[Statement]) -> set[Statement]:
        """The texts under `Message:` that may change this order or the earlier one."""
        trade = [(each.key, each.value[:LONGEST_LINE]) for each in statements if _is_final(each)][:_REACH]
        trade += [(key, " ".join(lines)) for key, lines in self._ordered.items()]
        return {
            each
            for each in statements
            if each.key == Key.MESSAGE and line_number(each.line) not in self._facts.corrected
            if may_change_order(each.value, trade, self._names, self._facts.lot_names)
        }

    def _settle(self, aside: Aside, index: int) -> list[Statement]:
        text, notes = aside.text[:LONGEST_LINE], self._notes
        if notes.has_too_many_faults or self._held_so_far > _MOST_HELD:
            notes.fault(aside.lines[0].number, not_understood(text))
            return self._final
        is_known = self._harmless.is_news(
            aside.text, may_greet=aside.may_greet, may_be_press=aside.after_press
        )
        if is_known and not self._may_bear_on_trade(aside, index):
            if not self._is_idle(aside):
                self._tell_gm(aside)
            return []
        guesses = (
            guesses_for(aside.lines[0], self._names, self._facts.lot_names) if len(aside.lines) == 1 else []
        )
        is_message = (keyword := keyword_at(text)) is not None and keyword.key == Key.MESSAGE
        is_instruction = bool(guesses) or (not is_message and _looks_like_instruction(text, self._names))
        is_doubtful = is_message or is_instruction or signals.has_strong_qualifier(text)
        if not is_doubtful and self._qualifies_nothing(aside):
            self._tell_gm(aside)
            return []
        if self._ordered and not (self._instructions or aside.after_press or is_instruction):
            ask_about_withdrawal(aside, self._ordered, notes)
            return []
        held, limited = self._waiting_for(aside, index, bool(guesses), is_instruction)
        ask_about_aside(aside, held, limited, guesses, notes)
        self._held_so_far += len(held)
        return held

    def _is_idle(self, aside: Aside) -> bool:
        """Whether known text is only a hedge or a correction, and so tells the GM nothing."""
        is_pleasantry = self._harmless.is_pleasantry(aside.text, may_greet=aside.may_greet)
        is_remark = small_talk.hedges(aside.text) and not _introduces(aside)
        return is_pleasantry and (small_talk.corrects(aside.text) or is_remark)

    def _may_bear_on_trade(self, aside: Aside, index: int) -> bool:
        """Whether known text may change a sale, a bid or the like because of where it stands."""
        if not (self._final or self._ordered):
            return False
        trade = (
            [each for each in self._instructions if each.key in FINAL_KEYS] if self._ordered else self._final
        )
        if small_talk.hedges(aside.text):
            return True
        if small_talk.corrects(aside.text):
            above = self._found[:index]
            return not self._instructions or any(each in above and not each.in_form for each in trade)
        below = self._found[index + 1 : index + 2]
        is_lead_in = _introduces(aside) and not small_talk.is_pleasantry(SENTENCE_END.split(aside.text)[-1])
        return is_lead_in and any(each in below for each in trade)

    def _tell_gm(self, aside: Aside) -> None:
        lines = aside.lines
        self._notes.message([line.number for line in lines], "\n".join(line.text.strip() for line in lines))

    def _qualifies_nothing(self, aside: Aside) -> bool:
        """Whether unknown text may be a message because of its place.

        It may if the club has ordered nothing. Below the closing, or in a mail without an instruction, a question or a
        signature may too, if the club has ordered nothing but line-ups.
        """
        if aside.after_press or self._has_business:
            return False
        if not self._instructions and self._facts.earlier == Order():
            return True
        is_below = aside.in_signature and line_number(aside.lines[0].number) > self._last_line
        is_question = all(
            sentence.endswith("?") or self._harmless.is_news(sentence, may_greet=False)
            for sentence in SENTENCE_END.split(aside.text)
        )
        is_signature = aside.in_signature and all(map(_is_capitalised, aside.lines))
        return (is_below or not self._instructions) and (is_question or is_signature)

    def _waiting_for(
        self, aside: Aside, index: int, has_guess: bool, is_instruction: bool
    ) -> tuple[list[Statement], list[Statement]]:
        """The statements that do not count until an aside is settled, and those of them that it probably limits.

        All trade waits, and so do the instructions next to the text, each line-up as a whole. A text that is a faulty
        instruction of its own leaves the line-ups alone, except for a line that it touches.
        """
        text = aside.text[:LONGEST_LINE]
        if SUBJECT_LINE.fullmatch(text):
            return (self._instructions, self._instructions) if signals.limits_an_order(text) else ([], [])
        if is_misspelt_keyword(text) and not keyword_at(text):
            return [], []
        qualifies = signals.has_qualifier(text)
        touching, near = self._next_to(index, aside, False), self._next_to(index, aside, True)
        stands_alone = not qualifies and (has_guess or _BENCH.match(text) or self._names.match(text))
        if stands_alone or text.startswith("~~") or (inner_keywords(text, 1) and not _introduces(aside)):
            return self._final, []
        if (keyword := keyword_at(text)) and keyword.key in POINT_KEYS and course_of_play_fault(text):
            return self._final, []
        spoken_of = _spoken_of(text, self._instructions, self._names) if qualifies else []
        if is_instruction and not _introduces(aside):
            near = [each for each in near if each.key in KIND_OF_KEY and qualifies]
            held = [*touching, *near]
        else:
            near = touching or near
            held = self._with_whole_lineups(near)
        heads_rows = bool(touching) and touching[0].key == Key.T and touching[0] in self._found[index:]
        limited = [each for each in touching if qualifies or heads_rows or _is_final(each)] + spoken_of
        if signals.has_strong_qualifier(text) and not touching:
            limited += [each for each in near if each.key in KIND_OF_KEY or _introduces(aside)]
        if qualifies or not (is_instruction or aside.after_press):
            limited += self._final
        held = [each for each in (*held, *limited, *self._final) if _can_be_held(each)]
        return list(dict.fromkeys(held)), list(dict.fromkeys(limited))

    def _next_to(self, index: int, aside: Aside, across_gaps: bool) -> list[Statement]:
        """The statements in an aside's own paragraph that it touches, or else those of the paragraphs around it.

        Text that introduces something reaches over the paragraph below.
        """
        before = [each for each in self._found[max(0, index - _REACH) : index] if isinstance(each, Statement)]
        after = [each for each in self._found[index + 1 : index + _REACH] if isinstance(each, Statement)]
        after = [each for each in after if each.key != Key.CODE]
        above = [each for each in before if each.paragraph == before[-1].paragraph]
        below = [each for each in after if each.paragraph == after[0].paragraph]
        is_title = not (above and above[-1].paragraph == aside.paragraph) and not across_gaps
        if _introduces(aside) and below:
            near = below
        elif across_gaps:
            near = [*above, *below]
        else:
            near = [*above[-1:], *(below if is_title or is_clause(aside) else below[:1])]
        near = [
            each for each in near if _can_be_held(each) and (across_gaps or each.paragraph == aside.paragraph)
        ]
        headings = (each for each in near if each.key == Key.HEADING)
        return [*near, *(line for each in headings for line in block_under(each, self._found))]


def _introduces(aside: Aside) -> bool:
    return aside.text.rstrip(" *_").endswith(":")


def _is_capitalised(line: OrderLine) -> bool:
    """Whether a line may be a firm, a department or a place. A sentence has words in lower case."""
    words = set(re.findall(r"(?<!\S)[^\W\d]\w+", line.text)) - {"und", "and", "von", "of", "am", "im", "für"}
    return not (any(map(str.islower, words)) or line.text.isupper() or small_talk.is_postscript(line.text))


def _can_be_held(statement: Statement) -> bool:
    return not statement.is_blank and statement.key not in (*TEXT_KEYS, Key.CLUB, Key.ROUND, Key.CODE)


def _is_final(statement: Statement) -> bool:
    return statement.key in FINAL_KEYS and not statement.is_blank and not says_nothing(statement.value)


def _stray_lines(found: Found) -> set[Statement]:
    """A swap or points whose line-up is not plain, and words like `gegen Aue` that end an instruction."""
    statements = [each for each in found if isinstance(each, Statement) and not each.is_blank]
    headings = sum(each.key == Key.HEADING for each in statements)
    stray = set()
    for above, each, below in zip([None, *statements], statements, [*statements[1:], None], strict=False):
        is_close = above is not None and above.paragraph == each.paragraph
        if each.key == Key.SWAP and above and headings:
            is_plain = above.key == Key.HEADING or (above.key in BLOCK_KEYS and (is_close or headings <= 1))
            stray |= set() if is_plain else {each}
        elif each.key in POINT_KEYS and headings > 1 and IN_EACH_MATCH.match(each.value):
            stray.add(each)
        elif each.heading and each.heading.same_as is None and not (below and below.key in BLOCK_KEYS):
            is_phrase = each.heading.is_described or re.match(r"(?i)\s*(?:im|für|for|zum) ", each.value)
            stray |= {each} if introduces_lineup(each.value) else set()
            stray |= {each} if is_phrase and (is_close or each.heading.is_described) else set()
    return stray


def _stray_amendments(found: Found, amended: Collection[str], parts: LineParts) -> set[Statement]:
    """The changes to the earlier order that have a condition, or stand beside more of their kind."""
    statements = (
        [each for each in found if isinstance(each, Statement) and not each.is_blank] if amended else []
    )
    counts = Counter(each.key for each in statements if not each.in_form)
    return {
        each
        for each in statements
        if parts.text(each.line).startswith(tuple(amended)) and (each.clause or counts[each.key] > 1)
    }


def _as_aside(statement: Statement, parts: LineParts) -> Aside:
    """Shorthand for training or trade is quoted as it was typed, and not as it was rewritten."""
    numbers = (
        dict.fromkeys(map(line_number, statement.lines)) if statement.key in KIND_OF_KEY else statement.lines
    )
    lines = [OrderLine(line, parts.text(line), parts.text(line), 0) for line in numbers]
    return Aside([line for line in lines if line.text.strip()], statement.paragraph)


def _looks_like_instruction(text: str, names: SquadNames) -> bool:
    keyword, label = keyword_at(text), label_of(text)
    has_short_value = (
        label and not small_talk.is_postscript(text) and re.fullmatch(r"[\d\s,.+-]+", text[label.end() :])
    )
    return bool(
        (keyword and (len(text.split()) <= 4 or "," in text[:30]))
        or has_short_value
        or signals.has_instruction_words(text)
        or names.mentioned_in(text)
        or (signals.places_somebody(text) and names.shares_a_word_with(text))
        or read_same_as(text) is not None
        or is_misspelt_keyword(text)
        or _BENCH.match(text)
        or SUBJECT_LINE.fullmatch(text)
        or any(shape_of(kind).recognises(text) for kind in KIND_OF_KEY.values())
    )


def _spoken_of(text: str, statements: Sequence[Statement], names: SquadNames) -> list[Statement]:
    """The training and trade anywhere in the order whose kind or player a text names."""
    keys, players = kinds_spoken_of(text), names.players_in(text)
    return [
        each
        for each in statements
        if each.key in KIND_OF_KEY
        if (players & names.players_in(each.value) if players else each.key in keys)
    ]
