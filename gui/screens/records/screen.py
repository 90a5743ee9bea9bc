"""The Records screen, with a tab for each list, for the records and for the roll of honour."""

from functools import partial

from PySide6.QtWidgets import QMenu

from gui.base.context import Context
from gui.base.screen import Panel, Screen
from gui.screens.records.honours import HonoursPanel
from gui.screens.records.lists import AllTimePanel, FairnessPanel, PlayerRankingPanel
from gui.screens.records.records import RecordsPanel
from gui.shared.lists.tabs import LazyTabs
from gui.widgets.buttons import button
from model.history.lists import Ranking
from model.league.calendar import season_numbers
from resources.i18n import _


class RecordsScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Records"))
        rankings = {_("Scorers"): Ranking.GOALS, _("Appearances"): Ranking.MATCHES, _("Cards"): Ranking.CARDS}
        self.tabs: LazyTabs[Panel] = LazyTabs(
            {
                **{
                    title: partial(PlayerRankingPanel, context, ranking, title)
                    for title, ranking in rankings.items()
                },
                _("Fairness"): partial(FairnessPanel, context),
                _("All-time table"): partial(AllTimePanel, context),
                _("Records"): partial(RecordsPanel, context),
                _("Roll of honour"): partial(HonoursPanel, context),
            }
        )
        self.review_button = button(_("Season review"), icon="report")
        self.review_menu = QMenu(self)
        self.review_button.setMenu(self.review_menu)
        self.header.add(self.review_button)
        self.body.addWidget(self.tabs, 1)
        self.setFocusProxy(self.tabs)

    def refresh(self) -> None:
        self.review_menu.clear()
        for number in reversed(season_numbers(self.context.league)):
            self.review_menu.addAction(_("Season {n}", n=number), partial(self._show_review, number))

    def _show_review(self, season: int) -> None:
        from gui.shared.document_preview import show_document
        from reports.documents.season_review import season_review

        league = self.context.league
        show_document(self.context, lambda: season_review(league, season))
