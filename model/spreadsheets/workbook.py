"""Reads .xlsx, .xls and .ods workbooks with python-calamine."""

import datetime
import io
from collections.abc import Iterator

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from model.errors import Refusal
from model.spreadsheets.cells import XLS_SIGNATURE, Grid, NumberedRow, keep_filled, not_a_table
from model.spreadsheets.survey.sheets import SheetSurvey, WorkbookSurvey
from model.spreadsheets.survey.xls import survey_xls
from model.spreadsheets.survey.zipped import survey_zipped
from resources.i18n import _


def read_workbook(data: bytes, source: str) -> list[Grid]:
    """Returns a grid for each visible sheet that is not empty."""
    try:
        grids = _read(data, source)
    except (Refusal, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # A panic in calamine's Rust code is not derived from Exception.
        raise not_a_table(source) from None
    if not grids:
        raise Refusal(_("{source} is empty.", source=source))
    return grids


def _read(data: bytes, source: str) -> list[Grid]:
    survey = WorkbookSurvey(source, len(data))
    is_xls = data.startswith(XLS_SIGNATURE)
    (survey_xls if is_xls else survey_zipped)(data, survey)
    grids = []
    with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
        titles = [
            sheet.name
            for sheet in book.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
        ]
        for title in titles:
            name = f"{source} › {title}" if len(titles) > 1 else source
            surveyed = survey.sheets[str(book.sheet_names.index(title) + 1) if is_xls else title]
            if lines := keep_filled(_rows(surveyed, book.get_sheet_by_name(title)), name):
                grids.append(Grid(name, lines, sheet=title))
    return grids


def _rows(survey: SheetSurvey, sheet: CalamineSheet) -> Iterator[NumberedRow]:
    """Yields the filled rows, with the errors that calamine reports as empty cells put back."""
    # calamine's rows begin at the first row, but at the first column that is in use.
    rows, margin = (sheet.iter_rows(), [""] * sheet.start[1]) if sheet.start else (iter(()), [])
    for row in range(max(survey.height, sheet.end[0] + 1 if sheet.end else 0)):
        values = next(rows, [])
        if values.count("") == len(values) and row not in survey.errors:
            continue
        texts = margin + [value if isinstance(value, str) else _text(value) for value in values]
        for column, error in survey.errors.get(row, {}).items():
            texts += [""] * (column + 1 - len(texts))
            texts[column] = error
        yield row + 1, texts


def _text(value: object) -> str:
    match value:
        case float() if value.is_integer():
            return str(int(value))
        case datetime.time(second=0):  # A spreadsheet takes the result 3:2 for a time of day.
            return f"{value.hour}:{value.minute}"
        case datetime.timedelta(days=0) if value.seconds % 60 == 0:
            return f"{value.seconds // 3600}:{value.seconds // 60 % 60}"
        case datetime.datetime():
            return value.date().isoformat()
    return str(value)
