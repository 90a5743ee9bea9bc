"""The market, the GM's entry grid, and what a round came to before it was reopened."""

from sqlmodel import Field

from model.tables.base import BaseTable, refers


class Lot(BaseTable, table=True):
    """A player in the sealed auction (M3)."""

    # The round whose report publishes it; none before the league's first. Bids come in the round after.
    round_id: int | None = refers("round", optional=True)
    number: int
    player_id: int = refers("player", index=False)
    seller_id: int | None = refers("club", optional=True, index=False)  # none for the GM's new players
    minimum: int = 0  # the GM's lowest bid; for a club's player, his value when it was listed or settled
    state: str = Field(default="open", index=True)  # see model.life.lots.LotState
    settled_round_id: int | None = refers("round", optional=True)
    buyer_id: int | None = refers("club", optional=True, index=False)
    price: int = 0
    by_lot: bool = False


class GridCell(BaseTable, table=True):
    """A figure that the GM found by a rule of his own. Closing the round applies it."""

    __tablename__ = "grid_cell"
    round_id: int = refers("round", cascade=True)
    club_id: int | None = refers("club", cascade=True, optional=True, index=False)  # either a club
    player_id: int | None = refers("player", cascade=True, optional=True, index=False)  # or a player
    figure: str  # see model.life.figures.Figure
    amount: int


class EarlierClosing(BaseTable, table=True):
    """What closing a round had written when it was last reopened."""

    __tablename__ = "earlier_closing"
    round_id: int = refers("round", cascade=True)
    lines: str  # JSON
