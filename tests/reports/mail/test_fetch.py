from dataclasses import replace
from datetime import date, timedelta

import pytest

from model.clubs.clubs import clubs, edit_club
from model.clubs.codes import club_codes
from model.errors import Cancelled, Refusal
from model.inbox.actions import receive
from model.inbox.mail_files import unpack_text
from model.inbox.overview import order_overview
from model.league.calendar import open_round
from model.league.settings import league_info
from model.mail_log.bounces import clubs_not_reached
from model.mail_log.correspondence import correspondence
from model.mail_log.fetched import FetchedKind, count_waiting
from model.mail_log.log import MailStatus
from model.mail_log.settings import mail_settings
from model.mail_log.take_in import read_as_order, take_in
from model.rounds.close import play_round
from reports.mail.dispatch import send
from reports.mail.fetch import download, take_in_and_answer
from reports.mail.imap import ImapConnection, check_mailbox
from reports.mail.letters import deliveries
from reports.mail.order_letters import reminders
from reports.mail.servers import WrongPassword
from tests.reports.mail.imap_server import mail_from, reply_to
from tests.reports.mail.smtp_server import PASSWORD, USER


@pytest.fixture
def league(league, mailbox):
    mailbox.set_up(league)
    return league


@pytest.fixture
def bodies(monkeypatch):
    """Every mail whose body the server was asked for."""
    fetched, whole = [], ImapConnection.whole
    monkeypatch.setattr(ImapConnection, "whole", lambda *args: fetched.append(whole(*args)) or fetched[-1])
    return fetched


def fetch(league, **options):
    settings = mail_settings(league)
    return take_in_and_answer(league, settings, PASSWORD, download(league, settings, PASSWORD, **options))


def order(club, words="Hello.", address=None, **headers):
    return mail_from(address or club.manager.email, f"Club: {club.name}\nPress: {words}", **headers)


def counts(league):
    overview = order_overview(league)
    assert not overview.without_club
    return [len(club.messages) for club in overview.clubs]


@pytest.mark.parametrize("security", ["tls", "starttls"])
def test_orders_come_in_and_the_mailbox_stays_as_it_was(league, mailbox, security):
    mailbox.set_up(league, security=security)
    for club in clubs(league):
        mailbox.deliver(order(club))
    before = [path.name for path in mailbox.files()]
    assert len(fetch(league).taken) == 4
    assert (counts(league), league.undo_name()) == ([1] * 4, "Fetch mail")
    assert [path.name.removesuffix(":2,") for path in mailbox.files()] == before
    assert PASSWORD.encode() not in league.path.read_bytes()


@pytest.mark.parametrize("security", ["tls", "starttls"])
def test_a_certificate_that_is_not_trusted_is_refused(league, mailbox, monkeypatch, security):
    monkeypatch.delenv("SSL_CERT_FILE")
    with pytest.raises(Refusal, match="cannot be trusted"):
        check_mailbox(mailbox.set_up(league, security=security), PASSWORD)


def test_a_wrong_password_folder_or_port_is_named(league):
    settings = mail_settings(league)
    with pytest.raises(WrongPassword, match="app password") as refused:
        download(league, settings, "Geheim123")
    assert "Geheim123" not in str(refused.value)
    with pytest.raises(Refusal, match=r"no folder “Züge”. It has: .*INBOX"):
        download(league, replace(settings, folder="Züge"), PASSWORD)
    with pytest.raises(Refusal, match="STARTTLS usually has 143"):
        download(league, replace(settings, imap_port=settings.port), PASSWORD)


def test_only_the_bodies_of_the_leagues_mails_are_fetched(league, mailbox, smtp_server, bodies):
    first, second, third, fourth = clubs(league)
    send(league, reminders(league), mail_settings(league), PASSWORD)
    answer = {"In_Reply_To": smtp_server.mails[3].message["Message-ID"]}
    tag, code = f"[{league_info(league).name}]", club_codes(league)[third.id].lower()
    for mail in (
        mail_from("doctor@example.net", "PRIVATE", "Your results"),
        order(first, address=f'"Müller, Ute" <{first.manager.email.upper()}>'),
        order(second, address="work@example.net", subject=f"Größe: {tag}"),
        order(third, address="hotel@example.net", subject=f"Zug {code}"),
        order(fourth, address="phone@example.net", **answer),
        mail_from(
            "aunt@example.net", "PRIVATE", "Re: Sunday", In_Reply_To="<0123456789ab.0123456789ab@example.org>"
        ),
        mail_from(USER, f"PRIVATE\nClub: {first.name}", f"Re: {tag} Zug", To=first.manager.email),
        mail_from("MAILER-DAEMON@example.org", "PRIVATE to aunt@example.net: 550 unknown", "Undelivered"),
        smtp_server.mails[0].raw,
    ):
        mailbox.deliver(mail)
    fetch(league)
    assert (counts(league), len(bodies)) == ([1] * 4, 4)
    assert not any(b"PRIVATE" in body for body in bodies)
    assert b"doctor@" not in league.path.read_bytes()


def test_a_gm_who_manages_a_club_gets_his_order_in_but_not_his_notes(league, mailbox, smtp_server, bodies):
    club = clubs(league)[0]
    edit_club(league, club.id, manager=replace(club.manager, email=USER))
    send(league, reminders(league), mail_settings(league), PASSWORD)
    for mail in (
        smtp_server.mails[0].raw,
        mail_from(USER, "Buy milk"),
        reply_to(smtp_server.mails[0], "Press: Hi"),
    ):
        mailbox.deliver(mail)
    fetch(league)
    assert (counts(league), len(bodies)) == ([1, 0, 0, 0], 1)


def test_a_mail_counts_once_across_runs_copies_and_a_new_uidvalidity(league, mailbox, bodies):
    first, second, *_others = clubs(league)
    mailbox.deliver(mail := order(first, Message_ID=""))
    fetch(league)
    before = league.path.read_bytes()
    assert (fetch(league).taken, len(bodies), league.path.read_bytes() == before) == ([], 1, True)
    mailbox.deliver(b"Received: again\n" + mail)
    assert fetch(league).taken == []
    for path in mailbox.files()[1:]:
        path.unlink()
    mailbox.deliver(order(second))  # It gets a UID that has been seen before.
    mailbox.renumber()
    assert len(fetch(league).taken) == 1
    assert counts(league) == [1, 1, 0, 0]


def test_two_orders_with_the_same_message_id_both_count(league, mailbox):
    same = {"Message_ID": "<same@home.test>", "Date": "Mon, 05 Jan 2026 10:00:00 +0000"}
    for words in ("One.", "Two."):
        mailbox.deliver(order(clubs(league)[0], words, **same))
    assert len(fetch(league).taken) == 2


def test_a_mail_that_was_also_dropped_counts_once_even_in_the_next_round(league, mailbox):
    mails = [order(club) for club in clubs(league)[:3]]
    receive(league, unpack_text(mails[0].decode(), "a.eml").mails)
    play_round(league)
    receive(league, unpack_text(mails[1].decode(), "b.eml").mails)
    for mail in mails:
        mailbox.deliver(mail)
    fetch(league)
    receive(league, unpack_text(mails[2].decode(), "c.eml").mails)
    assert (counts(league), count_waiting(league)) == ([0, 1, 1, 0], 0)


def test_after_undo_the_mails_come_back_once_and_get_no_second_receipt(league, mailbox, smtp_server):
    mailbox.set_up(league, auto_receipts=True)
    mailbox.deliver(order(clubs(league)[0]))
    fetch(league)
    league.undo()
    assert (counts(league), count_waiting(league)) == ([0] * 4, 1)
    league.redo()
    assert (fetch(league).taken, count_waiting(league)) == ([], 0)
    league.undo()
    mailbox.files()[0].unlink()
    assert len(fetch(league).taken) == 1
    assert (counts(league), len(smtp_server.mails)) == ([1, 0, 0, 0], 1)


def test_mail_waits_while_no_round_is_open(league, mailbox):
    while open_round(league):
        play_round(league)
    mailbox.deliver(order(clubs(league)[0]))
    assert (fetch(league).taken, count_waiting(league)) == ([], 1)
    league.undo()  # This opens a round, as ending the season does.
    assert len(take_in(league)) == 1


@pytest.mark.parametrize("cancelled", [False, True])
def test_a_broken_connection_or_a_cancel_loses_nothing(league, mailbox, bodies, cancelled):
    for club in clubs(league):
        mailbox.deliver(order(club))
    connections, whole = [], ImapConnection.whole

    def interrupt(done, total):
        if done == 2 and cancelled:
            raise Cancelled
        if done == 2:
            connections[-1]._client.socket().shutdown(2)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ImapConnection, "whole", lambda own, uid: connections.append(own) or whole(own, uid))
        if cancelled:
            with pytest.raises(Cancelled):
                fetch(league, progress=interrupt)
        else:
            assert "broke off" in fetch(league, progress=interrupt).troubles[0]
    fetch(league)
    assert (counts(league), len(bodies)) == ([1] * 4, 4)


def test_the_first_fetch_leaves_old_mail_alone_unless_asked(league, mailbox):
    first, second, *_others = clubs(league)
    mailbox.deliver(order(first), days_ago=40)
    mailbox.deliver(order(second), days_ago=20)
    fetch(league)
    mailbox.renumber()
    fetch(league)
    assert counts(league) == [0, 1, 0, 0]
    fetch(league, since=date.today() - timedelta(50))
    assert counts(league) == [1, 1, 0, 0]


def test_a_mail_that_was_passed_over_is_found_once_its_address_is_a_managers(league, mailbox):
    club = clubs(league)[0]
    mailbox.deliver(order(club, address="new@straße.example".replace("straße", "xn--strae-oqa")))
    assert fetch(league).taken == []
    edit_club(league, club.id, manager=replace(club.manager, email="new@straße.example"))
    assert len(fetch(league).taken) == 1


def test_only_the_leagues_mails_are_moved_and_only_when_asked(league, mailbox):
    mailbox.set_up(league, move_to="Liga")
    mailbox.deliver(mail_from("aunt@example.net", "Sunday?"))
    mailbox.deliver(mail := order(clubs(league)[0]))
    fetch(league)
    assert [path.read_bytes() for path in mailbox.files("Liga")] == [mail]
    assert [b"Sunday" in path.read_bytes() for path in mailbox.files()] == [True]


def test_what_is_sent_is_put_in_the_sent_folder_when_asked(league, mailbox, smtp_server):
    settings = mailbox.set_up(league, keep_sent=True)
    assert send(league, reminders(league), settings, PASSWORD).copy_trouble == ""
    copies = {path.read_bytes().replace(b"\r", b"") for path in mailbox.files("Gesendet")}
    assert copies == {mail.raw.replace(b"\r", b"") for mail in smtp_server.mails}
    keys = [reminders(league).letters[0].club_key]
    outcome = send(league, reminders(league), replace(settings, imap_port=settings.port), PASSWORD, keys)
    assert (outcome.sent, "not put in the Sent folder" in outcome.copy_trouble) == (1, True)


def test_a_mail_that_cannot_be_read_is_named_once_and_stops_no_other(league, mailbox):
    first, second, *_others = clubs(league)
    mailbox.deliver(mail_from(first.manager.email, "word " * 50_000))
    mailbox.deliver(b"From: \xff\xfe <a@\nSubject: =?nothing?b?=?= [\n\n")
    mailbox.deliver(order(second))
    (trouble,) = fetch(league).troubles
    assert first.manager.email in trouble
    assert (counts(league), fetch(league).troubles) == ([0, 1, 0, 0], [])


def notice(sent, action="failed", returned=None):
    returned = sent.raw.partition(b"\r\n\r\n")[0].decode() if returned is None else returned
    return (
        "From: Mail Delivery System <MAILER-DAEMON@example.org>\nSubject: Returned mail\nAuto-Submitted: auto-replied\n"
        'Content-Type: multipart/report; report-type=delivery-status; boundary="b"\n\n--b\n\nSorry.\n--b\n'
        "Content-Type: message/delivery-status\n\nReporting-MTA: dns; example.org\n\n"
        f"Final-Recipient: rfc822; {sent.recipients[0]}\nAction: {action}\nStatus: 5.1.1\n"
        "Diagnostic-Code: smtp; 550 5.1.1 User\n  unknown\n\n"
        f"--b\nContent-Type: text/rfc822-headers\n\n{returned}\n--b--\n"
    ).encode()


def test_a_bounce_keeps_a_reason_that_stands_before_its_code(league, mailbox, smtp_server):
    send(league, reminders(league), mail_settings(league), PASSWORD)
    reason = "Sorry, no mailbox here by that name. (#5.1.1)"
    text = f"Hi. This is the qmail-send program.\n\n<{smtp_server.recipients[0]}>:\n{reason}"
    mailbox.deliver(mail_from("MAILER-DAEMON@example.org", text, "failure notice"))
    fetch(league)
    assert deliveries(league, reminders(league))[0].detail == reason


def test_a_bounce_marks_the_mail_as_not_delivered_but_a_delay_or_a_private_bounce_does_not(
    league, mailbox, smtp_server
):
    settings, (first, _second, _third, fourth) = mail_settings(league), clubs(league)
    send(league, reminders(league), settings, PASSWORD)
    one, two, three, four = smtp_server.mails
    mailbox.deliver(notice(one))
    mailbox.deliver(notice(two, "delayed"))
    mailbox.deliver(notice(three, returned="Message-ID: <private@example.org>\nSubject: Dinner"))
    mailbox.deliver(
        mail_from("MAILER-DAEMON@example.org", f"<{four.recipients[0]}>:\n550 No mailbox", "failure notice")
    )
    fetch(league)
    assert [(each.status, each.detail) for each in deliveries(league, reminders(league))] == [
        (MailStatus.BOUNCED, "550 5.1.1 User unknown"),
        (MailStatus.SENT, ""),
        (MailStatus.SENT, ""),
        (MailStatus.BOUNCED, "550 No mailbox"),
    ]
    assert (counts(league), list(clubs_not_reached(league))) == ([0] * 4, [first.id, fourth.id])
    assert send(league, reminders(league), settings, PASSWORD).sent == 2
    assert smtp_server.mails[4].message["Message-ID"] != one.message["Message-ID"]
    mailbox.renumber()
    fetch(league)
    assert clubs_not_reached(league) == {}


@pytest.mark.parametrize(
    "mark",
    [{"Auto_Submitted": "auto-replied"}, {"X_Autoreply": "yes"}, {"subject": "Automatische Antwort: Zug"}],
)
def test_an_out_of_office_reply_is_set_aside_and_can_be_taken_in_after_all(
    league, mailbox, smtp_server, mark
):
    mailbox.set_up(league, auto_receipts=True)
    club = clubs(league)[0]
    mailbox.deliver(order(club, **mark))
    assert (fetch(league).taken, counts(league)) == ([], [0] * 4)
    (mail,) = correspondence(league, club.id)
    assert mail.kind is FetchedKind.AUTO_REPLY
    read_as_order(league, mail.fetched_id)
    fetch(league)
    assert (counts(league), smtp_server.mails) == ([1, 0, 0, 0], [])
