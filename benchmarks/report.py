"""Times the 36-club round report in its three formats, with 36 club sheets. The budget is 4 s.

The 36 order pages may add 0.5 s to that.

Run `python -m benchmarks.report`. Each run is the `report` command in a new process, imports included.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from model.sample import write_sample

BUDGET = 4.0
PAGES_BUDGET = 0.5
RUNS = 5
ROOT = Path(__file__).resolve().parent.parent
TIMED = (
    "import sys, time; from cli.main import main; assert not main(sys.argv[1:]); print(time.process_time())"
)


def measure(league: Path, *more: str) -> tuple[float, float]:
    """Run the command once, and return its CPU time and its elapsed time in seconds."""
    folder = league.with_suffix("")
    command = [
        sys.executable,
        "-c",
        TIMED,
        "report",
        str(league),
        str(folder),
        "--sheets",
        str(folder / "sheets"),
        *more,
    ]
    start = time.perf_counter()
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=True)
    elapsed = time.perf_counter() - start
    assert len(list((folder / "sheets").glob("*.pdf"))) == 36
    return float(done.stdout.split()[-1]), elapsed


def main() -> int:
    slowest = most_added = 0.0
    with tempfile.TemporaryDirectory() as folder:
        # Round 3 has the most matches, 52 with the cup; round 11 has the longest charts.
        for rounds in (3, 11):
            league = Path(folder, f"round-{rounds}.league")
            write_sample(league, rounds=rounds, seed=1)
            cpu, clock = (
                statistics.median(each)
                for each in zip(*(measure(league) for _run in range(RUNS)), strict=True)
            )
            print(
                f"round {rounds:2}: {cpu:.2f} s CPU, {clock:.2f} s on the clock (median of {RUNS}; budget {BUDGET} s)"
            )
            slowest = max(slowest, cpu)  # The elapsed time would include the machine's other work.
            pages = Path(folder, f"pages-{rounds}")
            # The two runs of a pair meet about the same load on the machine.
            added = statistics.median(
                measure(league, "--pages", str(pages))[0] - measure(league)[0] for _run in range(RUNS)
            )
            sizes = [page.stat().st_size for page in pages.iterdir()]
            assert len(sizes) == 36
            print(
                f"  36 pages of up to {max(sizes) // 1000} kB add {added:.2f} s CPU (budget {PAGES_BUDGET} s)"
            )
            most_added = max(most_added, added)
    return int(slowest > BUDGET or most_added > PAGES_BUDGET)


if __name__ == "__main__":
    sys.exit(main())
