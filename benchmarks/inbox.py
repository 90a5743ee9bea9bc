"""Measures the CPU time to receive a round's 36 mails and to review one. Run it as `python -m benchmarks.inbox`."""

import tempfile
import time
from pathlib import Path

from model.clubs.clubs import clubs
from model.inbox.actions import receive
from model.inbox.forms import order_form
from model.inbox.mail_message import Mail
from model.inbox.review import review
from model.sample import write_sample
from model.store.league_file import League


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "sample.league"
        write_sample(path, rounds=1, seed=1, orders_in=False)
        with League.open(path) as league:
            mails = [Mail(club.name, order_form(league, club.id)) for club in clubs(league)]
            start = time.process_time()
            arrivals = receive(league, mails)
            received = time.process_time()
            for arrival in arrivals:
                review(league, arrival.message_id)
            each = (time.process_time() - received) / len(arrivals)
    print(f"{len(mails)} orders taken in: {received - start:.2f} s; one order reviewed: {each * 1000:.0f} ms")


if __name__ == "__main__":
    main()
