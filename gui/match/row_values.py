"""One side's row values, step by step from its players' levels to its chances."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from engine.match.record import Step, TeamRecord
from engine.players import Row
from gui.shell.context import Context
from gui.shell.theme import Tone
from gui.widgets.table import Column, Table
from model.wording.match import row_name, step_name
from resources.i18n import _, later

_EXPLANATIONS: dict[str, str] = {
    Step.LEVELS: later("R1: the effective levels of the row's players, added up."),
    Step.RATIO: later("R2: no field row may outweigh the weaker of the other two by more than the ratio."),
    Step.BONUSES: later("R3: home advantage, hardness and other bonuses are added."),
    Step.RATIO_AGAIN: later("R4: the ratio between the field rows is checked once more."),
    Step.FACTOR: later("R5: in the cup, each row is multiplied by a factor of its own."),
    Step.CARDS: later("R6: a player sent off weakens his row. These values play the 90 minutes."),
    Step.EXTRA_CARDS: later("X2: the values from before the cards, less the players sent off."),
    Step.TIRED: later("X3: all but the keeper tire. These values play extra time."),
}


class Line(NamedTuple):
    title: str
    values: Mapping[Row, int]
    before: Mapping[Row, int] | None = None  # for a step: the values it started from
    points: bool = False  # what goes into the next step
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


def _lines(team: TeamRecord) -> Iterator[Line]:
    before = None
    for step in team.steps:
        if step.step == Step.BONUSES:
            given = (
                (_("Home advantage"), team.home),
                (_("Hardness"), team.hardness),
                (_("Other bonuses"), team.bonuses),
            )
            yield from (Line(title, points, points=True) for title, points in given if points)
        yield Line(step_name(step.step), step.values, before, explanation=_(_EXPLANATIONS[step.step]))
        before = step.values
        if step.step == Step.CARDS and team.chances:
            yield Line(_("Chances"), team.chances)
    if team.extra_chances:
        yield Line(_("Chances in extra time"), team.extra_chances)


def _column(row: Row) -> Column[Line]:
    return Column(
        row,
        lambda line: line.values.get(row),
        text=lambda line: line.text(row),
        tone=lambda line: line.tone(row),
        align="centre",
        stretch=True,
        explanation=row_name(row),
    )


class RowValues(Table[Line]):
    def __init__(self, context: Context, team: TeamRecord) -> None:
        title: Column[Line] = Column(
            _("Step"),
            lambda line: line.title,
            tone=lambda line: "muted" if line.points else "text",
            tip=lambda line: line.explanation,
        )
        super().__init__(context, [title, *map(_column, Row)], name=_("Row values"), sortable=False, fit=True)
        self.set_rows(_lines(team))
