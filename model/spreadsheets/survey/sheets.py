"""The size and the error cells of each sheet, checked against the limits while they are collected."""

from dataclasses import dataclass, field

from model.errors import Refusal
from model.spreadsheets.cells import HEAD_ROWS, MAX_BYTES, MAX_CELLS, MAX_ROWS, too_long, too_many_cells
from resources.i18n import _

_LAST_ROW = 1_048_576  # A spreadsheet has no more rows.
_MOST_SHEETS = 500
# A few bytes of a workbook can stand for any number of cells. So each limit is a fixed allowance, plus an amount
# for each byte of the file. Large real workbooks stay below both, and a small file is always read quickly.
_PARTS, _PARTS_PER_BYTE = 400_000, 2
_CHARACTERS, _CHARACTERS_PER_BYTE = 10_000_000, 60
_PARTS_PER_ROW = 5  # Importing a row takes longer than reading a cell.


@dataclass(slots=True)
class SheetSurvey:
    title: str
    height: int = 0
    width: int = 0
    filled_rows: set[int] = field(default_factory=set)
    errors: dict[int, dict[int, str]] = field(default_factory=dict)  # by row and column, counted from 0

    def set_error(self, row: int, column: int, text: str) -> None:
        self.errors.setdefault(row, {})[column] = text


class WorkbookSurvey:
    def __init__(self, source: str, file_size: int) -> None:
        self.source = source
        self.sheets: dict[str, SheetSurvey] = {}
        self._cells = self._parts = self._characters = self._sheets = 0
        self.most_cells = MAX_CELLS
        self._most_parts = _PARTS + _PARTS_PER_BYTE * file_size
        self._most_characters = min(_CHARACTERS + _CHARACTERS_PER_BYTE * file_size, 4 * MAX_BYTES)

    def add_parts(self, count: int) -> None:
        """Counts cells, rows, styles and whatever else takes time to read."""
        self._parts += count
        if self._parts > self._most_parts:
            text = _(
                "{source} has more than {n} cells, rows and styles, which is the limit for a workbook of its size. "
                "Save the table as CSV.",
                source=self.source,
                n=self._most_parts,
            )
            raise Refusal(text)

    def add_characters(self, count: int) -> None:
        self._characters += count
        if self._characters > self._most_characters:
            text = _(
                "{source} unpacks to more than {n} MB, which is the limit for a workbook of its size. "
                "Save the table as CSV.",
                source=self.source,
                n=self._most_characters // 1_000_000,
            )
            raise Refusal(text)

    def add_sheet(self, title: str) -> SheetSurvey:
        self._sheets += 1
        if self._sheets > _MOST_SHEETS:
            raise Refusal(
                _("{source} has more than 500 sheets, which is the limit for a workbook.", source=self.source)
            )
        self.sheets[title] = SheetSurvey(title)
        return self.sheets[title]

    def add_cell(self, sheet: SheetSurvey, row: int, column: int) -> None:
        """Records a filled cell, and refuses the workbook as soon as it is too large."""
        if row < sheet.height and column < sheet.width and row in sheet.filled_rows:
            return
        parts_before = _parts_of_rows(sheet)
        sheet.filled_rows.add(row)
        if len(sheet.filled_rows) > MAX_ROWS + HEAD_ROWS:
            raise too_long(self.source)
        self._cells -= sheet.height * sheet.width
        sheet.height, sheet.width = max(sheet.height, row + 1), max(sheet.width, column + 1)
        self._cells += sheet.height * sheet.width
        if self._cells > self.most_cells or sheet.height > _LAST_ROW:
            advice = _(
                'The sheet "{sheet}" reaches to row {row} and column {column}. Delete what lies outside the table.',
                sheet=sheet.title,
                row=sheet.height,
                column=sheet.width,
            )
            raise Refusal(f"{self._passed_limit()} {advice}")
        self.add_parts(_parts_of_rows(sheet) - parts_before)

    def _passed_limit(self) -> str:
        if self._cells > MAX_CELLS:
            return str(too_many_cells(self.source))
        if self._cells > self.most_cells:
            return _(
                "{source} spans more than 5,000,000 cells, which is the limit for an .ods file.",
                source=self.source,
            )
        return _(
            "{source} reaches past row 1,048,576, which is the limit for a workbook.", source=self.source
        )


def _parts_of_rows(sheet: SheetSurvey) -> int:
    return len(sheet.filled_rows) * (sheet.width + _PARTS_PER_ROW)
