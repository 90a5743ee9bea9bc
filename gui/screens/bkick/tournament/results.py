"""A tournament's tables, and beside them the matches of the team or pairing that is selected."""

from typing import Any

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from engine.bkick.tournament import PairingResult, TeamTotals, TournamentMatch
from gui.base.context import Context
from gui.screens.bkick.tournament import columns
from gui.widgets.labels import ElidedLabel, label
from gui.widgets.layout import boxed, column, row
from gui.widgets.table import Table
from gui.widgets.table_export import sheet_of
from model.bkick import tournament_text as text
from model.bkick.tournament_folder import TournamentResults
from model.spreadsheets.write import Sheet
from resources.i18n import _

# The cross table's columns for the rank and the name come before those of the opponents.
_LEADING_COLUMNS = 2


class TournamentTables(QWidget):
    match_chosen = Signal(object)  # the path of its replay

    def __init__(self, context: Context, results: TournamentResults) -> None:
        super().__init__()
        self._results = results
        nothing = _("No match has been played yet.")
        self.table: Table[TeamTotals] = Table(context, columns.table_columns(results), name=_("Table"))
        self.cross: Table[TeamTotals] = Table(
            context, columns.cross_columns(results), name=_("Cross table"), sortable=False
        )
        self.margins: Table[PairingResult] = Table(
            context, columns.margin_columns(results), name=_("Luck or skill"), empty=nothing
        )
        self.programs: Table[TeamTotals] = Table(
            context, columns.program_columns(results), name=_("Breaches and thinking time")
        )
        self.matches: Table[TournamentMatch] = Table(
            context, columns.match_columns(results), name=_("Matches"), empty=nothing
        )
        self.margins.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 24)
        self.cross.setSelectionBehavior(Table.SelectionBehavior.SelectItems)
        colours = _("Green and red results are unlikely to be luck.")
        timing = _("A program's first answer in a match is not timed, since it includes its start.")
        self._tables: dict[Table[Any], str] = {
            self.table: _(text.TABLE_NOTE),
            self.cross: f"{_(text.CROSS_TABLE_NOTE)} {colours}",
            self.margins: _(text.MARGIN_NOTE),
            self.programs: timing,
        }
        self.tabs = QTabWidget()
        for table, note in self._tables.items():
            table.set_rows(results.pairings_by_rank() if table is self.margins else results.table)
            self.tabs.addTab(boxed(column(table, label(note, "small", tone="muted", wrap=True))), table.name)
            table.selectionModel().currentChanged.connect(self._list_matches)
        self.tabs.currentChanged.connect(self._list_matches)

        self.title = ElidedLabel(role="strong")
        self.title.setFixedHeight(self.tabs.tabBar().sizeHint().height() + 2)
        hint = label(_("Click a match to watch it."), "small", tone="muted", wrap=True)
        side = boxed(column(self.title, self.matches, hint))
        side.setFixedWidth(310)
        self.setLayout(row(self.tabs, side, spacing=14))
        self.matches.setCursor(Qt.CursorShape.PointingHandCursor)
        self.matches.clicked.connect(self._open_clicked)
        self.matches.row_activated.connect(self._open)
        self._list_matches()

    @property
    def shown_table(self) -> Table[Any]:
        return list(self._tables)[self.tabs.currentIndex()]

    def sheets(self) -> list[Sheet]:
        """Each table as a sheet of a workbook, and then all matches, whichever team is selected."""
        tables = [sheet_of(table.name, table.source.columns, table.rows) for table in self._tables]
        return [*tables, text.matches_sheet(self._results)]

    def _selected_teams(self) -> list[int]:
        table = self.shown_table
        current = table.current
        if isinstance(current, PairingResult):
            return [current.totals.team, current.opponent]
        if current is None:
            return []
        opponent = table.currentIndex().column() - _LEADING_COLUMNS
        if table is self.cross and opponent >= 0:
            return list(dict.fromkeys((current.team, self._results.table[opponent].team)))
        return [current.team]

    def _list_matches(self) -> None:
        teams, names = self._selected_teams(), self._results.plan.names
        wanted = set(teams)
        self.matches.set_rows(m for m in self._results.played if wanted.issubset(m.scheduled.teams))
        self.title.setText(" – ".join(names[team] for team in teams) or _("All matches"))

    def _open_clicked(self, index: QModelIndex) -> None:
        self._open(self.matches.rows[index.row()])

    def _open(self, match: TournamentMatch) -> None:
        self.match_chosen.emit(self._results.replay_path(match))
