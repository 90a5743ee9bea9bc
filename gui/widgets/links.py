"""A label that shows a name and opens its page when it is clicked."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QEnterEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QSizePolicy

from gui.widgets.buttons import ENTER_KEYS
from gui.widgets.host import WidgetHost
from gui.widgets.labels import ElidedLabel

# A link is a place and an id, such as ("club", 7). Without an id it leads nowhere.
Link = tuple[str, int | None]


class LinkLabel(ElidedLabel):
    def __init__(self, context: WidgetHost, text: str = "", link: Link | None = None) -> None:
        super().__init__()
        self._context = context
        self.setProperty("role", "link")
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.setIndent(0)
        self.set(text, link)

    def set(self, text: str, link: Link | None) -> None:
        self.setText(text)
        self.link = link if link and link[1] is not None else None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if self.link else Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor if self.link else Qt.CursorShape.ArrowCursor)

    def follow(self) -> None:
        if self.link:
            self._context.go(*self.link)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.setAccepted(event.button() == Qt.MouseButton.LeftButton)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.rect().contains(event.position().toPoint()):
            self.follow()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            self.follow()
        else:
            super().keyPressEvent(event)

    def enterEvent(self, event: QEnterEvent) -> None:
        self._underline(self.link is not None)

    def leaveEvent(self, event: QEvent) -> None:
        self._underline(False)

    def _underline(self, on: bool) -> None:
        font = self.font()
        font.setUnderline(on)
        self.setFont(font)
