"""Times whole commands against `python -c "import sqlmodel"`, which every command has to do.

    python -m benchmarks.commands THREE_SEASONS.league [THIRTY_SEASONS.league] [--runs N]

`python -m benchmarks.league` makes such leagues. A copy of each first plays into the next season, so that it has
the backups that a GM's league has. Its open round then has 52 matches, and its orders are in. Each run gets a copy
of that. The commands take turns, so that a slow minute of the machine slows all of them. The exit code is 1 if a
ratio of clock times misses its target, so run this on an idle machine.
"""

import argparse
import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import APP, ProcessTime, median_time, time_python
from model.competitions.fixtures import round_fixtures
from model.league.calendar import open_round, require_open_round
from model.league.settings import set_option
from model.sample.league import mail_sample_orders, play_sample_round, start_next_season
from model.store.backups import backup_folder
from model.store.league_file import League

YARDSTICK = "import sqlmodel"
TIMED_ROUND, MATCHES = 3, 52


@dataclass(frozen=True)
class TimedCommand:
    name: str
    league: Path
    words: tuple[str | Path, ...]  # The league's path goes after the first of these.
    target: float | None
    against: str = YARDSTICK
    has_backups: bool = True  # Without them, the round's backup is a whole copy of the file.

    def run(self) -> ProcessTime:
        with TemporaryDirectory(dir=self.league.parent) as folder:
            copy = Path(shutil.copy(self.league, folder))
            with copy.open("r+b") as file:
                os.fsync(file.fileno())  # Otherwise the command's commit would wait for the whole copy.
            if self.has_backups:
                shutil.copytree(backup_folder(self.league), backup_folder(copy), copy_function=os.link)
            return time_python(APP, self.words[0], copy, *self.words[1:])


def used_copy(league: Path, copy: Path) -> Path:
    """Copy a league and change it, so that it has today's format and the checksum that each command leaves."""
    shutil.copy(league, copy)
    with League.open(copy) as opened:
        set_option(opened, "benchmark", True)
    return copy


def a_season_later(league: Path, copy: Path) -> Path:
    with League.open(used_copy(league, copy)) as opened:
        wanted = require_open_round(opened).season + 1, TIMED_ROUND
        while not (now := open_round(opened)) or (now.season, now.number) != wanted:
            with opened.step("Play round") as db:
                (play_sample_round if now else start_next_season)(db)
        with opened.step("Play round") as db:
            mail_sample_orders(db)
        if len(round_fixtures(opened, now.id)) != MATCHES:
            sys.exit(f"Round {TIMED_ROUND} of {league} does not have {MATCHES} matches.")
    return copy


def commands(folder: Path, young: Path, old: Path | None) -> list[TimedCommand]:
    young = a_season_later(young, folder / "young.league")
    timed = [
        TimedCommand("export table", young, ("export", "table"), 1.3),
        TimedCommand("evaluate", young, ("evaluate",), 2),
        TimedCommand("evaluate --report", young, ("evaluate", "--report", folder / "report"), 3),
    ]
    if old:
        old = a_season_later(old, folder / "old.league")
        timed += [
            TimedCommand("evaluate, old league", old, ("evaluate",), 1.25, "evaluate"),
            TimedCommand("with a whole backup", old, ("evaluate",), None, "evaluate", has_backups=False),
        ]
    return timed


def measure(timed: list[TimedCommand], runs: int) -> dict[str, ProcessTime]:
    rounds = [
        {YARDSTICK: time_python("-c", YARDSTICK)} | {command.name: command.run() for command in timed}
        for _run in range(runs + 1)
    ]
    # The first round only fills the caches of compiled modules and of the disk.
    return {name: median_time([each[name] for each in rounds[1:]]) for name in rounds[0]}


def main() -> int:
    parser = argparse.ArgumentParser(description="Times whole commands against importing sqlmodel")
    parser.add_argument("young", metavar="THREE_SEASONS.league", type=Path)
    parser.add_argument("old", metavar="THIRTY_SEASONS.league", type=Path, nargs="?")
    parser.add_argument("--runs", metavar="N", type=int, default=9)
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        timed = commands(Path(folder), args.young, args.old)
        times = measure(timed, args.runs)
    print(
        f"{f'median of {args.runs}':22}{'CPU s':>7}{'clock s':>9}{'CPU ×':>7}{'clock ×':>9}{'target':>8}  against"
    )
    print(f"{YARDSTICK:22}{times[YARDSTICK].cpu:7.2f}{times[YARDSTICK].clock:9.2f}")
    missed = False
    for command in timed:
        own, other = times[command.name], times[command.against]
        cpu, clock = own.cpu / other.cpu if other.cpu else 0, own.clock / other.clock
        is_missed = command.target is not None and clock > command.target
        missed |= is_missed
        print(
            f"{command.name:22}{own.cpu:7.2f}{own.clock:9.2f}{cpu:7.2f}{clock:9.2f}{command.target or '':8}"
            f"  {command.against}{', MISSED' if is_missed else ''}"
        )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
