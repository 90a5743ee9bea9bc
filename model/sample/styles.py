"""How the sample league's managers differ."""

from dataclasses import dataclass

from engine.players import Row


@dataclass(frozen=True, slots=True)
class ManagerStyle:
    formation: tuple[int, int, int]  # He usually has so many players in V, M and S.
    goals: float  # He likes a match with about so many goals.
    hardness: int  # He never uses more hardness than this.
    favourite_row: Row  # This row gets his hardness and his trainer's points.
    bid_percent: int  # He usually bids this share of what a player is worth.


STYLES = (
    ManagerStyle((2, 3, 4), 4.2, 2, Row.S, 115),
    ManagerStyle((3, 4, 2), 3.4, 4, Row.M, 105),
    ManagerStyle((3, 2, 4), 3.8, 6, Row.S, 125),
    ManagerStyle((2, 2, 5), 4.4, 0, Row.S, 110),
    ManagerStyle((3, 3, 3), 3.6, 3, Row.M, 100),
    ManagerStyle((4, 2, 3), 3.2, 5, Row.V, 120),
    ManagerStyle((2, 4, 3), 4.0, 1, Row.M, 110),
)
