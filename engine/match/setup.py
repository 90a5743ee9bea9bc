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


@dataclass(frozen=True, slots=True)
class Bonus:
    """Points that the GM grants a row, such as a coach's motivation."""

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


@dataclass(frozen=True, slots=True)
class MatchSetup:
    kind: MatchKind
    home: Team
    away: Team
    neutral: bool = False  # True for a match on neutral ground, such as the cup final

    def team(self, side: Side) -> Team:
        return self.home if side is Side.HOME else self.away
