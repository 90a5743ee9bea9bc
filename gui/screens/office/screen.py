"""The Office screen, with tabs for training, the market, conditions, the accounts, the grid, titles and club life."""

from PySide6.QtWidgets import QTabWidget

from gui.base.context import Context
from gui.base.screen import Screen
from gui.screens.office.accounts import AccountsTab
from gui.screens.office.club_life import ClubLifeTab
from gui.screens.office.grid import GridTab
from gui.screens.office.market import MarketTab
from gui.screens.office.titles_and_names import TitlesAndNamesTab
from gui.screens.office.training import TrainingTab
from gui.shared.conditions_panel import ConditionsPanel
from gui.widgets.labels import escape_ampersands
from model.league.calendar import current_round
from resources.i18n import _

TABS = ("training", "market", "ledger", "grid", "names", "conditions", "club-life")


class OfficeScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Office"))
        self.training, self.market = TrainingTab(context), MarketTab(context)
        self.accounts, self.grid = AccountsTab(context), GridTab(context)
        self.names = TitlesAndNamesTab(context)
        self.conditions = ConditionsPanel(context)
        self.club_life = ClubLifeTab(context)
        self.tabs = QTabWidget()
        for tab, title in (
            (self.training, _("Training and talents")),
            (self.market, _("Transfer market")),
            (self.accounts, _("Accounts")),
            (self.grid, _("Entry grid")),
            (self.names, _("Titles and names")),
            (self.conditions, _("Conditions")),
            (self.club_life, _("Club life")),
        ):
            self.tabs.addTab(tab, escape_ampersands(title))
        self.body.addWidget(self.tabs, 1)
        self.setFocusProxy(self.tabs)
        self.tabs.currentChanged.connect(lambda index: context.remember(TABS[index]))

    def enter(self, tab: str | None = None) -> None:
        if tab in TABS:
            self.tabs.setCurrentIndex(TABS.index(tab))

    def refresh(self) -> None:
        self.header.set(_("Office"), current_round(self.context.league).title)
