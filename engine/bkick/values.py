"""The values that the referee, the teams and replays have in common."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Protocol

from engine.bkick.parameters import Parameters

HOME, AWAY = 0, 1
TEAM_SIZE = 7
KEEPER = 0


def side_of(player: int) -> int:
    """Players 0 to 6 are home's and 7 to 13 away's, the keeper first."""
    return player // TEAM_SIZE


def forward(side: int) -> int:
    """The sign of x at the goal that a side attacks."""
    return 1 if side == HOME else -1


class EventKind(StrEnum):
    KICK_OFF = "kick_off"
    GOAL_KICK = "goal_kick"
    KICK = "kick"
    MISS = "miss"
    CONTEST = "contest"
    CATCH = "catch"
    GOAL = "goal"
    BREACH = "breach"
    FAILURE = "failure"


class BkickEvent(NamedTuple):
    kind: EventKind
    side: int
    player: int | None = None
    among: tuple[int, ...] = ()
    # The rule that was broken, or why a team failed.
    code: str = ""
    # The faulty answer of a failed program, or the last error that it printed.
    detail: str = ""


class Restart(NamedTuple):
    kind: EventKind
    side: int


class GameState(NamedTuple):
    """All that the next step depends on."""

    step: int
    ball: complex
    velocity: complex
    players: tuple[complex, ...]
    score: tuple[int, int] = (0, 0)
    last_kicker: int | None = None
    # The player who kicked in the previous step. He may not touch the ball in this one.
    barred: int | None = None
    restart: Restart | None = None


class Action(NamedTuple):
    """One player's orders. At a restart, `move` is the place where he is to stand."""

    move: complex = 0j
    kick: complex | None = None


class Frame(NamedTuple):
    """The pitch after a step, and what happened in it."""

    ball: complex
    velocity: complex
    players: tuple[complex, ...]
    rebounds: tuple[complex, ...] = ()
    events: tuple[BkickEvent, ...] = ()


class View(NamedTuple):
    """The state as one team sees it: turned so that it attacks towards +x, and is players 0 to 6."""

    step: int
    ball: complex
    velocity: complex
    own: tuple[complex, ...]
    opponents: tuple[complex, ...]
    score: tuple[int, int]
    last_kicker: int | None
    barred: int | None
    restart: EventKind | None
    own_restart: bool


class BkickTeam(Protocol):
    def answer(self, view: View) -> Sequence[Action]:
        """An action for each of the seven players, in the view's coordinates."""


class FailureCause(StrEnum):
    CRASHED = "crashed"
    TIMED_OUT = "timed_out"
    NONSENSE = "nonsense"


class TeamFailure(Exception):
    """Raised by a team that cannot go on. It stands still for the rest of the match."""

    def __init__(self, fault: FailureCause, detail: str = "") -> None:
        super().__init__(fault, detail)
        self.fault = fault
        self.detail = detail


@dataclass(frozen=True)
class BkickSide:
    """A side's name, the built-in team or program that played it, and its players' names, if any."""

    name: str
    team: str
    players: tuple[str, ...] = ()


@dataclass(frozen=True)
class Replay:
    """A whole match. `frames[n]` is the pitch after step n, and `frames[0]` the pitch before the first."""

    parameters: Parameters
    seed: str
    sides: tuple[BkickSide, BkickSide]
    frames: tuple[Frame, ...]

    @property
    def score(self) -> tuple[int, int]:
        goals = [
            event.side for frame in self.frames for event in frame.events if event.kind is EventKind.GOAL
        ]
        return goals.count(HOME), goals.count(AWAY)
