"""Measures the CPU time to prepare a round's 36 mails, and the space that a season's mails take in the file.

Run as `python -m benchmarks.mail`.
"""

import tempfile
import time
from pathlib import Path

from model.league.calendar import last_closed_round, open_round
from model.mail_log.archive import edition_content
from model.sample import write_sample
from model.sample.league import play_sample_round
from model.store.league_file import League
from reports.mail.dispatch import mark_delivered, write_drafts
from reports.mail.editions import report_mailing


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "sample.league"
        write_sample(path, rounds=0, seed=1, orders_in=False)
        with League.open(path) as league:
            sizes = []
            while open_round(league):
                with league.step("Play round") as db:
                    play_sample_round(db)
                now = last_closed_round(league)
                assert now is not None
                start = time.process_time()
                mailing = report_mailing(league, now.id)
                if now.number == 3:
                    shown = time.process_time()
                    drafts = write_drafts(league, mailing, Path(folder))
                    written, each = time.process_time(), drafts[0].stat().st_size
                    print(f"Preview of {len(mailing.letters)} letters: {shown - start:.1f} s")
                    print(f"{len(drafts)} mails of {each / 1000:.0f} kB built: {written - shown:.1f} s")
                mark_delivered(league, mailing)
                sizes.append(len(edition_content(league, now.season, now.number, 1) or b""))
    print(
        f"Archive of {len(sizes)} rounds: {sum(sizes) / 1000:.0f} kB, at most {max(sizes) / 1000:.0f} kB each"
    )


if __name__ == "__main__":
    main()
