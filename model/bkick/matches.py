"""Sets up a match between two teams, built in or programs, and plays it into a replay."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from time import perf_counter

from engine.bkick.parameters import Parameters
from engine.bkick.play import play_frames
from engine.bkick.teams import BUILT_IN, built_in_team
from engine.bkick.tournament import ThinkingTime
from engine.bkick.values import (
    AWAY,
    HOME,
    Action,
    BkickSide,
    BkickTeam,
    FailureCause,
    Frame,
    Replay,
    TeamFailure,
    View,
)
from engine.dice import Dice, derive_seed
from model.bkick.program import ProgramTeam
from model.errors import Refusal
from model.names import tidy
from resources import resource_path
from resources.i18n import _

EXAMPLE = "example"
EXAMPLE_PROGRAM = resource_path("bkick", "example_team.py")
TEAM_NAMES = (*BUILT_IN, EXAMPLE)
# In a tournament a program starts each match with this much thinking time, and gains some with each step.
CLOCK_SECONDS, CLOCK_SECONDS_A_STEP = 60.0, 0.1


@dataclass(frozen=True)
class Entrant:
    """A team from `TEAM_NAMES` or a program file, with the names that are shown for it and its players."""

    team: str | Path
    name: str = ""
    players: tuple[str, ...] = ()

    @property
    def side(self) -> BkickSide:
        """The team as a replay describes it. A replay never holds a program's folder."""
        if isinstance(self.team, Path):
            return BkickSide(self.name or self.team.stem, self.team.name, self.players)
        return BkickSide(self.name or self.team.title(), self.team, self.players)


def find_team(typed: str) -> str | Path:
    if typed.lower() in TEAM_NAMES:
        return typed.lower()
    if Path(typed).is_file():
        return Path(typed)
    known = ", ".join(TEAM_NAMES)
    raise Refusal(
        _('There is no team "{name}". Give one of {known}, or a program file.', name=typed, known=known)
    )


def fresh_seed() -> int:
    return secrets.randbelow(10**9)


def _sides(home: Entrant, away: Entrant) -> tuple[BkickSide, BkickSide]:
    """Two sides of the same name get "A" and "B" added, so that their players can be told apart."""
    first, second = home.side, away.side
    if first.name != second.name:
        return first, second
    return replace(first, name=f"{first.name} A"), replace(second, name=f"{second.name} B")


class _TimedTeam:
    """Measures a team's answers. The first is left out, since it includes the start of the program.

    A team that `has_clock` fails when it has used up its thinking time, so that it cannot hold up a tournament.
    """

    def __init__(self, team: BkickTeam, *, has_clock: bool) -> None:
        self._team, self._has_clock = team, has_clock
        self._seconds: list[float] = []
        self._seconds_left = CLOCK_SECONDS

    def answer(self, view: View) -> Sequence[Action]:
        start = perf_counter()
        actions = self._team.answer(view)
        self._seconds.append(perf_counter() - start)
        if self._has_clock and len(self._seconds) > 1:
            self._seconds_left += CLOCK_SECONDS_A_STEP - self._seconds[-1]
            if self._seconds_left < 0:
                raise TeamFailure(FailureCause.TIMED_OUT, "thinking time used up")
        return actions

    @property
    def thinking(self) -> ThinkingTime:
        seconds = self._seconds[1:]
        return ThinkingTime(len(seconds), sum(seconds), max(seconds, default=0.0))


@dataclass(frozen=True)
class _UnstartedProgram:
    """Takes the place of a program that could not be started, and fails in the first step."""

    reason: str

    def answer(self, view: View) -> Sequence[Action]:
        raise TeamFailure(FailureCause.CRASHED, self.reason)


def play_bkick(
    home: Entrant,
    away: Entrant,
    rules: Parameters,
    seed: int,
    progress: Callable[[int, int], None] = lambda done, total: None,
    note: Callable[[str, str], None] | None = None,
) -> Replay:
    """Plays a single match. It is refused if a program cannot be started.

    `progress` gets the steps played and their total, also while a program thinks. It may raise Cancelled.
    `note` gets a side's name and each line that its program writes to stderr.
    """
    return _play(home, away, rules, seed, progress, note, in_tournament=False)[0]


def play_timed(
    home: Entrant, away: Entrant, rules: Parameters, seed: int, progress: Callable[[int, int], None]
) -> tuple[Replay, list[ThinkingTime]]:
    """Plays a tournament's match. Here thinking time is limited, and a program that cannot start has crashed."""
    return _play(home, away, rules, seed, progress, None, in_tournament=True)


def _play(
    home: Entrant,
    away: Entrant,
    rules: Parameters,
    seed: int,
    progress: Callable[[int, int], None],
    note: Callable[[str, str], None] | None,
    *,
    in_tournament: bool,
) -> tuple[Replay, list[ThinkingTime]]:
    sides = _sides(home, away)
    frames: list[Frame] = []

    def report() -> None:
        progress(max(len(frames) - 1, 0), rules.steps)

    with ExitStack() as programs:

        def start_team(team: str | Path, role: str, side: BkickSide) -> BkickTeam:
            # Each team gets a seed of its own, so that it cannot work out the referee's dice.
            own_seed = derive_seed("bkick", seed, role)
            if isinstance(team, str) and team != EXAMPLE:
                return built_in_team(team, rules, own_seed)
            path = team if isinstance(team, Path) else EXAMPLE_PROGRAM
            try:
                program = ProgramTeam(
                    path, rules, own_seed, report, partial(note, side.name) if note else None
                )
            except Refusal as refusal:
                if not in_tournament:
                    raise
                return _UnstartedProgram(tidy(str(refusal).replace(str(path), path.name)))
            return programs.enter_context(closing(program))

        dice = Dice(derive_seed("bkick", seed, "referee"))
        started = (start_team(home.team, "home", sides[HOME]), start_team(away.team, "away", sides[AWAY]))
        teams = [
            _TimedTeam(team, has_clock=in_tournament and isinstance(team, ProgramTeam)) for team in started
        ]
        for frame in play_frames(teams[HOME], teams[AWAY], rules, dice):
            frames.append(frame)
            report()
    return Replay(rules, str(seed), sides, tuple(frames)), [team.thinking for team in teams]
