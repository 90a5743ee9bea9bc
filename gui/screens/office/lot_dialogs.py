"""The dialogs that put a new player up for auction, and enter a club's bid for a lot."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QLineEdit

from engine.club.auction import is_trading_round
from engine.club.money import sale_value
from engine.club.rolled_lots import CLUBS_PER_LOT
from engine.players import AGES, FIELD_ROWS, Player
from gui.base.context import Context
from gui.shared.dialogs.trait_fields import TraitFields
from gui.shared.form_fields import choice, club_choice, number_field, price_field
from gui.widgets.dialogs import FormDialog
from gui.widgets.labels import muted
from gui.widgets.layout import row
from model.clubs.books import Account
from model.clubs.clubs import clubs
from model.errors import Refusal
from model.league.calendar import open_round
from model.league.settings import current_rules
from model.ledger.text import amount_text
from model.market.actions import MOST_ROLLED_LOTS, adjust_lot, list_new_player, roll_lots
from model.market.lots import LotView
from model.office.overview import place_bid
from model.store.validation import HIGHEST_LEVEL, checked_rows
from resources.i18n import _


def new_lot_dialog(context: Context, lot: LotView | None = None) -> None:
    """Offer a new player, or with `lot` adjust one who is offered already."""
    league, rules = context.league, current_rules(context.league)
    player = lot.player if lot else Player(0, "", "", 1, 5)
    name, rows = QLineEdit(player.name), QLineEdit(player.rows, placeholderText="T, A, V, M, S, VM, …")
    age = choice(_("Age"), [(text, index) for index, text in enumerate(AGES)], player.age)
    level, minimum = number_field(0, HIGHEST_LEVEL, player.level), price_field(lot.minimum if lot else 0)
    traits = TraitFields(age, player, lot.appearances if lot else "")
    at_once = QCheckBox(_("Add him to the last report's list, for bids in this round"))

    def submit() -> None:
        data = {"name": name.text(), "rows": rows.text(), "age": age.currentData(), "level": level.value()}
        if lot:
            no_appearances = {f"matches_{each.lower()}": 0 for each in FIELD_ROWS}
            adjust_lot(league, lot.id, data | no_appearances | traits.facts(), minimum.value())
            return
        number = list_new_player(
            league, **data, minimum=minimum.value(), at_once=at_once.isChecked(), more=traits.facts()
        )
        context.toast(_("He is lot {n}.", n=number))

    if lot:
        dialog = FormDialog(context.window, _("Adjust lot {n}", n=lot.number), _("Apply"), submit=submit)
    else:
        title = _("New player for the auction")
        dialog = FormDialog(context.window, title, _("verb|List"), _when_published(context), submit=submit)
    dialog.add_field(_("Name"), name)
    data_fields = {_("Rows"): rows, _("Age"): age, _("Level"): level}
    for title, field in data_fields.items():
        field.setAccessibleName(title)
    dialog.add_field(_("Rows, age, level"), row(*data_fields.values()))
    dialog.add_field(_("Lowest bid"), minimum)
    worth = muted()

    def show_worth() -> None:
        """Show his sale value, because a buyer who pays less can sell him out of the league at a profit."""
        try:
            typed = Player(0, "", checked_rows(rows.text()), age.currentData(), level.value())
        except Refusal:
            worth.clear()
            return
        value = sale_value(replace(typed, frozen=traits.frozen.isChecked()), 0, rules)
        worth.setText(
            _("Sold out of the league, he would bring {price}.", price=amount_text(Account.CASH, value))
        )

    for changed in (rows.textChanged, age.currentIndexChanged, level.valueChanged, traits.changed):
        changed.connect(show_worth)
    show_worth()
    dialog.add_field("", worth)
    dialog.form.addRow(traits)
    traits.setVisible(rules.special_players or player.is_special or bool(lot and lot.appearances))
    dialog.body.addWidget(at_once)
    at_once.setVisible(lot is None)
    name.setFocus()
    dialog.ask()


def _when_published(context: Context) -> str:
    now = open_round(context.league)
    if now and not is_trading_round(now.number + 1, current_rules(context.league)):
        return _("This season's last auction is too soon for new lots. They wait for the next season.")
    return _("This round's report publishes him, and the next round's orders bid for him.")


def roll_lots_dialog(context: Context) -> None:
    count = number_field(1, MOST_ROLLED_LOTS, len(clubs(context.league)) // CLUBS_PER_LOT + 1)
    at_once = QCheckBox(_("Add them to the last report's list, for bids in this round"))
    dialog = FormDialog(
        context.window,
        _("Roll lots"),
        _("verb|Roll"),
        _("The dice make new players for the auction. You can adjust or withdraw each of them afterwards."),
        submit=lambda: roll_lots(context.league, count.value(), at_once=at_once.isChecked()),
    )
    dialog.add_field(_("The number of lots"), count)
    dialog.body.addWidget(at_once)
    count.setFocus()
    dialog.ask()


def bid_dialog(context: Context, lot: LotView) -> None:
    league = context.league
    barred = None if current_rules(league).blocking_bids else lot.seller_id
    bidder, amount = club_choice(league, without=barred), price_field(lot.minimum)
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
