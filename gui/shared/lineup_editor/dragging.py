"""Drag and drop of a player between the squad table and the pitch."""

from PySide6.QtCore import QMimeData, QPoint, Qt
from PySide6.QtGui import QDrag
from PySide6.QtWidgets import QWidget

from gui.widgets.icons import pixmap

_FORMAT = "application/x-hyper-united-player"


def player_mime(player: int) -> QMimeData:
    data = QMimeData()
    data.setData(_FORMAT, str(player).encode())
    return data


def dragged_player(data: QMimeData) -> int | None:
    text = bytes(data.data(_FORMAT).data())
    return int(text) if text.isdigit() else None


def drag_player(source: QWidget, player: int) -> None:
    drag = QDrag(source)
    drag.setMimeData(player_mime(player))
    drag.setPixmap(pixmap("player", 36, "#e0a800"))
    drag.setHotSpot(QPoint(18, 18))
    drag.exec(Qt.DropAction.MoveAction)
