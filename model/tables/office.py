"""The tables of the auction, the GM's entry grid, and the earlier closings of reopened rounds."""

from sqlmodel import Field

from model.tables.base import BaseTable, foreign_key_to


class Lot(BaseTable, table=True):
    """A player in the sealed auction (M3)."""

    # The report of this round publishes the lot, and the bids come in the round after. It is None for a lot that
    # is offered before the league's first round.
    round_id: int | None = foreign_key_to("round", optional=True)
    number: int
    player_id: int = foreign_key_to("player", index=False)
    # This is None for a new player whom the GM offers.
    seller_id: int | None = foreign_key_to("club", optional=True, index=False)
    # This is the lowest bid that the GM allows. For a club's player it is his value when the lot was listed or
    # settled.
    minimum: int = 0
    state: str = Field(default="open", index=True)  # This is a value of `LotState`.
    settled_round_id: int | None = foreign_key_to("round", optional=True)
    buyer_id: int | None = foreign_key_to("club", optional=True, index=False)
    price: int = 0
    by_lot: bool = False
    second_bid: int | None = None  # This is kept only if the rules published it.
    reserve: int = 0  # This is the lowest price that the seller has set, or 0.


class GridCell(BaseTable, table=True):
    """A value that the GM worked out by a rule of his own and entered in the grid. Closing the round applies it."""

    __tablename__ = "grid_cell"
    round_id: int = foreign_key_to("round", cascade=True)
    # A cell belongs either to a club or to a player.
    club_id: int | None = foreign_key_to("club", cascade=True, optional=True, index=False)
    player_id: int | None = foreign_key_to("player", cascade=True, optional=True, index=False)
    figure: str  # This is a value of `EnteredValue`.
    amount: int


class EarlierClosing(BaseTable, table=True):
    """The lines that closing a round had written into the books when that round was last reopened."""

    __tablename__ = "earlier_closing"
    round_id: int = foreign_key_to("round", cascade=True)
    lines: str  # The lines are stored as JSON.
