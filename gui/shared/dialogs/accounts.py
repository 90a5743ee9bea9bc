"""The dialogs that book an amount to a club's account, or correct its balances and counters."""

from PySide6.QtWidgets import QDoubleSpinBox, QLineEdit

from gui.base.context import Context
from gui.shared.form_fields import choice, note_field, number_field
from gui.widgets.dialogs import FormDialog
from model.clubs.books import Account
from model.clubs.clubs import club
from model.errors import Refusal
from model.ledger.accounts import LARGEST_AMOUNT, book
from model.ledger.text import ACCOUNTS
from model.office.corrections import MOST_COUNTED, ClubCounters, club_counters, correct_counters
from resources.i18n import _


def _in_halves(wp: float) -> int:
    if wp * 2 % 1:
        raise Refusal(_("Expected whole or half points, such as 2.5."))
    return int(wp * 2)


def counters_dialog(context: Context, club_id: int) -> None:
    league = context.league
    now, note, wp = club_counters(league, club_id), note_field(), QDoubleSpinBox()
    cash = number_field(-LARGEST_AMOUNT, LARGEST_AMOUNT, now.cash, "kKj")
    popularity = number_field(-LARGEST_AMOUNT, LARGEST_AMOUNT, now.popularity)
    nmr, talents = number_field(0, MOST_COUNTED, now.nmr), number_field(0, MOST_COUNTED, now.talents_used)
    wp.setRange(-LARGEST_AMOUNT, LARGEST_AMOUNT)
    wp.setDecimals(1)
    wp.setSingleStep(0.5)
    wp.setValue(now.half_wp / 2)

    def submit() -> None:
        wanted = ClubCounters(
            cash.value(), _in_halves(wp.value()), popularity.value(), nmr.value(), talents.value()
        )
        correct_counters(league, club_id, wanted, note.text())

    title = _("Correct the figures of {club}", club=club(league, club_id).name)
    text = _("Enter them as they should be. The difference is booked with your note.")
    dialog = FormDialog(context.window, title, _("Apply"), text, submit=submit)
    fields = {_("Cash"): cash, _("WP"): wp, _("Popularity"): popularity, _("NMR this season"): nmr}
    for name, field in (*fields.items(), (_("Talents discovered"), talents), (_("Note"), note)):
        dialog.add_field(name, field)
    cash.setFocus()
    dialog.ask()


def booking_dialog(context: Context, club_id: int) -> None:
    league = context.league
    account = choice(_("Account"), [(_(title), key.value) for key, title in ACCOUNTS.items()])
    amount, note = QDoubleSpinBox(), QLineEdit(placeholderText=_("Fine, prize, gate money…"))
    amount.setRange(-LARGEST_AMOUNT, LARGEST_AMOUNT)

    def fit() -> None:
        in_halves = account.currentData() == Account.HALF_WP
        amount.setDecimals(1 if in_halves else 0)
        amount.setSingleStep(0.5 if in_halves else 1)

    def submit() -> None:
        chosen = Account(account.currentData())
        value = _in_halves(amount.value()) if chosen == Account.HALF_WP else int(amount.value())
        book(league, club_id, chosen, value, note.text())

    title = _("Booking for {club}", club=club(league, club_id).name)
    dialog = FormDialog(context.window, title, _("Book"), _("A minus takes from the club."), submit=submit)
    for name, field in ((_("Account"), account), (_("Amount"), amount), (_("Note"), note)):
        dialog.add_field(name, field)
    account.currentIndexChanged.connect(fit)
    fit()
    amount.setFocus()
    amount.selectAll()
    if dialog.ask():
        context.toast(_("Booked."))
