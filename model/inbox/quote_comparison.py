"""Finds the lines of a known text in a quote, however the quote was wrapped, joined or marked."""

import re
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import accumulate, pairwise

from model.orders.keywords import keyword_at
from model.orders.parser.club_and_round import is_instruction
from model.orders.parser.lines import OrderLine

MOST_COMPARED_LINES = 600
_LEAST_JOINED_LINES = 4
_ADDED_BY_MAIL_PROGRAMS = re.compile(r"<(?:mailto|https?):[^<>\s]*>|[\s>|*»]+")


@dataclass(frozen=True, slots=True)
class QuoteComparison:
    untouched: frozenset[int]  # The numbers of the lines that hold nothing but known text.
    comments: frozenset[int]  # These are those of the untouched lines that hold nothing but comments.
    # The known lines that were deleted, the first of them an instruction, by the number of the line above.
    deleted: Mapping[int, Sequence[str]]
    found: int  # This counts the characters of the known text that were found.
    known_length: int
    quote_length: int

    @property
    def is_likely(self) -> bool:
        """Whether the quote is this text, though it may be shortened or changed."""
        return self.found > 0 and 2 * self.found >= min(self.known_length, self.quote_length)

    @property
    def is_exact(self) -> bool:
        """Whether all of the text is in the quote, or all of the quote in the text."""
        return self.found > 0 and self.found == min(self.known_length, self.quote_length)


def _squeezed(text: str) -> str:
    return _ADDED_BY_MAIL_PROGRAMS.sub("", text)


def compare_quote(quote: Sequence[OrderLine], known_lines: Sequence[str]) -> QuoteComparison:
    """The quote is searched as one string without spaces, so that its line breaks do not matter."""
    known = [(squeezed, text) for text in known_lines[:MOST_COMPARED_LINES] if (squeezed := _squeezed(text))]
    wanted = [squeezed for squeezed, _text in known]
    texts = [_squeezed(line.text) for line in quote[:MOST_COMPARED_LINES]]
    whole, starts = "".join(texts), [0, *accumulate(map(len, texts))]
    pairs = _aligned(whole, wanted)
    covered = bytearray(len(whole))
    for index, (start, end) in pairs:
        covered[start:end] = (b"#" if wanted[index].startswith("#") else b"x") * (end - start)
    cover = {
        line.number: covered[start:end] for line, (start, end) in zip(quote, pairwise(starts), strict=False)
    }
    untouched = (line.number for line in quote[: len(texts)] if line.text.strip() and all(cover[line.number]))
    comments = (number for number, marks in cover.items() if set(marks) == set(b"#"))
    deleted = {
        quote[bisect_right(starts, end - 1) - 1].number: [text for _key, text in known[above + 1 : below]]
        for (above, (_start, end)), (below, (start, _end)) in pairwise(pairs)
        if start == end and any(_gives_value(text) for _key, text in known[above + 1 : below][:1])
    }
    return QuoteComparison(
        frozenset(untouched),
        frozenset(comments),
        deleted,
        len(whole) - covered.count(0),
        sum(map(len, wanted)),
        len(whole),
    )


def line_breaks_in(joined: str, known_lines: Sequence[str]) -> list[int]:
    """The columns at which a line must be broken, if it consists of many lines of a known text."""
    wanted = [squeezed for text in known_lines[:MOST_COMPARED_LINES] if (squeezed := _squeezed(text))]
    blanked = _ADDED_BY_MAIL_PROGRAMS.sub(lambda found: " " * len(found[0]), joined)
    columns = [column for column, sign in enumerate(blanked) if sign != " "]
    spans = [span for _index, span in _aligned(blanked.replace(" ", ""), wanted)]
    if len(spans) < _LEAST_JOINED_LINES or 2 * sum(end - start for start, end in spans) < len(columns):
        return []
    breaks = {columns[start] for start, _end in spans if start}
    for after in (columns[end] for _start, end in spans if end < len(columns)):
        if (keyword := keyword_at(joined, after)) and keyword.has_colon:  # A changed line begins here.
            breaks.add(after)
    return sorted(breaks)


def _aligned(whole: str, wanted: Sequence[str]) -> list[tuple[int, tuple[int, int]]]:
    """The index and the place of each wanted string that stands in its turn."""
    spans = _occurrences(whole, wanted)
    matcher = SequenceMatcher(None, wanted, [whole[start:end] for start, end in spans], autojunk=False)
    return [
        (at + step, spans[to + step])
        for at, to, size in matcher.get_matching_blocks()
        for step in range(size)
    ]


def _gives_value(text: str) -> bool:
    return is_instruction(text) and not text.endswith(":")


def _occurrences(whole: str, wanted: Sequence[str]) -> list[tuple[int, int]]:
    """Where the wanted strings stand. Of two that overlap, the earlier and longer one is taken."""
    spans = []
    for text in set(wanted):
        start = whole.find(text)
        for _count in range(2 * wanted.count(text) + 4):
            if start < 0:
                break
            spans.append((start, start + len(text)))
            start = whole.find(text, start + len(text))
    apart: list[tuple[int, int]] = []
    for start, end in sorted(spans, key=lambda span: (span[0], -span[1])):
        if not apart or start >= apart[-1][1]:
            apart.append((start, end))
    return apart
