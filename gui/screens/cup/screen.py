"""The Cup screen: each cup competition with its groups, bracket, matches and winners, and the relegation ties."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QTabWidget

from engine.match.setup import Side
from gui.base.context import Context
from gui.base.screen import Screen
from gui.screens.cup.amateurs import AmateursView
from gui.screens.cup.bracket import BracketView
from gui.screens.cup.competition_dialog import CompetitionDialog
from gui.screens.cup.groups import GroupsView
from gui.shared.form_fields import choice, refill
from gui.widgets.buttons import button, icon_button, primary_button
from gui.widgets.cards import EmptyState, Notice
from gui.widgets.fixtures import fixture_columns
from gui.widgets.labels import Badge
from gui.widgets.layout import boxed, column, scrolled
from gui.widgets.seasons import SeasonChoice
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from gui.widgets.table_panel import TablePanel
from model.competitions.bracket import CupBracket, TieView, cup_bracket, season_editions_of
from model.competitions.definitions import (
    cup_can_follow_rules,
    defined_competitions,
    has_begun,
    redraw_cup,
    remove_competition,
    start_cup,
)
from model.competitions.editions import LEAGUE_CUP
from model.competitions.fixtures import CUP_KINDS, FixtureView
from model.competitions.relegation import relegation_ties
from model.competitions.text import aggregate_text, state_text
from model.history.honours import HonourLine, roll_of_honour
from resources.i18n import _


class CupScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Cup"))
        self._key = LEAGUE_CUP
        self._shown: tuple[int, str] | None = None  # The season and the key of the competition on show.
        self._decided: dict[int, TieView] = {}  # The decided ties, by the id of their last fixture.
        self.competitions = choice(_("Competition"))
        self.competitions.activated.connect(lambda: self._choose(self.competitions.currentData()))
        self.seasons = SeasonChoice(self.invalidate)
        self.edit_button = icon_button("edit", _("Change competition"), lambda: self._ask(self._key))
        self.remove_button = icon_button("trash", _("Remove competition"), self._remove)
        self.new_button = button(_("New competition…"), lambda: self._ask(None), icon="plus")
        self.header.add(
            self.competitions, self.edit_button, self.remove_button, self.seasons, self.new_button
        )
        self.notice = Notice()
        self.redraw = button(_("Draw the cup again"), lambda: context.run(lambda: redraw_cup(context.league)))
        self.notice.body.addWidget(self.redraw)
        self.body.addWidget(self.notice)
        self.tabs = QTabWidget()
        self._add_tabs()
        self.body.addWidget(self.tabs, 1)
        self.setFocusProxy(self.tabs)

    def _add_tabs(self) -> None:
        context = self.context
        self.bracket = BracketView(context)
        self.area = scrolled(self.bracket)
        self.area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.bracket.moved_to.connect(lambda point: self.area.ensureVisible(point.x(), point.y(), 130, 60))
        columns = [Column(_("Round"), lambda f: f.round), *fixture_columns(self._badges, division=False)]
        self.third_place = Table(context, columns, name=_("Match for third place"), sortable=False, fit=True)
        self.start = primary_button(_("Draw the cup"), lambda: context.run(lambda: start_cup(context.league)))
        self.not_drawn = EmptyState(_("No draw yet"), "", icon="cup")
        self._picture = QStackedWidget()
        self._picture.addWidget(boxed(column(self.area, self.third_place)))
        self._picture.addWidget(EmptyState(_("This season has no cup"), "", self.start, icon="cup"))
        self._picture.addWidget(self.not_drawn)
        self.groups = GroupsView(context)
        aggregate: Column[FixtureView] = Column(
            "", aggregate_text, tone=lambda _fixture: "muted", tip=aggregate_text, stretch=True
        )
        self.matches = Table(
            context,
            [*columns[:-1], replace(columns[-1], stretch=False), aggregate],
            name=_("Cup"),
            empty=_("No draw yet"),
        )
        self.amateurs = AmateursView(context)
        winners: list[Column[HonourLine]] = [
            Column(_("Season"), lambda h: h.season),
            Column(_("Club"), lambda h: h.club, link=lambda h: ("club", h.club_id), stretch=True),
            Column(_("Manager"), lambda h: h.manager, tone=lambda _h: "muted"),
        ]
        no_title = _("The first titles come when a season is ended.")
        self.winners = Table(context, winners, name=_("Roll of honour"), empty=no_title)
        waiting = _("Relegation ties are set when the last matchday's round is closed.")
        self.relegation = Table(context, columns, name=_("Relegation ties"), empty=waiting)
        self._groups_page = scrolled(self.groups)
        self.tabs.addTab(self._groups_page, _("Groups"))
        self.tabs.addTab(self._picture, _("Cup bracket"))
        self.tabs.addTab(TablePanel(self.matches), _("Cup matches"))
        self.tabs.addTab(self.amateurs, _("Amateurs"))
        self.tabs.addTab(self.winners, _("Roll of honour"))
        self.tabs.addTab(self.relegation, _("Relegation ties"))

    def enter(self, key: str | None = None) -> None:
        self._key = key or self._key

    def refresh(self) -> None:
        league = self.context.league
        season, defined = self.seasons.season(league), defined_competitions(league)
        played = {key: edition.name for key, edition in season_editions_of(league, season).items()}
        to_come = {
            key: each.name for key, each in defined.items() if self.seasons.is_current and key not in played
        }
        names = played | to_come
        self._key = key = self._key if self._key in names else LEAGUE_CUP
        refill(self.competitions, [(name, each) for each, name in names.items()], key)
        self.competitions.setVisible(len(names) > 1)
        for control in (self.edit_button, self.remove_button):
            control.setVisible(key in defined)
        bracket, relegation = cup_bracket(league, season, key), relegation_ties(league, season)
        state = _("It is played from the next season on.") if key in to_come else state_text(bracket)
        self.header.set(names[key], state if bracket.is_drawn else "")
        self.not_drawn.text.setText(state)
        self.not_drawn.text.show()
        self._picture.setCurrentIndex(0 if bracket.is_drawn else 2 if state else 1)
        self.start.setVisible(self.seasons.is_current)
        is_outdated = key == LEAGUE_CUP and self.seasons.is_current and cup_can_follow_rules(league)
        self.notice.set(_("The rules for the cup have changed since it was drawn.") if is_outdated else "")
        self._decided = {t.fixtures[-1].id: t for t in bracket.ties + relegation if t.fixtures and t.winner}
        self._show_bracket(bracket)
        self.winners.set_rows(roll_of_honour(league, key))
        self.relegation.set_rows(fixture for tie in relegation for fixture in tie.fixtures)
        if self._shown != (season, key):
            in_groups = bracket.groups and not bracket.ties
            self.tabs.setCurrentWidget(self._groups_page if in_groups else self._picture)
        self._shown = season, key

    def _show_bracket(self, bracket: CupBracket) -> None:
        self.bracket.show_bracket(bracket)
        self.third_place.set_rows(bracket.third_place.fixtures if bracket.third_place else ())
        self.third_place.setVisible(bracket.third_place is not None)
        self.groups.show_groups(bracket.groups)
        self.matches.set_rows(reversed(bracket.fixtures))
        self.amateurs.show_amateurs(bracket, is_current=self.seasons.is_current)
        for page, is_used in (
            (self._groups_page, bracket.groups),
            (self._picture, bracket.stages or not bracket.groups),
            (self.amateurs, bracket.amateurs or (bracket.edition.format.amateurs and not bracket.is_drawn)),
            (self.winners, bracket.edition.format.places == 1),
            (self.relegation, bracket.edition.key == LEAGUE_CUP),
        ):
            self.tabs.setTabVisible(self.tabs.indexOf(page), bool(is_used))

    def _choose(self, key: str) -> None:
        self._key = key
        self.context.remember(key)
        self.invalidate()

    def _ask(self, key: str | None) -> None:
        dialog = CompetitionDialog(self.context, key)
        if dialog.ask() and dialog.key:
            self._choose(dialog.key)

    def _remove(self) -> None:
        context, key = self.context, self._key
        text = _("It is played no more. Its earlier seasons and titles stay.")
        if has_begun(context.league, key):
            text = _("It is played to its end this season, and then no more. Its titles stay.")
        if context.confirm(self.competitions.currentText(), text, _("Remove competition"), danger=True):
            context.run(lambda: remove_competition(context.league, key))

    def _badges(self, fixture: FixtureView, side: Side) -> list[Badge]:
        tie = self._decided.get(fixture.id)
        if tie is None or tie.winner is None or tie.winner.id != fixture.club(side).id:
            return []
        if fixture.kind in CUP_KINDS:
            return [Badge(_("tie|Winner"), "good")]
        return [Badge(_("tie|Goes up") if tie.winner == tie.home else _("tie|Stays up"), "good")]
