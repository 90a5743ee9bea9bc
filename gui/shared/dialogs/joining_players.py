"""The dialogs in which the GM adds a player to a squad: by a transfer, as a talent, or by bringing him back."""

from PySide6.QtWidgets import QCheckBox, QLineEdit

from engine.players import Row
from gui.base.context import Context
from gui.shared.form_fields import choice, club_choice, note_field, number_field, price_field, refill
from gui.widgets.dialogs import FormDialog
from model.closing.talents import discover_talent
from model.clubs.clubs import club
from model.clubs.squads import player_view, reinstate_player, squad
from model.errors import Refusal
from model.league.settings import current_rules
from model.market.actions import transfer_player
from model.matches.text import row_name
from model.office.overview import order_talent
from model.store.validation import HIGHEST_LEVEL
from resources.i18n import _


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
