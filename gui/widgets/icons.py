"""Line icons from `resources/icons`, in any colour."""

from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QImage, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from gui.widgets.theme import colours
from resources import resource_path

_PIXELS = 72  # Icons are drawn this large, so that they stay sharp at every size in use and on dense screens.


def pixmap(name: str, size: int, colour: str | QColor | None = None, density: int = 2) -> QPixmap:
    return QPixmap.fromImage(_image(name, size, QColor(colour or colours().text).name(), density))


@cache
def _image(name: str, size: int, colour: str, density: int) -> QImage:
    drawing = resource_path("icons", f"{name}.svg").read_text(encoding="utf-8")
    image = QImage(size * density, size * density, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(drawing.replace("currentColor", colour).encode()).render(painter)
    image.setDevicePixelRatio(density)
    return image


def icon(name: str, colour: str | QColor | None = None, disabled: str | None = None) -> QIcon:
    result = QIcon(pixmap(name, _PIXELS, colour, 1))
    result.addPixmap(pixmap(name, _PIXELS, disabled or colours().disabled, 1), QIcon.Mode.Disabled)
    return result


def spaced_icon(name: str, colour: str | None = None) -> QIcon:
    """Make an icon with a margin on its right, because Qt leaves no gap between a button's icon and text.

    The icon is five units wide and four high.
    """
    result = QIcon()
    for mode, ink in ((QIcon.Mode.Normal, colour), (QIcon.Mode.Disabled, colours().disabled)):
        result.addPixmap(QPixmap.fromImage(_spaced_image(name, ink or colours().text)), mode)
    return result


@cache
def _spaced_image(name: str, colour: str) -> QImage:
    """What a copy adds beyond the image's edge is transparent."""
    return _image(name, _PIXELS, QColor(colour).name(), 1).copy(0, 0, _PIXELS * 5 // 4, _PIXELS)


def app_icon() -> QIcon:
    return QIcon(pixmap("app", 256, density=1))
