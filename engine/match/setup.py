"""The input of a match. League files store it, so field names, defaults and enum values must stay."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from engine.players import Player, Row


class MatchKind(StrEnum):
    LEAGUE = "league"
    CUP = "cup"
    CUP_REPLAY = "cup-replay"
    RELEGATION = "relegation"
    RELEGATION_DECIDER = "relegation-decider"
    CHARITY = "charity"


class Side(StrEnum):
    HOME = "home"
    AWAY = "away"

    @property
    def other(self) -> "Side":
        return Side.AWAY if self is Side.HOME else Side.HOME


class Ending(StrEnum):
    """What follows when a match is level after 90 minutes."""

    USUAL = ""  # whatever the rules say for this kind of match
    DRAW = "draw"  # nothing, as in a group or a first leg
    REPLAY = "replay"  # extra time, and then another match
    SHOOTOUT = "shootout"  # extra time, and then a shootout


@dataclass(frozen=True, slots=True)
class FirstLeg:
    """The goals that the two sides of a second leg bring with them. `home` is the side that is at home now."""

    home: int
    away: int
    away_goals: bool = False  # True if goals scored away from home decide a level aggregate


def leader(home: int, away: int, first_leg: FirstLeg | None = None) -> Side | None:
    """Return the side that is ahead at this score, on aggregate if there was a first leg."""
    margin = home - away
    if first_leg:
        margin += first_leg.home - first_leg.away
        if not margin and first_leg.away_goals:
            margin = first_leg.home - away
    return Side.HOME if margin > 0 else Side.AWAY if margin < 0 else None


@dataclass(frozen=True, slots=True)
class Bonus:
    """Points that the GM grants a row, for a reason of his own."""

    row: Row
    points: int
    label: str


@dataclass(frozen=True, slots=True)
class Lineup:
    """A line-up as it was ordered, before any repair. Players are given by id."""

    players: tuple[tuple[Row, int], ...] = ()  # in the order they were named
    hardness: Mapping[Row, int] = field(default_factory=dict)
    home: Mapping[Row, int] = field(default_factory=dict)  # the points of home advantage
    bonuses: tuple[Bonus, ...] = ()
    captain: int | None = None
    specialists: tuple[int, ...] = ()
    doped: tuple[int, ...] = ()
    motivation: Mapping[Row, int] = field(default_factory=dict)  # the points of the club's trainer

    def in_row(self, row: Row) -> tuple[int, ...]:
        return tuple(player for named, player in self.players if named == row)


@dataclass(frozen=True, slots=True)
class EnteredCard:
    """A card that the GM entered instead of having the program roll it."""

    player: int
    red: bool
    minute: int


@dataclass(frozen=True, slots=True)
class Team:
    name: str
    squad: tuple[Player, ...]  # in squad order, including banned and injured players
    lineup: Lineup
    cards: tuple[EnteredCard, ...] = ()
    as_named: bool = False  # True plays the line-up without repairs, as the what-if screen does
    motivation_allowed: int = 0  # the points of motivation that the side may use in this match


@dataclass(frozen=True, slots=True)
class MatchSetup:
    kind: MatchKind
    home: Team
    away: Team
    neutral: bool = False  # True for a match on neutral ground, such as the cup final
    ending: Ending = Ending.USUAL
    first_leg: FirstLeg | None = None

    def team(self, side: Side) -> Team:
        return self.home if side is Side.HOME else self.away
