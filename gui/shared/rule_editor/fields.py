"""An input field for each shape of setting. Each has `value`, `show_value` and the signal `edited`."""

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSpinBox, QWidget

from gui.widgets.layout import column, row
from model.league.rule_text import Setting, value_text
from resources.i18n import _

_LARGEST_NUMBER = 1_000_000_000


class SettingField(QWidget):
    edited = Signal()

    def __init__(self, setting: Setting) -> None:
        super().__init__()
        self.setting = setting
        self.controls: list[QWidget] = []

    def value(self) -> object:
        raise NotImplementedError

    def show_value(self, value: object) -> None:
        raise NotImplementedError

    def set_value(self, value: object) -> None:
        """Show a value without emitting `edited`."""
        if value != self.value():
            with QSignalBlocker(self):
                self.show_value(value)

    def add_control(self, control: QWidget) -> None:
        control.setAccessibleName(_(self.setting.title))
        control.setAccessibleDescription(_(self.setting.explanation))
        control.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        control.installEventFilter(self)
        self.controls.append(control)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Let the mouse wheel scroll the page, so that it does not change the setting under the pointer."""
        if event.type() == QEvent.Type.Wheel:
            event.ignore()
            return True
        return False


class SwitchField(SettingField):
    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self.box = QCheckBox(value_text(True))
        self.box.toggled.connect(self.edited)
        self.add_control(self.box)
        self.setLayout(row(self.box))

    def value(self) -> bool:
        return self.box.isChecked()

    def show_value(self, value: object) -> None:
        self.box.setChecked(bool(value))


class NumberField(SettingField):
    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self.box = QSpinBox()
        self.box.setKeyboardTracking(False)
        self.box.setAccelerated(True)
        self.box.setRange(
            -_LARGEST_NUMBER if setting.low is None else setting.low,
            _LARGEST_NUMBER if setting.high is None else setting.high,
        )
        self.box.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToPreviousValue)
        self.box.setFixedWidth(104)
        self.box.valueChanged.connect(self.edited)
        self.add_control(self.box)
        self.setLayout(row(self.box))

    def value(self) -> int:
        return self.box.value()

    def show_value(self, value: object) -> None:
        assert isinstance(value, int)
        self.box.setValue(value)


class ChoiceField(SettingField):
    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self.box = QComboBox()
        for choice in setting.choices:
            self.box.addItem(value_text(choice), choice)
        self.box.currentIndexChanged.connect(self.edited)
        self.add_control(self.box)
        self.setLayout(row(self.box))

    def value(self) -> object:
        return self.box.currentData()

    def show_value(self, value: object) -> None:
        self.box.setCurrentIndex(self.box.findData(value))


class RankingField(SettingField):
    """Edits an order, with one box for each rank. Choosing the value of another rank swaps the two."""

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self.boxes = [QComboBox() for _choice in setting.choices]
        self._order: tuple[str, ...] = ()
        for place, box in enumerate(self.boxes):
            box.addItem(f"{place + 1}.  –", "")
            for choice in setting.choices:
                box.addItem(f"{place + 1}.  {value_text(choice)}", choice)
            box.currentIndexChanged.connect(lambda _index, place=place: self._choose(place))
            self.add_control(box)
        self.setLayout(column(*self.boxes, spacing=4))
        self.show_value(())

    def value(self) -> tuple[str, ...]:
        return self._order

    def show_value(self, value: object) -> None:
        assert isinstance(value, tuple)
        self._order = value
        for place, box in enumerate(self.boxes):
            with QSignalBlocker(box):
                box.setCurrentIndex(box.findData(value[place]) if place < len(value) else 0)
            box.setEnabled(place <= len(value))

    def _choose(self, place: int) -> None:
        order, chosen = [*self._order, ""], self.boxes[place].currentData()
        if chosen and chosen in order:
            order[order.index(chosen)] = order[place]
        order[place] = chosen
        self.show_value(tuple(filter(None, order)))
        self.edited.emit()


class TextField(SettingField):
    """A setting of any other shape is typed as text, and read in the same way as on the command line."""

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self.box = QLineEdit()
        self.box.editingFinished.connect(self.edited)
        self.add_control(self.box)
        self.body = column(self.box, spacing=4)
        self.setLayout(self.body)

    def value(self) -> str:
        return self.box.text()

    def show_value(self, value: object) -> None:
        self.box.setText(", ".join(map(str, value)) if isinstance(value, tuple) else str(value))


def field_for(setting: Setting) -> SettingField:
    shapes = {"switch": SwitchField, "number": NumberField, "choice": ChoiceField, "order": RankingField}
    return shapes.get(setting.shape, TextField)(setting)
