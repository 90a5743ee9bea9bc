"""Turns an HTML mail into plain text that keeps its lines, quotes and table cells."""

import re
from html.parser import HTMLParser

_BLOCKS = {"p", "div", "tr", "li", "ul", "ol", "dt", "table", "pre", "hr", "blockquote"}
_BLOCKS |= {f"h{level}" for level in range(1, 7)}
_CHUNK = 500_000
_HIDDEN = {"style", "script", "title"}
_STRUCK_OUT = {"s", "strike", "del"}
_STRIKING = re.compile(r"<(?:s|strike|del)[ >]|style=[\"'][^<>]{0,300}line-through", re.IGNORECASE)


class _TextWriter(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self.length = 0  # counts the characters so far, without white space
        self._line: list[str] = []
        # Holds the tag that began a strike-out, and repeats it for each nested tag of the same name.
        self._struck: list[str] = []
        self._inside = dict.fromkeys(("blockquote", "pre", "td", *_HIDDEN), 0)

    def end_line(self, even_if_empty: bool = False) -> None:
        text = "".join(self._line).strip(" \t")
        if text or even_if_empty:
            self.lines.append("> " * min(self._inside["blockquote"], 20) + text)
        self._line = []

    def _tag(self, tag: str, step: int) -> None:
        # A word processor wraps each cell in a paragraph, which must not break the table's row.
        is_first_in_cell = self._inside["td"] and self._line and self._line[-1] == "\t"
        if tag in _BLOCKS and not (
            tag in ("p", "div") and self._inside["td"] and (step < 0 or is_first_in_cell)
        ):
            self.end_line()
        elif tag in ("td", "th", "dd") and step > 0:
            self._line.append("\t")
        if tag in self._inside:
            self._inside[tag] = max(0, self._inside[tag] + step)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "br":
            self.end_line(even_if_empty=True)
            return
        strikes = tag in _STRUCK_OUT or "line-through" in (dict(attrs).get("style") or "")
        if self._struck[:1] == [tag] or (strikes and not self._struck and tag not in ("img", "hr")):
            self._struck.append(tag)
        self._tag(tag, 1)

    def handle_endtag(self, tag: str) -> None:
        if self._struck[:1] == [tag]:
            self._struck.pop()
        self._tag(tag, -1)

    def handle_data(self, data: str) -> None:
        if any(self._inside[tag] for tag in _HIDDEN):
            return
        self.length += sum(map(len, data.split()))
        if self._struck:  # The marks make the order parser ask about this text instead of obeying it.
            data = re.sub(r"[^\s,;](?:[^,;\n]*[^\s,;])?", r"~~\g<0>~~", data)
        if not self._inside["pre"]:
            if data.strip(" \t\r\n") or self._line[-1:] != ["\t"]:
                self._line.append(re.sub(r"[ \t\r\n]+", " ", data))
            return
        first, *rest = data.split("\n")
        self._line.append(first)
        for line in rest:
            self.end_line(even_if_empty=True)
            self._line.append(line)


def strikes_out(html: str) -> bool:
    return bool(_STRIKING.search(html))


def html_to_text(html: str, enough: int) -> str:
    """Stops early once there are more than `enough` characters of text."""
    writer = _TextWriter()
    # Python's parser raises on a marked section that it does not know, and Word writes such sections.
    html = re.sub(r"<!\[[^<>]{0,200}>?", "", html)
    # The parser takes quadratic time on tags that are never closed, so they are made plain text.
    closed, bracket, rest = html.rpartition(">")
    html = closed + bracket + rest.replace("<", "&lt;")
    for start in range(0, len(html), _CHUNK):
        writer.feed(html[start : start + _CHUNK])
        if writer.length > enough:
            break
    writer.close()
    writer.end_line()
    return "\n".join(writer.lines) + "\n"
