"""The controls for the bonus points that the GM grants a row, and for doping."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QMenu, QSpinBox, QWidget

from engine.match.setup import Bonus
from engine.players import Row
from gui.shared.lineup_editor import edits
from gui.shared.lineup_editor.edited_lineup import EditedLineup
from gui.widgets.buttons import button, icon_button
from gui.widgets.dialogs import FormDialog
from gui.widgets.labels import ElidedLabel, escape_ampersands
from gui.widgets.layout import clear, column, row
from model.errors import Refusal
from model.matches.text import row_name
from model.store.validation import LONGEST_NAME, checked_name
from resources.i18n import _


class BonusDialog(FormDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, _("Grant a bonus"), _("Grant"), _("It counts for this match only."))
        self.label = QLineEdit(maxLength=LONGEST_NAME)
        self.row = QComboBox()
        for each in Row:
            self.row.addItem(f"{each} · {row_name(each)}", each.value)
        self.row.setCurrentIndex(list(Row).index(Row.M))
        self.points = QSpinBox(minimum=-99, maximum=99, value=1)
        self.add_field(_("Reason"), self.label)
        self.add_field(_("Row"), self.row)
        self.add_field(_("Points"), self.points)
        self.label.setFocus()

    def bonus(self) -> Bonus:
        if not self.points.value():
            raise Refusal(_("A bonus of 0 points changes nothing."))
        return Bonus(
            Row(self.row.currentData()), self.points.value(), checked_name(self.label.text(), _("Reason"))
        )

    def submit(self) -> None:
        self.bonus()


class BonusPanel(QWidget):
    """Lists the GM's bonuses, and offers doping if the league allows it."""

    edited = Signal(object)

    def __init__(self, edited_lineup: Callable[[], EditedLineup]) -> None:
        super().__init__()
        self._edited_lineup = edited_lineup
        self.add_button = button(_("Bonus…"), self._grant, icon="plus")
        self.doping_button = button(_("Doping"))
        self.doping_menu = QMenu(self)
        self.doping_menu.aboutToShow.connect(self._fill_doping_menu)
        self.doping_button.setMenu(self.doping_menu)
        self._granted = column(spacing=0)
        self.setLayout(column(self._granted, row(self.add_button, self.doping_button, None), spacing=4))

    def refresh(self) -> None:
        edited_lineup = self._edited_lineup()
        doped = len(edited_lineup.lineup.doped)
        self.doping_button.setVisible(edited_lineup.doping)
        self.doping_button.setText(f"{_('Doping')} · {doped}" if doped else _("Doping"))
        clear(self._granted)
        for number, bonus in enumerate(edited_lineup.lineup.bonuses):
            remove = icon_button("close", _("Withdraw the bonus"), partial(self._withdraw, number))
            self._granted.addLayout(
                row(ElidedLabel(f"{bonus.row} {bonus.points:+} · {bonus.label}"), None, remove)
            )

    def _grant(self) -> None:
        dialog = BonusDialog(self)
        if dialog.ask():
            lineup = self._edited_lineup().lineup
            self.edited.emit(replace(lineup, bonuses=(*lineup.bonuses, dialog.bonus())))

    def _withdraw(self, number: int) -> None:
        lineup = self._edited_lineup().lineup
        self.edited.emit(replace(lineup, bonuses=lineup.bonuses[:number] + lineup.bonuses[number + 1 :]))

    def _fill_doping_menu(self) -> None:
        edited_lineup = self._edited_lineup()
        self.doping_menu.clear()
        for player in dict.fromkeys(
            [*(fielded.player for fielded in edited_lineup.record.players), *edited_lineup.lineup.doped]
        ):
            toggled = edits.with_doping_toggled(edited_lineup.lineup, player)
            action = self.doping_menu.addAction(
                escape_ampersands(edited_lineup.names[player]), partial(self.edited.emit, toggled)
            )
            action.setCheckable(True)
            action.setChecked(player in edited_lineup.lineup.doped)
