"""Sets up a match between two teams, built in or programs, and plays it into a replay."""

import secrets
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

from engine.bkick.parameters import Parameters
from engine.bkick.play import play_frames
from engine.bkick.teams import BUILT_IN, built_in_team
from engine.bkick.values import Frame, Replay, Side, Team
from engine.dice import Dice, derive_seed
from model.bkick.program import ProgramTeam
from model.errors import Refusal
from resources import resource_path
from resources.i18n import _

EXAMPLE = "example"
EXAMPLE_PROGRAM = resource_path("bkick", "example_team.py")
TEAM_NAMES = (*BUILT_IN, EXAMPLE)


@dataclass(frozen=True)
class Entrant:
    """A team's name in `TEAM_NAMES` or the program that the user picked, and the names that it wears."""

    team: str | Path
    name: str = ""
    players: tuple[str, ...] = ()

    @property
    def side(self) -> Side:
        """What the replay says of it: never a path."""
        if isinstance(self.team, Path):
            return Side(self.name or self.team.stem, self.team.name, self.players)
        return Side(self.name or self.team.title(), self.team, self.players)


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


def play_bkick(
    home: Entrant,
    away: Entrant,
    rules: Parameters,
    seed: int,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Replay:
    """`progress` hears of the steps done and due, also while a program thinks, and may raise Cancelled."""
    frames: list[Frame] = []

    def report() -> None:
        progress(len(frames), rules.steps + 1)

    with ExitStack() as programs:

        def field(team: str | Path, role: str) -> Team:
            # A seed of its own, so that a team cannot work out the referee's dice.
            own_seed = derive_seed("bkick", seed, role)
            if isinstance(team, str) and team != EXAMPLE:
                return built_in_team(team, rules, own_seed)
            path = team if isinstance(team, Path) else EXAMPLE_PROGRAM
            return programs.enter_context(closing(ProgramTeam(path, rules, own_seed, report)))

        dice = Dice(derive_seed("bkick", seed, "referee"))
        for frame in play_frames(field(home.team, "home"), field(away.team, "away"), rules, dice):
            frames.append(frame)
            report()
    return Replay(rules, str(seed), (home.side, away.side), tuple(frames))
