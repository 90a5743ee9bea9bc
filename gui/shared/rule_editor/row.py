"""The row for one setting: its paragraph, title, explanation, origin and default, and its input field."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from gui.shared.rule_editor.fields import SettingField, field_for
from gui.shared.rule_editor.formula_field import FormulaField
from gui.shared.rule_editor.matrix_field import MatrixField
from gui.widgets.buttons import icon_button
from gui.widgets.cards import separator
from gui.widgets.labels import BadgeLabel, label, muted, plain_tip, restyle
from gui.widgets.layout import row
from gui.widgets.theme import Tone
from model.league.rule_text import MARK_MEANINGS, MARKS, Setting, value_text
from resources.i18n import _

_MARK_TONES: dict[str, Tone] = {"H": "accent", "U": "info", "O": "good", "D": "muted"}
# These fields need the whole width.
_WIDE_FIELDS: dict[str, Callable[[Setting], SettingField]] = {"formula": FormulaField, "matrix": MatrixField}


class SettingRow(QWidget):
    edited = Signal(str, object)  # The signal carries the setting's key and its new value.

    def __init__(self, setting: Setting) -> None:
        super().__init__()
        self.setting = setting
        self._default: object = None
        paragraph = label(setting.rule, tone="muted")
        paragraph.setFixedWidth(paragraph.fontMetrics().horizontalAdvance("G4am"))
        self.title = label(_(setting.title), "strong", wrap=True)
        self.title.setToolTip(plain_tip(_("In a rule file: {key}", key=setting.key)))
        self.explanation = muted(_(setting.explanation))
        self.mark = BadgeLabel(
            _(MARKS[setting.mark]), _MARK_TONES[setting.mark], _(MARK_MEANINGS[setting.mark])
        )
        self.note = label("", "small", tone="muted", wrap=True)
        self.field = _WIDE_FIELDS.get(setting.shape, field_for)(setting)
        self.field.edited.connect(lambda: self.edited.emit(setting.key, self.field.value()))
        self.reset_button = icon_button("undo", _("Back to the default"), self._reset)
        keeping_room = self.reset_button.sizePolicy()
        keeping_room.setRetainSizeWhenHidden(True)
        self.reset_button.setSizePolicy(keeping_room)

        facts = row(self.mark)
        facts.addWidget(self.note, 1)
        top = Qt.AlignmentFlag.AlignTop
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 9)
        grid.setHorizontalSpacing(10)
        grid.setVerticalSpacing(3)
        grid.addWidget(separator(), 0, 0, 1, 4, top)
        grid.setRowMinimumHeight(0, 7)
        grid.addWidget(paragraph, 1, 0, top)
        grid.addWidget(self.title, 1, 1)
        grid.addWidget(self.explanation, 2, 1)
        grid.addLayout(facts, 3, 1)
        if setting.shape in _WIDE_FIELDS:
            grid.addWidget(self.field, 4, 1, 1, 2)
        else:
            grid.addWidget(self.field, 1, 2, 4, 1, top)
        grid.addWidget(self.reset_button, 1, 3, 4, 1, top)
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(4, 1)

    def show_value(self, value: object, default: object, *, faulty: bool) -> None:
        setting, changed, self._default = self.setting, value != default, default
        note = "" if setting.shape == "matrix" else _("Default: {value}", value=value_text(default))
        if setting.shape == "number":
            note += "  ·  " + _("range|{low} to {high}", low=setting.low, high=setting.high)
        self.note.setText(note)
        self.field.set_value(value)
        self.reset_button.setVisible(changed)
        restyle(self.note, tone="warning" if changed else "muted")
        restyle(self.title, tone="danger" if faulty else "text")

    def _reset(self) -> None:
        self.field.controls[0].setFocus()
        self.edited.emit(self.setting.key, self._default)
