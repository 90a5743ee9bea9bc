"""Measures the CPU time of the `orders` command without its start, and of reviewing one order.

    python -m benchmarks.inbox [OTHER_CHECKOUT]

It takes in a round's clean orders for 36 clubs and for 360, and sets 5,000 unrelated mails aside. With the folder
of another checkout, such as that of the last release, both take in the same 36 orders in that one's sample league.
"""

import csv
import io
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from model.clubs.clubs import clubs
from model.clubs.squads import squads
from model.inbox.actions import receive
from model.inbox.mail_message import Mail
from model.inbox.review import review
from model.orders.format import print_order
from model.orders.name_matching import labels
from model.sample.managers import sample_orders
from model.store.league_file import League

HERE = Path(__file__).parent.parent
TRIALS = 3

# A first run on an empty file stands for the start: it imports the program and prepares the tables' classes.
_TIMED_COMMAND = """
import os, sys, time
import app
orders, sys.argv[-1] = sys.argv[-1], os.devnull
app.main()
sys.argv[-1] = orders
start = time.process_time()
code = app.main()
print(f"\\n{code} {time.process_time() - start}")
"""
_SENTENCES = [
    f"Unser Angebot {{n}}/{line} für den Garten gilt nur noch bis Sonntag, schau vorbei."
    for line in range(20)
]
_NEWSLETTER = (
    "From shop@example.net Mon Mar  2 10:00:00 2026\nFrom: Laden <shop@example.net>\nSubject: Angebot {n}\n"
    "Date: Mon, 02 Mar 2026 10:{minute:02}:{second:02} +0100\nContent-Type: multipart/alternative; boundary=b{n}\n\n"
    "--b{n}\nContent-Type: text/plain; charset=utf-8\n\nHallo Kunde {n},\n" + "\n".join(_SENTENCES) + "\n"
    "--b{n}\nContent-Type: text/html; charset=utf-8\n\n<p>" + "<p>".join(_SENTENCES) + "\n--b{n}--\n\n"
)


def _python(checkout: Path, *arguments: object) -> str:
    command = [sys.executable, "-B", *map(str, arguments)]
    return subprocess.run(command, cwd=checkout, capture_output=True, encoding="utf-8", check=True).stdout


def orders_seconds(checkout: Path, league: Path, orders: Path, expected_code: int = 0) -> float:
    with TemporaryDirectory() as folder:
        printed = _python(checkout, "-c", _TIMED_COMMAND, "orders", shutil.copy(league, folder), orders)
    code, seconds = printed.splitlines()[-1].split()
    assert int(code) == expected_code, f"`orders` ended with {code} in {checkout}"
    return float(seconds)


def found_copies(sample: Path, copies: int, path: Path) -> list[Mail]:
    """Found a league with copies of the sample's three divisions, and return the orders for its first round."""
    players = list(csv.DictReader(io.StringIO(_python(HERE, "app.py", "export", sample, "squads"))))
    with path.with_suffix(".csv").open("w", encoding="utf-8", newline="") as file:
        table = csv.DictWriter(file, list(players[0]))
        table.writeheader()
        for letter in "ABCDEFGHIJ"[:copies]:
            for player in players:
                renamed = {key: f"{player[key]} {letter}" for key in ("club", "division")}
                table.writerow(player | renamed | {"email": player["email"].replace("@", f".{letter}@")})
    _python(HERE, "app.py", "new", path, "--squads", path.with_suffix(".csv"), "--seed", 1)
    with League.open(path) as league, league.read() as db:
        orders, squad_of = sample_orders(db), squads(db)
        texts = {c: print_order(orders[c.id], c.name, 1, labels(squad_of[c.id])) for c in clubs(db)}
    return [Mail(club.name, text, club.manager.email) for club, text in texts.items()]


def _as_files(texts: list[str], folder: Path) -> Path:
    folder.mkdir()
    for number, text in enumerate(texts):
        (folder / f"{number:03}.txt").write_text(text, encoding="utf-8")
    return folder


def _take_orders_out(sample: Path) -> list[str]:
    """Empty the sample's inbox. This uses SQL, since the file may be of an older format and must stay so."""
    with closing(sqlite3.connect(sample)) as file, file:
        texts = [text for (text,) in file.execute("SELECT text FROM message ORDER BY id")]
        file.execute("DELETE FROM order_section WHERE round_id IN (SELECT round_id FROM message)")
        file.execute("DELETE FROM message")
    return texts


def compare_checkouts(other: Path, folder: Path) -> None:
    theirs, ours = folder / "theirs.league", folder / "ours.league"
    _python(other, "app.py", "demo", theirs, "--rounds", 3, "--seed", 1)
    orders = _as_files(_take_orders_out(theirs), folder / "their orders")
    League.open(shutil.copy(theirs, ours)).close()  # Upgrading the file is not timed.
    trials = [
        (orders_seconds(other, theirs, orders), orders_seconds(HERE, ours, orders)) for _ in range(TRIALS)
    ]
    there, here = map(min, zip(*trials, strict=True))
    print(f"36 orders: {there:.2f} s in {other} and {here:.2f} s here, a ratio of {here / there:.2f}")


def compare_sizes(folder: Path) -> None:
    sample, seconds = folder / "sample.league", []
    _python(HERE, "app.py", "demo", sample, "--rounds", 0, "--seed", 1)
    for copies in (1, 10):
        path = folder / f"clubs-{36 * copies}.league"
        mails = found_copies(sample, copies, path)
        orders = _as_files([mail.text for mail in mails], folder / f"{len(mails)} orders")
        seconds.append(min(orders_seconds(HERE, path, orders) for _ in range(TRIALS)))
        with League.open(path) as league:
            arrivals, start = receive(league, mails)[:36], time.process_time()
            for arrival in arrivals:
                review(league, arrival.message_id)
        each = (time.process_time() - start) / len(arrivals)
        print(f"{len(mails)} clubs: {seconds[-1]:.2f} s for their orders, {each * 1000:.0f} ms to review one")
    print(f"360 clubs against 36: {seconds[1] / seconds[0]:.1f} times")


def set_aside(league: Path, mailbox: Path) -> None:
    mails = (_NEWSLETTER.format(n=n, minute=n // 60 % 60, second=n % 60) for n in range(5000))
    mailbox.write_text("".join(mails), encoding="utf-8")
    print(f"5,000 unrelated mails: {orders_seconds(HERE, league, mailbox, expected_code=1):.1f} s")


def main() -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        for other in sys.argv[1:]:
            compare_checkouts(Path(other), folder)
        compare_sizes(folder)
        set_aside(folder / "clubs-36.league", folder / "all.mbox")


if __name__ == "__main__":
    main()
