"""The table columns for a club and for the amounts in its accounts."""

from collections.abc import Callable
from typing import TypeVar

from gui.widgets.labels import Badge
from gui.widgets.table_model import Column
from model.clubs.books import Account
from model.ledger.text import ACCOUNTS, number_text
from model.office.overview import ClubOffice
from resources.i18n import _

T = TypeVar("T")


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
