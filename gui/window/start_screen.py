"""The start screen, from which a league is founded or opened."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDate, QLocale, Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QPushButton, QSizePolicy, QWidget

from gui.base.context import Context
from gui.base.screen import Screen
from gui.widgets.buttons import Button
from gui.widgets.icons import pixmap
from gui.widgets.labels import ElidedLabel, heading, label, muted
from gui.widgets.layout import boxed, clear, column, row
from gui.widgets.theme import colours
from gui.window import file_commands
from gui.window.about import APP_NAME
from gui.window.preferences import recent_leagues
from resources.i18n import _

_RECENT_SHOWN = 4


def _tile(icon: str, title: str, text: QWidget, slot: Callable[[], object], height: int) -> QPushButton:
    tile = Button()
    tile.setProperty("role", "tile")
    tile.setAccessibleName(title)
    tile.setCursor(Qt.CursorShape.PointingHandCursor)
    tile.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    tile.clicked.connect(lambda: slot())
    picture = QLabel()
    picture.setPixmap(pixmap(icon, 30 if height > 60 else 20, colours().accent))
    layout = row(picture, spacing=14)
    layout.addLayout(column(None, ElidedLabel(title, "strong"), text, None, spacing=2), 1)
    layout.setContentsMargins(18, 0, 14, 0)
    layout.addStrut(height)
    tile.setLayout(layout)
    tile.setStyleSheet(f"QPushButton {{ min-height: {height}px; }}")
    return tile


class StartScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        logo = QLabel()
        logo.setPixmap(pixmap("app", 68))
        motto = muted(_("The game master's desk for a football league played by mail."), wrap=False)
        welcome = row(logo, column(None, label(APP_NAME, "figure"), motto, None, spacing=0), None, spacing=18)
        self.tiles: dict[str, QPushButton] = {}
        grid = QGridLayout()
        grid.setSpacing(12)
        choices: tuple[tuple[str, str, str, Callable[[Context], object]], ...] = (
            (
                "play",
                _("Try the sample league"),
                _("36 clubs, with the orders for the next round in."),
                file_commands.try_sample,
            ),
            (
                "plus",
                _("New league"),
                _("Found one, or take over a running league from its lists."),
                file_commands.new_league,
            ),
            (
                "open",
                _("Open a league"),
                _("Choose its file, or drop it on this window."),
                file_commands.choose_league,
            ),
            (
                "ball",
                _("B-KICK"),
                _("Watch two team programs play. It needs no league."),
                lambda c: c.go("bkick"),
            ),
        )
        for number, (icon, title, text, command) in enumerate(choices):
            self.tiles[icon] = _tile(icon, title, muted(text), partial(command, context), 84)
            grid.addWidget(self.tiles[icon], *divmod(number, 2))
        self._recent = column(spacing=6)
        self.recent_tiles: list[QPushButton] = []
        page = boxed(column(welcome, grid, self._recent, spacing=22))
        page.setMaximumWidth(760)
        page.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        centred = row(None, None)
        centred.insertWidget(1, page, 20)
        self.body.addStretch(2)
        self.body.addLayout(centred)
        self.body.addStretch(3)

    def refresh(self) -> None:
        clear(self._recent)
        self.recent_tiles = [
            self._recent_tile(path) for path in recent_leagues(self.context.settings)[:_RECENT_SHOWN]
        ]
        if self.recent_tiles:
            self._recent.addWidget(heading(_("Recent leagues")))
        for tile in self.recent_tiles:
            self._recent.addWidget(tile)
            tile.show()
        self.setFocusProxy(self.recent_tiles[0] if self.recent_tiles else self.tiles["play"])

    def drop_files(self, paths: list[Path]) -> None:
        self.context.open_league(paths[0])

    def _recent_tile(self, path: Path) -> QPushButton:
        changed = datetime.fromtimestamp(path.stat().st_mtime)
        day = QLocale().toString(
            QDate(changed.year, changed.month, changed.day), QLocale.FormatType.ShortFormat
        )
        where = ElidedLabel(f"{day} · {path.parent}", "small", "muted")
        return _tile("clock", path.stem, where, partial(self.context.open_league, path), 50)
