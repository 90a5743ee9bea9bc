"""Measures the CPU time to receive a round's 36 mails, to review one, and to set 5,000 unrelated mails aside.

Run it as `python -m benchmarks.inbox`.
"""

import tempfile
import time
from pathlib import Path

from model.clubs.clubs import clubs
from model.inbox.actions import receive
from model.inbox.forms import order_form
from model.inbox.mail_files import unpack_files
from model.inbox.mail_message import Mail
from model.inbox.review import review
from model.inbox.unrelated import sort_and_receive
from model.sample.league import write_sample
from model.store.league_file import League

_SENTENCES = [
    f"Unser Angebot Nummer {n} für den Garten gilt nur noch bis Sonntag, schau vorbei." for n in range(20)
]
_NEWSLETTER = (
    "From shop@example.net Mon Mar  2 10:00:00 2026\nFrom: Laden <shop@example.net>\nSubject: Angebot {n}\n"
    "Date: Mon, 02 Mar 2026 10:00:00 +0100\nContent-Type: multipart/alternative; boundary=b{n}\n\n"
    "--b{n}\nContent-Type: text/plain; charset=utf-8\n\nHallo Kunde {n},\n" + "\n".join(_SENTENCES) + "\n"
    "--b{n}\nContent-Type: text/html; charset=utf-8\n\n<p>" + "<p>".join(_SENTENCES) + "\n--b{n}--\n\n"
)


def set_aside(league: League, mailbox: Path) -> str:
    mailbox.write_text("".join(_NEWSLETTER.format(n=n) for n in range(5000)), encoding="utf-8")
    start = time.process_time()
    intake = sort_and_receive(league, unpack_files([mailbox]).mails)
    return f"{intake.set_aside} unrelated mails read and set aside: {time.process_time() - start:.1f} s"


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
            print(set_aside(league, Path(folder) / "all.mbox"))
    print(f"{len(mails)} orders taken in: {received - start:.2f} s; one order reviewed: {each * 1000:.0f} ms")


if __name__ == "__main__":
    main()
