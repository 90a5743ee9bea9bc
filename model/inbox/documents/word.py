"""Turns a .docx file into HTML.

python-docx is not used, because it drops tracked insertions, text boxes and footnotes without a word.
"""

from xml.etree.ElementTree import Element

from model.inbox.documents.archive import TAB, OfficeArchive, as_html, inherited, is_on, struck_if

_STRIKING = ("strike", "dstrike", "vanish")  # Hidden text is asked about too.
_FIXED = {"tab": TAB, "br": "<br>", "cr": "<br>", "noBreakHyphen": "-"}
# `Fallback` repeats a text box for older programs, and `instrText` is the code of a field.
_SKIPPED = {"pPr", "rPr", "Fallback", "instrText", "delInstrText"}
_NOTES = ("footnote", "endnote", "comment")


class WordReader:
    def __init__(self, archive: OfficeArchive) -> None:
        self._archive = archive
        styles = {style.get("styleId", ""): style for style in archive.part("word/styles.xml").iter("style")}
        self._parents = {name: _value(style, "basedOn") for name, style in styles.items()}
        self._strikes = {name: own for name, style in styles.items() if (own := _strikes(style)) is not None}
        self._notes = {
            (f"{kind}Reference", note.get("id")): note
            for kind in _NOTES
            for note in archive.part(f"word/{kind}s.xml")
        }

    def html(self, main: str) -> str:
        return (
            self._margin("word/header")
            + self._html(self._archive.part(main), "")
            + self._margin("word/footer")
        )

    def _margin(self, prefix: str) -> str:
        """The different paragraphs in the pages' headers or footers, without those that number the pages."""
        parts = (self._archive.part(name) for name in self._archive.names if name.startswith(prefix))
        paragraphs = (paragraph for part in parts for paragraph in part.iter("p"))
        typed = (p for p in paragraphs if p.find(".//instrText") is None and p.find(".//fldSimple") is None)
        return "".join(dict.fromkeys(self._html(p, "") for p in typed if p.find(".//t") is not None))

    def _html(self, element: Element, style: str) -> str:
        tag = element.tag
        if tag in _SKIPPED or tag in _FIXED:
            return _FIXED.get(tag, "")
        if tag in ("t", "delText"):
            return as_html(element.text)
        if (note := self._notes.pop((tag, element.get("id")), None)) is not None:
            # A note may qualify the words that it is attached to, so it stands beside them.
            return f" ({as_html(' '.join(text.text or '' for text in note.iter('t')).strip())})"
        if tag == "p":
            style = _value(element, "pPr/pStyle")
        inner = "".join(self._html(child, style) for child in element)
        match tag:
            case "r":
                own = _strikes(element)
                styles = (_value(element, "rPr/rStyle"), style)
                by_style = any(inherited(self._strikes, self._parents, name) for name in styles)
                return struck_if(by_style if own is None else own, inner)
            case "del" | "moveFrom":
                return struck_if(True, inner)
            case "p":
                return f"<p>{inner or '<br>'}</p>"
            case "tbl":
                return f"<table>{inner}</table>"
            case "tr":
                skipped = self._archive.repeat("<td></td>", int(_value(element, "trPr/gridBefore") or 0))
                return f"<tr>{skipped}{struck_if(element.find('trPr/del') is not None, inner)}</tr>"
            case "tc":
                return f'<td colspan="{int(_value(element, "tcPr/gridSpan") or 1)}">{inner}</td>'
        return inner


def _value(element: Element, path: str) -> str:
    found = element.find(path)
    return "" if found is None else found.get("val", "")


def _strikes(element: Element) -> bool | None:
    """None if the run or the style says nothing about it."""
    switches = [switch for switch in element.iterfind("rPr/*") if switch.tag in _STRIKING]
    return any(map(is_on, switches)) if switches else None
