"""Holds a table as rows of text, and splits CSV files and pasted text into such rows."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from model.errors import Refusal
from model.names import tidy
from model.spreadsheets.columns import KNOWN_HEADINGS, heading_key
from resources.i18n import _

MAX_ROWS = 100_000
MAX_COLUMNS = 200
MAX_BYTES = 50_000_000
MAX_CELLS = 10_000_000  # calamine needs 32 bytes for each, whether it is filled or not
_MOST_LINES = 2_000_000  # with the empty ones
# The header is looked for in this many rows at the top. They do not count towards MAX_ROWS.
HEAD_ROWS = 30
SEPARATORS = ("\t", ";", ",", "|")
WORKBOOK_SUFFIXES = (".xlsx", ".xls", ".ods")
ZIP_SIGNATURE, XLS_SIGNATURE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\ufeff\u200b\xad]")  # terminal colours and invisible characters
_ESCAPED_FORMULA = re.compile(r"'+[=+\-@]")
# Matches Markdown's code fences, Excel's `sep=;` line and ruled lines.
_NO_DATA = re.compile(r"(```|~~~)\w*|sep=.?|[-=:+_ ]*[-=_]{3}[-=:+_ ]*")

NumberedRow = tuple[int, list[str]]


@dataclass(frozen=True, slots=True)
class SheetRow:
    number: int  # as a spreadsheet counts its rows
    cells: tuple[str, ...]
    written: int = 0  # how many cells it had, with the empty ones at its end

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


@dataclass(frozen=True, slots=True)
class Grid:
    """Holds the rows of a table that are not empty. `source` names the table in messages."""

    source: str
    lines: tuple[SheetRow, ...]
    separator: str = ""
    sheet: str = ""

    @property
    def width(self) -> int:
        return max(len(line.cells) for line in self.lines)


def text_grid(text: str, source: str) -> Grid:
    """Reads CSV with any usual separator, or cells copied from a spreadsheet."""
    text = text.replace("\x00", "").replace("\r\n", "\n").replace("\r", "\n")
    filled = re.compile(r"^[ \t,;|]*[^\s,;|].*", re.MULTILINE)
    if text.count("\n") > MAX_ROWS and any(islice(filled.finditer(text), MAX_ROWS + HEAD_ROWS, None)):
        raise too_long(source)
    if text.count("\n") > _MOST_LINES:
        raise Refusal(
            _("{source} has more than 2,000,000 lines, which is the limit for a CSV file.", source=source)
        )
    head = "\n".join(islice((line for line in text.split("\n", 2000) if line.strip()), 2 * HEAD_ROWS))
    separator = max(SEPARATORS, key=lambda candidate: _separator_score(_split(head[:100_000], candidate)))
    if text.count(separator) > MAX_CELLS:
        raise too_many_cells(source)
    lines = keep_filled(_split(text, separator), source)
    if not lines:
        raise Refusal(_("{source} is empty.", source=source))
    return Grid(source, lines, separator)


def keep_filled(rows: Iterable[NumberedRow], source: str) -> tuple[SheetRow, ...]:
    """Tidies the cells, and drops the empty rows."""
    lines: list[SheetRow] = []
    for number, row in rows:
        cells = [cell and _clean(cell) for cell in row]
        written = len(cells)
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MAX_COLUMNS:
            raise Refusal(_("{source} has more than {most} columns.", source=source, most=MAX_COLUMNS))
        if cells and not _NO_DATA.fullmatch("".join(cells)[:300]):
            lines.append(SheetRow(number, tuple(cells), written))
        if len(lines) > MAX_ROWS + HEAD_ROWS:
            raise too_long(source)
    return tuple(lines)


def too_long(source: str) -> Refusal:
    return Refusal(_("{source} has more than 100,000 rows, which is the limit for a table.", source=source))


def too_big(source: str) -> Refusal:
    return Refusal(_("{source} is larger than 50 MB, which is the limit for a table.", source=source))


def too_many_cells(source: str) -> Refusal:
    return Refusal(
        _("{source} spans more than 10,000,000 cells, which is the limit for a table.", source=source)
    )


def not_a_table(source: str) -> Refusal:
    return Refusal(_("{source} is not a table that can be read. Save it as .xlsx or CSV.", source=source))


def _clean(cell: str) -> str:
    cell = " ".join(cell.split()) if cell.isascii() and cell.isprintable() else tidy(_INVISIBLE.sub("", cell))
    # An export puts an apostrophe before a name that looks like a formula. It is removed here.
    return cell[1:] if _ESCAPED_FORMULA.match(cell) else cell


def _separator_score(rows: list[NumberedRow]) -> tuple[int, int]:
    """Scores a separator: first by the known headings that it yields, then by the rows of equal width."""
    headings = max((sum(heading_key(cell) in KNOWN_HEADINGS for cell in row) for _n, row in rows), default=0)
    widths = Counter(len(row) for _n, row in rows if len(row) > 1)
    return headings if headings > 1 else 0, max(widths.values(), default=0)


def _split(text: str, separator: str) -> list[NumberedRow]:
    try:
        rows = _filled(_reader(io.StringIO(text), separator))
    except csv.Error:
        pass
    else:
        # Two stray quotation marks would swallow the rows between them.
        if not any("\n" in cell and cell.count(separator) > 1 for _n, row in rows for cell in row):
            return rows
    return _filled(_split_line(line, separator) if line else [] for line in text.split("\n"))


def _filled(rows: Iterable[list[str]]) -> list[NumberedRow]:
    return [(number, row) for number, row in enumerate(rows, 1) if any(row)]


def _split_line(line: str, separator: str) -> list[str]:
    try:
        return next(_reader([line], separator), [])
    except csv.Error:  # the quotation marks belong to a name: "Kalle" Berg
        return [re.sub(r'^"([^"]*)"$', r"\1", cell.strip()) for cell in line.split(separator)]


def _reader(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
