"""Paints what never moves: grass, lines, boards and goals. They look the same in both themes."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap

from engine.bkick.geometry import goal_kick_spot
from engine.bkick.parameters import Parameters
from engine.bkick.values import AWAY, HOME, forward
from gui.screens.bkick.camera import Camera

SIDE_COLOURS = (QColor("#e5483f"), QColor("#2f74e8"))
GROUND = QColor("#12261c")
_GRASS = (QColor("#2f8150"), QColor("#358a57"))
_CHALK = QColor("#cfe6d7")
_BOARDS = QColor("#e9e2cf")
_STRIPES = 14


def faded(colour: QColor | str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(min(max(opacity, 0.0), 1.0))
    return result


def side_icon(side: int) -> QIcon:
    square = QPixmap(10, 10)
    square.fill(SIDE_COLOURS[side])
    return QIcon(square)


def paint_turf(painter: QPainter, area: QRectF, camera: Camera, pitch: Parameters) -> None:
    corner = complex(pitch.length, pitch.width) / 2
    metre = camera.scale * pitch.length / 100
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillRect(area, GROUND)
    boards = max(0.6 * metre, 2)
    painter.fillRect(camera.rectangle(-corner, corner).adjusted(-boards, -boards, boards, boards), _BOARDS)
    for stripe in range(_STRIPES):
        left = -corner + stripe * pitch.length / _STRIPES
        right = left + complex(pitch.length / _STRIPES, pitch.width)
        painter.fillRect(camera.rectangle(left, right), _GRASS[stripe % 2])

    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(_CHALK, max(0.2 * metre, 1), c=Qt.PenCapStyle.FlatCap, j=Qt.PenJoinStyle.MiterJoin))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawLine(camera.point(-1j * corner.imag), camera.point(1j * corner.imag))
    circle = min(pitch.r_safe, corner.imag) * camera.scale
    painter.drawEllipse(camera.point(0), circle, circle)
    for sign in (-1, 1):
        post, inner = complex(sign * corner.real, pitch.area_width / 2), sign * pitch.area_depth
        outline = (post, post - inner, post.conjugate() - inner, post.conjugate())
        painter.drawPolyline([camera.point(point) for point in outline])
    painter.setBrush(_CHALK)
    for spot in (0j, goal_kick_spot(HOME, pitch), goal_kick_spot(AWAY, pitch)):
        painter.drawEllipse(camera.point(spot), 0.2 * metre, 0.2 * metre)
    for side in (HOME, AWAY):
        _paint_goal(painter, camera, pitch, side, metre)


def _paint_goal(painter: QPainter, camera: Camera, pitch: Parameters, side: int, metre: float) -> None:
    post = complex(-forward(side) * pitch.length / 2, pitch.goal_width / 2)
    depth = -forward(side) * 0.028 * pitch.length
    net = camera.rectangle(post, post.conjugate() + depth)
    painter.fillRect(net, SIDE_COLOURS[side].darker(210))
    painter.setPen(QPen(faded("white", 0.35), 1))
    rows = max(round(net.height() / net.width() * 4), 1)
    heights = [net.top() + net.height() * row / rows for row in range(rows)]
    widths = [net.left() + net.width() * column / 4 for column in range(5)]
    painter.drawLines([QLineF(net.left(), y, net.right(), y) for y in heights])
    painter.drawLines([QLineF(x, net.top(), x, net.bottom()) for x in widths])
    painter.setPen(QPen(QColor("white"), max(0.3 * metre, 1.5)))
    frame = (post, post + depth, post.conjugate() + depth, post.conjugate())
    painter.drawPolyline([camera.point(point) for point in frame])
