"""The dialogs in which the GM adds a player to a squad: by a transfer, as a talent, or by bringing him back."""

from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QLineEdit

from engine.club.money import sale_value
from engine.players import AGES, Player, Row
from gui.base.context import Context
from gui.shared.money_fields import choice, club_choice, note_field, number_field, price_field, refill
from gui.widgets.dialogs import FormDialog
from gui.widgets.labels import muted
from model.closing.talents import discover_talent
from model.clubs.books import Account
from model.clubs.clubs import club
from model.clubs.squads import player_view, reinstate_player, squad
from model.errors import Refusal
from model.league.settings import current_rules
from model.ledger.accounts import LARGEST_AMOUNT, book
from model.ledger.text import ACCOUNTS, amount_text
from model.market.actions import list_new_player, transfer_player
from model.market.lots import LotView
from model.matches.text import row_name
from model.office.corrections import MOST_COUNTED, ClubCounters, club_standing, correct_standing
from model.office.overview import order_talent, place_bid
from model.store.validation import HIGHEST_LEVEL, checked_rows
from resources.i18n import _


def _in_halves(wp: float) -> int:
    if wp * 2 % 1:
        raise Refusal(_("Expected whole or half points, such as 2.5."))
    return int(wp * 2)


def standing_dialog(context: Context, club_id: int) -> None:
    league = context.league
    now, note, wp = club_standing(league, club_id), note_field(), QDoubleSpinBox()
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
        correct_standing(league, club_id, wanted, note.text())

    title = _("Correct the figures of {club}", club=club(league, club_id).name)
    text = _("Enter them as they should be. The difference is booked with your note.")
    dialog = FormDialog(context.window, title, _("Apply"), text, submit=submit)
    fields = {_("Cash"): cash, _("WP"): wp, _("Popularity"): popularity, _("NMR this season"): nmr}
    for name, field in (*fields.items(), (_("Talents discovered"), talents), (_("Note"), note)):
        dialog.add_field(name, field)
    cash.setFocus()
    dialog.ask()


def reinstate_dialog(context: Context, player_id: int) -> None:
    league = context.league
    player = player_view(league, player_id).player
    to_club, level, note = (
        club_choice(league),
        number_field(0, HIGHEST_LEVEL, max(player.level, 1)),
        note_field(),
    )
    dialog = FormDialog(
        context.window,
        _("Bring {player} back", player=player.name),
        _("Bring back"),
        _("He plays again at once and keeps his history. No money moves."),
        submit=lambda: reinstate_player(league, player_id, to_club.currentData(), level.value(), note.text()),
    )
    for name, field in ((_("Club"), to_club), (_("Level"), level), (_("Note"), note)):
        dialog.add_field(name, field)
    to_club.setFocus()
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


def transfer_player_dialog(context: Context, player_id: int | None = None) -> None:
    league = context.league
    seller = club_choice(league, player_view(league, player_id).club_id if player_id else None)
    player = choice(_("Player"))
    buyer, price, note = club_choice(league), price_field(), QLineEdit()
    buyer.setCurrentIndex(int(seller.currentIndex() == 0))
    price.setEnabled(current_rules(league).money != "off")

    def show_squad() -> None:
        refill(
            player, [(f"{p.name}  ·  {p.data}", p.id) for p in squad(league, seller.currentData())], player_id
        )

    def submit() -> None:
        if player.currentData() is None:
            raise Refusal(_("{club} has no players.", club=seller.currentText()))
        transfer_player(league, player.currentData(), buyer.currentData(), price.value(), note.text())

    text = _("It holds at once. The player takes his ban, his injury and his discipline points with him.")
    dialog = FormDialog(context.window, _("Private transfer"), _("verb|Transfer"), text, submit=submit)
    fields = {_("Seller"): seller, _("Player"): player, _("Buyer"): buyer, _("Price"): price, _("Note"): note}
    for name, field in fields.items():
        dialog.add_field(name, field)
    seller.currentIndexChanged.connect(show_squad)
    show_squad()
    (buyer if player_id else seller).setFocus()
    if dialog.ask():
        context.toast(_("The player has moved to {club}.", club=buyer.currentText()))


def talent_dialog(context: Context, club_id: int) -> None:
    league = context.league
    name, row = (
        QLineEdit(),
        choice(_("Row"), [(f"{each} – {row_name(each)}", each.value) for each in Row], "S"),
    )
    at_once = QCheckBox(_("At once, so that he can play this round"))

    def submit() -> None:
        enter = discover_talent if at_once.isChecked() else order_talent
        enter(league, club_id, Row(row.currentData()), name.text())

    title = _("Talent for {club}", club=club(league, club_id).name)
    text = _("As part of the club's order, he joins as nT 0 when the round is closed.")
    dialog = FormDialog(context.window, title, _("Discover"), text, submit=submit)
    dialog.add_field(_("Name"), name)
    dialog.add_field(_("Row"), row)
    dialog.body.addWidget(at_once)
    name.setFocus()
    dialog.ask()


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
