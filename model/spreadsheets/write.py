"""Writes tables as CSV or .xlsx, so that no name becomes a formula and the import reads them unchanged."""

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from model.errors import Refusal
from model.files import write_whole
from resources.i18n import _

Cell = str | int | float | None

_FORMULA = re.compile(r"'*[=+\-@]")


@dataclass(frozen=True, slots=True)
class Sheet:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]


def csv_text(sheet: Sheet, separator: str = ",") -> str:
    """Text that a spreadsheet would take for a formula gets an apostrophe, which the import takes off."""
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator, lineterminator="\n")
    for row in (sheet.header, *sheet.rows):
        writer.writerow(_csv_cell(cell, separator) for cell in row)
    return out.getvalue()


def xlsx_bytes(sheets: Sequence[Sheet]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    book.remove(book.worksheets[0])
    for sheet in sheets:
        page = book.create_sheet(re.sub(r"[\\/?*:\[\]]", " ", sheet.title)[:31])
        page.freeze_panes = "A2"
        for x, column in enumerate(zip(sheet.header, *sheet.rows, strict=True), 1):
            page.column_dimensions[get_column_letter(x)].width = min(40, 3 + max(len(str(v)) for v in column))
            for y, value in enumerate(column, 1):
                if isinstance(value, str) and value:
                    looks_like_formula = bool(_FORMULA.match(value))
                    cell = page.cell(y, x, "'" + value if looks_like_formula and value[0] == "'" else value)
                    cell.data_type = "s"
                    if looks_like_formula:
                        cell.quotePrefix = True  # The cell stays text even when it is edited.
                elif value != "":
                    page.cell(y, x, value)
            page.cell(1, x).font = Font(bold=True)
    out = io.BytesIO()
    try:
        book.save(out)  # openpyxl writes each sheet to a temporary file first.
    except Exception as error:
        # Where lxml is installed, openpyxl writes through it, and lxml has an error of its own.
        if not isinstance(error, OSError) and type(error).__name__ != "SerialisationError":
            raise
        raise Refusal(
            _("The workbook cannot be made, because the disk for temporary files is full.")
        ) from error
    return out.getvalue()


def save_sheets(path: Path, sheets: Sequence[Sheet], separator: str = ",") -> None:
    """Writes a workbook if the name ends in .xlsx, or else CSV. A failure leaves an older file as it was."""
    if path.suffix.lower() == ".xlsx":
        data = xlsx_bytes(sheets)
    elif path.suffix.lower() not in (".csv", ".tsv", ".txt"):  # This also protects league files.
        raise Refusal(_("Choose a name that ends in .csv or .xlsx."))
    elif len(sheets) == 1:
        data = csv_text(sheets[0], separator).encode("utf-8-sig")  # Excel needs the BOM to show umlauts.
    else:
        raise Refusal(_("Several tables fit only into a workbook. Choose a name that ends in .xlsx."))
    write_whole(path, data)


def _csv_cell(cell: Cell, separator: str) -> Cell:
    if isinstance(cell, float):
        number = str(int(cell) if cell.is_integer() else cell)
        return number.replace(".", ",") if separator == ";" else number
    return "'" + cell if isinstance(cell, str) and _FORMULA.match(cell) else cell
