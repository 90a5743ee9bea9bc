"""The transfer market: lots on offer with their sealed bids, the next list, and the season's results."""

from dataclasses import dataclass
from enum import StrEnum
from functools import partial

from engine.club.auction import is_trading_round
from gui.base.context import Context
from gui.base.screen import Panel
from gui.screens.office.lot_dialogs import bid_dialog, new_lot_dialog, roll_lots_dialog
from gui.shared.account_columns import amount_column
from gui.shared.dialogs.joining_players import transfer_player_dialog
from gui.shared.form_fields import choice
from gui.widgets.buttons import button
from gui.widgets.cards import Notice
from gui.widgets.labels import Badge, heading
from gui.widgets.layout import boxed, column, row
from gui.widgets.players import player_column
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from model.clubs.books import Account
from model.clubs.clubs import club_names
from model.league.calendar import open_round
from model.league.settings import current_rules
from model.market.actions import withdraw_lot
from model.market.lots import LotView, lots_on_offer, open_lots, season_lots
from model.office.conditional_orders import conditional_parts
from model.office.overview import open_round_bids, place_bid
from model.orders.conditions import item_key
from model.orders.kinds import BID
from model.tables.states import LotState
from resources.i18n import N_, _

_OUTCOMES = {
    LotState.SOLD_OUT: N_("sold out of the league"),
    LotState.KEPT: N_("kept by the seller"),
    LotState.UNSOLD: N_("no bid"),
    LotState.VOID: N_("void"),
}


class _LotList(StrEnum):
    OPEN = "open"
    SETTLED = "settled"


@dataclass(frozen=True, slots=True)
class _Bid:
    id: int  # The id of the bidding club.
    club: str
    amount: int
    condition: str  # This is the bid as it was ordered if it has a condition, and else empty.


def _outcome(lot: LotView) -> list[Badge]:
    if lot.state in _OUTCOMES:
        return [Badge(_(_OUTCOMES[lot.state]))]
    return [Badge(_("by lot"), "info")] if lot.by_lot else []


class MarketTab(Panel):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._bids: dict[int, dict[int, int]] = {}
        self._due: set[int] = set()
        self._later = ""  # This says when the lots that are not due yet are auctioned.
        views = [(_("Open lots"), _LotList.OPEN.value), (_("Settled this season"), _LotList.SETTLED.value)]
        self.view = choice(_("Lots"), views)
        self.notice = Notice()
        self.lots: Table[LotView] = Table(context, [], name=_("Transfer list"))
        bid_columns: list[Column[_Bid]] = [
            Column(
                _("Club"),
                lambda bid: bid.club,
                link=lambda bid: ("club", bid.id),
                badges=lambda bid: [Badge(_("bid|if"), "info", bid.condition)] * bool(bid.condition),
                stretch=True,
            ),
            amount_column(Account.CASH, lambda bid: bid.amount),
        ]
        self.bids = Table(context, bid_columns, name=_("Sealed bids"), empty=_("No bids for this lot."))
        self.new_button = button(_("New player…"), partial(new_lot_dialog, context), icon="plus")
        self.roll_button = button(_("Roll…"), partial(roll_lots_dialog, context))
        self.adjust_button = button(_("Adjust…"), self._adjust)
        self.withdraw_button = button(_("Withdraw lot…"), self._withdraw)
        self.transfer_button = button(_("Private transfer…"), partial(transfer_player_dialog, context))
        self.bid_button = button(_("Enter bid…"), self._bid)
        self.unbid_button = button(_("Remove"), self._remove_bid, role="quiet")
        self._side = boxed(
            column(heading(_("Sealed bids")), self.bids, row(self.bid_button, self.unbid_button))
        )
        self._side.setFixedWidth(270)
        self.body.addLayout(
            row(
                self.view,
                None,
                self.transfer_button,
                self.withdraw_button,
                self.adjust_button,
                self.roll_button,
                self.new_button,
            )
        )
        self.body.addWidget(self.notice)
        self.body.addLayout(row(self.lots, self._side, spacing=14), 1)
        self.lots.set_columns(self._columns())
        self.view.currentIndexChanged.connect(self._switch)
        self.lots.row_selected.connect(self._show_bids)
        self.lots.row_activated.connect(lambda _lot: self.adjust_button.click())

    def _columns(self) -> list[Column[LotView]]:
        columns: list[Column[LotView]] = [
            Column(_("auction|Lot"), lambda lot: lot.number),
            player_column(lambda lot: lot.player),
            Column(_("player|Data"), lambda lot: lot.data),
            Column(_("Seller"), lambda lot: lot.seller or _("GM"), link=lambda lot: ("club", lot.seller_id)),
        ]
        if self.view.currentData() == _LotList.SETTLED:
            return [
                Column(_("Round"), lambda lot: lot.settled_in),
                *columns,
                Column(
                    _("Buyer"),
                    lambda lot: lot.buyer,
                    link=lambda lot: ("club", lot.buyer_id),
                    badges=_outcome,
                ),
                amount_column(Account.CASH, lambda lot: lot.price or None, _("Price")),
                *[amount_column(Account.CASH, lambda lot: lot.second_bid, _("Second bid"))]
                * current_rules(self.context.league).publish_second_bid,
            ]
        return [
            *columns,
            amount_column(Account.CASH, lambda lot: lot.minimum, _("Lowest bid")),
            Column(
                _("Bids"),
                lambda lot: len(self._bids.get(lot.number, ())) if lot.id in self._due else None,
                badges=lambda lot: [] if lot.id in self._due else [Badge(self._later, "info")],
                align="right",
            ),
        ]

    def _switch(self) -> None:
        self.lots.set_columns(self._columns())
        self.invalidate()

    def refresh(self) -> None:
        league = self.context.league
        now, has_money = open_round(league), current_rules(league).money != "off"
        self.notice.set("" if has_money else _("Money is switched off in the rules."))
        self.new_button.setEnabled(has_money)
        self.roll_button.setEnabled(has_money)
        goes_on = now is None or is_trading_round(now.number + 1, current_rules(league))
        self._later = _("next round") if goes_on else _("lot|next season")
        offered = lots_on_offer(league)
        self._bids, self._due = open_round_bids(league), {lot.id for lot in offered if now}
        if settled := self.view.currentData() == _LotList.SETTLED:
            self.lots.empty = _("No lot has been settled this season.")
            self.lots.set_rows(reversed(season_lots(league)))
        else:
            self.lots.empty = _(
                "Nobody is on the transfer list. Managers list their own players in their orders."
            )
            self.lots.set_rows([*offered, *(lot for lot in open_lots(league) if lot not in offered)])
        self._side.setVisible(not settled and bool(self.lots.rows))
        self.lots.select(lambda lot: self.lots.current in (None, lot))
        self._show_bids(self.lots.current)

    def _show_bids(self, lot: LotView | None) -> None:
        is_due = lot is not None and lot.id in self._due
        bids, names = (
            self._bids.get(lot.number, {}) if lot and is_due else {},
            club_names(self.context.league),
        )
        conditions = {
            each.club_id: each.text
            for each in (conditional_parts(self.context.league) if bids else ())
            if lot and (each.section, each.part) == (BID.section, item_key(lot.number))
        }
        self.bids.set_rows(
            _Bid(club, names[club], bids[club], conditions.get(club, ""))
            for club in sorted(bids, key=lambda c: -bids[c])
        )
        self.bids.select(lambda bid: self.bids.current in (None, bid))
        self.bid_button.setEnabled(is_due)
        self.unbid_button.setEnabled(bool(bids))
        self.withdraw_button.setEnabled(lot is not None and lot.state == LotState.OPEN)
        self.adjust_button.setEnabled(lot is not None and lot.state == LotState.OPEN and not lot.seller_id)

    def _adjust(self) -> None:
        new_lot_dialog(self.context, self.lots.current)

    def _bid(self) -> None:
        if self.lots.current:
            bid_dialog(self.context, self.lots.current)

    def _remove_bid(self) -> None:
        if (lot := self.lots.current) and (bid := self.bids.current):
            self.context.run(partial(place_bid, self.context.league, bid.id, lot.number, None))

    def _withdraw(self) -> None:
        if lot := self.lots.current:
            text = _("{player} comes off the list, and bids for him do not count.", player=lot.player.name)
            note = self.context.ask_note(_("Withdraw lot"), text, _("Withdraw"))
            if note is not None:
                self.context.run(partial(withdraw_lot, self.context.league, lot.id, note))
