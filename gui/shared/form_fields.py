"""The combo boxes, number fields and note field that dialogs are made of."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox

from model.clubs.clubs import clubs
from model.ledger.accounts import LARGEST_AMOUNT
from model.names import fold
from model.store.league_file import League
from resources.i18n import _


def choice(name: str, items: Iterable[tuple[str, object]] = (), current: object = None) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    box.setMaximumWidth(420)
    refill(box, items, current)
    return box


def refill(box: QComboBox, items: Iterable[tuple[str, object]], current: object = None) -> None:
    """Replace the items without emitting a signal. If `current` is not among them, the first is chosen."""
    box.blockSignals(True)
    box.clear()
    for text, value in items:
        box.addItem(text, value)
    box.setCurrentIndex(max(box.findData(current), 0))
    box.blockSignals(False)


def club_choice(league: League, current: int | None = None, *, without: int | None = None) -> QComboBox:
    by_name = sorted(clubs(league), key=lambda club: fold(club.name))
    return choice(_("Club"), [(club.name, club.id) for club in by_name if club.id != without], current)


def number_field(low: int, high: int, value: int = 0, unit: str = "") -> QSpinBox:
    field = QSpinBox()
    field.setRange(low, high)
    field.setValue(value)
    field.setSuffix(f" {unit}" if unit else "")
    field.setAlignment(Qt.AlignmentFlag.AlignLeft)
    return field


def note_field() -> QLineEdit:
    return QLineEdit(placeholderText=_("Why? The note goes into the journal."))


def price_field(value: int = 0) -> QSpinBox:
    return number_field(0, LARGEST_AMOUNT, value, "kKj")
