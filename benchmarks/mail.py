"""Measures preparing a round's 36 mails, the space that a season's mails take, and fetching from a full mailbox.

Run as `python -m benchmarks.mail`. It starts dovecot on loopback, as the tests do.
"""

import os
import tempfile
import time
from contextlib import closing
from importlib import import_module
from pathlib import Path

import trustme

from model.clubs.clubs import Contact, clubs, edit_club
from model.inbox.forms import order_form
from model.league.calendar import last_closed_round, open_round
from model.mail_log.archive import edition_content
from model.mail_log.settings import MailSettings
from model.mail_log.take_in import take_in
from model.sample.league import play_sample_round, write_sample
from model.store.league_file import League
from reports.mail.dispatch import mark_delivered, write_drafts
from reports.mail.editions import report_mailing
from reports.mail.fetch import download

PRIVATE_MAILS = 20_000


def measure_fetching() -> None:
    """All private mails are recent, so the first fetch has to read the headers of every one."""
    servers = import_module("tests.reports.mail.imap_server")  # The tests have no type annotations.
    authority = trustme.CA()
    with tempfile.TemporaryDirectory() as folder, authority.cert_pem.tempfile() as pem:
        os.environ["SSL_CERT_FILE"] = pem
        write_sample(path := Path(folder) / "sample.league", rounds=0, seed=1, orders_in=False)
        with (
            League.open(path) as league,
            closing(servers.Dovecot(authority.issue_cert("127.0.0.1"), "pw")) as dovecot,
        ):
            for club in clubs(league):
                edit_club(league, club.id, manager=Contact(club.manager.name, f"club{club.id}@example.org"))
            mailbox = dovecot.new_mailbox()
            settings = mailbox.settings(MailSettings(address="gm@example.org"))
            private = servers.mail_from("friend@example.net", "Coffee on Sunday?\n" * 100, "Grüße NUMBER")
            for number in range(PRIVATE_MAILS):
                mailbox.deliver(private.replace(b"NUMBER", b"%d" % number))
            for name in ("First fetch", "Next fetch"):
                for club in clubs(league):
                    order = f"{order_form(league, club.id)}\nPress: {name}."
                    mailbox.deliver(servers.mail_from(club.manager.email, order, name))
                start, own = time.perf_counter(), time.process_time()
                download(league, settings, "pw")
                taken = take_in(league)
                print(
                    f"{name}, {len(taken)} orders among {PRIVATE_MAILS} mails: "
                    f"{time.perf_counter() - start:.1f} s, "
                    f"of which the program's CPU time {time.process_time() - own:.1f} s"
                )


def measure_sending() -> None:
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
    measure_sending()
    measure_fetching()
