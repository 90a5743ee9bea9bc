"""The dialogs that put a new player up for auction, and enter a club's bid for a lot."""

from PySide6.QtWidgets import QCheckBox, QLineEdit

from engine.club.money import sale_value
from engine.players import AGES, Player
from gui.base.context import Context
from gui.shared.form_fields import choice, club_choice, number_field, price_field
from gui.widgets.dialogs import FormDialog
from gui.widgets.labels import muted
from model.clubs.books import Account
from model.errors import Refusal
from model.league.settings import current_rules
from model.ledger.text import amount_text
from model.market.actions import list_new_player
from model.market.lots import LotView
from model.office.overview import place_bid
from model.store.validation import HIGHEST_LEVEL, checked_rows
from resources.i18n import _


def new_lot_dialog(context: Context) -> None:
    name, rows = QLineEdit(), QLineEdit(placeholderText="T, A, V, M, S, VM, …")
    age = choice(_("Age"), [(text, index) for index, text in enumerate(AGES)], 1)
    level, minimum = number_field(0, HIGHEST_LEVEL, 5), price_field()
    at_once = QCheckBox(_("Add him to the last report's list, for bids in this round"))

    def submit() -> None:
        data = (rows.text(), age.currentData(), level.value())
        number = list_new_player(
            context.league, name.text(), *data, minimum.value(), at_once=at_once.isChecked()
        )
        context.toast(_("He is lot {n}.", n=number))

    text = _("This round's report publishes him, and the next round's orders bid for him.")
    dialog = FormDialog(context.window, _("New player for the auction"), _("verb|List"), text, submit=submit)
    fields = {_("Name"): name, _("Rows"): rows, _("Age"): age, _("Level"): level, _("Lowest bid"): minimum}
    for title, field in fields.items():
        dialog.add_field(title, field)
    worth = muted()

    def show_worth() -> None:
        """Show his sale value, because a buyer who pays less can sell him out of the league at a profit."""
        try:
            player = Player(0, "", checked_rows(rows.text()), age.currentData(), level.value())
        except Refusal:
            worth.clear()
            return
        value = amount_text(Account.CASH, sale_value(player, 0, current_rules(context.league)))
        worth.setText(_("Sold out of the league, he would bring {price}.", price=value))

    for changed in (rows.textChanged, age.currentIndexChanged, level.valueChanged):
        changed.connect(show_worth)
    dialog.add_field("", worth)
    dialog.body.addWidget(at_once)
    name.setFocus()
    dialog.ask()


def bid_dialog(context: Context, lot: LotView) -> None:
    league = context.league
    bidder, amount = club_choice(league, without=lot.seller_id), price_field(lot.minimum)
    dialog = FormDialog(
        context.window,
        _("Bid for lot {n}, {player}", n=lot.number, player=lot.player.name),
        _("Enter bid"),
        _("It becomes part of the club's order, and replaces its earlier bid for this lot."),
        submit=lambda: place_bid(league, bidder.currentData(), lot.number, amount.value()),
    )
    dialog.add_field(_("Club"), bidder)
    dialog.add_field(_("Amount"), amount)
    bidder.setFocus()
    dialog.ask()
