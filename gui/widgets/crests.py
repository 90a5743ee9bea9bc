"""Draws crests in the window."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap
from PySide6.QtWidgets import QLabel

from model.clubs.crest_design import Crest
from model.clubs.crest_shapes import SIDE, crest_patches

_SHARPNESS = 2  # Crests are drawn with this many pixels to a point, for dense screens.


def crest_pixmap(crest: Crest, size: int) -> QPixmap:
    return QPixmap.fromImage(_crest_image(crest, size))


@lru_cache(maxsize=256)
def _crest_image(crest: Crest, size: int) -> QImage:
    side = size * _SHARPNESS
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        if crest.picture:
            picture = QImage.fromData(crest.picture).scaled(
                side, side, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            )
            place = QRectF(QPointF(), QSizeF(picture.size()))
            place.moveCenter(QPointF(side / 2, side / 2))
            painter.drawImage(place, picture)
        else:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.scale(side / SIDE, side / SIDE)
            for colour, corners in crest_patches(crest):
                painter.setBrush(QColor(colour))
                painter.drawPolygon([QPointF(x, y) for x, y in corners])
    image.setDevicePixelRatio(_SHARPNESS)
    return image


class CrestLabel(QLabel):
    def __init__(self, size: int) -> None:
        super().__init__()
        self.setFixedSize(size, size)

    def show_crest(self, crest: Crest) -> None:
        self.setPixmap(crest_pixmap(crest, self.width()))
