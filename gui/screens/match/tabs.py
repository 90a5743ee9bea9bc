"""Builds the tabs of the match page, for a played match and for one that has no record."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from engine.match.lineup import check_lineup
from engine.match.record import Event, Outcome, Play, Shootout, TeamRecord
from engine.match.setup import Side, Team
from gui.base.context import Context
from gui.screens.match.event_editor import EventEditor
from gui.screens.match.kick_dialog import KickDialog
from gui.screens.match.lineup import LineupView
from gui.screens.match.row_values import RowValues
from gui.shared.match.dice_log import DiceLog
from gui.shared.match.scoreboard import SIDE_TONES
from gui.shared.match.shootout import ShootoutView
from gui.shared.odds.panel import OddsPanel
from gui.widgets.buttons import button
from gui.widgets.fixtures import fixture_columns
from gui.widgets.labels import BadgeLabel, ElidedLabel
from gui.widgets.layout import boxed, column, row, scrolled
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from model.competitions.fixtures import FixtureView, season_fixtures
from model.desk.queries import flagged_players, unused_rolls
from model.league.calendar import open_round
from model.league.settings import current_rules
from model.matches.change_text import MatchDifference, match_differences
from model.matches.lineups import round_plans
from model.matches.re_evaluation import earlier_version
from model.matches.records import PlayedMatch, match_rolls
from model.tables.states import LineupSource
from resources.i18n import _

_FORM_LENGTH = 6


class Tab(NamedTuple):
    """A tab is built when it is first shown. One that has `fill` is kept, and filled anew after each change."""

    build: Callable[[], QWidget]
    fill: Callable[[Any], None] | None = None  # It gets what `build` returned.


TabBuilders = dict[str, Tab]  # The keys are the titles.


class SideTabData(NamedTuple):
    team: Team
    record: TeamRecord
    source: LineupSource
    events: tuple[Event, ...] = ()


def played_tabs(context: Context, played: PlayedMatch) -> TabBuilders:
    setup, match = played.setup, played.match
    sides = {
        side: SideTabData(setup.team(side), match.team(side), played.sources[side], match.events)
        for side in Side
    }
    tabs: TabBuilders = {
        _("Timeline"): Tab(partial(_TimelineTab, context, played), lambda tab: tab.set(played))
    }
    if match.shootout:
        tabs[_("Shootout")] = Tab(partial(_shootout, context, played, match.shootout))
    tabs |= _lineup_tabs(context, sides)
    tabs[_("Dice log")] = Tab(partial(DiceLog, context, played.fixture), partial(_fill_log, context, played))
    if earlier := earlier_version(context.league, played.fixture.id):
        tabs[_("What changed")] = Tab(partial(_changes, context, match_differences(earlier, (setup, match))))
    return tabs


def unplayed_tabs(context: Context, fixture: FixtureView) -> TabBuilders:
    """Return the tabs for a match without a record: one that is still to come, or was imported or awarded."""
    league, tabs = context.league, {}
    now = open_round(league)
    if now and now.id == fixture.round_id and not fixture.result:
        rules = current_rules(league)
        sides = {
            plan.side: SideTabData(plan.team, check_lineup(plan.team, plan.allowance, rules), plan.source)
            for side in Side
            for plan in round_plans(league, fixture.club(side).id)
            if plan.fixture.id == fixture.id
        }
        tabs = _lineup_tabs(context, sides)
    return tabs | {_("Recent form"): Tab(partial(_recent_form, context, fixture))}


class _SideBySide(QWidget):
    """A view of each side, below the side's name."""

    def __init__(self, context: Context, view: Callable[[Context], QWidget]) -> None:
        super().__init__()
        self._names = {side: ElidedLabel("", "strong", SIDE_TONES[side]) for side in Side}
        self._sources = {side: BadgeLabel() for side in Side}
        self._views = {side: view(context) for side in Side}
        halves = row(spacing=16)
        for side in Side:
            title = row(self._names[side], self._sources[side], None)
            halves.addWidget(boxed(column(title, self._views[side], None, spacing=6)), 1)
        self.setLayout(column(scrolled(halves)))

    def set(self, sides: dict[Side, SideTabData], fill: Callable[[Any, SideTabData], None]) -> None:
        sources = {
            LineupSource.STAND_IN: _("Set by the stand-in"),
            LineupSource.STANDING: _("Standing order"),
            LineupSource.LENT: _("Lent from another match"),
        }
        for side, data in sides.items():
            self._names[side].setText(data.team.name)
            self._sources[side].set(sources.get(data.source, ""), "warning")
            self._sources[side].setVisible(data.source in sources)
            fill(self._views[side], data)


def _lineup_tabs(context: Context, sides: dict[Side, SideTabData]) -> TabBuilders:
    def fill_lineup(view: LineupView, side: SideTabData) -> None:
        flagged = flagged_players(context.league, [fielded.player for fielded in side.record.players])
        view.set(side.team, side.record, side.events, flagged)

    def fill_values(view: RowValues, side: SideTabData) -> None:
        view.set(side.record)

    return {
        _("Line-ups"): Tab(
            partial(_SideBySide, context, LineupView), lambda tab: tab.set(sides, fill_lineup)
        ),
        _("Row values"): Tab(
            partial(_SideBySide, context, RowValues), lambda tab: tab.set(sides, fill_values)
        ),
    }


class _Figure(NamedTuple):
    title: str
    home: int
    away: int


class _TimelineTab(QWidget):
    def __init__(self, context: Context, played: PlayedMatch) -> None:
        super().__init__()
        columns: list[Column[_Figure]] = [
            Column("", lambda each: each.home, tone=lambda each: SIDE_TONES[Side.HOME], bold=True),
            Column("", lambda each: each.title, align="centre", stretch=True),
            Column("", lambda each: each.away, tone=lambda each: SIDE_TONES[Side.AWAY], bold=True),
        ]
        self._figures = Table(context, columns, name=_("Chances"), sortable=False, fit=True)
        self._figures.horizontalHeader().hide()
        self._editor, self._odds = EventEditor(context, played), OddsPanel(context)
        aside = scrolled(column(self._odds, self._figures, None))
        aside.setFixedWidth(340)
        self.setLayout(row(self._editor, aside, spacing=14))

    def set(self, played: PlayedMatch) -> None:
        counted: dict[str, Callable[[Event], bool]] = {
            _("Chances"): lambda event: event.play not in (Play.CARD, Play.PENALTY),
            _("Corners and free kicks"): lambda event: event.play in (Play.CORNER, Play.FREE_KICK),
            _("match|Penalties"): lambda event: event.play == Play.PENALTY,
            _("Shots on target"): lambda event: event.outcome in (Outcome.GOAL, Outcome.SAVED),
        }
        home, away = ([event for event in played.match.events if event.side == side] for side in Side)
        self._figures.set_rows(
            _Figure(title, sum(map(counts, home)), sum(map(counts, away)))
            for title, counts in counted.items()
        )
        self._editor.set(played)
        self._odds.set(played)


def _shootout(context: Context, played: PlayedMatch, shootout: Shootout) -> QWidget:
    view = ShootoutView(context)
    flagged = flagged_players(
        context.league, [player for order in shootout.takers.values() for player in order]
    )
    view.set(played.setup, shootout.takers, shootout.kicks, played.rules.shootout_kicks, shootout, flagged)

    def correct() -> None:
        pair = view.table.current
        KickDialog(context, played, shootout, 2 * (pair.id - 1) if pair else 0).ask()

    correct_button = button(_("Correct…"), correct, role="quiet", icon="edit", tip="F2")
    correct_button.setEnabled(bool(shootout.kicks))
    QShortcut(QKeySequence("F2"), view).activated.connect(correct_button.click)
    return boxed(column(view, row(correct_button, None)))


def _fill_log(context: Context, played: PlayedMatch, log: DiceLog) -> None:
    rolls = match_rolls(context.league, played.fixture.id)
    unused = unused_rolls(context.league, played.fixture.id, rolls)
    log.set(played.fixture, played.setup, rolls, unused)


def _changes(context: Context, differences: list[MatchDifference]) -> QWidget:
    columns: list[Column[MatchDifference]] = [
        Column(_("Club"), lambda change: change.club),
        Column(_("What changed"), lambda change: change.topic, bold=True),
        Column(_("Before"), lambda c: c.before, tone=lambda c: "muted", tip=lambda c: c.before, stretch=True),
        Column(_("Now"), lambda change: change.after, tip=lambda change: change.after, stretch=True),
    ]
    empty = _("The match was evaluated again, and went as before.")
    table = Table(context, columns, name=_("What changed"), empty=empty, sortable=False)
    table.set_rows(differences)
    return table


def _recent_form(context: Context, fixture: FixtureView) -> QWidget:
    parts: list[QWidget] = []
    for side in Side:
        club = fixture.club(side)
        season = season_fixtures(context.league, fixture.season, club.id)
        before = [each for each in season[: season.index(fixture)] if each.result]
        table = Table(
            context, fixture_columns(), name=club.name, empty=_("No earlier match this season."), fit=True
        )
        table.set_rows(reversed(before[-_FORM_LENGTH:]))
        parts += [ElidedLabel(club.name, "strong", SIDE_TONES[side]), table]
    return scrolled(column(*parts, None, spacing=6))
