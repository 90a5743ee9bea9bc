"""The dialog that sets the parameters of the next matches."""

from PySide6.QtWidgets import QDoubleSpinBox, QGridLayout, QWidget

from engine.bkick.parameters import Parameters
from gui.widgets.buttons import button
from gui.widgets.dialogs import FormDialog
from gui.widgets.labels import label
from gui.widgets.layout import row
from model.bkick.parameters import parameters_from
from resources.i18n import N_, _

# Each parameter's title, and the decimals of its field.
_FIELDS = {
    "length": (N_("Length of the pitch"), 1),
    "width": (N_("Width of the pitch"), 1),
    "goal_width": (N_("Width of a goal"), 1),
    "area_depth": (N_("Depth of the penalty area"), 1),
    "area_width": (N_("Width of the penalty area"), 1),
    "steps": (N_("Steps in a match"), 0),
    "r_safe": (N_("Distance at restarts"), 1),
    "s_max": (N_("Longest move"), 2),
    "v_max": (N_("Hardest kick"), 2),
    "k": (N_("Action radius"), 2),
    "p_rest": (N_("Chance to reach a resting ball"), 3),
    "p_drop": (N_("Its fall at the hardest kick"), 3),
    "catch_share": (N_("Share of misses a keeper makes good"), 3),
}
_ROWS = 7


class ParametersDialog(FormDialog):
    def __init__(self, parent: QWidget, rules: Parameters) -> None:
        text = _("They hold for the next matches. Every replay carries its own.")
        super().__init__(parent, _("B-KICK's parameters"), _("Use these"), text)
        self.rules = rules
        self.fields: dict[str, QDoubleSpinBox] = {}
        limits = Parameters.model_json_schema()["properties"]
        grid = QGridLayout()
        grid.setHorizontalSpacing(14)
        for number, (name, (title, decimals)) in enumerate(_FIELDS.items()):
            field = self.fields[name] = QDoubleSpinBox()
            field.setDecimals(decimals)
            field.setSingleStep((100, 1, 0.1, 0.05)[decimals])
            field.setRange(limits[name]["minimum"], limits[name]["maximum"])
            field.setAccessibleName(_(title))
            half, line = divmod(number, _ROWS)
            grid.addLayout(row(label(_(title)), label(name, "small", tone="muted"), None), line, 2 * half)
            grid.addWidget(field, line, 2 * half + 1)
        self.body.addLayout(grid)
        self.buttons.insertWidget(0, button(_("Back to the defaults"), lambda: self._show(Parameters())))
        self.setMinimumWidth(self.sizeHint().width())
        self.fields["length"].setFocus()
        self._show(rules)

    def _show(self, rules: Parameters) -> None:
        for name, field in self.fields.items():
            field.setValue(getattr(rules, name))

    def submit(self) -> None:
        self.rules = parameters_from({name: field.value() for name, field in self.fields.items()})
