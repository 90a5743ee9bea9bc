"""The Tables screen: every division's table, the fixtures, and the luck table."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QTabWidget

from gui.base.context import Context
from gui.base.screen import Screen
from gui.screens.tables.division import DivisionCard
from gui.shared.dialogs.table_rulings import deduction_dialog, shared_ranks_dialog
from gui.shared.odds.luck import LuckPanel
from gui.widgets.buttons import button
from gui.widgets.cards import Notice
from gui.widgets.fixtures import fixture_columns
from gui.widgets.layout import clear, column, scrolled
from gui.widgets.seasons import SeasonChoice
from gui.widgets.table import Table
from gui.widgets.table_panel import TablePanel
from model.clubs.crests import club_crests
from model.competitions.fixtures import season_fixtures
from model.competitions.standings import SharedRank, deciding_shared_ranks, league_tables
from model.odds.luck import league_luck
from resources.i18n import _


class TablesScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Tables"))
        self.seasons = SeasonChoice(self.invalidate)
        self.deduct = button(
            _("Deduct points…"), lambda: deduction_dialog(context), role="quiet", icon="minus"
        )
        self.header.add(self.deduct, self.seasons)
        self.ties = Notice()
        self.ties.body.addWidget(button(_("Settle…"), lambda: shared_ranks_dialog(context)))
        self.cards: list[DivisionCard] = []
        self._stack = column(spacing=14)
        self.fixtures = Table(context, fixture_columns(), name=_("Fixtures"))
        self.tabs = QTabWidget()
        self._area = scrolled(self._stack)
        self.tabs.addTab(self._area, _("Tables"))
        self.tabs.addTab(
            TablePanel(self.fixtures, placeholder=_("Club or division")), _("Fixtures and results")
        )
        self.luck = LuckPanel(context)
        self.tabs.addTab(self.luck, _("Luck table"))
        self.tabs.currentChanged.connect(self.invalidate)
        self.body.addWidget(self.ties)
        self.body.addWidget(self.tabs, 1)
        self.setFocusProxy(self.tabs)

    def refresh(self) -> None:
        with self.context.league.read():
            self._show_season()

    def _show_season(self) -> None:
        league = self.context.league
        season = self.seasons.season(league)
        self.header.set(_("Tables"), _("Season {n}", n=season))
        self.deduct.setEnabled(self.seasons.is_current)
        unsettled = (
            [tie for tie in deciding_shared_ranks(league) if not tie.settled]
            if self.seasons.is_current
            else []
        )
        self.ties.set(" ".join(_describe(tie) for tie in unsettled), "warning")
        if self.tabs.currentIndex() == 0:
            self._show_tables(season)
        elif self.tabs.currentIndex() == 1:
            self.fixtures.set_rows(season_fixtures(league, season))
        else:
            self.luck.show_season(season)

    def _show_tables(self, season: int) -> None:
        tables = league_tables(self.context.league, season)
        if is_new := len(tables) != len(self.cards):
            clear(self._stack)
            self.cards = [DivisionCard(self.context) for _table in tables]
            for card in self.cards:
                self._stack.addWidget(card)
            self._stack.addStretch(1)
        luck, crests = league_luck(self.context.league, season), club_crests(self.context.league)
        for card, table, expected in zip(self.cards, tables, luck.tables, strict=True):
            card.show_table(table, expected, crests)
        if (
            is_new
        ):  # Otherwise Qt would paint the cards, then find that they need a scroll bar, and paint again.
            for card in self.cards:
                card.show()
            QApplication.sendEvent(self._area, QEvent(QEvent.Type.LayoutRequest))


def _describe(tie: SharedRank) -> str:
    clubs = ", ".join(club.name for club in tie.clubs)
    return _(
        "{clubs} share rank {rank}. The lot puts them in this order unless you settle it.",
        clubs=clubs,
        rank=tie.rank,
    )
