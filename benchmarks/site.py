"""Times the website's first build and a round's update, in units of one round report with its club sheets.

    python -m benchmarks.site [--seasons N] [--league FILE] [--folder DIR]

The first build of 3 seasons may take ten reports, and an update two, however many seasons there are.
`--league` uses a copy of this file, whose season needs three more rounds. If there is no such file, the generated
league is kept in it. `--folder` keeps the website, which spares a later run the first build.
"""

import argparse
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from benchmarks.report import measure
from benchmarks.timing import APP, time_python
from model.league.calendar import season_row
from model.sample.league import play_sample_round, write_sample
from model.store.league_file import League

FIRST_BUILD, UPDATE = 10, 2
ROUNDS = 8  # The last season is played this far, so that each update has a round with all divisions.
UPDATES = 3


def time_site(league: Path, folder: Path) -> tuple[float, str]:
    """Run the command in a new process, and return its CPU seconds and what it says it has written."""
    run = time_python(APP, "site", league, folder)
    return run.cpu, run.output.strip().rpartition(": ")[2]


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("--seasons", type=int, default=3)
    parser.add_argument("--league", type=Path)
    parser.add_argument("--folder", type=Path)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        kept, folder = args.league or Path(name, "kept.league"), args.folder or Path(name, "site")
        if not kept.exists():
            write_sample(kept, seasons=args.seasons - 1, rounds=ROUNDS, seed=1)
        path, is_first = Path(shutil.copy(kept, Path(name, "timed.league"))), not folder.exists()
        first, written = time_site(path, folder)
        reports, ratios = [], []
        for _run in range(UPDATES):
            with League.open(path) as league, league.step("Play a round") as db:
                play_sample_round(db)
                season = season_row(db).number
            seconds, changed = time_site(path, folder)
            reports.append(measure(path, 1).cpu)
            ratios.append(seconds / reports[-1])
            print(f"update: {seconds:.1f} s CPU = {ratios[-1]:.2f} reports of {reports[-1]:.1f} s; {changed}")
    report = statistics.median(reports)
    if is_first:
        print(f"first build in season {season}: {first:.1f} s CPU = {first / report:.1f} reports; {written}")
    return int(
        statistics.median(ratios) > UPDATE or (is_first and season <= 3 and first > FIRST_BUILD * report)
    )


if __name__ == "__main__":
    sys.exit(main())
