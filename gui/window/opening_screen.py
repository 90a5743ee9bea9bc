"""What the window shows while the file with which the program was started is being opened."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPaintEvent

from gui.base.context import Context
from gui.base.screen import Screen
from gui.widgets.cards import EmptyState
from resources.i18n import _


class OpeningScreen(Screen):
    """It calls `open_file` once it has been painted. Loading the model takes longer than the rest of the start."""

    def __init__(self, context: Context, path: Path, open_file: Callable[[], None]) -> None:
        super().__init__(context)
        self.body.addWidget(EmptyState(_("Opening {name}…", name=path.name), icon="open"))
        self._waiting = [open_file]

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._waiting:
            QTimer.singleShot(0, self.context, self._waiting.pop())
