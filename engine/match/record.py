"""The record of a played match. League files store it, so field names, defaults and enum values must stay."""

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
    CLEARED = "cleared"  # stopped by the sweeper or, at a free kick, by his wall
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
    side: Side  # the side that attacks, or whose player gets the card
    play: Play
    outcome: Outcome
    player: int | None = None  # the player who shot or got the card
    row: Row | None = None  # the row that made the chance
    taker: int | None = None  # the player who took the corner
    metres: int | None = None  # the distance of a free kick
    booked: int | None = None  # for a second yellow card, the minute of the first, whose event is removed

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
    """The roll that decides whether the player who lost the shootout ever takes a penalty again (P4)."""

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
    takers: Mapping[Side, tuple[int, ...]] = field(default_factory=dict)  # in kicking order

    def goals(self, side: Side) -> int:
        return sum(kick.side == side and kick.outcome == KickOutcome.GOAL for kick in self.kicks)


class RepairCode(StrEnum):
    """The codes of repairs, in the order in which they are made (L5, then L4)."""

    UNKNOWN = "unknown"
    BANNED = "banned"
    INJURED = "injured"
    FROZEN = "frozen"
    NAMED_TWICE = "named-twice"
    FORBIDDEN_ROW = "forbidden-row"
    ROW_TAKEN = "row-taken"
    TOO_MANY = "too-many"
    TOO_MANY_TALENTS = "too-many-talents"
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
    MOTIVATION_DROPPED = "motivation-dropped"
    MOTIVATION_CUT = "motivation-cut"
    HOME_LAPSED = "home-lapsed"
    HOME_SPREAD = "home-spread"
    CAPTAIN_REPLACED = "captain-replaced"
    SPECIALIST_REPLACED = "specialist-replaced"
    CAPTAIN_CHOSEN = "captain-chosen"
    SPECIALIST_CHOSEN = "specialist-chosen"


class RowValueStep(StrEnum):
    """The steps from players' levels to the row values that count."""

    LEVELS = "levels"  # the sum of the effective levels (R1)
    RATIO = "ratio"  # after the 3:1 rule (R2)
    BONUSES = "bonuses"  # with home advantage, hardness and other bonuses (R3)
    RATIO_AGAIN = "ratio-again"  # after the 3:1 rule is applied again (R4)
    FACTOR = "factor"  # multiplied by the random factor of a cup match (R5)
    CARDS = "cards"  # after red cards; these values count in normal time (R6)
    EXTRA_CARDS = "extra-cards"  # after red cards up to minute 120 (X2)
    TIRED = "tired"  # reduced by tiredness; these values count in extra time (X3)


@dataclass(frozen=True, slots=True)
class Repair:
    """A fault in a line-up and how it was repaired. `code` is a `RepairCode`; the other fields give details."""

    code: str
    player: int | None = None
    row: Row | None = None
    to_row: Row | None = None
    amount: int = 0

    @property
    def is_note(self) -> bool:
        """Whether this only reports a choice that the order left open, rather than a fault."""
        return self.code in (RepairCode.HOME_SPREAD, RepairCode.CAPTAIN_CHOSEN, RepairCode.SPECIALIST_CHOSEN)


@dataclass(frozen=True, slots=True)
class Fielded:
    """A player in the row in which he plays this match."""

    player: int
    row: Row
    level: int  # his effective level in this row, without bonuses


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
    home: Mapping[Row, int]  # the points of home advantage
    captain: int | None
    specialists: tuple[int, ...]
    repairs: tuple[Repair, ...]
    steps: tuple[RowStep, ...]
    goals: int  # includes extra time, but not a shootout
    bonuses: Mapping[Row, int] = field(default_factory=dict)  # from the GM, motivation and doping
    chances: Mapping[Row, int] = field(default_factory=dict)
    extra_chances: Mapping[Row, int] = field(default_factory=dict)
    motivation: Mapping[Row, int] = field(default_factory=dict)  # the trainer's part of `bonuses`

    @property
    def total_hardness(self) -> int:
        return sum(self.hardness.values())

    def in_row(self, row: Row) -> tuple[Fielded, ...]:
        return tuple(fielded for fielded in self.players if fielded.row == row)

    def values_after(self, step: RowValueStep) -> Mapping[Row, int]:
        """Return the row values after this step, or after the last earlier step if this one did not apply."""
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
        """The side that won, counting extra time and a shootout, or None after a draw."""
        if self.home.goals != self.away.goals:
            return Side.HOME if self.home.goals > self.away.goals else Side.AWAY
        return self.shootout.winner if self.shootout else None
