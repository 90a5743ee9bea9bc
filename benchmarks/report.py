"""Times the 36-club round report in its three formats, with 36 club sheets. The budget is 4 s.

The 36 order pages may add 0.5 s to that.

Run `python -m benchmarks.report`. Each run is the `report` command in a new process, imports included.
"""

import sys
import tempfile
from pathlib import Path

from benchmarks.timing import APP, ProcessTime, median_time, time_python
from model.sample.league import write_sample

BUDGET = 4.0
PAGES_BUDGET = 0.5
RUNS = 5
# The difference of two whole runs would be lost in their noise, so this times the step that `--pages` adds.
TIMED_PAGES = """
import gc, sys, time
from pathlib import Path
from model.files import write_whole
from model.store.league_file import League
from reports.publish import order_page_files, write_report
gc.disable()
folder = Path(sys.argv[2])
with League.open(Path(sys.argv[1]), read_only=True) as league:
    write_report(league, folder)
    start = time.process_time()
    for path, content in order_page_files(league, folder, folder / "pages").items():
        write_whole(path, content, make_folders=True)
    print(time.process_time() - start)
"""


def measure(league: Path, runs: int) -> ProcessTime:
    """Return the median times of the command."""
    folder = league.with_suffix("")
    times = [
        time_python(APP, "report", league, folder, "--sheets", folder / "sheets") for _run in range(runs)
    ]
    assert len(list((folder / "sheets").glob("*.pdf"))) == 36
    return median_time(times)


def measure_pages(league: Path) -> tuple[float, int]:
    """Return the CPU seconds that the order pages add in a new process, and the bytes of the largest."""
    folder = league.with_suffix("")
    output = time_python("-c", TIMED_PAGES, league, folder).output
    sizes = [page.stat().st_size for page in (folder / "pages").iterdir()]
    assert len(sizes) == 36
    return float(output), max(sizes)


def main() -> int:
    slowest = most_added = 0.0
    with tempfile.TemporaryDirectory() as folder:
        # Round 3 has the most matches, 52 with the cup; round 11 has the longest charts.
        for rounds in (3, 11):
            league = Path(folder, f"round-{rounds}.league")
            write_sample(league, rounds=rounds, seed=1)
            cpu, clock, _output = measure(league, RUNS)
            print(
                f"round {rounds:2}: {cpu:.2f} s CPU, {clock:.2f} s on the clock (median of {RUNS}; budget {BUDGET} s)"
            )
            slowest = max(slowest, cpu)  # The elapsed time would include the machine's other work.
            added, largest = sorted(measure_pages(league) for _run in range(RUNS))[RUNS // 2]
            print(
                f"  36 order pages of up to {largest // 1000} kB add {added:.2f} s CPU (budget {PAGES_BUDGET} s)"
            )
            most_added = max(most_added, added)
    return int(slowest > BUDGET or most_added > PAGES_BUDGET)


if __name__ == "__main__":
    sys.exit(main())
