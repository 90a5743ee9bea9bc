"""The table of one side's row values, step by step from its players' levels to its chances."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from engine.match.record import RowValueStep, TeamRecord
from engine.players import Row
from gui.base.context import Context
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from gui.widgets.theme import Tone
from model.matches.text import row_name, step_name
from resources.i18n import N_, _

_EXPLANATIONS: dict[str, str] = {
    RowValueStep.LEVELS: N_("R1: the effective levels of the row's players, added up."),
    RowValueStep.RATIO: N_(
        "R2: no field row may outweigh the weaker of the other two by more than the ratio."
    ),
    RowValueStep.BONUSES: N_("R3: home advantage, hardness and other bonuses are added."),
    RowValueStep.RATIO_AGAIN: N_("R4: the ratio between the field rows is checked once more."),
    RowValueStep.FACTOR: N_("R5: in the cup, each row is multiplied by a factor of its own."),
    RowValueStep.CARDS: N_("R6: a player sent off weakens his row. These values play the 90 minutes."),
    RowValueStep.EXTRA_CARDS: N_("X2: the values from before the cards, less the players sent off."),
    RowValueStep.TIRED: N_("X3: all but the keeper tire. These values play extra time."),
}


class RowValueLine(NamedTuple):
    title: str
    values: Mapping[Row, int]
    before: Mapping[Row, int] | None = None  # If the line is a step, these are the values before it.
    points: bool = False  # The line shows points that the next step adds, not row values.
    explanation: str = ""

    def text(self, row: Row) -> str:
        if row not in self.values:
            return ""
        return f"{self.values[row]:+}" if self.points else str(self.values[row])

    def tone(self, row: Row) -> Tone:
        if self.before is None:
            return "muted" if self.points else "text"
        change = self.values[row] - self.before[row]
        return "good" if change > 0 else "danger" if change < 0 else "text"


def _lines(team: TeamRecord) -> Iterator[RowValueLine]:
    before = None
    for step in team.steps:
        if step.step == RowValueStep.BONUSES:
            given = (
                (_("Home advantage"), team.home),
                (_("Hardness"), team.hardness),
                (_("Other bonuses"), team.bonuses),
            )
            yield from (RowValueLine(title, points, points=True) for title, points in given if points)
        yield RowValueLine(step_name(step.step), step.values, before, explanation=_(_EXPLANATIONS[step.step]))
        before = step.values
        if step.step == RowValueStep.CARDS and team.chances:
            yield RowValueLine(_("Chances"), team.chances)
    if team.extra_chances:
        yield RowValueLine(_("Chances in extra time"), team.extra_chances)


def _column(row: Row) -> Column[RowValueLine]:
    return Column(
        row,
        lambda line: line.values.get(row),
        text=lambda line: line.text(row),
        tone=lambda line: line.tone(row),
        align="centre",
        stretch=True,
        explanation=row_name(row),
    )


class RowValues(Table[RowValueLine]):
    def __init__(self, context: Context) -> None:
        title: Column[RowValueLine] = Column(
            _("Step"),
            lambda line: line.title,
            tone=lambda line: "muted" if line.points else "text",
            tip=lambda line: line.explanation,
        )
        super().__init__(context, [title, *map(_column, Row)], name=_("Row values"), sortable=False, fit=True)

    def set(self, team: TeamRecord) -> None:
        self.set_rows(_lines(team))
