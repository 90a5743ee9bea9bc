"""The History tab of a club's page: its seasons, opponents, line-ups, players and chronicle."""

from collections.abc import Callable
from functools import partial

from gui.base.context import Context
from gui.screens.clubs.history.club_panel import ClubPanel
from gui.screens.clubs.history.meetings import MeetingsPanel
from gui.shared.lists.columns import TITLE_TONES, balance_columns, date_column, difference_column
from gui.shared.lists.long_list import LongList
from gui.shared.lists.player_totals import total_columns
from gui.shared.lists.tabs import LazyTabs
from gui.widgets.buttons import button
from gui.widgets.labels import Badge, ElidedLabel
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from gui.widgets.table_panel import TablePanel
from model.history.club import ChronicleLine, ClubSeason, chronicle, club_seasons
from model.history.head_to_head import HeadToHead, head_to_head
from model.history.lists import Ranking, player_totals
from model.tables.states import TitleKind
from resources.i18n import _, plural

_LINEUPS = 2  # The index of the tab "Line-ups".


def _outcome(line: ClubSeason) -> list[Badge]:
    names = {TitleKind.CHAMPION: _("Champion"), TitleKind.CUP: _("Cup")}
    badges = [
        Badge(names.get(won.title, won.division), TITLE_TONES.get(won.title, "muted"), won.text)
        for won in line.titles
        if won.title != TitleKind.DIVISION
    ]
    moves = {
        "promoted": Badge("↑", "good", _("Promotion")),
        "relegated": Badge("↓", "danger", _("zone|Relegation")),
    }
    return badges + ([moves[line.move]] if line.move else [])


class SeasonsPanel(ClubPanel):
    def __init__(self, context: Context, club_id: int) -> None:
        super().__init__(context, club_id)
        columns: list[Column[ClubSeason]] = [
            Column(_("Season"), lambda s: s.season, tip=lambda s: s.name),
            Column(_("Division"), lambda s: s.division, badges=_outcome, stretch=True),
            Column(
                _("Rank"),
                lambda s: s.rank and (s.level, s.rank),
                text=lambda s: str(s.rank or ""),
                align="right",
                bold=True,
            ),
            *balance_columns(lambda s: s.balance),
            Column(_("Cup"), lambda s: s.cup, explanation=_("The last stage it reached")),
            Column(_("Manager"), lambda s: s.manager, tone=lambda _s: "muted"),
        ]
        self.table = Table(context, columns, name=_("Seasons"), key=lambda s: s.season)
        self.summary = ElidedLabel(tone="muted")
        self.body.addWidget(TablePanel(self.table, self.summary))

    def refresh(self) -> None:
        seasons = club_seasons(self.context.league, self.club_id)
        self.table.set_rows(seasons)
        titles = [won.title for season in seasons for won in season.titles]
        parts = [plural("{n} season", "{n} seasons", len(seasons))]
        if count := titles.count(TitleKind.CHAMPION):
            parts.append(plural("{n} championship", "{n} championships", count))
        if count := titles.count(TitleKind.CUP):
            parts.append(plural("{n} cup", "{n} cups", count))
        self.summary.setText(" · ".join(parts))


class OpponentsPanel(ClubPanel):
    def __init__(self, context: Context, show_meetings: Callable[[int], object], club_id: int) -> None:
        super().__init__(context, club_id)
        self._show_meetings = show_meetings
        columns: list[Column[HeadToHead]] = [
            Column(_("Opponent"), lambda line: line.name, stretch=True),
            *balance_columns(lambda line: line.balance),
            difference_column(lambda line: line.balance),
        ]
        self.table = Table(context, columns, name=_("Head-to-head"), empty=_("No match has been played yet."))
        self.table.row_activated.connect(self._open)
        self.open_button = button(_("Matches and line-ups"), self._open, icon="pitch")
        self.body.addWidget(TablePanel(self.table, self.open_button))

    def refresh(self) -> None:
        self.table.set_rows(head_to_head(self.context.league, self.club_id))
        self.open_button.setEnabled(bool(self.table.rows))

    def _open(self) -> None:
        if line := self.table.current or next(iter(self.table.rows), None):
            self._show_meetings(line.id)


class ClubPlayersPanel(ClubPanel):
    def __init__(self, context: Context, club_id: int) -> None:
        super().__init__(context, club_id)
        columns = total_columns(Ranking.MATCHES, all_time=True, club=False)
        self.table = Table(context, columns, name=_("Players"), empty=_("No match has been played yet."))
        self.list = LongList(self.table)
        self.body.addWidget(self.list)

    def refresh(self) -> None:
        fetch = partial(player_totals, self.context.league, Ranking.MATCHES, club_id=self.club_id)
        self.list.load(lambda limit: fetch(limit=limit))


class ChroniclePanel(ClubPanel):
    def __init__(self, context: Context, club_id: int) -> None:
        super().__init__(context, club_id)
        columns: list[Column[ChronicleLine]] = [
            date_column(lambda line: (line.season, line.round)),
            Column(_("What happened"), lambda line: line.text, stretch=True),
            Column(_("Note"), lambda line: line.note, tip=lambda line: line.note, tone=lambda _line: "muted"),
        ]
        empty = _("Titles, promotions, new names and new managers will stand here.")
        self.table = Table(
            context,
            columns,
            name=_("Chronicle"),
            empty=empty,
            stripe=lambda line: None if line.round else "good",
        )
        self.body.addWidget(TablePanel(self.table))

    def refresh(self) -> None:
        self.table.set_rows(chronicle(self.context.league, self.club_id))


class ClubHistoryPanel(ClubPanel):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.tabs: LazyTabs[ClubPanel] = LazyTabs(
            {
                _("Seasons"): lambda: SeasonsPanel(context, self.club_id),
                _("Head-to-head"): lambda: OpponentsPanel(context, self.show_meetings, self.club_id),
                _("Line-ups"): lambda: MeetingsPanel(context, self.club_id),
                _("Players"): lambda: ClubPlayersPanel(context, self.club_id),
                _("Chronicle"): lambda: ChroniclePanel(context, self.club_id),
            }
        )
        self.body.addWidget(self.tabs)

    def refresh(self) -> None:
        for panel in self.tabs.built.values():
            panel.show_club(self.club_id)

    def show_meetings(self, opponent_id: int) -> None:
        panel = self.tabs.panel(_LINEUPS)
        assert isinstance(panel, MeetingsPanel)
        panel.show_opponent(opponent_id)
        self.tabs.setCurrentIndex(_LINEUPS)
        panel.table.setFocus()
