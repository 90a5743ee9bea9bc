"""Writes an HTML table as lines of text, with a tab between cells, so that each cell stays in its column."""

import re
from itertools import zip_longest

from model.orders.keywords import Key, keyword_at

_MOST_COLUMNS = 200
_MOST_REPEATED = 4000  # characters in one row
_LINEUP_KEYS = (Key.T, Key.A, Key.V, Key.M, Key.S, Key.HARDNESS, Key.HOME)
_LABELLED = re.compile(r"[> ]*\w[\w ]{0,20}:\s*\S")

CellLines = list[str]


class HtmlTable:
    def __init__(self, quote_depth: int) -> None:
        self.quote_depth = quote_depth
        self.cell: CellLines | None = None  # the cell that is open
        self._rows: list[dict[int, CellLines]] = []
        self._free = 0  # the next column of the row
        self._covered_until: dict[int, int] = {}  # for each column, the last row that a cell above reaches
        self._spans: list[tuple[int, range]] = []

    def start_row(self) -> None:
        self._rows.append({})
        self._free, self.cell = 0, None

    def start_cell(self, columns: int, rows: int) -> None:
        if not self._rows or self._free >= _MOST_COLUMNS:
            self.start_row()
        y = len(self._rows) - 1
        while self._covered_until.get(self._free, -1) >= y:
            self._free += 1
        span = range(self._free, self._free + min(max(1, columns), _MOST_COLUMNS))
        self.cell = self._rows[y][span.start] = []
        self._free = span.stop
        if rows > 1:
            self._covered_until |= dict.fromkeys(span[: max(0, _MOST_COLUMNS - span.start)], y + rows - 1)
        if len(span) > 1:
            self._spans.append((y, span))

    def lines(self) -> list[str]:
        rows = [{x: cell for x, cell in row.items() if any(cell)} for row in self._rows]
        self._repeat_merged_cells(rows)
        columns = sorted({x for row in rows for x in row})
        if any(sum(map(_is_block, row.values())) > 1 for row in rows):  # Whole line-ups stand side by side.
            return [line for x in columns for row in rows for line in row.get(x, ())]
        lines = []
        for row in rows:
            if any(map(_is_block, row.values())):  # The table only lays out the mail.
                lines += [line for cell in row.values() for line in cell]
                continue
            last = max(row, default=0)
            cells = [row.get(x, []) for x in columns if x <= last]
            if len(row) > 1:
                cells = [[line.replace("\t", " ") for line in cell if line] for cell in cells]
            lines += ["\t".join(parts).rstrip("\t") for parts in zip_longest(*cells, fillvalue="")]
        return lines

    def _repeat_merged_cells(self, rows: list[dict[int, CellLines]]) -> None:
        """A part of the line-up that is merged across the columns of two matches counts for both."""
        heading = next((row for row in rows if sum(x > 0 for x in row) > 1), {})
        for y, span in self._spans:
            row = rows[y]
            if span.start in row and span.start > min(row) and all(x in heading for x in span):
                label = keyword_at(row[min(row)][0].rstrip(":") + ":")
                is_short = len(span) * sum(len(line) + 1 for line in row[span.start]) <= _MOST_REPEATED
                if label and label.key in _LINEUP_KEYS and is_short:
                    row |= dict.fromkeys(span, row[span.start])


def _is_block(cell: CellLines) -> bool:
    return sum(bool(_LABELLED.match(line)) for line in cell) > 1
