"""What comes out of a match. The league file keeps these values as they are."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from engine.match.setup import Side
from engine.players import Row


class Play(StrEnum):
    OPEN_PLAY = "open-play"
    CORNER = "corner"
    FREE_KICK = "free-kick"
    PENALTY = "penalty"
    CARD = "card"


class Outcome(StrEnum):
    GOAL = "goal"
    CLEARED = "cleared"  # by the sweeper, or his wall
    SAVED = "saved"
    MISSED = "missed"
    OFFSIDE = "offside"
    YELLOW = "yellow"
    RED = "red"
    SECOND_YELLOW = "second-yellow"


class KickOutcome(StrEnum):
    GOAL = "goal"
    WIDE = "wide"
    AT_KEEPER = "at-keeper"
    SAVED = "saved"


@dataclass(frozen=True, slots=True)
class Event:
    minute: int  # 1 to 120; `90+3` is minute 90 with stoppage 3
    stoppage: int
    side: Side  # who attacks, or whose player is booked
    play: Play
    outcome: Outcome
    player: int | None = None  # who shot or was booked
    row: Row | None = None  # the row that made the chance
    taker: int | None = None  # of a corner
    metres: int | None = None  # of a free kick

    @property
    def clock(self) -> str:
        return f"{self.minute}+{self.stoppage}" if self.stoppage else str(self.minute)


@dataclass(frozen=True, slots=True)
class Kick:
    side: Side
    player: int
    outcome: KickOutcome


@dataclass(frozen=True, slots=True)
class Hoeness:
    """The roll of the player who failed with the deciding kick."""

    side: Side
    player: int
    percent: int
    roll: int

    @property
    def flagged(self) -> bool:
        return self.roll <= self.percent


@dataclass(frozen=True, slots=True)
class Shootout:
    first: Side
    kicks: tuple[Kick, ...]
    winner: Side
    by_lot: bool = False
    hoeness: Hoeness | None = None

    def goals(self, side: Side) -> int:
        return sum(kick.side == side and kick.outcome == KickOutcome.GOAL for kick in self.kicks)


@dataclass(frozen=True, slots=True)
class Repair:
    """A fault in a line-up and what was done about it: a code with its arguments."""

    code: str
    player: int | None = None
    row: Row | None = None
    to_row: Row | None = None
    amount: int = 0


@dataclass(frozen=True, slots=True)
class Fielded:
    player: int
    row: Row
    level: int  # effective, without bonuses


@dataclass(frozen=True, slots=True)
class RowStep:
    """The row values after one step of the rules."""

    step: str
    values: Mapping[Row, int]


@dataclass(frozen=True, slots=True)
class TeamRecord:
    """A side as it really played, after repairs."""

    players: tuple[Fielded, ...]
    hardness: Mapping[Row, int]
    home: Mapping[Row, int]
    captain: int | None
    specialists: tuple[int, ...]
    repairs: tuple[Repair, ...]
    steps: tuple[RowStep, ...]
    goals: int  # with extra time, without a shootout

    @property
    def total_hardness(self) -> int:
        return sum(self.hardness.values())


@dataclass(frozen=True, slots=True)
class Match:
    home: TeamRecord
    away: TeamRecord
    events: tuple[Event, ...]  # in order of time
    stoppage: int = 0
    extra_time: bool = False
    shootout: Shootout | None = None
    forfeit: bool = False

    def team(self, side: Side) -> TeamRecord:
        return self.home if side is Side.HOME else self.away
