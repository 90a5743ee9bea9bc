"""The check boxes for the kinds of roll that the GM throws himself.

This is his preference and no rule of the league, so it is stored in the window's settings.
"""

from PySide6.QtCore import QSettings, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from gui.widgets.labels import muted
from gui.widgets.layout import column
from model.desk.roll_kinds import ROLL_KINDS, USUAL_KINDS
from resources.i18n import _

_SETTING = "desk/kinds"


class RollKindChooser(QWidget):
    changed = Signal()

    def __init__(self, settings: QSettings) -> None:
        super().__init__()
        self._settings = settings
        chosen = str(settings.value(_SETTING, " ".join(USUAL_KINDS))).split()
        self.boxes = {name: QCheckBox(_(kind.title)) for name, kind in ROLL_KINDS.items()}
        for name, box in self.boxes.items():
            box.setChecked(name in chosen)
            box.toggled.connect(self._keep)
        intro = _(
            "The desk stops at these rolls, and the program makes the others. With none ticked, it stops at every roll."
        )
        self.setLayout(column(muted(intro), *self.boxes.values()))

    @property
    def chosen(self) -> list[str]:
        return [name for name, box in self.boxes.items() if box.isChecked()]

    def _keep(self) -> None:
        self._settings.setValue(_SETTING, " ".join(self.chosen))
        self.changed.emit()
