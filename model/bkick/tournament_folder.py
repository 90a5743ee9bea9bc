"""A tournament's folder: the replays, and one file that holds the settings and a line for each result.

docs/bkick.md describes that file. Reading a folder never starts a program.
"""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from engine.bkick.parameters import Parameters
from engine.bkick.tournament import (
    PairingResult,
    ScheduledMatch,
    SideResult,
    TeamTotals,
    TournamentMatch,
    pairing_results,
    schedule_matches,
    tournament_table,
)
from model.bkick.replay_file import SUFFIX
from model.bkick.tournament_teams import TournamentTeam, file_checksum
from model.errors import Refusal
from model.files import not_written_error, write_whole
from resources.i18n import _

RESULTS_FILE = "tournament.jsonl"
MAX_TEAMS = 100
MAX_MATCHES = 1000
MAX_TOTAL_MATCHES = 50_000
_LONGEST_NAME_IN_FILE = 24


class TournamentPlan(BaseModel):
    """What is to be played. It is the first line of the results file, so its field names must not change."""

    model_config = ConfigDict(frozen=True)

    format: Literal["hyper-united-bkick-tournament"] = "hyper-united-bkick-tournament"
    version: Literal[1] = 1
    teams: Annotated[tuple[TournamentTeam, ...], Field(min_length=2, max_length=MAX_TEAMS)]
    # The number of matches of each pairing.
    matches: Annotated[int, Field(ge=1, le=MAX_MATCHES)]
    seed: int
    parameters: Parameters

    @property
    def names(self) -> list[str]:
        return [team.name for team in self.teams]

    @property
    def programs(self) -> list[Path]:
        return list(dict.fromkeys(team.program for team in self.teams if team.program))

    @property
    def total_matches(self) -> int:
        return total_matches(len(self.teams), self.matches)

    def schedule(self) -> list[ScheduledMatch]:
        return schedule_matches(self.names, self.matches, self.seed)

    def replay_name(self, match: ScheduledMatch) -> str:
        """The numbers make the name unique, whatever is left of the teams' names."""
        home, away = (
            re.sub(r"[^\w-]+", "_", self.teams[team].name)[:_LONGEST_NAME_IN_FILE] for team in match.teams
        )
        return f"{match.number:03}_{match.home + 1:02}-{match.away + 1:02}_{home}_v_{away}{SUFFIX}"


def total_matches(teams: int, matches: int) -> int:
    return teams * (teams - 1) // 2 * matches


class _ResultLine(BaseModel):
    """Its field names, and those of `SideResult` and `ThinkingTime`, are stored and must not change."""

    model_config = ConfigDict(allow_inf_nan=False)

    replay: str
    checksum: str
    seed: int
    sides: tuple[SideResult, SideResult]


@dataclass(frozen=True)
class TournamentResults:
    folder: Path
    plan: TournamentPlan
    # The matches that have been played, in the order of the schedule.
    played: tuple[TournamentMatch, ...]

    @property
    def is_complete(self) -> bool:
        return len(self.played) == self.plan.total_matches

    @cached_property
    def table(self) -> list[TeamTotals]:
        return tournament_table(len(self.plan.teams), self.played)

    @cached_property
    def pairings(self) -> dict[tuple[int, int], PairingResult]:
        return pairing_results(self.played)

    def pairings_by_rank(self) -> list[PairingResult]:
        """Each pairing once, as the team that is higher in the table sees it."""
        order = [totals.team for totals in self.table]
        pairs = [(team, opponent) for rank, team in enumerate(order, 1) for opponent in order[rank:]]
        return [self.pairings[pair] for pair in pairs if pair in self.pairings]

    def replay_path(self, match: TournamentMatch) -> Path:
        return self.folder / self.plan.replay_name(match.scheduled)


def stored_plan(folder: Path) -> TournamentPlan | None:
    """The plan of the tournament in a folder, or None if there is none."""
    path = folder / RESULTS_FILE
    if not path.is_file():
        return None
    with path.open("rb") as file:
        first = file.readline(2**20)
    try:
        plan = TournamentPlan.model_validate(json.loads(first))
        if plan.total_matches > MAX_TOTAL_MATCHES:
            raise ValueError("too many matches")
    except (ValueError, RecursionError) as error:
        reason = _("{path} is damaged, or was written by a later version of Hyper-United GM.", path=path)
        raise Refusal(reason) from error
    return plan


def _result_lines(folder: Path) -> Iterator[_ResultLine]:
    """A line that cannot be read is skipped, such as one that was cut off. Its match counts as not played."""
    for line in (folder / RESULTS_FILE).read_bytes().splitlines()[1:]:
        with suppress(ValueError):
            yield _ResultLine.model_validate_json(line)


def read_tournament(
    folder: Path, progress: Callable[[int, int], None] = lambda done, total: None
) -> TournamentResults:
    """A result counts only if its replay is still there, byte for byte as it was written."""
    plan = stored_plan(folder)
    if plan is None:
        raise Refusal(_("There is no tournament in {folder}.", folder=folder))
    lines = {line.replay: line for line in _result_lines(folder)}
    played: list[TournamentMatch] = []
    for match in plan.schedule():
        progress(len(played), plan.total_matches)
        path = folder / plan.replay_name(match)
        line = lines.get(path.name)
        if line and line.seed == match.seed and path.is_file() and file_checksum(path) == line.checksum:
            played.append(TournamentMatch(match, line.sides))
    return TournamentResults(folder, plan, tuple(played))


def _line(value: BaseModel) -> bytes:
    return json.dumps(value.model_dump()).encode() + b"\n"


def write_plan(folder: Path, plan: TournamentPlan) -> None:
    """Creates the folder if necessary. The results that are already in it are kept."""
    kept = list(_result_lines(folder)) if (folder / RESULTS_FILE).is_file() else []
    write_whole(folder / RESULTS_FILE, b"".join(map(_line, [plan, *kept])), make_folders=True)


def add_result(folder: Path, plan: TournamentPlan, match: TournamentMatch, replay: bytes) -> None:
    name = plan.replay_name(match.scheduled)
    write_whole(folder / name, replay)
    checksum = sha256(replay).hexdigest()
    line = _ResultLine(replay=name, checksum=checksum, seed=match.scheduled.seed, sides=match.sides)
    try:
        with (folder / RESULTS_FILE).open("ab") as file:
            file.write(_line(line))
    except OSError as error:
        raise not_written_error(folder / RESULTS_FILE, error) from error
