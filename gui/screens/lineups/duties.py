"""The fields below the pitch that name the captain and the specialists."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from gui.screens.lineups import edits
from gui.screens.lineups.names import NameField
from gui.screens.lineups.sheet import EditedLineup
from gui.widgets.icons import icon
from gui.widgets.labels import ElidedLabel, restyle
from gui.widgets.theme import colours
from resources.i18n import _


class DutyField(NameField):
    """Names the captain or one specialist.

    The player's name is shown as the placeholder, so typing always starts in an empty field.
    """

    cleared = Signal()

    def __init__(self, sheet: Callable[[], EditedLineup], title: str) -> None:
        super().__init__(sheet)
        self.title = ElidedLabel(title, "small", "muted")
        self.setAccessibleName(title)
        self.clear_action = self.addAction(
            icon("close", colours().muted), QLineEdit.ActionPosition.TrailingPosition
        )
        self.clear_action.setToolTip(_("Leave it to the rules"))
        self.clear_action.triggered.connect(self.cleared)

    def show_holder(self, named: str | None, by_the_rules: str | None) -> None:
        self.setPlaceholderText(named or (f"({by_the_rules})" if by_the_rules else ""))
        self.clear_action.setVisible(named is not None)
        restyle(self, named=named is not None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete) and not self.text():
            if not event.isAutoRepeat():
                self.cleared.emit()
        else:
            super().keyPressEvent(event)


class Duties(QWidget):
    edited = Signal(object)

    def __init__(self, sheet: Callable[[], EditedLineup]) -> None:
        super().__init__()
        self._sheet = sheet
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(2)
        # The first field is the captain's, and the others are the specialists'.
        self.fields: list[DutyField] = []
        self._add_field()

    def refresh(self) -> None:
        sheet = self._sheet()
        while len(self.fields) <= sheet.rules.specialists:
            self._add_field()
        named = dict(enumerate((sheet.lineup.captain, *sheet.lineup.specialists)))
        acting = dict(enumerate((sheet.record.captain, *sheet.record.specialists)))
        for number, field in enumerate(self.fields):
            field.show_holder(*(sheet.names.get(each.get(number) or 0) for each in (named, acting)))
            field.setVisible(number <= sheet.rules.specialists)
            field.title.setVisible(number <= sheet.rules.specialists)

    def _add_field(self) -> None:
        number = len(self.fields)
        field = DutyField(self._sheet, _("Specialist {n}", n=number) if number else _("Captain"))
        field.chosen.connect(partial(self._name, number))
        field.cleared.connect(partial(self._name, number, None))
        field.passed.connect(field.focusNextChild)
        self._grid.addWidget(field.title, 0, number)
        self._grid.addWidget(field, 1, number)
        self._grid.setColumnStretch(number, 1)
        if self.fields:
            QWidget.setTabOrder(self.fields[-1], field)
        self.fields.append(field)

    def _name(self, number: int, player: int | None) -> None:
        sheet = self._sheet()
        if number == 0:
            self.edited.emit(replace(sheet.lineup, captain=player))
        else:
            self.edited.emit(edits.with_specialist(sheet.lineup, sheet.record, number - 1, player))
