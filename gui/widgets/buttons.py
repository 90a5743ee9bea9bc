"""Functions that make buttons. A button calls its slot without arguments."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QToolButton

from gui.widgets import icons
from gui.widgets.labels import escape_ampersands, plain_tip

ButtonRole = Literal["plain", "primary", "danger", "quiet"]
Slot = Callable[[], object]
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Button(QPushButton):
    """A button that takes Enter as well as Space, also outside dialogs, and leaves Up and Down to its parent."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            if not event.isAutoRepeat():
                self.click()
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            event.ignore()
        else:
            super().keyPressEvent(event)


def button(
    text: str, slot: Slot | None = None, *, role: ButtonRole = "plain", icon: str = "", tip: str = ""
) -> QPushButton:
    result = Button(escape_ampersands(text))
    result.setProperty("role", role)
    result.setToolTip(plain_tip(tip))
    result.setAutoDefault(False)
    if icon:
        result.setIcon(
            (icons.spaced_icon if text else icons.icon)(icon, "white" if role == "primary" else None)
        )
        result.setIconSize(QSize(20 if text else 16, 16))
    if slot is not None:
        result.clicked.connect(lambda: slot())
    return result


def primary_button(text: str, slot: Slot | None = None, *, icon: str = "", tip: str = "") -> QPushButton:
    """Make the highlighted button for the next step. A screen shows only one."""
    return button(text, slot, role="primary", icon=icon, tip=tip)


def icon_button(icon: str, tip: str, slot: Slot | None = None) -> QToolButton:
    result = QToolButton()
    result.setIcon(icons.icon(icon))
    result.setIconSize(QSize(18, 18))
    result.setToolTip(plain_tip(tip))
    result.setAccessibleName(tip)
    if slot is not None:
        result.clicked.connect(lambda: slot())
    return result
