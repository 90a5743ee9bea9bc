"""Turns an HTML mail into plain text that keeps its lines, quotes and table cells."""

import re
from html.parser import HTMLParser

from model.inbox.html_tables import HtmlTable

_BLOCKS = {"p", "div", "tr", "li", "ul", "ol", "dt", "table", "pre", "hr", "blockquote"}
_BLOCKS |= {f"h{level}" for level in range(1, 7)}
_BLOCKS |= {"td", "th"}
_CHUNK = 100_000
_DEEPEST = 20  # quotes, or tables within tables
_HIDDEN = {"style", "script", "title"}
_STRUCK_OUT = {"s", "strike", "del"}
_STRIKING = re.compile(
    r"<(?:s|strike|del)[ >]|style=[\"'](?:(?!style=)[^<>]){0,300}line-through", re.IGNORECASE
)


class _TextWriter(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self.length = 0  # counts the characters so far, without white space
        self._line: list[str] = []
        # Holds the tag that began a strike-out, and repeats it for each nested tag of the same name.
        self._struck: list[str] = []
        self._inside = dict.fromkeys(("blockquote", "pre", "table", *_HIDDEN), 0)
        self._tables: list[HtmlTable] = []

    def end_line(self, even_if_empty: bool = False) -> None:
        text = "".join(self._line).strip(" ").rstrip(" \t")
        if text or even_if_empty:
            self._write([text])
        self._line = []

    def end_tables(self, depth: int = 0) -> None:
        while len(self._tables) > depth:
            self._write(self._tables.pop().lines())

    def _write(self, lines: list[str]) -> None:
        """Adds lines to the innermost open cell, or else to the text."""
        target, depth = self.lines, self._inside["blockquote"]
        for table in reversed(self._tables):
            if table.cell is not None:
                target, depth = table.cell, depth - table.quote_depth
                break
        target += ["> " * min(depth, _DEEPEST) + line for line in lines]

    def _tag(self, tag: str, step: int) -> None:
        if tag in _BLOCKS:
            self.end_line()
        elif tag in ("tab", "dd") and step > 0 and (tag == "tab" or self._line):
            self._line.append("\t")
        if tag in self._inside:
            self._inside[tag] = max(0, self._inside[tag] + step)
        if tag == "table" and step < 0:
            self.end_tables(self._inside["table"])

    def _start_table_part(self, tag: str, attrs: dict[str, str | None]) -> None:
        if tag == "table" and len(self._tables) < _DEEPEST:
            self._tables.append(HtmlTable(self._inside["blockquote"]))
        elif tag == "tr" and self._tables:
            self._tables[-1].start_row()
        elif tag in ("td", "th") and self._tables:
            columns, rows = (attrs.get(name) or "" for name in ("colspan", "rowspan"))
            self._tables[-1].start_cell(*(int(n[:4]) if n.isdecimal() else 1 for n in (columns, rows)))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "br":
            self.end_line(even_if_empty=True)
            return
        strikes = tag in _STRUCK_OUT or "line-through" in (dict(attrs).get("style") or "")
        if self._struck[:1] == [tag] or (strikes and not self._struck and tag not in ("img", "hr")):
            self._struck.append(tag)
        self._tag(tag, 1)
        self._start_table_part(tag, dict(attrs))

    def handle_endtag(self, tag: str) -> None:
        if self._struck[:1] == [tag]:
            self._struck.pop()
        self._tag(tag, -1)

    def handle_data(self, data: str) -> None:
        if any(self._inside[tag] for tag in _HIDDEN):
            return
        self.length += sum(map(len, data.split()))
        if self._struck:
            data = mark_struck(data)
        if not self._inside["pre"]:
            if data.strip(" \t\r\n") or self._line[-1:] != ["\t"]:
                self._line.append(re.sub(r"[ \t\r\n]+", " ", data))
            return
        first, *rest = data.split("\n")
        self._line.append(first)
        for line in rest:
            self.end_line(even_if_empty=True)
            self._line.append(line)


def mark_struck(text: str) -> str:
    """The marks make the order parser ask about this text instead of obeying it."""
    return re.sub(r"[^\s,;](?:[^,;\n\t]*[^\s,;])?", r"~~\g<0>~~", text)


def strikes_out(html: str) -> bool:
    return bool(_STRIKING.search(html))


def html_to_text(html: str, enough: int) -> str:
    """Stops early once there are more than `enough` characters of text."""
    writer = _TextWriter()
    # Python's parser raises on a marked section that it does not know, and Word writes such sections.
    html = re.sub(r"<!\[[^<>]{0,200}>?", "", html)
    # The parser takes quadratic time on tags and comments that are never closed, so they are made plain text.
    closed, bracket, rest = html.rpartition(">")
    html = closed + bracket + rest.replace("<", "&lt;")
    closed, end, rest = html.rpartition("-->")
    html = closed + end + rest.replace("<!--", "&lt;!--")
    for start in range(0, len(html), _CHUNK):
        writer.feed(html[start : start + _CHUNK])
        if writer.length > enough:
            break
    writer.rawdata = writer.rawdata.replace("<", "&lt;")  # The parser has found no end for this rest.
    writer.close()
    writer.end_line()
    writer.end_tables()
    return "\n".join(writer.lines) + "\n"
