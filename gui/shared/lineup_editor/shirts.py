"""Paints a player on the pitch: a shirt with his effective level, and his name below."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen

from engine.players import Row
from gui.shared.lineup_editor.edited_lineup import Shirt
from gui.widgets.table_cells import derived_font

NAME_HEIGHT = 20
# The grass is dark in both themes, so the same colours serve for both.
WHITE = QColor("#ffffff")
FAINT_WHITE = QColor(255, 255, 255, 150)
_CAPTAIN = QColor("#ffd66b")
_INK = QColor("#14231b")
_KEEPER, _OUT_OF_POSITION, _STRUCK_OUT = QColor("#bfe3ff"), QColor("#ffc873"), QColor("#8d9a93")
_RED, _BLUE, _VIOLET = QColor("#d93a35"), QColor("#2b6cc4"), QColor("#8a4fd0")
_CENTRE = Qt.AlignmentFlag.AlignCenter


def _outline() -> QPainterPath:
    path = QPainterPath(QPointF(-6, -15))
    for x, y in (
        (-19, -10),
        (-15.5, -0.5),
        (-11, -2.5),
        (-11, 16),
        (11, 16),
        (11, -2.5),
        (15.5, -0.5),
        (19, -10),
        (6, -15),
    ):
        path.lineTo(x, y)
    path.quadTo(0, -8, -6, -15)
    return path


def name_area(slot: QRect) -> QRect:
    return QRect(slot.left(), slot.center().y() + 10, slot.width(), NAME_HEIGHT)


def remove_area(slot: QRect) -> QRect:
    return QRect(min(slot.center().x() + 20, slot.right() - 16), slot.center().y() - 29, 16, 16)


def _disc(painter: QPainter, font: QFont, x: float, y: float, text: str, fill: QColor, ink: QColor) -> None:
    disc = QRectF(x - 7.5, y - 7.5, 15, 15)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    painter.drawEllipse(disc)
    painter.setFont(derived_font(font, bold=True, scale=0.8))
    painter.setPen(ink)
    painter.drawText(disc, _CENTRE, text)


def _paint_jersey(painter: QPainter, font: QFont, fill: QColor | None, text: str) -> None:
    """Paint a jersey centred on the origin. Without a fill, only a dashed outline is drawn."""
    if fill is None:
        painter.setPen(QPen(FAINT_WHITE, 1.2, Qt.PenStyle.DashLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
    else:
        painter.setPen(
            QPen(fill, 1.5, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
        )
        painter.setBrush(fill)
    painter.drawPath(_outline())
    painter.setFont(derived_font(font, bold=True, scale=1.12))
    painter.setPen(WHITE if fill is None else _INK)
    painter.drawText(QRectF(-15, -10, 30, 24), _CENTRE, text)


def paint_shirt(painter: QPainter, font: QFont, slot: QRect, shirt: Shirt) -> None:
    fill = _OUT_OF_POSITION if shirt.out_of_position else _KEEPER if shirt.row == Row.T else WHITE
    painter.save()
    painter.translate(slot.center().x() + 1, slot.center().y() - 8)
    _paint_jersey(
        painter,
        font,
        None if shirt.place is None else _STRUCK_OUT if shirt.struck_out else fill,
        str(shirt.level),
    )
    for number, mark in enumerate(shirt.role_marks):
        _disc(
            painter,
            font,
            -19,
            9 - 15 * number,
            mark,
            _CAPTAIN if mark == "C" else _INK,
            _INK if mark == "C" else WHITE,
        )
    player = shirt.player
    marks = [("!", _RED)] * shirt.struck_out + [("D", _VIOLET)] * shirt.doped
    marks += [("H", _BLUE)] * (player is not None and player.hoeness)
    for number, (mark, colour) in enumerate(marks):
        _disc(painter, font, 19, 9 - 13 * number, mark, colour, WHITE)
    painter.restore()
    name_font = derived_font(font, scale=0.95)
    name_font.setStrikeOut(shirt.struck_out)
    name_font.setItalic(shirt.place is None)
    painter.setFont(name_font)
    painter.setPen(WHITE if shirt.place is not None and not shirt.struck_out else QColor(255, 255, 255, 190))
    name = painter.fontMetrics().elidedText(shirt.name, Qt.TextElideMode.ElideRight, slot.width() - 2)
    painter.drawText(name_area(slot), _CENTRE, name)


def paint_free_place(painter: QPainter, slot: QRect) -> None:
    ring = QRectF(slot.center().x() - 11, slot.center().y() - 19, 24, 24)
    painter.setPen(QPen(FAINT_WHITE, 1.2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(ring)
    middle = ring.center()
    painter.drawLine(middle - QPointF(5, 0), middle + QPointF(5, 0))
    painter.drawLine(middle - QPointF(0, 5), middle + QPointF(0, 5))


def paint_remove(painter: QPainter, font: QFont, slot: QRect) -> None:
    middle = remove_area(slot).toRectF().center()
    _disc(painter, font, middle.x(), middle.y(), "×", _INK, WHITE)
