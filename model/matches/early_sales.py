"""Leaves the players who are sold before the matches out of their club's squad (O5)."""

from collections.abc import Sequence

from sqlmodel import Session, col, select

from engine.players import Player
from engine.rules import Rules
from model.orders.conditions import item_key
from model.orders.kinds import SELL_EARLY
from model.orders.order import Order
from model.tables.office import Lot
from model.tables.states import LotState


def without_early_sales(db: Session, squad: Sequence[Player], order: Order, rules: Rules) -> Sequence[Player]:
    """The sale itself is booked at closing. A player in the auction cannot be sold, so he stays."""
    if not order.sell_early or not SELL_EARLY.is_on(rules):
        return squad
    conditional = order.conditions_of(SELL_EARLY.section).items
    sold = {player for player in order.sell_early if item_key(player) not in conditional}
    sold -= set(
        db.exec(select(Lot.player_id).where(Lot.state == LotState.OPEN, col(Lot.player_id).in_(sold)))
    )
    return [player for player in squad if player.id not in sold]
