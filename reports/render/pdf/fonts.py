"""The bundled fonts, and users' text made safe for them.

reportlab draws a letter that its font lacks as nothing at all, so such letters fall back on DejaVu Sans.
"""

from functools import cache, lru_cache
from html import escape
from itertools import groupby
from operator import itemgetter
from typing import Literal

from reportlab.lib.colors import Color, HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from reports.render.plain import one_line
from reports.render.shapes import INK
from resources import resource_path

SANS, BOLD, DISPLAY, SERIF = "Roboto-Regular", "Roboto-Bold", "RobotoCondensed-Bold", "Caladea-Regular"
_FALLBACK = {SERIF: SANS, SANS: "DejaVuSans", BOLD: "DejaVuSans-Bold", DISPLAY: "DejaVuSans-Bold"}
_UNKNOWN = "\ufffd"
_ALIGNMENT: dict[str, Literal[0, 1, 2]] = {"left": 0, "center": 1, "right": 2}


@cache
def pdf_colour(colour: str) -> Color:
    """Colours are cached, because reportlab would parse the name again for every line."""
    return HexColor(colour)


@cache
def load_font(font: str) -> frozenset[str]:
    """Register the font with reportlab, and return the characters that it can draw."""
    # Without asciiReadable only the letters that a document uses are embedded in it.
    loaded = TTFont(font, str(resource_path("fonts", f"{font}.ttf")), asciiReadable=False)
    pdfmetrics.registerFont(loaded)
    return frozenset(chr(code) for code, glyph in loaded.face.charToGlyph.items() if glyph)


@lru_cache(maxsize=1 << 14)
def font_runs(text: str, font: str) -> tuple[tuple[str, str], ...]:
    """Split a line of text into pieces, each with a font that has all its characters."""
    text = one_line(text)
    if load_font(font).issuperset(text):
        return ((font, text),)
    drawable = (_with_font(letter, font) for letter in text)
    return tuple(
        (face, "".join(letter for _face, letter in run)) for face, run in groupby(drawable, itemgetter(0))
    )


def _with_font(letter: str, font: str) -> tuple[str, str]:
    if letter in load_font(font):
        return font, letter
    return _with_font(letter, _FALLBACK[font]) if font in _FALLBACK else (font, _UNKNOWN)


@lru_cache(maxsize=1 << 14)
def text_width(text: str, font: str, size: float) -> float:
    return sum(pdfmetrics.stringWidth(run, face, size) for face, run in font_runs(text, font))


def markup(text: str, font: str) -> str:
    return "".join(
        escape(run, quote=False) if face == font else f'<font name="{face}">{escape(run, quote=False)}</font>'
        for face, run in font_runs(text, font)
    )


@cache
def style(font: str, size: float, colour: str = INK, align: str = "left", after: float = 0) -> ParagraphStyle:
    load_font(font)
    return ParagraphStyle(
        font,
        fontName=font,
        bulletFontName=font,
        fontSize=size,
        leading=size * (1.12 if font == DISPLAY else 1.27),
        textColor=pdf_colour(colour),
        alignment=_ALIGNMENT[align],
        spaceAfter=after,
        allowWidows=0,
        embeddedHyphenation=int(font == DISPLAY),  # This lets a club's name beside a score break at a hyphen.
    )


def paragraph(text: str, look: ParagraphStyle) -> Paragraph:
    return Paragraph(markup(text, look.fontName), look)


def draw_line(
    canvas: Canvas,
    text: str,
    x: float,
    y: float,
    font: str,
    size: float,
    colour: str = INK,
    anchor: float = 0,
    room: float = 0,
) -> None:
    """Draw one line that starts at x (anchor 0), is centred on it (0.5) or ends there (1).

    Text that is wider than `room` is first narrowed and then made smaller.
    """
    if not text:
        return
    width = text_width(text, font, size) if anchor or room else 0
    squeeze = min(1.0, room / width) if room and width else 1.0
    narrow = max(squeeze, 0.8)
    left = x - anchor * width * squeeze
    pen = canvas.beginText(left, y)
    if narrow < 1:
        pen.setTextTransform(narrow, 0, 0, 1, left, y)
    pen.setFillColor(pdf_colour(colour))
    *leading, last = font_runs(text, font)
    for face, run in leading:
        pen.setFont(face, size * squeeze / narrow)
        pen.textOut(run)
    pen.setFont(last[0], size * squeeze / narrow)
    pen.textLine(last[1])  # textOut would measure the text again.
    canvas.drawText(pen)
