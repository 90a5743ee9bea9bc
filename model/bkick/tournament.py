"""Plans a tournament, and plays the matches that its folder still lacks."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from engine.bkick.parameters import Parameters
from engine.bkick.tournament import ScheduledMatch, SideResult, TournamentMatch, side_results
from model.bkick.matches import Entrant, fresh_seed, play_timed
from model.bkick.program import program_command
from model.bkick.replay_file import replay_bytes
from model.bkick.tournament_folder import (
    MAX_MATCHES,
    MAX_TEAMS,
    MAX_TOTAL_MATCHES,
    RESULTS_FILE,
    TournamentPlan,
    TournamentResults,
    add_result,
    read_tournament,
    stored_plan,
    total_matches,
    write_plan,
)
from model.bkick.tournament_teams import tournament_teams
from model.bkick.workers import WorkerDied, run_in_workers, usable_cores
from model.errors import Refusal
from resources.i18n import _

DEFAULT_MATCHES = 10


class TournamentInterrupted(Refusal):
    """A worker process was ended from outside. The tournament can be resumed."""


def plan_tournament(
    folder: Path, teams: Sequence[str | Path], matches: int | None, seed: int | None, rules: Parameters
) -> TournamentPlan:
    """Checks that the tournament can be played in this folder. It writes nothing and starts no program.

    If the folder holds a tournament, its seed and its number of matches are used where none is given.
    """
    if folder.exists() and not folder.is_dir():
        raise Refusal(_("{path} is a file. A tournament needs a folder.", path=folder))
    stored = stored_plan(folder)
    if matches is None:
        matches = stored.matches if stored else DEFAULT_MATCHES
    if seed is None:
        seed = stored.seed if stored else fresh_seed()
    _check_size(len(teams), matches)
    plan = TournamentPlan(teams=tournament_teams(teams), matches=matches, seed=seed, parameters=rules)
    for program in plan.programs:
        program_command(program)
    if stored and (differences := list(_differences(stored, plan))):
        another = _("{folder} holds another tournament. Choose another folder for this one.", folder=folder)
        raise Refusal(another, *differences)
    if not stored and any((folder / plan.replay_name(match)).exists() for match in plan.schedule()):
        raise Refusal(
            _(
                "{folder} holds replays of a tournament, but not its file {name}. Choose another folder.",
                folder=folder,
                name=RESULTS_FILE,
            )
        )
    return plan


def plan_resumption(results: TournamentResults) -> TournamentPlan:
    """The plan with which an unfinished tournament goes on, if its programs are still the same."""
    plan = results.plan
    teams = [team.entrant.team for team in plan.teams]
    return plan_tournament(results.folder, teams, plan.matches, plan.seed, plan.parameters)


def _check_size(teams: int, matches: int) -> None:
    if not 2 <= teams <= MAX_TEAMS:
        raise Refusal(_("A tournament needs 2 to {most} teams, not {n}.", most=MAX_TEAMS, n=teams))
    if not 1 <= matches <= MAX_MATCHES:
        raise Refusal(_("A pairing plays 1 to {most} matches, not {n}.", most=MAX_MATCHES, n=matches))
    if (total := total_matches(teams, matches)) > MAX_TOTAL_MATCHES:
        raise Refusal(
            _("A tournament has at most {most} matches in all, not {n}.", most=MAX_TOTAL_MATCHES, n=total)
        )


def _differences(stored: TournamentPlan, plan: TournamentPlan) -> Iterator[str]:
    """Another number of matches is no difference, since it changes none of the matches."""
    if stored.names != plan.names:
        yield _("Its teams are {names}.", names=", ".join(stored.names))
    else:
        for before, now in zip(stored.teams, plan.teams, strict=True):
            if (before.checksum or before.source) != (now.checksum or now.source):
                yield _("The program of {team} has changed since it was played.", team=now.name)
    if stored.seed != plan.seed:
        yield _("Its seed is {seed}.", seed=stored.seed)
    for name, value in stored.parameters:
        if value != getattr(plan.parameters, name):
            yield _("Its parameter {name} is {value:g}.", name=name, value=value)


class _MatchJob(NamedTuple):
    match: ScheduledMatch
    home: Entrant
    away: Entrant
    rules: Parameters


class _MatchOutcome(NamedTuple):
    sides: tuple[SideResult, SideResult]
    replay: bytes


def _play_job(job: _MatchJob, check: Callable[[], None]) -> _MatchOutcome:
    """This runs in a worker process."""
    replay, thinking = play_timed(job.home, job.away, job.rules, job.match.seed, lambda done, total: check())
    return _MatchOutcome(side_results(replay, thinking), replay_bytes(replay))


def play_tournament(
    folder: Path,
    plan: TournamentPlan,
    jobs: int | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> TournamentResults:
    """Plays a plan from `plan_tournament`. Each match is saved as soon as it ends.

    `progress` gets the number of finished matches and their total, and may raise Cancelled.
    No more than one match runs on a core, so that no program is late because of another match.
    """
    write_plan(folder, plan)
    played = {match.scheduled: match for match in read_tournament(folder).played}
    schedule, entrants = plan.schedule(), [team.entrant for team in plan.teams]
    missing = [
        _MatchJob(match, entrants[match.home], entrants[match.away], plan.parameters)
        for match in schedule
        if match not in played
    ]

    def save(job: _MatchJob, outcome: _MatchOutcome) -> None:
        played[job.match] = TournamentMatch(job.match, outcome.sides)
        add_result(folder, plan, played[job.match], outcome.replay)

    def report() -> None:
        progress(len(played), len(schedule))

    try:
        run_in_workers(_play_job, missing, min(jobs or usable_cores(), usable_cores()), save, report)
    except WorkerDied as error:
        died = _(
            "A process that was playing a match has ended. The finished matches are saved, so you can resume."
        )
        raise TournamentInterrupted(died) from error
    report()
    return TournamentResults(folder, plan, tuple(played[match] for match in schedule))
