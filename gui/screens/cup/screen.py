"""The Cup screen: the cup as a bracket and as a list, and the relegation ties."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QTabWidget

from engine.match.setup import Side
from gui.base.context import Context
from gui.base.screen import Screen
from gui.screens.cup.bracket import BracketView
from gui.widgets.buttons import primary_button
from gui.widgets.cards import EmptyState
from gui.widgets.fixtures import fixture_columns
from gui.widgets.labels import Badge
from gui.widgets.layout import scrolled
from gui.widgets.seasons import SeasonChoice
from gui.widgets.table import Column, Table
from gui.widgets.table_panel import TablePanel
from model.competitions.bracket import CupBracket, TieView, cup_bracket
from model.competitions.definitions import start_cup
from model.competitions.fixtures import CUP_KINDS, FixtureView
from model.competitions.relegation import relegation_ties
from resources.i18n import _, plural


def _state(bracket: CupBracket) -> str:
    if bracket.winner:
        return _("{club} has won the cup.", club=bracket.winner.name)
    due = [f for stage in bracket.stages for tie in stage.ties for f in tie.fixtures if not f.result]
    if due:
        return _("Next: {occasion}, in round {n}", occasion=due[0].occasion, n=due[0].round)
    if level := sum(not tie.winner for stage in bracket.stages for tie in stage.ties):
        return plural(
            "{n} tie is level. Its replay is set when the round is closed.",
            "{n} ties are level. Their replays are set when the round is closed.",
            level,
        )
    return _("The next stage is drawn when the round is closed.") if bracket.stages else ""


class CupScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Cup"))
        self._decided: dict[int, TieView] = {}  # The decided ties, by the id of their last fixture.
        self.seasons = SeasonChoice(self.invalidate)
        self.header.add(self.seasons)
        self.bracket = BracketView(context)
        self.start = primary_button(_("Draw the cup"), lambda: context.run(lambda: start_cup(context.league)))
        self._picture = QStackedWidget()
        self.area = scrolled(self.bracket)
        self.area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.bracket.moved_to.connect(lambda point: self.area.ensureVisible(point.x(), point.y(), 130, 60))
        self._picture.addWidget(self.area)
        self._picture.addWidget(EmptyState(_("This season has no cup"), "", self.start, icon="cup"))
        columns = [Column(_("Round"), lambda f: f.round), *fixture_columns(self._badges, division=False)]
        self.matches = Table(context, columns, name=_("Cup"), empty=_("This season has no cup"))
        waiting = _("Relegation ties are set when the last matchday's round is closed.")
        self.relegation = Table(context, columns, name=_("Relegation ties"), empty=waiting)
        self.tabs = QTabWidget()
        self.tabs.addTab(self._picture, _("Cup bracket"))
        self.tabs.addTab(TablePanel(self.matches), _("Cup matches"))
        self.tabs.addTab(self.relegation, _("Relegation ties"))
        self.body.addWidget(self.tabs, 1)
        self.setFocusProxy(self.tabs)

    def refresh(self) -> None:
        league = self.context.league
        season = self.seasons.season(league)
        bracket, relegation = cup_bracket(league, season), relegation_ties(league, season)
        ties = [tie for stage in bracket.stages for tie in stage.ties]
        self._decided = {tie.fixtures[-1].id: tie for tie in ties + relegation if tie.fixtures and tie.winner}
        self.header.set(_("Cup"), _state(bracket))
        self.bracket.show_bracket(bracket)
        self._picture.setCurrentIndex(0 if bracket.stages else 1)
        self.start.setVisible(self.seasons.is_current)
        self.matches.set_rows(fixture for tie in reversed(ties) for fixture in reversed(tie.fixtures))
        self.relegation.set_rows(fixture for tie in relegation for fixture in tie.fixtures)

    def _badges(self, fixture: FixtureView, side: Side) -> list[Badge]:
        tie = self._decided.get(fixture.id)
        if tie is None or tie.winner is None or tie.winner.id != fixture.club(side).id:
            return []
        if fixture.kind in CUP_KINDS:
            return [Badge(_("tie|Winner"), "good")]
        return [Badge(_("tie|Goes up") if tie.winner == tie.home else _("tie|Stays up"), "good")]
