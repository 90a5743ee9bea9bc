"""Reading .xlsx workbooks."""

import datetime
import io
import warnings
import zipfile
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from openpyxl import load_workbook

from model.errors import Refusal
from model.spreadsheets.cell_values import UNCALCULATED
from model.spreadsheets.cells import (
    HEAD_ROWS,
    MAX_BYTES,
    MAX_ROWS,
    Grid,
    keep_filled,
    not_a_table,
    too_big,
    too_long,
)
from resources.i18n import _


def read_workbook(data: bytes, source: str) -> list[Grid]:
    """A grid for each visible sheet that holds something."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which are not read
            tables = _read(data, source)
    except Refusal:
        raise
    except Exception:  # openpyxl passes on whatever its zip and XML readers raise
        raise not_a_table(source) from None
    if not tables:
        raise Refusal(_("{source} is empty.", source=source))
    return tables


def _read(data: bytes, source: str) -> list[Grid]:
    has_formulas = _survey(data, source)
    values = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    formulas = load_workbook(io.BytesIO(data), read_only=True) if has_formulas else None
    sheets = [sheet for sheet in values.worksheets if sheet.sheet_state == "visible"]
    grids = []
    for sheet in sheets:
        name = f"{source} › {sheet.title}" if len(sheets) > 1 else source
        if lines := keep_filled(_rows(sheet, formulas[sheet.title] if formulas else None), name):
            grids.append(Grid(name, lines, sheet=sheet.title))
    return grids


def _survey(data: bytes, source: str) -> bool:
    """Refuse what is too large before parsing it, and tell whether any cell is a formula."""
    has_formulas = False
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > 4 * MAX_BYTES:
            raise too_big(source)
        for name in archive.namelist():
            if "worksheets/" in name and name.endswith(".xml"):
                xml = archive.read(name)
                filled = sum(b"</v>" in row or b"</is>" in row for row in xml.split(b"</row>"))
                if filled > MAX_ROWS + HEAD_ROWS:
                    raise too_long(source)
                has_formulas |= b"</f>" in xml or b":f>" in xml
    return has_formulas


def _rows(values: Any, formulas: Any) -> Iterator[list[str]]:
    # Some programs state a wrong size, and openpyxl would stop there.
    values.reset_dimensions()
    if formulas:
        formulas.reset_dimensions()
    for row, written in zip_longest(
        values.iter_rows(), formulas.iter_rows() if formulas else (), fillvalue=()
    ):
        texts = [_text(cell.value) for cell in row]
        for index, (cell, formula) in enumerate(zip(row, written, strict=False)):
            if formula.data_type == "f" and cell.value is None and cell.data_type == "n":
                texts[index] = UNCALCULATED
        yield texts


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case float() if value.is_integer():
            return str(int(value))
        case datetime.time(second=0):  # a spreadsheet takes the result 3:2 for a time of day
            return f"{value.hour}:{value.minute}"
        case datetime.timedelta(days=0) if value.seconds % 60 == 0:
            return f"{value.seconds // 3600}:{value.seconds // 60 % 60}"
        case datetime.datetime():
            return value.date().isoformat()
    return str(value)
