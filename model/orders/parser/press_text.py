"""Decides how much of what stands under `Press:` is press text without a question.

It ends where the writer starts anew: after an empty line, or in a new line after a finished sentence. It also ends at
a sentence that may be a bid or be meant for the GM. A line with a bar is always press text.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from model.names import fold
from model.orders.keywords import Key, key_of_kind, keyword_at
from model.orders.kinds import PRESS
from model.orders.parser.free_text import may_be_signature, sentence_starts, without_bar
from model.orders.parser.lines import OrderLine
from model.orders.parser.parts import LineParts
from model.orders.parser.player_lists import LinePart
from model.orders.parser.signals import takes_back
from model.orders.parser.small_talk import is_comment
from model.orders.parser.statements import LONGEST_LINE, Aside, Statement

_QUOTED = re.compile(r'["„“»«][^"„“”»«]*(?:["“”»«]|$)')
_WRITER = re.compile(r"\b(?:(?i:ich|mir|mich|mein(?:e[mnrs]?)?|my|me)|I(?= [a-z]|'))\b")
_READER = re.compile(
    r"(?i)\b(?:du|dir|dich|dein(?:e[mnrs]?)?|bitte|please|unter uns|between us|off the record"
    r"|(?:ab)?drucken|print)\b"
)
_SUM = re.compile(
    r"(?i)(?<![0-9.,:])(?!19[0-9]{2}|20[0-9][1-9])[0-9][.,]?[0-9]{2,3}(?![0-9])"
    r"|(?:hundert|tausend|hundred|thousand)\b"
)


def _unquoted(text: str, above: str) -> tuple[str, str]:
    """A text and the press text above it, both without what stands in quotation marks."""
    above = above[-LONGEST_LINE:]
    before = _QUOTED.sub("", above)
    return _QUOTED.sub("", f"{above}\n{text[:LONGEST_LINE]}")[len(before) :], before


def _may_bid(text: str, above: str, lots: Sequence[str]) -> bool:
    words = set(re.findall(r"\w+", fold(text[:LONGEST_LINE])))
    names_lot = any(words.intersection(re.findall(r"\w+", fold(name))[-1:]) for name in lots)
    return names_lot or bool(_SUM.search(_unquoted(text, above)[0]))


def _is_in_doubt(line: str, above: str, lots: Sequence[str]) -> bool:
    """Outside quotation marks, "you" is the GM, and "I" is the manager unless the text began so."""
    own, before = _unquoted(line, above)
    changes_voice = any(voice.search(own) and not voice.search(before) for voice in (_WRITER, _READER))
    return changes_voice or takes_back(own) or _may_bid(line, above, lots)


def _starts_anew(line: str, line_above: str, above: str) -> bool:
    """Direct speech goes on with the text."""
    is_finished = line_above.rstrip('"“”«» ').endswith((".", "!", "?"))
    return not line_above.strip() or (is_finished and _unquoted(line, above)[0].strip() == line.strip())


def _is_for_gm(sentence: str, above: str) -> bool:
    """Whether a sentence stands in brackets, takes something back, or is the first to address somebody."""
    own, before = _unquoted(sentence, above)
    addresses_gm = _READER.search(own) and not _READER.search(before)
    return bool(addresses_gm) or own.lstrip().startswith(("(", "[")) or takes_back(own)


def _cut_before_doubt(line: str, lots: Sequence[str]) -> int | None:
    """The start of the first sentence that may be a bid or for the GM, apart from the one that opens the line."""
    starts = sentence_starts(line)
    for start, end in zip(starts, [*starts[1:], len(line)], strict=False):
        sentence, above = line[start:end], line[:start]
        if _may_bid(sentence, above, lots) or _is_for_gm(sentence, above):
            return start
    return None


def lines_in_doubt(lines: Sequence[str]) -> Iterator[bool]:
    """For each line of a press text, whether it needs a bar to be read back from a printed order."""
    above = ""
    for line in lines:
        is_further = bool(above and line.strip())
        yield (is_further and (may_be_signature(line) or _is_in_doubt(line, above, ()))) or bool(
            _cut_before_doubt(line, ())
        )
        above = f"{above[-LONGEST_LINE:]} {line}".strip()


def is_printed_order(lines: Sequence[OrderLine]) -> bool:
    """Whether a text starts with the club and the round, and has none of a form's comments."""
    keywords = [keyword_at(line.text) for line in lines[:2]]
    starts_so = [each.key for each in keywords if each and each.has_colon] == [Key.CLUB, Key.ROUND]
    return starts_so and not any(is_comment(line.text) for line in lines)


@dataclass(frozen=True, slots=True)
class PressCutter:
    parts: LineParts
    lots: Sequence[str]  # The names of the players on offer.
    is_printed_file: bool  # The format of such a file allows any number of paragraphs.

    def with_doubts_set_aside(self, found: Sequence[Statement | Aside]) -> Iterator[Statement | Aside]:
        for each in found:
            yield each
            if isinstance(each, Statement) and each.key == key_of_kind(PRESS) and (rest := self._cut(each)):
                lines = [OrderLine(piece.line, piece.text, self.parts.text(piece.line), 0) for piece in rest]
                yield Aside([line for line in lines if line.text.strip()], each.paragraph, after_press=True)

    def _cut(self, press: Statement) -> list[LinePart]:
        """Remove the pieces from the first doubtful one on, and return them."""
        above = ""
        for index, piece in enumerate(press.pieces):
            whole = self.parts.text(piece.line)
            if piece.text.strip() and without_bar(whole) is None:
                if above and self._ends_at(piece.text, press.pieces[index - 1].text, above):
                    press.pieces, rest = press.pieces[:index], press.pieces[index:]
                    return rest
                if cut := _cut_before_doubt(piece.text, self.lots):
                    texts = [whole[: piece.start + cut].rstrip(), piece.text[cut:]]
                    first, second = self.parts.split(OrderLine(piece.line, whole, whole, 0), texts)
                    rest = [LinePart(second.number, 0, second.text), *press.pieces[index + 1 :]]
                    press.line = first.number if press.line == piece.line else press.line
                    press.pieces[index:] = [LinePart(first.number, piece.start, piece.text[:cut].rstrip())]
                    return rest
            above = f"{above[-LONGEST_LINE:]} {piece.text}".strip()
        return []

    def _ends_at(self, line: str, line_above: str, above: str) -> bool:
        is_new = not self.is_printed_file and _starts_anew(line, line_above, above)
        return is_new or _is_in_doubt(line, above, self.lots)
