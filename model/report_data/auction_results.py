"""The lots that a round's auction sold, and the record price before it."""

from dataclasses import dataclass

from sqlalchemy import func
from sqlmodel import Session, col, select

from model.market.lots import LotView, lots_where
from model.store.league_file import query
from model.tables.office import Lot
from model.tables.states import LotState


@dataclass(frozen=True, slots=True)
class RoundAuction:
    bought: list[LotView]
    earlier_record: int | None


@query
def round_auction(db: Session, round_id: int) -> RoundAuction:
    bought = Lot.state == LotState.BOUGHT
    record = db.exec(select(func.max(Lot.price)).where(bought, col(Lot.settled_round_id) < round_id)).one()
    return RoundAuction(lots_where(db, bought, Lot.settled_round_id == round_id), record)


@query
def second_bids(db: Session, round_id: int) -> dict[int, int]:
    """The second-highest bids that this round's report publishes, by player id."""
    bids = db.exec(select(Lot.player_id, Lot.second_bid).where(Lot.settled_round_id == round_id))
    return {player_id: bid for player_id, bid in bids if bid is not None}
