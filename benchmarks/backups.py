"""Measures the room that the 36-club sample and its backups take, against whole copies thinned out in the same way.

Run it as `python -m benchmarks.backups [SEASONS]`. It plays a round every two weeks, by a clock of its own.
The exit code is 1 if league and backups take more than half of that room at the end of a season.
"""

import sys
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from model.league.backup import backups_of
from model.league.calendar import open_round
from model.sample.league import play_sample_round, start_next_season, write_sample
from model.store.backups import Backup, outdated_backups
from model.store.league_file import League

TARGET = 0.5


def main(seasons: int) -> int:
    now, shares = datetime(2030, 1, 1), list[float]()
    whole_copies: dict[Backup, int] = {}
    print(f"{'season':>6}{'league MB':>11}{'backups MB':>12}{'as whole copies':>17}{'share of the room':>19}")
    with TemporaryDirectory() as folder, patch("model.league.backup.datetime") as clock:
        path = Path(folder, "sample.league")
        write_sample(path, rounds=0, seed=1, orders_in=False)
        with League.open(path) as league:
            while len(shares) < seasons:
                clock.now.return_value = now = now + timedelta(weeks=2)
                size, is_over = path.stat().st_size, open_round(league) is None
                with league.step("Play round") as db:
                    (start_next_season if is_over else play_sample_round)(db)
                whole_copies[backups_of(path)[0]] = size
                for outdated in outdated_backups(whole_copies, now):
                    del whole_copies[outdated]
                if is_over:
                    own, copies = path.stat().st_size / 1e6, sum(whole_copies.values()) / 1e6
                    backups = sum(each.path.stat().st_size for each in backups_of(path)) / 1e6
                    shares.append((own + backups) / (own + copies))
                    print(
                        f"{len(shares):6}{own:11.1f}{backups:12.1f}{copies:17.1f}{shares[-1]:19.0%}",
                        flush=True,
                    )
    return int(max(shares) > TARGET)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 3))
