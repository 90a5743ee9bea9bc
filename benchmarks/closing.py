"""Measures the CPU time to close a round of the 36-club sample, in its first season and after SEASONS seasons.

Run it as `python -m benchmarks.closing [SEASONS]`.
"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from model.closing.steps import settle_round
from model.league.calendar import require_open_round
from model.matches.evaluate import evaluate_round
from model.sample.league import write_sample
from model.store.league_file import League


def main() -> None:
    for seasons in sorted({0, int(sys.argv[1]) if len(sys.argv) > 1 else 0}):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "sample.league"
            write_sample(path, seasons=seasons, rounds=4, seed=1)
            with League.open(path) as league:
                evaluate_round(league)
                print(
                    f"season {seasons + 1}: {median(_closing_seconds(league) for _trial in range(9)):.3f} s"
                )


def _closing_seconds(league: League) -> float:
    with league.rehearse() as db:
        start = time.process_time()
        settle_round(db, require_open_round(db).id)
        db.flush()
        return time.process_time() - start


if __name__ == "__main__":
    main()
