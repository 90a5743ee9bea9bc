"""Surveys .xlsx and .ods workbooks, which are ZIP archives of XML files."""

import io
import zipfile
from functools import lru_cache
from xml.etree import ElementTree
from xml.parsers import expat

from model.spreadsheets.cell_values import UNCALCULATED, UNKNOWN_ERROR
from model.spreadsheets.cells import MAX_BYTES, too_big
from model.spreadsheets.survey.sheets import MAX_CELLS, SheetSurvey, WorkbookSurvey, too_many_cells


def survey_zipped(data: bytes, survey: WorkbookSurvey) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > 4 * MAX_BYTES:
            raise too_big(survey.source)
        # Like Excel, calamine ignores the case and the kind of slash in the name of a part.
        parts = {name.lower().replace("\\", "/"): name for name in archive.namelist()}
        if "xl/workbook.xml" not in parts:
            _OdsScanner(survey).scan(archive.read("content.xml"))
            return
        links = ElementTree.fromstring(archive.read(parts["xl/_rels/workbook.xml.rels"]))
        targets = {link.get("Id"): link.get("Target", "").lower() for link in links}
        for sheet in ElementTree.fromstring(archive.read(parts["xl/workbook.xml"])).iterfind(".//{*}sheet"):
            if sheet.get("state", "visible") == "visible":  # calamine does not load the hidden ones
                target = next(targets[value] for key, value in sheet.items() if key.endswith("}id"))
                xml = archive.read(parts["xl/" + target.removeprefix("/").removeprefix("xl/")])
                if xml.count(b"<c") > MAX_CELLS:
                    raise too_many_cells(survey.source)
                _XlsxScanner(survey, survey.add_sheet(sheet.attrib["name"])).scan(xml)


class _XlsxScanner:
    """Follows the rows (`row`), cells (`c`), formulas (`f`) and values (`v`, `is`) of one sheet."""

    def __init__(self, survey: WorkbookSurvey, sheet: SheetSurvey) -> None:
        self.survey, self.sheet = survey, sheet
        self.row = self.column = -1
        self.tag = self.cell_type = ""

    def scan(self, xml: bytes) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.CharacterDataHandler = self._start, self._text
        parser.Parse(xml, True)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        parent, self.tag = self.tag, name.rpartition(":")[2]
        if self.tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 2)) - 1, -1
        elif self.tag == "c":
            self.cell_type = attributes.get("t", "n")
            if address := attributes.get("r"):
                letters = address.rstrip("0123456789")
                self.row, self.column = int(address[len(letters) :]) - 1, _column_index(letters)
            else:
                self.column += 1
        elif self.tag in ("f", "v", "is") and parent == "c":
            self.survey.add_cell(self.sheet, self.row, self.column)
            # A formula counts as uncalculated until its value follows. Only a text may be empty.
            if self.tag == "f" and self.cell_type == "n":
                self.sheet.set_error(self.row, self.column, UNCALCULATED)

    def _text(self, text: str) -> None:
        if self.tag == "v" and text.strip():
            if self.cell_type == "e":
                self.sheet.set_error(self.row, self.column, text)
            elif self.row in self.sheet.errors:
                self.sheet.errors[self.row].pop(self.column, None)


@lru_cache(maxsize=256)
def _column_index(letters: str) -> int:
    """Column A has the index 0, and column AA has 26."""
    number = 0
    for letter in letters.upper():
        number = 26 * number + ord(letter) - ord("A") + 1
    return number - 1


class _OdsScanner:
    """Follows the sheets, rows and cells of a document. One element may stand for many equal ones."""

    def __init__(self, survey: WorkbookSurvey) -> None:
        self.survey, self.sheet = survey, SheetSurvey("")
        self.rows = self.columns = range(0)
        self.awaits_value = False  # whether the current cell is a formula without a typed value

    def scan(self, xml: bytes) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.Parse(xml, True)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        if name == "table:table":
            self.sheet, self.rows = self.survey.add_sheet(attributes.get("table:name", "")), range(0)
        elif name == "table:table-row":
            self.rows = _following(self.rows, attributes.get("table:number-rows-repeated", "1"))
            self.columns = range(0)
        elif name in ("table:table-cell", "table:covered-table-cell"):
            self.columns = _following(self.columns, attributes.get("table:number-columns-repeated", "1"))
            self.awaits_value = False
            if any(key.startswith("office:") or key == "table:formula" for key in attributes):
                self._add_cells(attributes)
        elif name == "text:p" and self.awaits_value:
            # For a formula that yields an empty text, LibreOffice writes only an empty paragraph.
            self._set_errors("")

    def _add_cells(self, attributes: dict[str, str]) -> None:
        error = UNKNOWN_ERROR if attributes.get("calcext:value-type") == "error" else ""
        self.awaits_value = not any(key.startswith("office:") for key in attributes)
        for row in self.rows:
            self.survey.add_cell(self.sheet, row, self.columns[-1])
        if error or self.awaits_value:
            self._set_errors(error or UNCALCULATED)

    def _set_errors(self, text: str) -> None:
        for row in self.rows:
            for column in self.columns:
                self.sheet.set_error(row, column, text)


def _following(previous: range, count: str) -> range:
    return range(previous.stop, previous.stop + int(count))
