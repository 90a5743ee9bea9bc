"""What comes out of a match. The league file keeps these values as they are."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from engine.match.setup import Side
from engine.players import Row

NORMAL_TIME = 90
EXTRA_TIME = 30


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
    booked: int | None = None  # with a second yellow, the minute of the first, which leaves the record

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
    takers: Mapping[Side, tuple[int, ...]] = field(default_factory=dict)  # in the order they step up

    def goals(self, side: Side) -> int:
        return sum(kick.side == side and kick.outcome == KickOutcome.GOAL for kick in self.kicks)


class RepairCode(StrEnum):
    """The codes of repairs, in the order in which they are made (L5, then L4)."""

    UNKNOWN = "unknown"
    BANNED = "banned"
    INJURED = "injured"
    NAMED_TWICE = "named-twice"
    FORBIDDEN_ROW = "forbidden-row"
    ROW_TAKEN = "row-taken"
    TOO_MANY = "too-many"
    KEEPER_ADDED = "keeper-added"
    EMPTY_GOAL = "empty-goal"
    FILLED_UP = "filled-up"
    SENT_BACK = "sent-back"
    MOVED_BY_LOT = "moved-by-lot"
    ROW_SHORT = "row-short"
    HARDNESS_DROPPED = "hardness-dropped"
    HOME_DROPPED = "home-dropped"
    BONUS_DROPPED = "bonus-dropped"
    HARDNESS_CUT = "hardness-cut"
    HOME_CUT = "home-cut"
    HOME_LAPSED = "home-lapsed"
    HOME_SPREAD = "home-spread"
    CAPTAIN_REPLACED = "captain-replaced"
    SPECIALIST_REPLACED = "specialist-replaced"
    CAPTAIN_CHOSEN = "captain-chosen"
    SPECIALIST_CHOSEN = "specialist-chosen"


class RowValueStep(StrEnum):
    """The steps from players' levels to the row values that count."""

    LEVELS = "levels"  # R1
    RATIO = "ratio"  # R2
    BONUSES = "bonuses"  # R3
    RATIO_AGAIN = "ratio-again"  # R4
    FACTOR = "factor"  # R5, in the cup only
    CARDS = "cards"  # R6: these values play the 90 minutes
    EXTRA_CARDS = "extra-cards"  # X2
    TIRED = "tired"  # X3: these play extra time


@dataclass(frozen=True, slots=True)
class Repair:
    """A fault in a line-up and what was done about it: a code with its arguments."""

    code: str
    player: int | None = None
    row: Row | None = None
    to_row: Row | None = None
    amount: int = 0

    @property
    def is_note(self) -> bool:
        """Nothing was wrong: the order only left a choice to the rules."""
        return self.code in (RepairCode.HOME_SPREAD, RepairCode.CAPTAIN_CHOSEN, RepairCode.SPECIALIST_CHOSEN)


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
    bonuses: Mapping[Row, int] = field(default_factory=dict)  # the GM's, and doping
    chances: Mapping[Row, int] = field(default_factory=dict)
    extra_chances: Mapping[Row, int] = field(default_factory=dict)

    @property
    def total_hardness(self) -> int:
        return sum(self.hardness.values())

    def in_row(self, row: Row) -> tuple[Fielded, ...]:
        return tuple(fielded for fielded in self.players if fielded.row == row)

    def values_after(self, step: RowValueStep) -> Mapping[Row, int]:
        """The row values once this step is done; where it did not apply, those from before it."""
        done = list(RowValueStep)[: list(RowValueStep).index(step) + 1]
        return next(made.values for made in reversed(self.steps) if made.step in done)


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

    def goals_after_90(self, side: Side) -> int:
        late = (event for event in self.events if event.minute > NORMAL_TIME and event.side == side)
        return self.team(side).goals - sum(event.outcome == Outcome.GOAL for event in late)

    @property
    def winner(self) -> Side | None:
        """At the very end, a shootout included."""
        if self.home.goals != self.away.goals:
            return Side.HOME if self.home.goals > self.away.goals else Side.AWAY
        return self.shootout.winner if self.shootout else None
