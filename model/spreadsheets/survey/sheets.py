"""The size and the error cells of each sheet, checked against the limits while they are collected."""

from dataclasses import dataclass, field

from model.errors import Refusal
from model.spreadsheets.cells import HEAD_ROWS, MAX_ROWS, too_long
from resources.i18n import _

MAX_CELLS = 10_000_000  # calamine needs 32 bytes for each, whether it is filled or not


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
    def __init__(self, source: str) -> None:
        self.source = source
        self.sheets: dict[str, SheetSurvey] = {}
        self._cells = 0

    def add_sheet(self, title: str) -> SheetSurvey:
        self.sheets[title] = SheetSurvey(title)
        return self.sheets[title]

    def add_cell(self, sheet: SheetSurvey, row: int, column: int) -> None:
        """Records a filled cell, and refuses the workbook as soon as it is too large."""
        if row < sheet.height and column < sheet.width and row in sheet.filled_rows:
            return
        sheet.filled_rows.add(row)
        if len(sheet.filled_rows) > MAX_ROWS + HEAD_ROWS:
            raise too_long(self.source)
        self._cells -= sheet.height * sheet.width
        sheet.height, sheet.width = max(sheet.height, row + 1), max(sheet.width, column + 1)
        self._cells += sheet.height * sheet.width
        if self._cells > MAX_CELLS:
            advice = _(
                'The sheet "{sheet}" reaches to row {row} and column {column}. Delete what lies outside the table.',
                sheet=sheet.title,
                row=sheet.height,
                column=sheet.width,
            )
            raise Refusal(f"{too_many_cells(self.source)} {advice}")


def too_many_cells(source: str) -> Refusal:
    return Refusal(
        _("{source} spans more than 10,000,000 cells, which is the limit for a workbook.", source=source)
    )
