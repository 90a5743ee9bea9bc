"""The tabs for scorers, appearances, cards, fairness and the all-time table."""

from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from PySide6.QtWidgets import QComboBox

from gui.base.context import Context
from gui.base.screen import Panel
from gui.shared.lists.columns import (
    balance_columns,
    count_column,
    difference_column,
)
from gui.shared.lists.long_list import LongList, replace_entries, table_choice
from gui.shared.lists.player_totals import total_columns
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from gui.widgets.table_panel import TablePanel
from model.clubs.career_totals import Scope
from model.history.lists import (
    AllTimeLine,
    ClubFairness,
    Ranking,
    all_time_table,
    club_fairness,
    division_levels,
    player_totals,
)
from model.league.calendar import season_numbers
from model.odds.text import decimal_text
from resources.i18n import N_, _

T = TypeVar("T")
_ALL_TIME, _RUNNING = 0, -1
_EMPTY = {
    Ranking.GOALS: N_("Nobody has scored yet."),
    Ranking.MATCHES: N_("No match has been played yet."),
    Ranking.CARDS: N_("Nobody has seen a card yet."),
}


def _itself(line: T) -> T:
    return line


class _PeriodPanel(Panel):
    """The base class of a list that covers one season or all time, and one competition or all."""

    def _add_choices(self, table: Table[Any]) -> tuple[QComboBox, QComboBox]:
        self.season = table_choice(_("Season"), table, self.invalidate)
        scopes = {Scope.ALL: _("All matches"), Scope.LEAGUE: _("League matches"), Scope.CUP: _("Cup matches")}
        self.scope = table_choice(
            _("Competition"), table, self.invalidate, *((text, s.value) for s, text in scopes.items())
        )
        return self.season, self.scope

    def _period(self) -> tuple[int | None, Scope]:
        running, *ended = reversed(season_numbers(self.context.league))
        seasons = [(_("Season {n}", n=number), number) for number in ended]
        replace_entries(
            self.season, [(_("Season {n}", n=running), _RUNNING), (_("All time"), _ALL_TIME), *seasons]
        )
        chosen = self.season.currentData()
        return running if chosen == _RUNNING else chosen or None, Scope(self.scope.currentData())


class PlayerRankingPanel(_PeriodPanel):
    def __init__(self, context: Context, ranking: Ranking, title: str) -> None:
        super().__init__(context)
        self._ranking, self._title, self._all_time = ranking, title, False
        self.table = Table(
            context, total_columns(ranking, all_time=False), name=title, empty=_(_EMPTY[ranking])
        )
        self.list = LongList(self.table, *self._add_choices(self.table))
        self.body.addWidget(self.list)

    def refresh(self) -> None:
        season, scope = self._period()
        if self._all_time != (season is None):
            self._all_time = season is None
            self.table.set_columns(total_columns(self._ranking, all_time=self._all_time))
        self.table.name = f"{self._title}, {self.season.currentText()}"
        fetch = partial(player_totals, self.context.league, self._ranking, season, scope)
        self.list.load(lambda limit: fetch(limit=limit))


class FairnessPanel(_PeriodPanel):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._columns: list[Column[ClubFairness]] = [
            Column(_("Rank"), lambda c: c.rank),
            Column(_("Club"), lambda c: c.name, link=lambda c: ("club", c.id), stretch=True),
            Column(_("Division"), lambda c: c.division, tone=lambda _c: "muted", stretch=True),
            Column(_("Matches"), lambda c: c.matches),
            count_column(_("block|Yellow"), lambda c: c.yellow, "warning"),
            count_column(_("block|Red"), lambda c: c.red, "danger"),
            Column(_("Points"), lambda c: c.points, explanation=_("Discipline points")),
            Column(
                _("Per match"), lambda c: c.per_match, text=lambda c: decimal_text(c.per_match, 2), bold=True
            ),
        ]
        self.table = Table(context, self._columns, name=_("Fairness"), empty=_(_EMPTY[Ranking.MATCHES]))
        self.body.addWidget(TablePanel(self.table, *self._add_choices(self.table)))

    def refresh(self) -> None:
        season, scope = self._period()
        columns = [column for column in self._columns if season or column.title != _("Division")]
        if columns != self.table.source.columns:
            self.table.set_columns(columns)
        self.table.set_rows(club_fairness(self.context.league, season, scope))


def _unless_unknown(column: Column[AllTimeLine]) -> Column[AllTimeLine]:
    return replace(column, text=lambda line: str(column.value(line)) if line.has_balance else "–")


class AllTimePanel(Panel):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        balance: list[Column[AllTimeLine]] = balance_columns(_itself)
        played, *outcomes, goals = balance
        columns: list[Column[AllTimeLine]] = [
            Column(_("Rank"), lambda c: c.rank),
            Column(
                _("Club"), lambda c: c.name, link=lambda c: ("club", c.id) if c.id else None, stretch=True
            ),
            Column(_("Seasons"), lambda c: c.seasons),
            replace(played, value=lambda c: c.played),
            *map(_unless_unknown, outcomes),
            goals,
            difference_column(_itself),
            Column(
                _("Points"),
                lambda c: c.points,
                bold=True,
                explanation=_("As they are counted today, without deductions"),
            ),
        ]
        self.table = Table(context, columns, name=_("All-time table"), empty=_(_EMPTY[Ranking.MATCHES]))
        self.level = table_choice(_("Division"), self.table, self.invalidate)
        self.body.addWidget(TablePanel(self.table, self.level))

    def refresh(self) -> None:
        levels = [(name, level) for level, name in division_levels(self.context.league).items()]
        replace_entries(self.level, [*levels, (_("All divisions"), 0)])
        self.level.setVisible(len(levels) > 1)
        self.table.set_rows(all_time_table(self.context.league, self.level.currentData() or None))
