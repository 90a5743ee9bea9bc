"""Exports a table's rows for a spreadsheet, as a file or to the clipboard."""

from collections.abc import Sequence
from typing import TypeVar

from PySide6.QtGui import QGuiApplication

from gui.widgets.host import WidgetHost
from gui.widgets.table_model import Column
from model.spreadsheets.write import Cell, Sheet, csv_text, save_sheets
from resources.i18n import _, local_digits

T = TypeVar("T")


def _cell(column: Column[T], row: T) -> Cell:
    """Export a number as a number, unless it is only the sort key of a text such as `3:1`."""
    value, text = column.value(row), column.shown(row) or column.in_words(row)
    if isinstance(value, int | float) and text:
        for number in (value, round(value, 1), round(value, 2)):
            if text.replace("−", "-").replace(",", ".") in (f"{number}", f"{number:+}", f"{number:.2f}"):
                return number
    return text


def sheet_of(name: str, columns: Sequence[Column[T]], rows: Sequence[T]) -> Sheet:
    return Sheet(name, [c.title for c in columns], [[_cell(c, row) for c in columns] for row in rows])


def copy_rows(columns: Sequence[Column[T]], rows: Sequence[T]) -> None:
    QGuiApplication.clipboard().setText(csv_text(sheet_of("", columns, rows), "\t"))


def export_rows(context: WidgetHost, name: str, columns: Sequence[Column[T]], rows: Sequence[T]) -> None:
    path = context.ask_save_path(_("Export the table"), f"{name}.csv", "CSV, Excel (*.csv *.xlsx)")
    if path is not None:
        # Where the comma is the decimal mark, spreadsheets expect a semicolon between cells.
        separator = ";" if local_digits(".") == "," else ","
        sheet = sheet_of(name, columns, rows)
        context.run(lambda: save_sheets(path, [sheet], separator), done=_("Saved as {name}.", name=path.name))
