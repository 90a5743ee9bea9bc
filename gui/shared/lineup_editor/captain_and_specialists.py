"""The fields below the pitch that name the captain and the specialists."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from gui.shared.lineup_editor import edits
from gui.shared.lineup_editor.edited_lineup import EditedLineup
from gui.shared.lineup_editor.name_field import NameField
from gui.widgets.icons import icon
from gui.widgets.labels import ElidedLabel, restyle
from gui.widgets.theme import colours
from resources.i18n import _


class TeamRoleField(NameField):
    """Names the captain or one specialist.

    The player's name is shown as the placeholder, so typing always starts in an empty field.
    """

    cleared = Signal()

    def __init__(self, edited_lineup: Callable[[], EditedLineup], title: str) -> None:
        super().__init__(edited_lineup)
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


class CaptainAndSpecialists(QWidget):
    edited = Signal(object)

    def __init__(self, edited_lineup: Callable[[], EditedLineup]) -> None:
        super().__init__()
        self._edited_lineup = edited_lineup
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(2)
        # The first field is the captain's, and the others are the specialists'.
        self.fields: list[TeamRoleField] = []
        self._add_field()

    def refresh(self) -> None:
        edited_lineup = self._edited_lineup()
        while len(self.fields) <= edited_lineup.rules.specialists:
            self._add_field()
        named = dict(enumerate((edited_lineup.lineup.captain, *edited_lineup.lineup.specialists)))
        acting = dict(enumerate((edited_lineup.record.captain, *edited_lineup.record.specialists)))
        for number, field in enumerate(self.fields):
            field.show_holder(*(edited_lineup.names.get(each.get(number) or 0) for each in (named, acting)))
            field.setVisible(number <= edited_lineup.rules.specialists)
            field.title.setVisible(number <= edited_lineup.rules.specialists)

    def _add_field(self) -> None:
        number = len(self.fields)
        field = TeamRoleField(self._edited_lineup, _("Specialist {n}", n=number) if number else _("Captain"))
        field.chosen.connect(partial(self._appoint, number))
        field.cleared.connect(partial(self._appoint, number, None))
        field.skipped.connect(field.focusNextChild)
        self._grid.addWidget(field.title, 0, number)
        self._grid.addWidget(field, 1, number)
        self._grid.setColumnStretch(number, 1)
        if self.fields:
            QWidget.setTabOrder(self.fields[-1], field)
        self.fields.append(field)

    def _appoint(self, number: int, player: int | None) -> None:
        edited_lineup = self._edited_lineup()
        if number == 0:
            self.edited.emit(replace(edited_lineup.lineup, captain=player))
        else:
            self.edited.emit(
                edits.with_specialist(edited_lineup.lineup, edited_lineup.record, number - 1, player)
            )
