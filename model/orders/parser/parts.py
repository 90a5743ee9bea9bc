"""Lets one line of a mail be read as several, and carries the GM's answers back to that line.

A line has several parts if it is shorthand for some instructions, if it is a row of a table, or if the GM typed
several lines in its place. Each part has a number of its own, from which `line_number` gives the line's.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from model.orders.parser.lines import OrderLine

END = 1 << 30  # This column lies beyond the end of any line.
_PART_STEP = 1 << 24  # No text has this many lines.


def line_number(part: int) -> int:
    return part % _PART_STEP


@dataclass(frozen=True, slots=True)
class Edit:
    """New text for some columns of a line or of a part. A line that becomes empty is not read."""

    line: int
    text: str = ""
    start: int = 0
    end: int = END


@dataclass(slots=True)
class _Span:
    """Some columns of a line, and the parts that are read in their place."""

    columns: Edit
    parts: list[int]


class LineParts:
    def __init__(self, lines: Sequence[OrderLine]) -> None:
        self._lines = {line.number: line.text for line in lines}
        self._texts: dict[int, str] = {}
        self._spans: dict[int, _Span] = {}

    def text(self, number: int) -> str:
        return self._texts[number] if number in self._texts else self._lines[number]

    def split(self, line: OrderLine, texts: Sequence[str], start: int = 0, end: int = END) -> list[OrderLine]:
        """Read these texts in place of a part, or of some columns of a line."""
        first = len(self._texts) + 1
        numbers = [line_number(line.number) + _PART_STEP * (first + n) for n in range(len(texts))]
        if span := self._spans.get(line.number):
            place = span.parts.index(line.number)
            span.parts[place : place + 1] = numbers
        else:
            span = _Span(Edit(line.number, "", start, end), list(numbers))
        self._texts.update(zip(numbers, texts, strict=True))
        self._spans.update(dict.fromkeys(numbers, span))
        return [replace(line, number=number, text=self._texts[number]) for number in numbers]

    def corrected(self, edits: Sequence[Edit]) -> dict[int, str]:
        """The new text of each line that these edits touch."""
        parts = {**self._texts, **_edited(self._texts, [e for e in edits if e.line in self._spans])}
        spans = {self._spans[e.line].columns: self._spans[e.line] for e in edits if e.line in self._spans}
        rewritten = [
            replace(columns, text="\n".join(parts[part] for part in span.parts if parts[part].strip()))
            for columns, span in spans.items()
        ]
        return _edited(self._lines, [*rewritten, *(edit for edit in edits if edit.line not in self._spans)])


def _edited(texts: Mapping[int, str], edits: Sequence[Edit]) -> dict[int, str]:
    by_line = defaultdict(list)
    for edit in sorted(dict.fromkeys(edits), key=lambda edit: -edit.start):
        by_line[edit.line].append(edit)
    changed = {}
    for line, own in by_line.items():
        changed[line] = texts[line]
        for edit in own:
            changed[line] = changed[line][: edit.start] + edit.text + changed[line][edit.end :]
    return changed
