"""The panel that shows how a club lined up in the past, against one opponent or against all."""

from collections.abc import Mapping

from PySide6.QtWidgets import QComboBox

from engine.players import FIELD_ROWS, Row
from gui.base.context import Context
from gui.screens.clubs.history.club_panel import ClubPanel
from gui.shared.lists.columns import meeting_columns
from gui.shared.lists.long_list import LongList, replace_entries, table_choice
from gui.widgets.labels import ElidedLabel
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from model.history.club import Balance
from model.history.head_to_head import PastMeeting, PastRow, head_to_head, meetings, past_lineup
from model.matches.text import row_name
from model.names import fold
from resources.i18n import _


def _by_row(figures: Mapping[str, int], rows: tuple[Row, ...]) -> str:
    return "-".join(str(figures.get(row, 0)) for row in rows) if figures else ""


def _meeting_columns() -> list[Column[PastMeeting]]:
    return [
        *meeting_columns(lambda m: m.fixture, lambda m: m.side),
        Column(
            _("Formation"),
            lambda m: _by_row(m.players, (Row.A, *FIELD_ROWS)),
            explanation=_("Players in A, V, M and S"),
        ),
        Column(
            _("Levels"),
            lambda m: sum(m.levels.values()) if m.levels else None,
            text=lambda m: _by_row(m.levels, tuple(Row)),
            align="left",
            explanation=_("The levels in T, A, V, M and S, without hardness and home advantage"),
        ),
    ]


def _row_columns() -> list[Column[PastRow]]:
    def names(line: PastRow) -> str:
        return ", ".join(f"{name} {level}" for name, level in line.players)

    return [
        Column(_("Row"), lambda line: str(line.row), tip=lambda line: row_name(line.row), align="centre"),
        Column(_("Players"), names, tip=names, stretch=True),
        Column(_("Hardness"), lambda line: line.hardness or None, align="right"),
        Column(
            _("side|Home"), lambda line: line.home or None, align="right", explanation=_("Home advantage")
        ),
        Column(
            _("row|Value"), lambda line: line.value, bold=True, explanation=_("The row's value at kick-off")
        ),
    ]


class MeetingsPanel(ClubPanel):
    def __init__(self, context: Context, club_id: int) -> None:
        super().__init__(context, club_id)
        self._wanted: int | None = None
        self.table = Table(
            context, _meeting_columns(), name=_("Line-ups"), empty=_("No match has been played yet.")
        )
        self.table.row_selected.connect(self._show_lineup)
        self.opponent = table_choice(_("Opponent"), self.table, self.invalidate)
        self.opponent.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.opponent.setMinimumContentsLength(18)
        self.balance = ElidedLabel(tone="muted")
        self.list = LongList(self.table, self.opponent, self.balance)
        empty = _("This result has no line-up: it was imported or awarded.")
        self.lineup = Table(context, _row_columns(), name=_("Line-up"), empty=empty, sortable=False, fit=True)
        self.body.addWidget(self.list, 1)
        self.body.addWidget(self.lineup)

    def show_opponent(self, opponent_id: int) -> None:
        self._wanted = opponent_id
        self.list.search.clear()
        self.table.scrollToTop()
        self.invalidate()

    def refresh(self) -> None:
        league = self.context.league
        met = {
            line.id: line
            for line in sorted(head_to_head(league, self.club_id), key=lambda line: fold(line.name))
        }
        replace_entries(
            self.opponent, [(_("All opponents"), 0), *((line.name, line.id) for line in met.values())]
        )
        if self._wanted is not None:
            self.opponent.setCurrentIndex(max(self.opponent.findData(self._wanted), 0))
            self._wanted = None
        opponent = self.opponent.currentData() or None
        self.balance.setText(_balance_text(met[opponent].balance) if opponent else "")
        self.list.load(lambda limit: meetings(league, self.club_id, opponent, limit))
        if self.table.current is None:
            self.table.select(lambda _meeting: True)
        self._show_lineup(self.table.current)

    def _show_lineup(self, meeting: PastMeeting | None) -> None:
        self.lineup.setVisible(meeting is not None)
        if meeting is not None:
            with self.context.attempt():
                self.lineup.set_rows(past_lineup(self.context.league, meeting.id, meeting.side))


def _balance_text(balance: Balance) -> str:
    return _("{won} W, {drawn} D, {lost} L · {scored}:{conceded}", **balance._asdict())
