"""The table on the dice desk that shows both sides' current row values and chances."""

from typing import NamedTuple

from engine.match.record import Match, TeamRecord
from engine.match.setup import MatchSetup, Side
from engine.players import Row
from gui.base.context import Context
from gui.shared.match.scoreboard import SIDE_TONES
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from model.matches.change_text import points_text
from model.matches.text import row_name, step_name
from resources.i18n import _


class SideLine(NamedTuple):
    side: Side
    club: str
    team: TeamRecord

    @property
    def chances(self) -> dict[Row, int]:
        return dict(self.team.extra_chances or self.team.chances)


def _value_column(row: Row) -> Column[SideLine]:
    return Column(
        row,
        lambda line: line.team.steps[-1].values[row],
        tip=lambda line: "\n".join(f"{step_name(step.step)}: {step.values[row]}" for step in line.team.steps),
        explanation=row_name(row),
    )


class DeskRowValues(Table[SideLine]):
    def __init__(self, context: Context) -> None:
        columns: list[Column[SideLine]] = [
            Column(
                _("Row values"), lambda line: line.club, tone=lambda line: SIDE_TONES[line.side], stretch=True
            ),
            *map(_value_column, Row),
            Column("H", lambda line: line.team.total_hardness, explanation=_("Hardness")),
            Column(
                _("Chances"),
                lambda line: sum(line.chances.values()) if line.chances else None,
                tip=lambda line: points_text(line.chances),
                align="right",
            ),
        ]
        super().__init__(
            context,
            columns,
            name=_("Row values"),
            stripe=lambda line: SIDE_TONES[line.side],
            sortable=False,
            fit=True,
        )

    def set(self, setup: MatchSetup, match: Match) -> None:
        self.set_rows(SideLine(side, setup.team(side).name, match.team(side)) for side in Side)
