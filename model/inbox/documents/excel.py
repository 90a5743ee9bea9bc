"""Turns an .xlsx file into HTML. The reader of tables to import is not used, because it cannot see a strike-out."""

import posixpath
from collections import defaultdict
from xml.etree.ElementTree import Element

from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries

from model.inbox.documents.archive import OfficeArchive, as_html, is_on, struck_if
from model.spreadsheets.cell_values import UNCALCULATED


class ExcelReader:
    def __init__(self, archive: OfficeArchive) -> None:
        self._archive = archive
        self._strings = list(archive.part("xl/sharedStrings.xml").iterfind("si"))
        styles = archive.part("xl/styles.xml")
        fonts = [is_on(font.find("strike")) for font in styles.iterfind("fonts/font")]
        self._strikes = [fonts[int(style.get("fontId", 0))] for style in styles.iterfind("cellXfs/xf")]

    def html(self) -> str:
        paths = self._links("xl/workbook.xml")
        sheets = self._archive.part("xl/workbook.xml").iterfind("sheets/sheet")
        return "".join(
            self._sheet(paths[s.attrib["id"]]) for s in sheets if s.get("state", "visible") == "visible"
        )

    def _links(self, path: str) -> dict[str, str]:
        folder, name = posixpath.split(path)
        return {
            link.attrib["Id"]: posixpath.normpath(posixpath.join("/", folder, link.attrib["Target"]))[1:]
            for link in self._archive.part(f"{folder}/_rels/{name}.rels")
        }

    def _sheet(self, path: str) -> str:
        sheet = self._archive.part(path)
        rows: defaultdict[int, dict[int, str]] = defaultdict(dict)
        y = 0
        for row in sheet.iterfind("sheetData/row"):
            y, x = int(row.get("r", y + 1)), 0
            for cell in row.iterfind("c"):
                x = coordinate_to_tuple(cell.attrib["r"])[1] if "r" in cell.attrib else x + 1
                if len(cell) and (html := self._archive.repeat(self._cell(cell))):
                    rows[y][x] = struck_if(row.get("hidden") in ("1", "true"), html)
        for linked in self._links(path).values():
            for comment in self._archive.part(linked).iter("comment") if "comments" in linked else ():
                y, x = coordinate_to_tuple(comment.attrib["ref"])
                words = " ".join("".join(comment.itertext()).split())
                rows[y][x] = f"{rows[y].get(x, '')} ({as_html(words)})"
        merged = (range_boundaries(merge.attrib["ref"]) for merge in sheet.iterfind("mergeCells/mergeCell"))
        spans = {(top, left): right - left + 1 for left, top, right, _bottom in merged if left and right}
        parts = []
        for y in sorted(rows):
            parts.append("<tr>" if y - 1 in rows else "<tr></tr><tr>")
            free = 1
            for x, inner in sorted(rows[y].items()):
                span = spans.get((y, x), 1)
                parts += [self._archive.repeat("<td></td>", x - free), f'<td colspan="{span}">{inner}</td>']
                free = x + span
        return f"<table>{''.join(parts)}</table>"

    def _cell(self, cell: Element) -> str:
        is_struck = bool(self._strikes) and self._strikes[int(cell.get("s", 0))]
        value, kind = cell.findtext("v"), cell.get("t")
        string = self._strings[int(value)] if kind == "s" and value else cell.find("is")
        if string is None:
            is_uncalculated = not value and kind != "str" and cell.find("f") is not None
            return struck_if(is_struck, UNCALCULATED if is_uncalculated else as_html(value))
        return "".join(
            struck_if(
                is_struck if run.find("rPr") is None else is_on(run.find("rPr/strike")),
                as_html(run.findtext("t")),
            )
            for run in (string, *string.iterfind("r"))
        )
