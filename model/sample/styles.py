"""How the sample league's managers differ."""

from dataclasses import dataclass

from engine.players import Row

Formation = tuple[int, int, int]


@dataclass(frozen=True, slots=True)
class ManagerStyle:
    at_home: Formation  # A formation of ten players has no sweeper.
    away: Formation
    hardness: int  # He never uses more hardness than this.
    favourite_row: Row  # This row gets his hardness and a third or more of his home advantage.
    keeper_level: int  # He trains his keeper and his sweeper up to this level.
    bid_percent: int  # He usually bids this share of what a player is worth.
    weak_level: int = 5  # A keeper or sweeper below this level needs a successor.
    least_gain: int = 1  # He bids for a field player who adds at least so many levels to his team.


STYLES = (
    ManagerStyle((2, 3, 4), (3, 2, 4), 2, Row.S, 7, 115),
    ManagerStyle((2, 4, 3), (3, 4, 2), 4, Row.M, 7, 105),
    ManagerStyle((3, 2, 4), (3, 3, 3), 6, Row.S, 8, 125),
    ManagerStyle((2, 3, 4), (2, 3, 4), 0, Row.S, 7, 110),
    ManagerStyle((2, 4, 3), (3, 3, 3), 3, Row.M, 7, 100),
    ManagerStyle((3, 2, 4), (3, 2, 4), 5, Row.V, 7, 120),
    ManagerStyle((2, 4, 3), (2, 3, 4), 1, Row.M, 7, 110),
)
