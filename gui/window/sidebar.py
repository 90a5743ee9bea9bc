"""The sidebar: the league's name and round, and a button for each section."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QToolButton

from gui.base.context import Context
from gui.base.places import PLACES, SECTIONS
from gui.widgets.buttons import button
from gui.widgets.icons import icon, pixmap
from gui.widgets.labels import ElidedLabel, plain_tip, shortcut_text
from gui.widgets.layout import column, row
from gui.window.menus import Menus
from resources.i18n import _

_ICON_COLOUR, _DISABLED_ICON_COLOUR = "#c5d6cc", "#466053"


class Sidebar(QFrame):
    """Tab stops at the sidebar only once. The arrow keys move between its buttons."""

    def __init__(self, context: Context, menus: Menus) -> None:
        super().__init__()
        # The name "sidebar" is avoided, because Qt's file dialog has a widget of that name that would get our
        # style.
        self.setObjectName("sections")
        self.setFixedWidth(max(178, self.fontMetrics().horizontalAdvance("n") * 23))
        self.buttons: dict[str, QPushButton] = {}
        self.league_name = ElidedLabel(role="strong")
        self.round_name = ElidedLabel(role="small", tone="muted")
        layout = column(spacing=2)
        layout.setContentsMargins(10, 12, 10, 10)
        self.setLayout(layout)
        logo = QLabel()
        logo.setPixmap(pixmap("app", 28))
        layout.addLayout(
            row(logo, None, self._tool(menus.back, "back"), self._tool(menus.forward, "forward"), spacing=2)
        )
        names = column(self.league_name, self.round_name, spacing=1)
        names.setContentsMargins(2, 8, 0, 0)
        layout.addLayout(names)
        for group in SECTIONS:
            layout.addSpacing(12)
            for section in group:
                hidden = (
                    section.place == "start" if context.has_league else PLACES[section.place].needs_league
                )
                if not hidden:
                    keys = shortcut_text(section.keys)
                    entry = button(" " + _(section.title), partial(context.go, section.place), tip=keys)
                    entry.setIcon(icon(section.icon, _ICON_COLOUR))
                    entry.setIconSize(QSize(18, 18))
                    entry.setCheckable(True)
                    self.buttons[section.place] = entry
                    layout.addWidget(entry)
        layout.addStretch(1)
        if context.has_league:
            layout.addLayout(
                row(self._tool(menus.undo, "undo"), self._tool(menus.redo, "redo"), None, spacing=2)
            )

    def set_names(self, league: str, round_title: str) -> None:
        self.league_name.setText(league)
        self.league_name.setToolTip(plain_tip(league))
        self.round_name.setText(round_title)

    def highlight(self, section: str) -> None:
        for place, entry in self.buttons.items():
            entry.setChecked(place == section)
            entry.setFocusPolicy(Qt.FocusPolicy.TabFocus if place == section else Qt.FocusPolicy.NoFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        entries = list(self.buttons.values())
        focused = next((number for number, entry in enumerate(entries) if entry.hasFocus()), None)
        if focused is not None and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            step = 1 if event.key() == Qt.Key.Key_Down else -1
            entries[(focused + step) % len(entries)].setFocus(Qt.FocusReason.TabFocusReason)
        else:
            super().keyPressEvent(event)

    @staticmethod
    def _tool(action: QAction, name: str) -> QToolButton:
        action.setIcon(icon(name, _ICON_COLOUR, _DISABLED_ICON_COLOUR))
        action.setIconVisibleInMenu(False)
        tool = QToolButton()
        tool.setDefaultAction(action)
        tool.setIconSize(QSize(18, 18))
        tool.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return tool
