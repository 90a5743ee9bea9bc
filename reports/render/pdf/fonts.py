"""The bundled fonts, and users' text made safe for them.

reportlab draws a letter that its font lacks as nothing at all, so such letters fall back on DejaVu Sans.
"""

from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Literal
from xml.sax.saxutils import escape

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
def ink(colour: str) -> Color:
    """reportlab would parse the name anew for every line."""
    return HexColor(colour)


@cache
def letters(font: str) -> frozenset[str]:
    """What a font can draw. The first call loads it."""
    # Without asciiReadable only the letters that a document uses are embedded in it.
    loaded = TTFont(font, str(resource_path("fonts", f"{font}.ttf")), asciiReadable=False)
    pdfmetrics.registerFont(loaded)
    return frozenset(chr(code) for code, glyph in loaded.face.charToGlyph.items() if glyph)


@lru_cache(maxsize=1 << 14)
def runs(text: str, font: str) -> tuple[tuple[str, str], ...]:
    """One line of text in pieces, each with a font that has its letters."""
    text = one_line(text)
    if letters(font).issuperset(text):
        return ((font, text),)
    drawable = (_with_font(letter, font) for letter in text)
    return tuple(
        (face, "".join(letter for _face, letter in run)) for face, run in groupby(drawable, itemgetter(0))
    )


def _with_font(letter: str, font: str) -> tuple[str, str]:
    if letter in letters(font):
        return font, letter
    return _with_font(letter, _FALLBACK[font]) if font in _FALLBACK else (font, _UNKNOWN)


@lru_cache(maxsize=1 << 14)
def text_width(text: str, font: str, size: float) -> float:
    return sum(pdfmetrics.stringWidth(run, face, size) for face, run in runs(text, font))


def markup(text: str, font: str) -> str:
    return "".join(
        escape(run) if face == font else f'<font name="{face}">{escape(run)}</font>'
        for face, run in runs(text, font)
    )


@cache
def style(font: str, size: float, colour: str = INK, align: str = "left", after: float = 0) -> ParagraphStyle:
    letters(font)
    return ParagraphStyle(
        font,
        fontName=font,
        bulletFontName=font,
        fontSize=size,
        leading=size * (1.12 if font == DISPLAY else 1.27),
        textColor=ink(colour),
        alignment=_ALIGNMENT[align],
        spaceAfter=after,
        allowWidows=0,
        embeddedHyphenation=int(font == DISPLAY),  # a club's name in its score band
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
    """One line, from x (anchor 0), around it (0.5) or up to it (1). It is narrowed, then shrunk, to fit."""
    if not text:
        return
    width = text_width(text, font, size) if anchor or room else 0
    squeeze = min(1.0, room / width) if room and width else 1.0
    narrow = max(squeeze, 0.8)
    left = x - anchor * width * squeeze
    pen = canvas.beginText(left, y)
    if narrow < 1:
        pen.setTextTransform(narrow, 0, 0, 1, left, y)
    pen.setFillColor(ink(colour))
    *leading, last = runs(text, font)
    for face, run in leading:
        pen.setFont(face, size * squeeze / narrow)
        pen.textOut(run)
    pen.setFont(last[0], size * squeeze / narrow)
    pen.textLine(last[1])  # textOut would measure it again
    canvas.drawText(pen)
