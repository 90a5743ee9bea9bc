import signal
import sys

import pytest

from cli.mail import PASSWORD_VARIABLE
from cli.main import main
from model.clubs.clubs import clubs
from model.clubs.squads import squad
from model.errors import Refusal
from model.inbox.overview import OrderStatus, order_overview
from model.league.calendar import last_closed_round, open_round
from model.mail_log.settings import MailSettings, mail_settings
from model.report_data.press import press_items
from model.rounds.close import play_round
from model.store.league_file import League
from reports.mail.passwords import store_password
from reports.mail.smtp import SmtpConnection
from tests.reports.mail.conftest import *  # noqa: F403 (these are the fixtures for mail)
from tests.reports.mail.imap_server import mail_from, reply_to
from tests.reports.mail.smtp_server import PASSWORD, USER


@pytest.fixture
def run(capsys, monkeypatch):
    """Run a command on a league's file, and return its exit code, output and errors."""
    monkeypatch.setenv(PASSWORD_VARIABLE, PASSWORD)

    def run(league, command, *arguments):
        league.close()
        return main([command, str(league.path), *map(str, arguments)]), *capsys.readouterr()

    return run


def read(league, query):
    with League.open(league.path, read_only=True) as opened:
        return query(opened)


def set_up(run, league, mailbox, smtp_server):
    settings = mailbox.settings(smtp_server.settings, "starttls")
    servers = ("--imap", settings.imap, "--smtp", settings.smtp, "--starttls")
    assert run(league, "mail", "setup", "--address", USER, "--user", mailbox.user, *servers)[0] == 0
    return settings


@pytest.mark.parametrize(
    ("arguments", "smtp", "imap", "user"),
    [
        ("--address Ute@GMX.de", ("mail.gmx.net", 465, "tls"), ("imap.gmx.net", 993, "tls"), "Ute@GMX.de"),
        ("--address ute@web.de", ("smtp.web.de", 465, "tls"), ("imap.web.de", 993, "tls"), "ute"),
        (
            "--address u@me.com",
            ("smtp.mail.me.com", 587, "starttls"),
            ("imap.mail.me.com", 993, "tls"),
            "u@me.com",
        ),
        (
            "--address u@a.test --imap i.test:143 --smtp s.test:25 --user u",
            ("s.test", 25, "tls"),
            ("i.test", 143, "starttls"),
            "u",
        ),
        (
            "--address u@a.test --imap [::1]:1 --smtp s.test:2 --starttls",
            ("s.test", 2, "starttls"),
            ("::1", 1, "starttls"),
            "u@a.test",
        ),
    ],
)
def test_setup_stores_the_servers_without_connecting(run, league, monkeypatch, arguments, smtp, imap, user):
    monkeypatch.delattr("socket.socket")
    assert run(league, "mail", "setup", *arguments.split())[0] == 0
    assert read(league, mail_settings) == MailSettings("", arguments.split()[1], *smtp, user, *imap)


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        ("setup --address ute@outlook.com", 1, "no password from mail programs since September 2024"),
        ("setup --address ute@example.org", 1, "--imap and --smtp"),
        ("setup --address ute --smtp s.test:465", 1, "not an e-mail address"),
        ("setup --address ute@example.org --imap imap.example.org", 2, "HOST:PORT"),
        ("setup --address ute@example.org --imap imap.example.org:70000", 2, "HOST:PORT"),
        ("fetch", 1, "No IMAP server is set up"),
        ("remind", 1, "No SMTP server is set up"),
        ("send", 1, "No round has been closed"),
    ],
)
def test_what_cannot_be_done_is_named_and_leaves_the_file_unchanged(run, league, arguments, code, words):
    before = league.path.read_bytes()
    result, _out, errors = run(league, "mail", *arguments.split())
    assert (result, words in errors, league.path.read_bytes() == before) == (code, True, True), errors


def test_the_password_comes_from_the_environment_and_then_from_the_keyring(
    run, league, mailbox, smtp_server, monkeypatch
):
    settings = set_up(run, league, mailbox, smtp_server)
    monkeypatch.delenv(PASSWORD_VARIABLE)
    assert PASSWORD_VARIABLE in run(league, "mail", "fetch")[2]
    store_password(settings, PASSWORD)
    assert run(league, "mail", "fetch")[:2] == (0, "")
    monkeypatch.setenv(PASSWORD_VARIABLE, "Geheim123")
    code, _out, errors = run(league, "mail", "fetch")
    assert (code, "did not accept" in errors, "Geheim123" in errors) == (1, True, False)


def test_a_limit_ends_the_command_with_3_and_the_next_run_sends_the_rest(run, league, mailbox, smtp_server):
    set_up(run, league, mailbox, smtp_server)
    smtp_server.limit = 3
    code, out, errors = run(league, "mail", "remind")
    assert (code, len(out.splitlines()), "Go on after" in errors) == (3, 3, True)
    smtp_server.limit = None
    assert [len(run(league, "mail", "remind")[1].splitlines()) for _time in range(2)] == [1, 0]


def test_ctrl_c_while_a_mail_leaves_does_not_send_it_twice(run, league, mailbox, smtp_server, monkeypatch):
    def deliver_and_interrupt(*arguments):
        deliver(*arguments)
        signal.raise_signal(signal.SIGINT)

    set_up(run, league, mailbox, smtp_server)
    deliver = SmtpConnection.deliver
    with monkeypatch.context() as patch:
        patch.setattr(SmtpConnection, "deliver", deliver_and_interrupt)
        patch.setattr(sys, "stderr", sys.stderr)  # A stopped command silences it.
        code, _out, errors = run(league, "mail", "remind")
    assert (code, "do the rest" in errors) == (3, True)
    assert len(run(league, "mail", "remind")[1].splitlines()) == 3


def test_a_mail_that_left_but_cannot_be_logged_is_named(run, league, mailbox, smtp_server, monkeypatch):
    def full_disk(*_arguments):
        raise Refusal("The disk is full.")

    set_up(run, league, mailbox, smtp_server)
    monkeypatch.setattr("reports.mail.dispatch.log_attempt", full_disk)
    code, _out, errors = run(league, "mail", "remind")
    assert (code, "has left, but" in errors, "1 sent, 3 missing" in errors) == (1, True, True)


def test_an_order_fetched_between_seasons_counts_in_the_first_round(run, league, mailbox, smtp_server):
    club = clubs(league)[0]
    while open_round(league):
        play_round(league)
    set_up(run, league, mailbox, smtp_server)
    mailbox.deliver(mail_from(club.manager.email, "Press: A new season!"))
    assert "1 mail waits for the next round" in run(league, "mail", "fetch", "--receipts")[2]
    assert run(league, "evaluate")[0] == 0
    items = read(league, lambda opened: press_items(opened, last_closed_round(opened).id))
    assert [item.text for item in items] == ["A new season!"]


def test_a_managers_chat_is_not_reported_as_an_order(run, league, mailbox, smtp_server):
    first, second = clubs(league)[:2]
    set_up(run, league, mailbox, smtp_server)
    mailbox.deliver(mail_from(first.manager.email, "Are you coming to the barbecue on Saturday?"))
    mailbox.deliver(mail_from(second.manager.email, "Press: Hello."))
    assert run(league, "mail", "fetch")[:2] == (0, f"{first.name}: no order\n{second.name}: read\n")


def test_drafts_need_no_account(run, league, tmp_path):
    code, out, _errors = run(league, "mail", "remind", "--drafts", tmp_path)
    assert (code, sorted(out.splitlines())) == (0, sorted(map(str, tmp_path.glob("*/*.eml"))))
    assert len(out.splitlines()) == 4


def test_a_whole_round_from_36_replies_to_36_delivered_reports(run, make_league, mailbox, smtp_server):
    league = make_league(12, 12, 12)
    every = clubs(league)
    addresses, careless = [club.manager.email for club in every], every[7]
    player = max(squad(league, careless.id), key=lambda each: len(each.name))
    set_up(run, league, mailbox, smtp_server)
    assert run(league, "mail", "remind")[0] == 0

    for club, reminder in zip(every, smtp_server.mails, strict=True):
        form = reminder.body[reminder.body.index("Club:") :]
        if club == careless:
            form = form.replace("Train:", f"Train: {player.name[:-2]}xq{player.name[-2:]}")
        mailbox.deliver(reply_to(reminder, form))
    mailbox.deliver(mail_from("aunt@example.net", "Coffee on Sunday?"))
    smtp_server.mails.clear()
    code, out, _errors = run(league, "mail", "fetch", "--receipts")
    assert (code, [line.partition(": ")[0] for line in out.splitlines()]) == (
        0,
        [club.name for club in every],
    )
    assert [line.startswith(careless.name) for line in out.splitlines() if "fault" in line] == [True]
    assert smtp_server.recipients == addresses
    assert "xq" in smtp_server.mails[7].body

    mailbox.deliver(reply_to(smtp_server.mails[7], f"Train: {player.name}"))
    smtp_server.mails.clear()
    assert run(league, "mail", "fetch", "--receipts")[:2] == (0, f"{careless.name}: read\n")
    (receipt,) = smtp_server.mails
    assert f"Train: {player.name}" in receipt.body
    assert {club.status for club in read(league, order_overview).clubs} == {OrderStatus.SENT}
    assert run(league, "mail", "remind")[:2] == (0, "")

    smtp_server.mails.clear()
    assert run(league, "evaluate")[0] == 0
    assert [run(league, "mail", "send")[0] for _time in range(2)] == [0, 0]
    assert smtp_server.recipients == addresses
    for mail in smtp_server.mails:
        assert [content[:5] for name, content in mail.attachments.items() if name.endswith(".pdf")] == [
            b"%PDF-"
        ] * 2
    assert PASSWORD.encode() not in league.path.read_bytes()
