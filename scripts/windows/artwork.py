"""Draws the icon and the installer's picture from the window's icon."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from resources import resource_path

_ICON_SIZES = (256, 64, 48, 40, 32, 24, 20, 16)
_PICTURE_SIZE = (328, 628)  # Twice the size of the welcome page's picture, for screens with small pixels.
_GREEN = "#1b7f4f"


def _icon(size: int) -> Image.Image:
    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(resource_path("icons", "app.svg"))).render(painter)
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))


def write_icon(path: Path) -> None:
    largest, *others = map(_icon, _ICON_SIZES)
    largest.save(path, sizes=[(size, size) for size in _ICON_SIZES], append_images=others)


def write_welcome_picture(path: Path) -> None:
    picture, icon = Image.new("RGB", _PICTURE_SIZE, _GREEN), _icon(_PICTURE_SIZE[0])
    # The half-transparent edge would differ slightly from the green, and scaling would turn that into a line.
    picture.paste(icon, (0, 60), icon.getchannel("A").point([0] * 255 + [255]))
    picture.save(path)
