"""What part of the pitch is seen, and where on the screen."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from engine.bkick.parameters import Parameters

MAX_ZOOM = 8.0
# The width of the border around the pitch, in pitch lengths.
_MARGIN = 0.04


class Camera(NamedTuple):
    origin: complex  # the centre spot on the screen
    scale: float  # pixels to a unit of the pitch
    turn: int  # -1 with the ends swapped

    def point(self, place: complex) -> QPointF:
        seen = self.origin + place * (self.scale * self.turn)
        return QPointF(seen.real, seen.imag)

    def rectangle(self, corner: complex, opposite: complex) -> QRectF:
        return QRectF(self.point(corner), self.point(opposite)).normalized()

    def place(self, point: QPointF) -> complex:
        return (complex(point.x(), point.y()) - self.origin) / (self.scale * self.turn)


def aim_camera(area: QRectF, pitch: Parameters, zoom: float, focus: complex, turn: int) -> Camera:
    """Centres the view on `focus`, as far as that shows nothing beyond the border around the pitch."""
    margin = 2 * _MARGIN * pitch.length
    length, width = pitch.length + margin, pitch.width + margin
    scale = max(zoom * min(area.width() / length, area.height() / width), 0.01)
    free_x, free_y = max(length - area.width() / scale, 0) / 2, max(width - area.height() / scale, 0) / 2
    focus = complex(min(max(focus.real, -free_x), free_x), min(max(focus.imag, -free_y), free_y))
    return Camera(complex(area.center().x(), area.center().y()) - focus * scale * turn, scale, turn)
