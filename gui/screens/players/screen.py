"""The Players screen, which lists the players and finds one by name."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent

from gui.base.context import Context
from gui.base.screen import Screen
from gui.shared.lists.columns import count_column, player_status_badges, span_text
from gui.shared.lists.long_list import LongList, table_choice
from gui.widgets.buttons import ENTER_KEYS
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from gui.widgets.table_panel import SearchField
from model.history.search import NameIndex, PlayerLine, name_index, player_ids, player_lines
from resources.i18n import _, plural


def _columns() -> list[Column[PlayerLine]]:
    return [
        Column(
            _("Player"),
            lambda p: p.name,
            link=lambda p: ("player", p.id),
            badges=lambda p: player_status_badges(p, p.status),
            stretch=True,
        ),
        Column(
            _("Club"),
            lambda p: p.club,
            link=lambda p: ("club", p.club_id),
            stretch=True,
            explanation=_("For a former player, his last club"),
        ),
        Column(_("Rows"), lambda p: p.rows),
        Column(_("Age"), lambda p: p.age, text=lambda p: p.age_text),
        Column(_("Level"), lambda p: p.level, bold=True),
        Column(
            _("Seasons"),
            lambda p: p.first_season,
            text=lambda p: span_text(p.first_season, p.last_season),
            align="right",
            explanation=_("The first and the last in which he played"),
        ),
        count_column(_("Matches"), lambda p: p.matches),
        count_column(_("Goals"), lambda p: p.goals),
    ]


class PlayersScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Players"))
        self._index: NameIndex | None = None
        self.table = Table(context, _columns(), name=_("Players"))
        self.search = SearchField(_("Find any player, former ones too"), self.table)
        self.search.setMinimumWidth(340)
        self.search.installEventFilter(self)
        self.search.textChanged.connect(self._typed)
        entries = ((_("Today's players"), False), (_("Former players"), True))
        self.former = table_choice(_("Players"), self.table, self.invalidate, *entries)
        self.list = LongList(self.table, self.former, search=self.search)
        self.body.addWidget(self.list, 1)
        self.setFocusProxy(self.search)

    def enter(self) -> None:
        self.search.selectAll()

    def refresh(self) -> None:
        self._index = None
        self._show()

    def _typed(self) -> None:
        self.table.scrollToTop()
        self.table.sort_by(-1)
        with self.context.attempt():
            self._show()

    def _show(self) -> None:
        league, typed = self.context.league, self.search.text().strip()
        if typed:
            self._index = self._index or name_index(league)
            ids = self._index.find(typed)
            self.table.empty = _('No player\'s name has "{typed}" in it.', typed=typed)
            count = _("{n} found among today's and former players", n=len(ids))
        else:
            ids = player_ids(league, former=self.former.currentData())
            self.table.empty = _("Nobody so far.")
            count = plural("{n} player", "{n} players", len(ids))
        self.former.setVisible(not typed)
        self.header.set(_("Players"), count)
        self.list.load(lambda limit: player_lines(league, ids[:limit]))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter in the search field opens the best match."""
        key = event.key() if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress else None
        if key in ENTER_KEYS and self.search.text() and self.table.rows:
            self.context.go("player", self.table.rows[0].id)
            return True
        return False
