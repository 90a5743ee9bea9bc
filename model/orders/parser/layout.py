"""Brings the lines of a mail into the order in which they are read.

A table with a column for each match is read column by column, and lines that a mail program has joined are parted.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from model.orders.keywords import LINEUP_KEYS, Key, key_of, keyword_at
from model.orders.parser.headings import read_heading, read_same_as
from model.orders.parser.lines import OrderLine
from model.orders.parser.parts import LineParts

_RULER = re.compile(r"[\s|+:=-]*-[\s|+:=-]*")
_SEPARATORS = (re.compile(r"\t"), re.compile(r"\|"), re.compile(r";"), re.compile(r"(?<!:) {2,}(?=\S)"))
_COMMENT_WITH_FIRST_ROW = re.compile(r"(\s*# .*?\S) +(T:(?: .*)?)")
_AS_LEFT = ('"', "„", "“", "〃", "''", "=")
_MOST_COLUMNS = 8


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
            separator, rows = table
            yield from _by_column(line, [row for row in rows if not _is_filler(row)], separator, parts)
            index += len(rows)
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


def _cells(text: str, separator: re.Pattern[str]) -> list[tuple[int, str]]:
    """The start and the text of each cell. Empty cells before the first that has a text are left out."""
    cuts = [0, *(place for cut in separator.finditer(text) for place in cut.span()), len(text)]
    cells = [(start, text[start:end]) for start, end in zip(cuts[::2], cuts[1::2], strict=True)]
    filled = [place for place, (_start, cell) in enumerate(cells) if cell.strip()]
    return cells[filled[0] : filled[-1] + 1] if filled else []


def _titles(text: str, separator: re.Pattern[str]) -> list[tuple[int, str]]:
    cells = _cells(text, separator)
    is_corner = cells and re.fullmatch(r"(?i)\W*(?:reihe|row|pos\w*|spiel|match)\W*", cells[0][1])
    return cells[1:] if is_corner else cells


def _is_filler(line: OrderLine) -> bool:
    return not line.text.strip(" \t|;") or bool(_RULER.fullmatch(line.text[:300]))


def _table_at(
    lines: Sequence[OrderLine], index: int, is_heading: Callable[[str], bool]
) -> tuple[re.Pattern[str], list[OrderLine]] | None:
    """The separator and the rows of the table that starts at this line with two headings or more."""
    head = lines[index]
    for separator in _SEPARATORS if len(head.text) < 300 and not head.text.lstrip().startswith("#") else ():
        titles = _titles(head.text, separator) if separator.search(head.text) else []
        if not (1 < len(titles) <= _MOST_COLUMNS and all(is_heading(title) for _start, title in titles)):
            continue
        rows: list[OrderLine] = []
        for line in lines[index + 1 : index + 60]:
            cells = _cells(line.text[:2000], separator)
            is_row = _row_key(cells) or (len(cells) > 1 and rows and rows[-1].text.strip())
            if line.depth != head.depth or not (_is_filler(line) or (is_row and len(line.text) <= 2000)):
                break
            rows.append(line)
        while rows and _is_filler(rows[-1]):
            rows.pop()
        if rows and all(
            _fits(_cells(row.text, separator), len(titles), separator) for row in rows if not _is_filler(row)
        ):
            return separator, rows
    return None


def _row_key(cells: Sequence[tuple[int, str]]) -> Key | None:
    key = key_of(cells[0][1].strip(" \t*_:")[:40]) if cells else None
    return key if key in LINEUP_KEYS else None


def _fits(cells: Sequence[tuple[int, str]], columns: int, separator: re.Pattern[str]) -> bool:
    """Whether it is plain which column each cell is in. Spaces cannot show an empty cell, and nor can a row without
    a label.
    """
    if _row_key(cells) is None:
        return len(cells) == columns
    values = len(cells) - 1
    return values in (0, columns) or (values < columns and separator is not _SEPARATORS[-1])


def _by_column(
    head: OrderLine, rows: Sequence[OrderLine], separator: re.Pattern[str], parts: LineParts
) -> Iterator[OrderLine]:
    for column, (start, title) in enumerate(_titles(head.text, separator)):
        yield from parts.split(head, [title.strip()], start, start + len(title))
        for row in rows:
            cells = _cells(row.text, separator)
            key = _row_key(cells)
            values = cells[1:] if key else cells
            if column >= len(values) or not values[column][1].strip():
                continue
            start, cell = values[column]
            said = (text.strip() for _start, text in values[column::-1])
            value = next((text for text in said if text not in _AS_LEFT and read_same_as(text) != ""), cell)
            if not ((keyword := keyword_at(value)) and keyword.has_colon):
                value = f"{key.word}: {value}" if key else f"    {value}"
            yield from parts.split(row, [value], start, start + len(cell))
        yield replace(rows[-1], text="", corrected=False)
