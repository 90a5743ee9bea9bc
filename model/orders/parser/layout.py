"""Brings the lines of a mail into the order in which they are read.

A table with a column for each match is read column by column, and lines that a mail program has joined are parted.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from model.orders.keywords import LINEUP_KEYS, Key, key_of, keyword_at
from model.orders.parser.headings import read_heading, read_same_as
from model.orders.parser.lines import OrderLine
from model.orders.parser.parts import END, LineParts

_RULER = re.compile(r"[\s|+:=-]*-[\s|+:=-]*")
_SEPARATORS = (re.compile(r"\t"), re.compile(r"\|"), re.compile(r";"), re.compile(r"(?<!:) {2,}(?=\S)"))
_COMMENT_WITH_FIRST_ROW = re.compile(r"(\s*# .*?\S) +(T:(?: .*)?)")
_AS_LEFT = ('"', "„", "“", "〃", "''", "=")
_CORNER = re.compile(r"(?i)\W*(?:reihe|row|pos\w*|spiel|match|aufstellung|line-?up)\W*")
_MOST_COLUMNS = 8
_Cell = tuple[int, str]


@dataclass(frozen=True, slots=True)
class _TableRow:
    line: OrderLine
    key: Key | None  # This is None if the row has no label, and so continues the one above.
    values: list[_Cell]


@dataclass(frozen=True, slots=True)
class _MatchTable:
    head: OrderLine
    titles: list[_Cell]
    rows: list[_TableRow]
    length: int  # The number of its lines below the head.


def split_corrections(lines: Sequence[OrderLine], parts: LineParts) -> list[OrderLine]:
    """Part each correction that has several lines."""
    return [
        part
        for line in lines
        for part in (parts.split(line, line.text.split("\n")) if "\n" in line.text else [line])
    ]


def arrange_lines(
    lines: Sequence[OrderLine], parts: LineParts, is_heading: Callable[[str], bool]
) -> Iterator[OrderLine]:
    index = 0
    while index < len(lines):
        line = lines[index]
        if table := _table_at(lines, index, is_heading):
            yield from _by_column(table, parts, is_heading)
            index += table.length
        elif (joined := _COMMENT_WITH_FIRST_ROW.fullmatch(line.text[:2001])) and _is_under_heading(
            lines, index
        ):
            yield from parts.split(line, joined.groups())
        else:
            yield line
        index += 1


def _is_under_heading(lines: Sequence[OrderLine], index: int) -> bool:
    """Whether only comments stand between a heading and this line, as on the form."""
    above = (line.text for line in reversed(lines[max(0, index - 8) : index]))
    first = next((text for text in above if text.strip() and not text.lstrip().startswith("#")), "")
    return len(lines[index].text) <= 2000 and read_heading(first[:200]) is not None


def _cells(text: str, separator: re.Pattern[str]) -> list[_Cell]:
    """The start and the text of each cell, up to the last that is not empty."""
    cuts = [0, *(place for cut in separator.finditer(text) for place in cut.span()), len(text)]
    cells = [(start, text[start:end]) for start, end in zip(cuts[::2], cuts[1::2], strict=True)]
    while cells and not cells[-1][1].strip():
        cells.pop()
    return cells


def _first_filled(cells: Sequence[_Cell]) -> int:
    return next((place for place, (_start, text) in enumerate(cells) if text.strip()), 0)


def _label(cell: _Cell) -> Key | None:
    key = key_of(cell[1].strip(" \t*_:")[:40])
    return key if key in LINEUP_KEYS else None


def _heading(title: str, is_heading: Callable[[str], bool]) -> str | None:
    """The heading that a column's title stands for. The opponent's name is enough."""
    return next(filter(is_heading, (title.strip(), f"vs {title.strip()}")), None)


def _table_at(
    lines: Sequence[OrderLine], index: int, is_heading: Callable[[str], bool]
) -> _MatchTable | None:
    """The table that starts at this line with two headings or more."""
    head = lines[index]
    for separator in _SEPARATORS if len(head.text) < 300 and not head.text.lstrip().startswith("#") else ():
        cells = _cells(head.text, separator) if separator.search(head.text) else []
        first = _first_filled(cells)
        first += bool(cells and _CORNER.fullmatch(cells[first][1]))
        titles = cells[first:]
        if 1 < len(titles) <= _MOST_COLUMNS and all(_heading(title, is_heading) for _start, title in titles):
            below = takewhile(lambda line: line.depth == head.depth, lines[index + 1 : index + 60])
            rows, length = _rows(below, separator, first, len(titles))
            return _MatchTable(head, titles, rows, length) if rows else None
    return None


def _rows(
    lines: Iterable[OrderLine], separator: re.Pattern[str], first: int, columns: int
) -> tuple[list[_TableRow], int]:
    """A table's rows, and how many lines they take. There are none if a cell's column is in doubt."""
    rows: list[_TableRow] = []
    length, has_labels = 0, False
    by_spaces = separator is _SEPARATORS[-1]  # Spaces cannot show an empty cell.
    for count, line in enumerate(lines, 1):
        if not line.text.strip(" \t|;") or _RULER.fullmatch(line.text[:300]):
            continue
        cells = _cells(line.text, separator) if len(line.text) <= 2000 else [(0, "")]
        filled = _first_filled(cells)
        key = _label(cells[filled]) if by_spaces or not rows or filled < first else None
        if key is None and (len(cells) == 1 or (has_labels and filled < first and not by_spaces)):
            break
        first, has_labels = (filled + 1, True) if key else (first, has_labels)
        values = cells[filled:] if by_spaces and not key else cells[first:]
        if by_spaces and not key and len(values) == 1 and not (rows and count == length + 1):
            break
        if len(values) > columns or (by_spaces and len(values) not in (0, columns)):
            return [], 0
        rows.append(_TableRow(line, key, values))
        length = count
    return rows, length


def _by_column(
    table: _MatchTable, parts: LineParts, is_heading: Callable[[str], bool]
) -> Iterator[OrderLine]:
    for column, (start, title) in enumerate(table.titles):
        yield from parts.split(table.head, [_heading(title, is_heading) or title], start, start + len(title))
        for row in table.rows:
            start, cell = row.values[column] if column < len(row.values) else (0, "")
            said = (text.strip() for _start, text in row.values[column::-1])
            value = next((text for text in said if text not in _AS_LEFT and read_same_as(text) != ""), cell)
            if not ((keyword := keyword_at(value)) and keyword.has_colon):
                value = f"{row.key.word}: {value}" if row.key else f"    {value}"
            if cell.strip():
                yield from parts.split(row.line, [value], start, start + len(cell))
            elif row.key:
                yield from parts.split(row.line, [f"{row.key.word}:"], END, END)
        yield replace(table.rows[-1].line, text="", corrected=False)
