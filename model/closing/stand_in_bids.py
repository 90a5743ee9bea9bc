"""The stand-in's bids for the clubs that have no manager (O6)."""

from collections import defaultdict
from collections.abc import Sequence

from engine.club.auction import stand_in_bid
from engine.club.money import sale_value
from engine.players import Player
from model import tables as t
from model.closing.context import ClosingContext
from model.clubs.squads import as_player
from model.orders.order import Order
from model.tables.office import Lot


def present_squad(closing: ClosingContext, club_id: int) -> list[Player]:
    """The club's players without those who have left during this closing."""
    return [as_player(row) for row in closing.squads[club_id] if row.club_id == club_id]


def stand_in_bids(
    closing: ClosingContext, due: Sequence[tuple[Lot, t.Player]]
) -> defaultdict[int, dict[int, int]]:
    """The bids by lot number and club id. If somebody has written an order for a club, the stand-in keeps out."""
    bids: defaultdict[int, dict[int, int]] = defaultdict(dict)
    rules = closing.rules
    if not (due and rules.stand_in_bids and rules.money != "off"):
        return bids
    for club_id, order in closing.orders():
        if order != Order() or _has_manager(closing, closing.clubs[club_id]):
            continue
        lots = {
            lot.number: (as_player(row), _lowest_bid(closing, lot, row))
            for lot, row in due
            if lot.seller_id != club_id
        }
        dice = closing.dice("stand-in bid", closing.keys[club_id])
        if bid := stand_in_bid(present_squad(closing, club_id), closing.cash[club_id], lots, rules, dice):
            bids[bid[0]][club_id] = bid[1]
    return bids


def _lowest_bid(closing: ClosingContext, lot: Lot, row: t.Player) -> int:
    value = sale_value(as_player(row), row.discipline, closing.rules)
    return max(value, lot.reserve) if lot.seller_id else lot.minimum


def _has_manager(closing: ClosingContext, club: t.Club) -> bool:
    manager = closing.db.get(t.Manager, club.manager_id) if club.manager_id else None
    return manager is not None and bool(manager.name or manager.email or manager.address)
