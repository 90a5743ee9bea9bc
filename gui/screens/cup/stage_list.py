"""The part of the competition dialog that lists the stages."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.competitions.format import StageFormat, StageKind
from gui.shared.form_fields import choice, number_field
from gui.widgets.buttons import button
from gui.widgets.labels import label
from gui.widgets.layout import column, row
from model.competitions.definitions import LAST_ROUND, MOST_GROUPS, MOST_PLACES, MOST_STAGES
from model.competitions.text import STAGE_KINDS
from resources.i18n import _


class StageFields(QWidget):
    changed = Signal()

    def __init__(self, title: str, stage: StageFormat, *, is_final: bool = False) -> None:
        super().__init__()
        kinds = [
            (_(text), kind.value) for kind, text in STAGE_KINDS.items() if not (is_final and kind.has_groups)
        ]
        self.kind = choice(title, kinds)
        self.round = number_field(0, LAST_ROUND)
        self.round.setSpecialValueText(_("as soon as due"))
        self.round.setPrefix(_("from round") + " ")
        self.groups, self.going_on = number_field(1, MOST_GROUPS), number_field(1, MOST_PLACES)
        self.groups.setPrefix(_("Groups") + ": ")
        self.going_on.setPrefix(_("group|Going on") + ": ")
        names = {self.round: _("Round"), self.groups: _("Groups"), self.going_on: _("group|Going on")}
        for field, name in names.items():
            field.setAccessibleName(f"{title}, {name}")
            field.valueChanged.connect(self._follow)
        self.kind.currentIndexChanged.connect(self._follow)
        heading = label(title, tone="muted")
        heading.setMinimumWidth(64)
        self.setLayout(row(heading, self.kind, self.round, self.groups, self.going_on, None))
        self.set_stage(stage)

    def set_stage(self, stage: StageFormat) -> None:
        self.kind.setCurrentIndex(self.kind.findData(stage.kind.value))
        for field, value in (
            (self.round, stage.round),
            (self.groups, stage.groups),
            (self.going_on, stage.going_on),
        ):
            field.setValue(value)
        self._follow()

    def stage(self) -> StageFormat:
        kind = StageKind(self.kind.currentData())
        if kind.has_groups:
            return StageFormat(kind, self.round.value(), self.groups.value(), self.going_on.value())
        return StageFormat(kind, self.round.value())

    def _follow(self) -> None:
        for field in (self.groups, self.going_on):
            field.setVisible(self.stage().kind.has_groups)
        self.changed.emit()


class StageList(QWidget):
    """Holds the fields of as many stages as a competition can list, and shows those in use."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.rows = [StageFields(_("stage|Stage {n}", n=n + 1), StageFormat()) for n in range(MOST_STAGES)]
        self.final = StageFields(_("cup|Final"), StageFormat(), is_final=True)
        self._count = 0
        self.add_button = button(
            _("Add stage"), lambda: self._show(self._count + 1), role="quiet", icon="plus"
        )
        self.remove_button = button(
            _("Remove last stage"), lambda: self._show(self._count - 1), role="quiet", icon="trash"
        )
        self.setLayout(
            column(*self.rows, self.final, row(self.add_button, self.remove_button, None), spacing=5)
        )
        for fields in (*self.rows, self.final):
            fields.changed.connect(self.changed)

    def set_stages(self, stages: tuple[StageFormat, ...], final: StageFormat) -> None:
        for place, fields in enumerate(self.rows):
            fields.set_stage(stages[place] if place < len(stages) else StageFormat())
        self.final.set_stage(final)
        self._show(len(stages))

    def stages(self) -> tuple[StageFormat, ...]:
        return tuple(fields.stage() for fields in self.rows[: self._count])

    def _show(self, count: int) -> None:
        self._count = count
        for place, fields in enumerate(self.rows):
            fields.setVisible(place < count)
        self.add_button.setEnabled(count < MOST_STAGES)
        self.remove_button.setEnabled(count > 0)
        self.changed.emit()
