"""The table columns for a club and for the amounts in its accounts."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox

from gui.widgets.labels import Badge
from gui.widgets.table import Column
from model.clubs.books import Account
from model.clubs.clubs import clubs
from model.ledger.accounts import LARGEST_AMOUNT
from model.ledger.text import ACCOUNTS, number_text
from model.names import fold
from model.office.overview import ClubOffice
from model.store.league_file import League
from resources.i18n import _

T = TypeVar("T")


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


def amount_column(account: Account, amount: Callable[[T], int | None], title: str = "") -> Column[T]:
    def value(row: T) -> float | None:
        found = amount(row)
        return found / 2 if found and account == Account.HALF_WP else found

    return Column(
        title or ("kKj" if account == Account.CASH else _(ACCOUNTS[account])),
        value,
        text=lambda row: "" if (found := amount(row)) is None else number_text(account, found),
        tone=lambda row: "danger" if (amount(row) or 0) < 0 else None,
        align="right",
    )


def club_column(office: Callable[[T], ClubOffice], *, linked: bool = True) -> Column[T]:
    """Make the column of the club's name, with a warning badge if something is wrong with its squad."""
    return Column(
        _("Club"),
        lambda row: office(row).club.name,
        link=(lambda row: ("club", office(row).club.id)) if linked else None,
        badges=lambda row: (
            [Badge("!", "warning", "\n".join(office(row).warnings))] if office(row).warnings else []
        ),
        stretch=True,
    )
