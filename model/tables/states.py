"""The enums for the states that table columns hold. The values are stored, so they never change."""

from enum import StrEnum


class PlayerStatus(StrEnum):
    ACTIVE = "active"
    LISTED = "listed"  # He is a new player in the GM's auction.
    RETIRED = "retired"
    SOLD = "sold"  # He was sold to a club outside the league.
    # He was created by closing a round that has since been reopened, or removed before the league's first match.
    UNBORN = "unborn"


class ResultSource(StrEnum):
    """Where a fixture's result comes from."""

    NONE = ""  # The fixture has no result yet.
    PLAYED = "played"
    IMPORTED = "imported"
    AWARDED = "awarded"


class LineupSource(StrEnum):
    ORDERED = "ordered"
    LENT = "lent"  # The line-up was taken from another match of the same order.
    STAND_IN = "stand-in"
    STANDING = "standing"  # The line-up was taken from the club's standing order.


class Competition(StrEnum):
    """What a tie is played for."""

    CUP = "cup"
    RELEGATION = "relegation"


class TitleKind(StrEnum):
    CHAMPION = "champion"
    DIVISION = "division"  # This is the winner of a lower division.
    CUP = "cup"
    COMPETITION = "competition"  # The GM has set this competition up. The honour's `division` holds its name.


class LotState(StrEnum):
    OPEN = "open"
    BOUGHT = "bought"
    SOLD_OUT = "sold-out"  # Nobody bid a club's player's value, so he was sold out of the league.
    KEPT = "kept"  # The seller's own bid won.
    UNSOLD = "unsold"  # Nobody bought one of the GM's new players, or bid a seller's lowest price.
    VOID = "void"  # The player had already left when the lot was settled.
    WITHDRAWN = "withdrawn"
    UNLISTED = "unlisted"  # The round that listed it was reopened. It keeps its number.
