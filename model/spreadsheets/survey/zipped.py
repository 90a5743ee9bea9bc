"""Surveys .xlsx and .ods workbooks, which are ZIP archives of XML files."""

import io
import zipfile
from functools import lru_cache
from xml.etree import ElementTree
from xml.parsers import expat

from model.spreadsheets.cell_values import UNCALCULATED, UNKNOWN_ERROR
from model.spreadsheets.cells import HEAD_ROWS, MAX_BYTES, MAX_ROWS, too_big, too_long
from model.spreadsheets.survey.sheets import SheetSurvey, WorkbookSurvey


def survey_zipped(data: bytes, survey: WorkbookSurvey) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > 4 * MAX_BYTES:
            raise too_big(survey.source)
        # Like Excel, calamine ignores the case and the kind of slash in the name of a part.
        parts = {name.lower().replace("\\", "/"): name for name in archive.namelist()}

        def read(name: str) -> bytes:
            return _counted_part(archive, parts[name], survey) if name in parts else b"<missing/>"

        if "xl/workbook.xml" not in parts:
            survey.most_cells //= 2  # calamine needs twice the memory for each cell of this format.
            read("meta-inf/manifest.xml")
            _OdsScanner(survey).scan(read("content.xml"))
            return
        for name in ("_rels/.rels", "xl/styles.xml"):  # Only calamine reads these.
            read(name)
        text_lengths = _text_lengths(read("xl/sharedstrings.xml"), survey)
        links = ElementTree.fromstring(read("xl/_rels/workbook.xml.rels"))
        targets = {link.get("Id"): link.get("Target", "").lower() for link in links}
        for sheet in ElementTree.fromstring(read("xl/workbook.xml")).iterfind(".//{*}sheet"):
            if sheet.get("state", "visible") == "visible":  # calamine does not load the hidden ones
                target = next(targets[value] for key, value in sheet.items() if key.endswith("}id"))
                xml = read("xl/" + target.removeprefix("/").removeprefix("xl/"))
                _XlsxScanner(survey, survey.add_sheet(sheet.attrib["name"]), text_lengths).scan(xml)


def _counted_part(archive: zipfile.ZipFile, name: str, survey: WorkbookSurvey) -> bytes:
    survey.add_characters(archive.getinfo(name).file_size)
    xml = archive.read(name)
    survey.add_parts(xml.count(b"<") - xml.count(b"</"))
    if b"<!ENTITY" in xml.replace(
        b"\0", b""
    ):  # No spreadsheet writes these, and they could hide any number of cells.
        raise ValueError("an entity")
    return xml


def _text_lengths(xml: bytes, survey: WorkbookSurvey) -> list[int]:
    """Cells name a shared text by its number, and calamine copies the text for each of them."""
    lengths = [0]  # The first entry counts what stands before the first text.

    def start(name: str, attributes: dict[str, str]) -> None:
        if name.rpartition(":")[2] == "si":
            lengths.append(0)
        elif attributes.get("uniqueCount", "").isdecimal():  # calamine sets memory aside for so many texts.
            survey.add_characters(int(attributes["uniqueCount"]))

    def text(characters: str) -> None:
        lengths[-1] += len(characters)

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.CharacterDataHandler = start, text
    parser.Parse(xml.strip() or b"<empty/>", True)
    return lengths[1:]


class _XlsxScanner:
    """Follows the rows (`row`), cells (`c`), formulas (`f`) and values (`v`, `is`) of one sheet."""

    def __init__(self, survey: WorkbookSurvey, sheet: SheetSurvey, text_lengths: list[int]) -> None:
        self.survey, self.sheet, self.text_lengths = survey, sheet, text_lengths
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
            if self.cell_type == "s":
                self.survey.add_characters(self.text_lengths[int(text)])
            if self.cell_type == "e":
                self.sheet.set_error(self.row, self.column, text)
            elif self.row in self.sheet.errors:
                self.sheet.errors[self.row].pop(self.column, None)


@lru_cache(maxsize=256)
def _column_index(letters: str) -> int:
    """Column A has the index 0, and column AA has 26."""
    number = 0
    for letter in letters[:9].upper():
        number = 26 * number + ord(letter) - ord("A") + 1
    return number - 1


class _OdsScanner:
    """Follows the sheets, rows and cells of a document. One element may stand for many equal ones."""

    def __init__(self, survey: WorkbookSurvey) -> None:
        self.survey, self.sheet = survey, SheetSurvey("")
        self.rows = self.columns = range(0)
        self.awaits_value = False  # whether the current cell is a formula without a typed value
        self.copies = 1  # how many cells get the current text

    def scan(self, xml: bytes) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.CharacterDataHandler = self._start, self._text
        parser.Parse(xml, True)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        if name == "table:table":
            self.sheet, self.rows = self.survey.add_sheet(attributes.get("table:name", "")), range(0)
        elif name == "table:table-row":
            self.rows = _following(self.rows, attributes.get("table:number-rows-repeated", "1"))
            self.columns = range(0)
        elif name in ("table:table-cell", "table:covered-table-cell"):
            self.columns = _following(self.columns, attributes.get("table:number-columns-repeated", "1"))
            self.awaits_value, self.copies = False, 1
            if any(key.startswith("office:") or key == "table:formula" for key in attributes):
                self._add_cells(attributes)
        elif name == "text:s":
            self.survey.add_characters(abs(int(attributes.get("text:c", 1))) * self.copies)
        elif name == "text:p" and self.awaits_value:
            # For a formula that yields an empty text, LibreOffice writes only an empty paragraph.
            self._set_errors("")
            self.awaits_value = False

    def _text(self, text: str) -> None:
        if self.copies > 1:
            self.survey.add_characters(len(text) * self.copies)

    def _add_cells(self, attributes: dict[str, str]) -> None:
        if len(self.rows) > MAX_ROWS + HEAD_ROWS:
            raise too_long(self.survey.source)
        error = UNKNOWN_ERROR if attributes.get("calcext:value-type") == "error" else ""
        self.awaits_value = not any(key.startswith("office:") for key in attributes)
        for row in self.rows:
            self.survey.add_cell(self.sheet, row, self.columns[-1])
        self.copies = len(self.rows) * len(self.columns)
        self._text(attributes.get("office:string-value", "") + attributes.get("table:formula", ""))
        if error or self.awaits_value:
            self._set_errors(error or UNCALCULATED)

    def _set_errors(self, text: str) -> None:
        for row in self.rows:
            for column in self.columns:
                self.sheet.set_error(row, column, text)


def _following(previous: range, count: str) -> range:
    return range(previous.stop, previous.stop + max(0, int(count)))
