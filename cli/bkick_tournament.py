"""`bkick-tournament DIR TEAM TEAM…`: plays a B-KICK tournament into a folder, and prints its table."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from cli.wildcards import matching_files, no_match_text
from model.bkick.matches import TEAM_NAMES, find_team
from model.bkick.parameters import parameters_from
from model.bkick.tournament import DEFAULT_MATCHES, plan_tournament, play_tournament
from model.bkick.tournament_teams import programs_in
from model.bkick.tournament_text import failure_lines, summary_text, table_sheet
from model.errors import Refusal
from model.league.rule_sets import parse_overrides
from model.spreadsheets.write import csv_text
from model.store.commits import running_command


def _count(typed: str) -> int:
    if not typed.isdecimal() or int(typed) < 1:
        raise ArgumentTypeError(f'"{typed}" is not a whole number of 1 or more')
    return int(typed)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        metavar="DIR",
        type=Path,
        help="the folder for the replays; an unfinished tournament resumes",
    )
    parser.add_argument(
        "teams",
        metavar="TEAM",
        nargs="+",
        help=f"{', '.join(TEAM_NAMES)}, a program file, or a folder of programs",
    )
    parser.add_argument(
        "--matches",
        metavar="N",
        type=_count,
        help=f"the matches of each pairing (default: {DEFAULT_MATCHES})",
    )
    parser.add_argument("--seed", metavar="N", type=int, help="the same seed gives the same table")
    parser.add_argument(
        "--set", metavar="KEY=VALUE", action="append", default=[], help="a parameter, such as steps=1000"
    )
    parser.add_argument(
        "--jobs", metavar="N", type=_count, help="the matches played at once (default, and most: one a core)"
    )


def run(args: Namespace) -> int:
    rules = parameters_from(parse_overrides(args.set))
    plan = plan_tournament(args.folder, list(_teams(args.teams)), args.matches, args.seed, rules)
    if plan.programs:
        _tell("These programs will run with all your rights on this computer:")
        _tell("\n".join(f"  {program}" for program in plan.programs))
    running_command.how_to_resume = "The finished matches are saved. Run the same command to resume."
    results = play_tournament(args.folder, plan, args.jobs, _ProgressPrinter().show)
    for line in (summary_text(results), *failure_lines(results)):
        _tell(line)
    sys.stdout.write(csv_text(table_sheet(results)))
    return 0


def _tell(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def _expanded(typed: Sequence[str]) -> Iterator[str]:
    for word in typed:
        if not (files := matching_files(word)):
            raise Refusal(no_match_text(word))
        yield from files


def _teams(typed: Sequence[str]) -> Iterator[str | Path]:
    for word in _expanded(typed):
        if not word or word.lower() in TEAM_NAMES or not Path(word).is_dir():
            yield find_team(word)
            continue
        programs, left_out = programs_in(Path(word))
        if left_out:
            _tell(f"Not taken as teams from {word}: {', '.join(path.name for path in left_out)}")
        yield from programs


class _ProgressPrinter:
    """Prints the number of finished matches at the start, and then at most once for each percent."""

    def __init__(self) -> None:
        self._percent: int | None = None

    def show(self, done: int, total: int) -> None:
        if (percent := 100 * done // total) != self._percent:
            self._percent = percent
            _tell(f"Matches played: {done} of {total}")
