"""The states that columns hold. The values are stored, so they never change."""

from enum import StrEnum


class PlayerStatus(StrEnum):
    ACTIVE = "active"
    LISTED = "listed"  # a new player in the GM's auction
    RETIRED = "retired"
    SOLD = "sold"  # out of the league
    # He was created by closing a round that has since been reopened, or removed before he had played.
    UNBORN = "unborn"


class ResultSource(StrEnum):
    """Where a fixture's result comes from."""

    NONE = ""  # it has no result yet
    PLAYED = "played"
    IMPORTED = "imported"
    AWARDED = "awarded"


class LineupSource(StrEnum):
    ORDERED = "ordered"
    LENT = "lent"  # taken from another match of the same order
    STAND_IN = "stand-in"


class Competition(StrEnum):
    """What a tie is played for."""

    CUP = "cup"
    RELEGATION = "relegation"


class TitleKind(StrEnum):
    CHAMPION = "champion"
    DIVISION = "division"  # the winner of a lower division
    CUP = "cup"
