"""Counts the GM's clicks and keys for a whole round, from opening the league to the last mail.

Run as `python -m benchmarks.gm_round`. It needs Chromium, and starts dovecot and aiosmtpd on loopback as the tests do.
It exits with 1 if the count misses the target, and fails if an order does not count as its manager meant it.
"""

import os
import sys
import tempfile
from contextlib import ExitStack, closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from importlib import import_module
from pathlib import Path
from typing import Any

import keyring
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication

from benchmarks.gm_round.gm import OWN_WORDS, GameMaster
from benchmarks.gm_round.inputs import InputCounter, play
from benchmarks.gm_round.managers import TypedOrder, orders_from_pages, typed_orders
from gui.launch import open_window
from gui.window.preferences import remember_league
from model.clubs.clubs import Contact, clubs, edit_club
from model.inbox.actions import set_deadline
from model.league.calendar import last_closed_round
from model.mail_log.settings import MailSettings, set_mail_settings
from model.orders.store import stored_order
from model.report_data.round_snapshot import closed_round
from model.rounds.checklist import RoundStep, tick
from model.sample.league import write_sample
from model.store.league_file import League
from reports.mail.passwords import store_password
from reports.order_page.page import club_page, pages_data

TARGET, FROM_THE_PAGE, TYPED, MISSING = 60, 24, 9, 3
# The tests have no type annotations.
imap: Any = import_module("tests.reports.mail.imap_server")
smtp: Any = import_module("tests.reports.mail.smtp_server")


def prepare(path: Path, settings: MailSettings, mailbox: Any) -> list[TypedOrder]:
    """Make a league whose last report is out, and put the managers' orders into the mailbox."""
    write_sample(path, rounds=3, seed=1, orders_in=False)
    with League.open(path) as league:
        for club in clubs(league):
            edit_club(league, club.id, manager=Contact(club.manager.name, f"club{club.id}@example.org"))
        set_mail_settings(league, settings)
        set_deadline(league, datetime.now(UTC) + timedelta(days=1))
        tick(league, closed_round(league).id, RoundStep.SEND)
        data = pages_data(league)
        typed = typed_orders(league, data)
        others = [club for club in clubs(league) if club not in [order.club for order in typed]][MISSING:]
    assert (len(others), len(typed)) == (FROM_THE_PAGE, TYPED)
    written = orders_from_pages([club_page(data[club.id]) for club in others], path.parent)
    for club, (subject, text) in zip(others, written, strict=True):
        mailbox.deliver(imap.mail_from(club.manager.email, text, subject))
    for order in typed:
        mailbox.deliver(imap.mail_from(order.address, order.text, order.subject))
    return typed


def check_outcome(league: League, typed: list[TypedOrder], outgoing: Any) -> None:
    played = last_closed_round(league)
    assert played is not None
    orders = {club.id: stored_order(league, played.id, club.id) for club in clubs(league)}
    assert sum(bool(order and order.lineups) for order in orders.values()) == FROM_THE_PAGE + TYPED
    for each in typed:
        order = orders[each.club.id]
        assert order is not None
        assert each.is_what_was_meant(order), f"{each.text}\ncounts as {order}"
    reached = [mail.recipients[0] for mail in outgoing.mails if len(mail.pdfs) == 2]
    assert sorted(reached) == sorted(club.manager.email for club in clubs(league))


def count_a_round(folder: Path, mailbox: Any, outgoing: Any) -> InputCounter:
    account = replace(mailbox.settings(outgoing.settings), auto_receipts=True)
    keyring.set_keyring(smtp.MemoryKeyring())
    store_password(account, smtp.PASSWORD)
    typed = prepare(path := folder / "sample.league", account, mailbox)

    def let_managers_answer() -> None:
        for order in typed:
            last = [mail for mail in outgoing.mails if mail.recipients[0] == order.club.manager.email][-1:]
            if order.answer and last and not last[0].message["Auto-Submitted"]:
                mailbox.deliver(imap.reply_to(last[0], order.answer))

    app, counter = QApplication(sys.argv[:1]), InputCounter()
    preferences = QSettings(str(folder / "window.ini"), QSettings.Format.IniFormat)
    preferences.setValue("language", "en")
    remember_league(preferences, path)
    window = open_window(None, preferences)
    window.showNormal()  # The offscreen display is so small that the window would be maximised.
    window.resize(1280, 720)
    app.installEventFilter(counter)
    play(window.context, GameMaster(window, counter, typed, let_managers_answer).play_round())
    check_outcome(window.context.league, typed, outgoing)
    window.close()
    return counter


def main() -> int:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    authority = smtp.certificate_authority()
    with ExitStack() as stack:
        os.environ["SSL_CERT_FILE"] = stack.enter_context(authority.cert_pem.tempfile())
        certificate = authority.issue_cert("127.0.0.1")
        mailbox = stack.enter_context(closing(imap.Dovecot(certificate, smtp.PASSWORD))).new_mailbox()
        outgoing = smtp.LocalSmtpServer(certificate, "starttls")
        stack.callback(outgoing.stop)
        outgoing.user = mailbox.user
        counts = count_a_round(
            Path(stack.enter_context(tempfile.TemporaryDirectory())), mailbox, outgoing
        ).counts
    own_words = counts.pop(OWN_WORDS, 0)
    print(f"{counts.total():4}  clicks and keys in all. The target is {TARGET}.")
    print(f"{own_words:4}  more keys for {OWN_WORDS}")
    return int(counts.total() > TARGET)


if __name__ == "__main__":
    sys.exit(main())
