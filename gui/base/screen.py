"""The base classes of every screen and panel that shows the league."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from gui.base.context import Context
from gui.widgets.header import Header
from resources.i18n import _


class DraftKeeper:
    """A widget that holds something which is not in the league, and keeps it when the language or theme changes.

    Tabs, combo boxes, check boxes, filters and tables of the screen in front are kept without this.
    """

    # Set this if a combo box or check box inside changes a value, and not only what is shown. They are then left alone.
    edits_values = False

    def draft(self) -> Any:
        raise NotImplementedError

    def take_draft(self, draft: Any) -> None:
        """Take what `draft` returned in the widget that this one replaces. It is called before `enter`."""
        raise NotImplementedError


class Panel(QWidget):
    """A widget that refreshes when the league changes: at once if it is visible, or else when next shown."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(0, 0, 0, 0)
        self.body.setSpacing(12)
        self._stale = True
        context.changed.connect(self.invalidate)

    def refresh(self) -> None:
        """Read the league and show it."""

    def invalidate(self) -> None:
        self._stale = True
        if self.isVisible():
            self._refresh_if_stale()

    def shortcut(self, keys: str, slot: Callable[[], object]) -> QShortcut:
        """Add a shortcut that works anywhere in the window while this panel is visible."""
        shortcut = QShortcut(QKeySequence(keys), self)
        shortcut.activated.connect(slot)
        return shortcut

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh_if_stale()

    def _refresh_if_stale(self) -> None:
        if self._stale:
            self._stale = False
            with self.context.attempt():
                self.refresh()


class Screen(Panel):
    """A panel that fills the window beside the sidebar.

    It is built on its first visit or ahead of it, and again when the league, the language or the theme changes.
    """

    def __init__(self, context: Context, title: str = "") -> None:
        super().__init__(context)
        self.header = Header(title)
        self.body.setContentsMargins(22, 14, 22, 18)
        self.body.addWidget(self.header)

    def enter(self, *arguments: Any, **named: Any) -> None:
        """Take the arguments of `Context.go`. This is called on every visit, before `refresh`."""

    def drop_files(self, paths: list[Path]) -> None:
        """Take files that were dropped on the window."""
        self.context.refuse(_("This screen has no use for the file {name}.", name=paths[0].name))

    def shut_down(self) -> None:
        """Stop timers and processes: the screen is about to be destroyed."""
