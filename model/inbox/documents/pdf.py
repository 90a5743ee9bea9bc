"""Reads the text of a PDF with pypdf, with tabs between the cells of a table."""

import io
import logging
import re
from collections import defaultdict
from typing import Any

from pypdf import PageObject, PdfReader, apply_configuration
from pypdf.errors import LimitReachedError

from model.inbox.documents.values import DocumentText, UnreadableDocument, locked, too_costly
from model.inbox.html_to_text import mark_struck
from resources.i18n import _

_OUR_CREATOR = "Hyper-United GM"
_MOST_PAGES = 20
_MOST_CONTENT = 1_000_000  # bytes of unpacked drawing commands, in one stream and on all pages together
_LIMITS = {
    "zlib_maximum_output_length": _MOST_CONTENT,
    "lzw_maximum_output_length": _MOST_CONTENT,
    "run_length_maximum_output_length": _MOST_CONTENT,
    "brotli_maximum_output_length": _MOST_CONTENT,
    "array_based_stream_maximum_output_length": _MOST_CONTENT,
    "zlib_maximum_recovery_input_length": 100_000,
    "page_tree_maximum_entries": 2000,
    "xform_maximum_invocations_per_extraction": 100,
}
_LARGEST_LOGO = 40_000  # square points on the page, which is 7 by 7 cm
_CELL = re.compile(r"\S+(?: {1,2}\S+)*")

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # It would print its warnings on stderr.


def read_pdf(data: bytes) -> DocumentText:
    try:
        with apply_configuration(None, **_LIMITS):
            return _read(_unlocked(data))
    except LimitReachedError:
        raise _too_much_drawing() from None


def _too_much_drawing() -> UnreadableDocument:
    return too_costly(_("1 MB of unpacked drawing commands"))


def _unlocked(data: bytes) -> PdfReader:
    """A file that only forbids printing or copying opens with the empty password."""
    reader = PdfReader(io.BytesIO(data))
    if reader.is_encrypted and not reader.decrypt(""):
        raise locked()
    return reader


def _read(reader: PdfReader) -> DocumentText:
    unread = _("comments or form fields in it") if any(map(_is_annotated, reader.pages)) else ""
    if reader.metadata and reader.metadata.creator == _OUR_CREATOR:
        return DocumentText("", unread, is_ours=True)
    if len(reader.pages) > _MOST_PAGES:
        raise too_costly(_("20 pages"))
    survey, lines = _PageSurvey(), []
    for page in reader.pages:
        if not survey.scan(page):
            continue
        laid_out = page.extract_text(extraction_mode="layout", layout_mode_space_vertically=False)
        found = _with_tabs(laid_out.splitlines())
        struck = survey.struck_lines()
        lines += [mark_struck(line) if _letters(line) in struck else line for line in found]
        if not struck <= set(map(_letters, found)):
            # It is not known which line is struck out, so none of them may count.
            return DocumentText("\n".join(map(mark_struck, lines)).replace("~~~~", "~~"), unread)
        if _letters("".join(found)) != _letters("".join(survey.words)):
            unread = unread or _("some of its text")
    return DocumentText("\n".join(lines), unread or (_("a picture in it") if survey.has_picture else ""))


def _is_annotated(page: PageObject) -> bool:
    return any(note.get_object().get("/Subtype") != "/Link" for note in page.annotations or ())


def _letters(text: str) -> str:
    """The characters of a text in sorted order, since pypdf's two ways to read a page order them differently."""
    return "".join(sorted("".join(text.split())))


def _with_tabs(lines: list[str]) -> list[str]:
    """Turns wide gaps into tabs. In a table, a cell goes to the column that is nearest to it."""
    rows = [list(_CELL.finditer(line)) for line in lines]
    widest = max(rows, key=len, default=[])
    texts = []
    for row in rows:
        places = [min(range(len(widest)), key=lambda x: _distance(widest[x], cell)) for cell in row[:20]]
        if len(widest) < 3 or len(set(places)) < len(row):
            places = list(range(len(row)))
        cells = dict(zip(places, (" ".join(cell[0].split()) for cell in row), strict=True))
        texts.append("\t".join(cells.get(x, "") for x in range(max(places, default=0) + 1)))
    return texts


def _distance(one: re.Match[str], other: re.Match[str]) -> float:
    """Cells of a column start at the same place, or are centred on it."""
    return min(abs(one.start() - other.start()), abs(sum(one.span()) - sum(other.span())) / 2)


class _PageSurvey:
    """Follows the drawing commands of each page. A PDF strikes text out by drawing a line over it."""

    def __init__(self) -> None:
        self.has_picture = False
        self.words: list[str] = []
        self._bytes = 0
        self._texts: defaultdict[int, list[tuple[float, str]]] = defaultdict(list)  # size and text, by height
        self._rules: set[int] = set()  # the heights of horizontal lines
        self._pen = (0.0, 0.0)

    def scan(self, page: PageObject) -> bool:
        """Returns whether the page has text."""
        contents = page.get_contents()
        self._bytes += 0 if contents is None else len(contents.get_data())
        if self._bytes > _MOST_CONTENT:
            raise _too_much_drawing()
        self.words, self._texts, self._rules = [], defaultdict(list), set()
        page.extract_text(visitor_operand_before=self._operation, visitor_text=self._text)
        return bool(self.words)

    def struck_lines(self) -> set[str]:
        return {
            _letters("".join(text for _size, text in texts))
            for y, texts in self._texts.items()
            if any(y + rise in self._rules for rise in range(2, min(round(texts[0][0] / 2), 50) + 1))
        }

    def _text(self, text: str, cm: Any, tm: Any, font: Any, size: float) -> None:
        if text.strip():
            self.words.append(text)
            self._texts[round(_on_page(cm, tm[4], tm[5])[1])].append((abs(size * tm[3] * cm[3]), text))

    def _operation(self, name: bytes, values: Any, cm: Any, tm: Any) -> None:
        if name in (b"m", b"l"):
            start, self._pen = self._pen, _on_page(cm, *values)
            if name == b"l":
                self._line(start, self._pen)
        elif name == b"re":
            x, y, width, height = values
            self._line(_on_page(cm, x, y), _on_page(cm, x + width, y + height))
        elif name in (b"Do", b"INLINE IMAGE"):
            self.has_picture |= abs(cm[0] * cm[3] - cm[1] * cm[2]) > _LARGEST_LOGO

    def _line(self, start: tuple[float, float], end: tuple[float, float]) -> None:
        if abs(end[1] - start[1]) < 2 and abs(end[0] - start[0]) > 3:
            self._rules.add(round((start[1] + end[1]) / 2))


def _on_page(cm: Any, x: float, y: float) -> tuple[float, float]:
    return cm[0] * x + cm[2] * y + cm[4], cm[1] * x + cm[3] * y + cm[5]
