"""Turns an .odt or .ods file into HTML."""

from xml.etree.ElementTree import Element

from model.inbox.documents.archive import TAB, OfficeArchive, as_html, inherited, struck_if

_FIXED = {"tab": TAB, "line-break": "<br>", "s": " "}
_SKIPPED = {"tracked-changes", "change-info", "note-citation", "title", "desc", "content-validations"}
_CELLS = ("table-cell", "covered-table-cell")
_MOST_COLUMNS = 200


class OpenDocumentReader:
    def __init__(self, archive: OfficeArchive) -> None:
        self._archive = archive
        self._content, self._styles = archive.part("content.xml"), archive.part("styles.xml")
        styles = {s.get("name", ""): s for part in (self._styles, self._content) for s in part.iter("style")}
        self._parents = {name: style.get("parent-style-name", "") for name, style in styles.items()}
        self._strikes = {name: own for name, style in styles.items() if (own := _strikes(style)) is not None}
        self._hidden_sheets = {
            name for name, s in styles.items() if s.find("table-properties[@display='false']") is not None
        }
        self._deletions = {
            region.get("id"): region.findall("deletion/*") for region in self._content.iter("changed-region")
        }
        self._column_styles: list[str] = []

    def html(self) -> str:
        body = "".join(map(self._html, self._content.iterfind("body")))
        is_text = self._content.find("body/text") is not None
        return self._margin("header") + body + self._margin("footer") if is_text else body

    def _margin(self, tag: str) -> str:
        """The different paragraphs in the pages' headers or footers, without those that number the pages."""
        paragraphs = self._styles.iterfind(f".//master-page/{tag}//p")
        return "".join(dict.fromkeys(self._html(p) for p in paragraphs if p.find(".//page-number") is None))

    def _is_struck(self, style: str | None) -> bool:
        return inherited(self._strikes, self._parents, style or "")

    def _inner(self, element: Element) -> str:
        parts = [_words(element.text)]
        for child in element:
            parts += [self._html(child), _words(child.tail)]
        return "".join(parts)

    def _html(self, element: Element) -> str:
        tag, style = element.tag, element.get("style-name")
        if tag in _SKIPPED or tag in _FIXED:
            return _FIXED.get(tag, "")
        match tag:
            case "change":  # A tracked deletion is kept at the top of the document. This marks its place.
                deleted = self._deletions.pop(element.get("change-id"), [])
                lines = (self._inner(part) for part in deleted if part.tag not in _SKIPPED)
                return struck_if(True, "<br>".join(lines))
            case "note" | "annotation":
                return _remark(element)
            case "p" | "h":
                return f"<p>{struck_if(self._is_struck(style), self._inner(element)) or '<br>'}</p>"
            case "span":
                return struck_if(self._is_struck(style), self._inner(element))
            case "table":
                self._column_styles = []
                return "" if style in self._hidden_sheets else f"<table>{self._inner(element)}</table>"
            case "table-column":
                times = min(int(element.get("number-columns-repeated", 1)), _MOST_COLUMNS)
                self._column_styles += [element.get("default-cell-style-name", "")] * times
                del self._column_styles[_MOST_COLUMNS:]
                return ""
            case "table-row":
                return self._row(element)
        return self._inner(element)

    def _row(self, row: Element) -> str:
        cells, column, covered = [], 0, 0
        for cell in (cell for cell in row if cell.tag in _CELLS):
            times, span = (int(cell.get(f"number-columns-{how}", 1)) for how in ("repeated", "spanned"))
            style = cell.get("style-name") or row.get("default-cell-style-name")
            style = style or "".join(self._column_styles[column : column + 1])
            column += times
            if cell.tag == "covered-table-cell":
                times, covered = max(0, times - covered), max(0, covered - times)
            else:
                covered = span - 1
            inner = "".join(self._html(child) for child in cell if child.tag != "annotation")
            inner += "".join(map(_remark, cell.iterfind("annotation")))
            is_struck = self._is_struck(style) or row.get("visibility", "visible") != "visible"
            cells.append((f'<td colspan="{span}">{struck_if(is_struck, inner)}</td>', times, bool(inner)))
        while cells and not cells[-1][2]:  # A sheet is filled up with a million empty cells.
            cells.pop()
        html = "".join(self._archive.repeat(cell, times) for cell, times, _filled in cells)
        return self._archive.repeat(
            f"<tr>{html}</tr>", int(row.get("number-rows-repeated", 1)) if html else 1
        )


def _words(text: str | None) -> str:
    """Line breaks and tabs in the XML only lay it out."""
    return as_html((text or "").replace("\n", " ").replace("\t", " "))


def _remark(note: Element) -> str:
    """A footnote or a comment may qualify the words that it is attached to, so it stands beside them."""
    return f" ({_words(' '.join(''.join(p.itertext()) for p in note.iter('p')))})"


def _strikes(style: Element) -> bool | None:
    """None if the style says nothing about it. Hidden text is asked about too."""
    for properties in style.iterfind("text-properties"):
        if properties.get("display") == "none":
            return True
        if line := properties.get("text-line-through-style"):
            return line != "none"
    return None
