"""The grid in which the GM edits the card matrix."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QSpinBox

from engine.rules.oberfoul import MOST_CAUTIONS
from gui.shared.rule_editor.fields import SettingField
from gui.widgets.labels import label, restyle
from model.league.rule_text import Setting
from resources.i18n import _

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class MatrixField(SettingField):
    """It has a column for each hardness, with its sum below, and a row for each number of cautions."""

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self.columns: list[list[QSpinBox]] = []
        self.sums: list[QLabel] = []
        self._shown = 0
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 4, 0, 0)
        self._grid.setSpacing(2)
        for line, title in enumerate((_("Cautions"), *map(str, range(MOST_CAUTIONS + 1)), _("matrix|Sum"))):
            self._grid.addWidget(label(title, "small", tone="muted"), line, 0, _RIGHT)
        self._add_column()

    def _add_column(self) -> None:
        hardness, boxes = len(self.columns), []
        self._grid.addWidget(label(f"H {hardness}", "small", tone="muted"), 0, hardness + 1, _RIGHT)
        for cautions in range(MOST_CAUTIONS + 1):
            box = QSpinBox(maximum=100)
            box.setSpecialValueText("·")
            box.setKeyboardTracking(False)
            box.setAlignment(_RIGHT)
            box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
            box.setStyleSheet("padding: 1px 3px; min-height: 0; min-width: 0")
            box.setMinimumWidth(30)
            box.valueChanged.connect(self._changed)
            self.add_control(box)
            box.setAccessibleName(_("Hardness {hardness}, cautions: {n}", hardness=hardness, n=cautions))
            self._grid.addWidget(box, cautions + 1, hardness + 1)
            boxes.append(box)
        self.columns.append(boxes)
        self.sums.append(label("", "small"))
        self._grid.addWidget(self.sums[-1], MOST_CAUTIONS + 2, hardness + 1, _RIGHT)

    def value(self) -> tuple[tuple[int, ...], ...]:
        columns = [[box.value() for box in boxes] for boxes in self.columns[: self._shown]]
        for column in columns:
            while column and not column[-1]:
                column.pop()
        return tuple(map(tuple, columns))

    def show_value(self, value: object) -> None:
        assert isinstance(value, tuple)
        self._shown = len(value)
        while len(self.columns) < len(value):
            self._add_column()
        for hardness, boxes in enumerate(self.columns):
            percents = dict(enumerate(value[hardness])) if hardness < len(value) else {}
            for cautions, box in enumerate(boxes):
                with QSignalBlocker(box):
                    box.setValue(percents.get(cautions, 0))
                box.setEnabled(hardness < len(value))
        self._show_sums()

    def _changed(self) -> None:
        self._show_sums()
        self.edited.emit()

    def _show_sums(self) -> None:
        for shown, boxes in zip(self.sums, self.columns, strict=True):
            total = sum(box.value() for box in boxes)
            shown.setText(str(total) if boxes[0].isEnabled() else "")
            restyle(shown, tone="muted" if total == 100 else "danger")
