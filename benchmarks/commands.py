"""Times whole commands against `python -c "import sqlmodel"`, which every command has to do.

    python -m benchmarks.commands THREE_SEASONS.league [THIRTY_SEASONS.league] [--runs N]

`python -m benchmarks.league FOLDER` makes such leagues. Their open round has 52 matches, and its orders are in.
The files are not changed, because each run gets a copy. The commands take turns, so that a slow minute of the machine
slows all of them. The exit code is 1 if a ratio of clock times misses its target, so run this on an idle machine.
"""

import argparse
import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import APP, ProcessTime, median_time, time_python
from model.league.settings import set_option
from model.store.league_file import League

YARDSTICK = "import sqlmodel"


@dataclass(frozen=True)
class TimedCommand:
    name: str
    league: Path
    words: tuple[str | Path, ...]  # The league's path goes after the first of these.
    target: float
    against: str = YARDSTICK

    def run(self) -> ProcessTime:
        with TemporaryDirectory(dir=self.league.parent) as folder:
            copy = Path(shutil.copy(self.league, folder))
            with copy.open("r+b") as file:
                os.fsync(file.fileno())  # Otherwise the command's commit would wait for the whole copy.
            return time_python(APP, self.words[0], copy, *self.words[1:])


def used_copy(league: Path, copy: Path) -> Path:
    """Copy a league and change it, so that it has today's format and the checksum that each command leaves."""
    shutil.copy(league, copy)
    with League.open(copy) as opened:
        set_option(opened, "benchmark", True)
    return copy


def commands(folder: Path, young: Path, old: Path | None) -> list[TimedCommand]:
    young = used_copy(young, folder / "young.league")
    timed = [
        TimedCommand("export table", young, ("export", "table"), 1.3),
        TimedCommand("evaluate", young, ("evaluate",), 2),
        TimedCommand("evaluate --report", young, ("evaluate", "--report", folder / "report"), 3),
    ]
    if old:
        old = used_copy(old, folder / "old.league")
        timed.append(TimedCommand("evaluate, old league", old, ("evaluate",), 1.25, against="evaluate"))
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
        missed |= clock > command.target
        print(
            f"{command.name:22}{own.cpu:7.2f}{own.clock:9.2f}{cpu:7.2f}{clock:9.2f}{command.target:8}"
            f"  {command.against}{', MISSED' if clock > command.target else ''}"
        )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
