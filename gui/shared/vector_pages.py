"""Paints a page of one of our own PDFs as lines and outlines.

Qt's PDF module can only turn a page into pixels. So this replays the page's operators on a QPainter. It knows
the operators that `reports.render.pdf` writes, and is no reader for other PDFs.
"""

import re
from copy import copy
from dataclasses import dataclass
from io import BytesIO
from typing import Any

from pypdf import PdfReader
from pypdf.generic import ContentStream
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPainterPath, QPen, QRawFont, QTransform

from resources import resource_path

_EM = 1000  # A PDF gives the widths of letters in thousandths of the font's size.
_JOINS = (Qt.PenJoinStyle.MiterJoin, Qt.PenJoinStyle.RoundJoin, Qt.PenJoinStyle.BevelJoin)
Glyphs = dict[int, tuple[QPainterPath, float]]  # The outline and the width, by the letter's code.


@dataclass
class _GraphicsState:
    fill: tuple[float, ...] = (0, 0, 0)
    stroke: tuple[float, ...] = (0, 0, 0)
    width: float = 1
    dash: tuple[float, ...] = ()
    join: int = 0
    font: str = ""
    size: float = 0
    leading: float = 0
    word_space: float = 0

    def pen(self) -> QPen:
        pen = QPen(QColor.fromRgbF(*self.stroke), self.width)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        pen.setJoinStyle(_JOINS[self.join])
        if self.dash:
            pen.setDashPattern([length / self.width for length in self.dash])
        return pen


class VectorPdf:
    def __init__(self, content: bytes) -> None:
        self._reader = PdfReader(BytesIO(content))
        self._fonts: dict[str, Glyphs] = {}
        self.page_count = len(self._reader.pages)

    def paint(self, painter: QPainter, number: int, sheet: QRectF) -> None:
        """Paint the page in the middle of the sheet, as large as it fits."""
        page = self._reader.pages[number]
        points = QSizeF(page.mediabox.width, page.mediabox.height)
        scale = min(sheet.width() / points.width(), sheet.height() / points.height())
        painter.save()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.LosslessImageRendering)
        painter.translate(sheet.center())
        painter.scale(scale, -scale)
        painter.translate(-points.width() / 2, -points.height() / 2)
        _Replay(self, painter, page["/Resources"]).run(page["/Contents"])
        painter.restore()

    def operations(self, stream: Any) -> list[tuple[Any, bytes]]:
        return ContentStream(stream, self._reader, "bytes").operations

    def glyphs(self, font: Any) -> Glyphs:
        """The outlines come from the bundled font, of which the PDF holds a part."""
        name = font["/BaseFont"]
        if name not in self._fonts:
            file = resource_path("fonts", f"{name.partition('+')[2]}.ttf")
            face = QRawFont(str(file), _EM, QFont.HintingPreference.PreferNoHinting)
            letters = font["/ToUnicode"].get_data().decode().partition("beginbfchar")[2]
            upright, widths = QTransform.fromScale(1, -1), font["/Widths"]
            self._fonts[name] = {
                int(code, 16): (upright.map(face.pathForGlyph(glyph)), float(widths[int(code, 16)]))
                for code, letter in re.findall(r"<(\w+)> <(\w+)>", letters)
                for glyph in face.glyphIndexesForString(chr(int(letter, 16) or 32))
            }
        return self._fonts[name]


class _Replay:
    """Runs the operators of a page, or of a form on it."""

    def __init__(self, pdf: VectorPdf, painter: QPainter, resources: Any) -> None:
        self._pdf, self._painter, self._resources = pdf, painter, resources
        self._states, self._path = [_GraphicsState()], QPainterPath()
        self._line, self._advance = QTransform(), 0.0

    def run(self, stream: Any) -> None:
        for operands, code in self._pdf.operations(stream):
            values = [float(each) if isinstance(each, int | float) else each for each in operands]
            operator = code.decode()
            if not (
                self._set(operator, values) or self._draw(operator, values) or self._write(operator, values)
            ):
                raise ValueError(f"The PDF operator {operator} cannot be printed.")

    def _set(self, operator: str, values: list[Any]) -> bool:
        state = self._states[-1]
        match operator:
            case "q":
                self._states.append(copy(state))
                self._painter.save()
            case "Q":
                self._states.pop()
                self._painter.restore()
            case "cm":
                self._painter.setTransform(QTransform(*values), True)
            case "rg":
                state.fill = tuple(values)
            case "RG":
                state.stroke = tuple(values)
            case "w":
                state.width = values[0]
            case "d":
                state.dash = tuple(map(float, values[0]))
            case "j":
                state.join = int(values[0])
            case _:
                return False
        return True

    def _draw(self, operator: str, values: list[Any]) -> bool:
        path, state = self._path, self._states[-1]
        match operator:
            case "m" | "l" | "c" | "re" | "h":
                steps: dict[str, Any] = {
                    "m": path.moveTo,
                    "l": path.lineTo,
                    "c": path.cubicTo,
                    "re": path.addRect,
                    "h": path.closeSubpath,
                }
                steps[operator](*values)
            case "n" | "f" | "f*" | "S" | "B" | "B*":
                path.setFillRule(Qt.FillRule.OddEvenFill if "*" in operator else Qt.FillRule.WindingFill)
                if operator[0] in "fB":
                    self._painter.fillPath(path, QColor.fromRgbF(*state.fill))
                if operator[0] in "SB":
                    self._painter.strokePath(path, state.pen())
                self._path = QPainterPath()
            case "Do":
                shown = self._resources["/XObject"][values[0]]
                self._painter.save()
                if shown["/Subtype"] == "/Form":
                    _Replay(self._pdf, self._painter, shown["/Resources"]).run(shown)
                else:
                    self._painter.scale(1, -1)
                    self._painter.drawImage(QRectF(0, -1, 1, 1), _on_white(shown))
                self._painter.restore()
            case _:
                return False
        return True

    def _write(self, operator: str, values: list[Any]) -> bool:
        state = self._states[-1]
        match operator:
            case "BT" | "ET" | "Tm":
                self._line, self._advance = QTransform(*values), 0
            case "Td" | "T*":
                self._line.translate(*(values or (0, -state.leading)))
                self._advance = 0
            case "Tf":
                state.font, state.size = values
            case "TL":
                state.leading = values[0]
            case "Tw":
                state.word_space = values[0]
            case "Tj":
                self._show(values[0], state)
            case _:
                return False
        return True

    def _show(self, codes: bytes, state: _GraphicsState) -> None:
        glyphs, scale = self._pdf.glyphs(self._resources["/Font"][state.font]), state.size / _EM
        text = QPainterPath()
        for code in codes:
            outline, width = glyphs[code]
            text.addPath(outline.translated(self._advance / scale, 0))
            self._advance += width * scale + state.word_space * (code == ord(" "))
        text = QTransform(self._line).scale(scale, scale).map(text)
        text.setFillRule(Qt.FillRule.WindingFill)
        self._painter.fillPath(text, QColor.fromRgbF(*state.fill))


def _on_white(picture: Any) -> QImage:
    """A crest or logo without its transparency, which some drivers print as black."""
    from PIL import Image

    size = picture["/Width"], picture["/Height"]
    mask = Image.frombytes("L", size, picture["/SMask"].get_data()) if "/SMask" in picture else None
    paper = Image.new("RGB", size, "white")
    paper.paste(Image.frombytes("RGB", size, picture.get_data()), mask=mask)
    pixels = paper.tobytes()
    return QImage(pixels, size[0], size[1], 3 * size[0], QImage.Format.Format_RGB888).copy()
