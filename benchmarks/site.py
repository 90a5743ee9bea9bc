"""Times the website's first build and a round's update, in units of one round report with its club sheets.

    python -m benchmarks.site [--seasons N] [--league FILE]

The first build of 3 seasons may take ten reports, and an update two, however many seasons there are.
`--league` keeps the generated league in this file, and uses it again if it exists.
"""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from benchmarks.report import measure
from benchmarks.timing import APP, time_python
from model.rounds.close import play_round
from model.sample.league import write_sample
from model.store.league_file import League

FIRST_BUILD, UPDATE = 10, 2
ROUNDS = 10  # The last season is played this far, so that the update has a round with all divisions.
REPORT_RUNS = 3


def time_site(league: Path, folder: Path) -> tuple[float, str]:
    """Run the command in a new process, and return its CPU seconds and what it says it has written."""
    run = time_python(APP, "site", league, folder)
    return run.cpu, run.output.strip().rpartition(": ")[2]


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("--seasons", type=int, default=3)
    parser.add_argument("--league", type=Path)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        kept = args.league or Path(name, "kept.league")
        if not kept.exists():
            write_sample(kept, seasons=args.seasons - 1, rounds=ROUNDS, seed=1)
        path, folder = Path(shutil.copy(kept, Path(name, "timed.league"))), Path(name, "site")
        first = time_site(path, folder)
        with League.open(path) as league:
            play_round(league)
        update = time_site(path, folder)
        report = measure(path, REPORT_RUNS).cpu
    print(f"report:      {report:5.1f} s CPU")
    for title, (seconds, written) in (("first build:", first), ("update:", update)):
        print(f"{title:12} {seconds:5.1f} s CPU = {seconds / report:.1f} reports; {written}")
    return int(update[0] > UPDATE * report or (args.seasons <= 3 and first[0] > FIRST_BUILD * report))


if __name__ == "__main__":
    sys.exit(main())
