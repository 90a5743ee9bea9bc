"""Edits one side of a what-if: its levels and points by row, with the resulting row values and chances."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QLineEdit, QSpinBox

from engine.match.record import RowValueStep, TeamRecord
from engine.odds.pairing import TeamSheet
from engine.players import FIELD_ROWS, Row
from gui.widgets.cards import Card
from gui.widgets.labels import ElidedLabel, label, plain_tip, restyle
from gui.widgets.layout import row
from gui.widgets.theme import Tone
from model.errors import Refusal
from model.matches.text import row_name, step_name
from model.odds.team_sheets import MOST_POINTS, parse_levels
from resources.i18n import _, plural

TypedSheet = tuple[list[str], list[int]]  # The texts of the levels, readable or not, and the points.


class SheetEditor(Card):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.body.setSpacing(5)
        self.name, self.summary = ElidedLabel(role="heading"), label(tone="muted")
        self.remarks = ElidedLabel(role="small")
        self.levels: dict[Row, QLineEdit] = {}
        self.hardness: dict[Row, QSpinBox] = {}
        self.home: dict[Row, QSpinBox] = {}
        self.bonuses: dict[Row, QSpinBox] = {}
        self.values: dict[Row, QLabel] = {}
        self.chances: dict[Row, QLabel] = {}
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(6)
        self._grid.setVerticalSpacing(3)
        self._grid.setColumnStretch(1, 1)
        headings = (
            (_("sheet|Levels"), _("The effective level of each player in the row, such as 8 7 7")),
            (_("sheet|Hardness"), ""),
            (_("sheet|Home"), _("sheet|Home advantage")),
            (_("sheet|Bonus"), _("Other bonuses, such as motivation or doping")),
            (_("sheet|Value"), _("The row value at the kick-off")),
            (_("sheet|Chances"), _("The row's chances, before cup factors and cards")),
        )
        for place, (title, tip) in enumerate(headings, 1):
            heading = label(title, "small", tone="muted")
            heading.setToolTip(plain_tip(tip))
            self._grid.addWidget(heading, 0, place)
        for line, each in enumerate(Row, 1):
            self._add_row(line, each)
        self.add(row(self.name, None, self.summary), self._grid, self.remarks)

    def _add_row(self, line: int, each: Row) -> None:
        letter = label(each, "strong")
        letter.setToolTip(plain_tip(row_name(each)))
        self._grid.addWidget(letter, line, 0)
        field = self.levels[each] = QLineEdit(placeholderText=row_name(each), maxLength=60)
        field.setAccessibleName(row_name(each))
        field.textChanged.connect(self.changed)
        self._grid.addWidget(field, line, 1)
        points = (
            (self.hardness, _("sheet|Hardness")),
            (self.home, _("sheet|Home advantage")),
            (self.bonuses, _("sheet|Bonus")),
        )
        for place, (boxes, title) in enumerate(points, 2):
            if boxes is not self.home or each in FIELD_ROWS:
                box = boxes[each] = QSpinBox()
                box.setRange(-MOST_POINTS if boxes is self.bonuses else 0, MOST_POINTS)
                box.setFixedWidth(58)
                box.setAccessibleName(f"{title}, {row_name(each)}")
                box.valueChanged.connect(self.changed)
                self._grid.addWidget(box, line, place)
        for place, figures in enumerate((self.values, self.chances), 5):
            figures[each] = label(role="strong")
            figures[each].setAlignment(Qt.AlignmentFlag.AlignCenter)
            self._grid.addWidget(figures[each], line, place)

    def sheet(self) -> TeamSheet:
        """Return the typed team sheet. If a level cannot be read, raise a `Refusal` that names its row."""
        levels = {}
        for each, field in self.levels.items():
            try:
                levels[each] = parse_levels(field.text())
            except Refusal as refusal:
                raise Refusal(f"{each}: {refusal}") from refusal
        boxes = (self.hardness, self.home, self.bonuses)
        return TeamSheet(
            levels, *({r: box.value() for r, box in kind.items() if box.value()} for kind in boxes)
        )

    def set_sheet(self, name: str, sheet: TeamSheet) -> None:
        """Show a team sheet without emitting `changed`."""
        self.name.setText(name)
        with QSignalBlocker(self):
            for each, field in self.levels.items():
                field.setText(" ".join(map(str, sheet.levels.get(each, ()))))
            for boxes, points in (
                (self.hardness, sheet.hardness),
                (self.home, sheet.home),
                (self.bonuses, sheet.bonuses),
            ):
                for each, box in boxes.items():
                    box.setValue(points.get(each, 0))

    def typed(self) -> TypedSheet:
        return [field.text() for field in self.levels.values()], [box.value() for box in self._boxes()]

    def type_again(self, typed: TypedSheet) -> None:
        with QSignalBlocker(self):
            for field, text in zip(self.levels.values(), typed[0], strict=True):
                field.setText(text)
            for box, points in zip(self._boxes(), typed[1], strict=True):
                box.setValue(points)

    def _boxes(self) -> list[QSpinBox]:
        return [*self.hardness.values(), *self.home.values(), *self.bonuses.values()]

    def show_remarks(self, remarks: Sequence[str], tone: Tone) -> None:
        self.remarks.setText(" ".join(remarks))
        self.remarks.setToolTip(plain_tip("\n".join(remarks)))
        restyle(self.remarks, tone=tone)

    def show_values(self, team: TeamRecord, chances: Mapping[Row, str]) -> None:
        players = plural("sheet|1 player", "sheet|{n} players", len(team.players))
        self.summary.setText(_("{players}, hardness {n}", players=players, n=team.total_hardness))
        for each, figure in self.values.items():
            after = {step.step: step.values[each] for step in team.steps}
            cut = (
                after[RowValueStep.RATIO] < after[RowValueStep.LEVELS]
                or after[RowValueStep.RATIO_AGAIN] < after[RowValueStep.BONUSES]
            )
            figure.setText(str(after[RowValueStep.RATIO_AGAIN]))
            figure.setToolTip(
                plain_tip("\n".join(f"{step_name(step)}: {value}" for step, value in after.items()))
            )
            restyle(figure, tone="warning" if cut else "text")
            self.chances[each].setText(chances.get(each, ""))
            restyle(self.chances[each], tone="muted" if chances.get(each) == "0" else "accent")

    def clear_values(self) -> None:
        for figure in (self.summary, *self.values.values(), *self.chances.values()):
            figure.clear()
