from dataclasses import replace
from email.header import decode_header, make_header

import pytest

from model.clubs.clubs import Contact, clubs, edit_club
from model.clubs.squads import squad
from model.errors import Cancelled, Refusal
from model.inbox.actions import receive
from model.inbox.forms import order_form, receipt
from model.inbox.mail_message import Mail
from model.inbox.review import review
from model.league.calendar import last_closed_round, open_round
from model.mail_log.archive import editions
from model.mail_log.log import MailStatus
from model.mail_log.settings import set_mail_settings
from model.rounds.checklist import checklist
from reports.files import render
from reports.mail.dispatch import mark_delivered, send, write_drafts
from reports.mail.editions import report_mailing
from reports.mail.letters import deliveries
from reports.mail.order_letters import receipts, reminders
from reports.mail.servers import WrongPassword
from reports.publish import round_documents
from tests.reports.mail.smtp_server import PASSWORD, Received, pdf_text


@pytest.fixture
def played(make_league):
    return make_league(4, rounds=1)


def report(league):
    return report_mailing(league, last_closed_round(league).id)


def statuses(league, mailing):
    return [each.status for each in deliveries(league, mailing)]


def addresses(league):
    return [club.manager.email for club in clubs(league)]


def test_each_manager_gets_the_report_and_his_own_sheet_and_nobody_elses_secrets(played, smtp_server):
    set_mail_settings(played, smtp_server.settings)
    public, sheets = round_documents(played, last_closed_round(played).id)
    assert send(played, report(played), smtp_server.settings, PASSWORD).sent == 4
    assert smtp_server.recipients == addresses(played)
    for club, mail in zip(clubs(played), smtp_server.mails, strict=True):
        first, second = mail.pdfs.values()
        assert (first, second) == (render(public), render(sheets[club.id]))
        private = f"{mail.body} {pdf_text(second)}"
        assert all(player.name in private for player in squad(played, club.id))
        for other in (each for each in clubs(played) if each != club):
            assert other.manager.email.encode() not in mail.raw
            assert not any(player.name in private for player in squad(played, other.id))
    assert "send" in checklist(played).ticks
    assert PASSWORD.encode() not in played.path.read_bytes()


def test_after_a_hang_up_at_seven_of_twelve_a_retry_sends_the_other_five(make_league, smtp_server):
    league = make_league(12, rounds=1)
    smtp_server.hang_up_after = 7
    outcome = send(league, report(league), smtp_server.settings, PASSWORD)
    assert (outcome.sent, outcome.missing) == (7, 5)
    assert "broke off" in outcome.stopped
    assert (
        statuses(league, report(league))
        == [MailStatus.SENT] * 7 + [MailStatus.BROKEN_OFF] + [MailStatus.WAITING] * 4
    )
    assert "send" not in checklist(league).ticks

    smtp_server.hang_up_after = None
    assert send(league, report(league), smtp_server.settings, PASSWORD).sent == 5
    assert smtp_server.recipients == addresses(league)
    assert len({next(iter(mail.attachments.values())) for mail in smtp_server.mails}) == 1
    assert smtp_server.unconfirmed[0].message["Message-ID"] == smtp_server.mails[7].message["Message-ID"]
    assert len({mail.message["Message-ID"] for mail in smtp_server.mails}) == 12
    assert "send" in checklist(league).ticks


def test_a_wrong_password_sends_and_archives_nothing(played, smtp_server):
    with pytest.raises(WrongPassword):
        send(played, report(played), smtp_server.settings, "wrong")
    assert (smtp_server.mails, editions(played)) == ([], [])
    assert statuses(played, report(played)) == [MailStatus.WAITING] * 4


def test_a_refused_recipient_stops_nobody_else_and_is_retried_alone(played, smtp_server):
    club = clubs(played)[1]
    smtp_server.unknown = {club.manager.email}
    outcome = send(played, report(played), smtp_server.settings, PASSWORD)
    assert outcome.refused == ((club.name, "550 5.1.1 No such <b>mailbox</b>"),)
    assert statuses(played, report(played)) == [
        MailStatus.SENT,
        MailStatus.REFUSED,
        MailStatus.SENT,
        MailStatus.SENT,
    ]
    edit_club(played, club.id, manager=replace(club.manager, email="right@straße.example"))
    send(played, report(played), smtp_server.settings, PASSWORD)
    assert smtp_server.recipients[3:] == ["right@xn--strae-oqa.example"]


def test_a_report_that_reached_nobody_is_not_archived(played, smtp_server):
    smtp_server.unknown = set(addresses(played))
    assert send(played, report(played), smtp_server.settings, PASSWORD).sent == 0
    assert editions(played) == []


def test_a_servers_limit_ends_the_run_with_its_own_words(league, smtp_server):
    smtp_server.limit = 2
    outcome = send(league, reminders(league), smtp_server.settings, PASSWORD)
    assert (outcome.sent, outcome.missing) == (2, 2)
    assert "Too many mails this hour" in outcome.stopped


def test_cancelling_keeps_what_was_sent_and_undo_does_not_forget_it(league, smtp_server):
    def progress(done, total):
        if done == 2:
            raise Cancelled

    set_mail_settings(league, smtp_server.settings)
    with pytest.raises(Cancelled):
        send(league, reminders(league), smtp_server.settings, PASSWORD, progress=progress)
    assert league.undo() == "Change mail settings"
    assert statuses(league, reminders(league)) == [MailStatus.SENT] * 2 + [MailStatus.WAITING] * 2


def test_sending_to_all_again_can_be_resumed_too(league, smtp_server):
    mailing = reminders(league)
    send(league, mailing, smtp_server.settings, PASSWORD)
    with pytest.raises(Refusal, match="No mail is waiting"):
        send(league, mailing, smtp_server.settings, PASSWORD)
    smtp_server.hang_up_after = 5
    send(league, mailing, smtp_server.settings, PASSWORD, [letter.club_key for letter in mailing.letters])
    smtp_server.hang_up_after = None
    send(league, mailing, smtp_server.settings, PASSWORD)
    assert smtp_server.recipients == addresses(league) * 2
    assert len({mail.message["Message-ID"] for mail in smtp_server.mails}) == 8


def test_a_manager_without_an_address_keeps_the_step_open_but_one_by_post_does_not(played, smtp_server):
    first, second, third, _fourth = clubs(played)
    edit_club(played, first.id, manager=Contact("Paul Post", by_post=True))
    edit_club(played, second.id, manager=Contact("Nora Nirgends"))
    edit_club(played, third.id, manager=Contact())
    mailing = report(played)
    send(played, mailing, smtp_server.settings, PASSWORD)
    assert statuses(played, mailing) == [
        MailStatus.BY_POST,
        MailStatus.NO_ADDRESS,
        MailStatus.NO_MANAGER,
        MailStatus.SENT,
    ]
    assert "send" not in checklist(played).ticks
    mark_delivered(played, mailing, [mailing.letters[1].club_key])
    assert "send" in checklist(played).ticks


def test_receipts_go_to_the_registered_address_and_reminders_to_the_rest(league, smtp_server):
    club, *others = clubs(league)
    form = order_form(league, club.id)
    receive(league, [Mail("a", form, club.manager.email)])
    receive(league, [Mail("b", form + "\nPress: Send me the receipt", "stranger@example.com")])
    send(league, receipts(league), smtp_server.settings, PASSWORD)
    send(league, reminders(league), smtp_server.settings, PASSWORD)
    assert smtp_server.recipients == addresses(league)
    assert smtp_server.mails[0].body.endswith(receipt(league, club.id))
    for other, mail in zip(others, smtp_server.mails[1:], strict=True):
        assert mail.body.endswith(order_form(league, other.id))
    assert not any(b"stranger" in mail.raw for mail in smtp_server.mails)
    assert editions(league) == []


def test_a_receipt_is_owed_again_when_the_order_changes(league, smtp_server):
    club = clubs(league)[0]
    receive(league, [Mail("a", order_form(league, club.id), club.manager.email)])
    send(league, receipts(league), smtp_server.settings, PASSWORD)
    assert statuses(league, receipts(league)) == [MailStatus.SENT]
    receive(league, [Mail("b", f"Club: {club.name}\nPress: We are back.", club.manager.email)])
    assert statuses(league, receipts(league)) == [MailStatus.WAITING]


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_letter_that_is_sent_back_reads_as_an_order_without_faults(make_league, language):
    league = make_league(4, rounds=1, language=language)
    for mailing, index in ((report(league), 0), (reminders(league), 1)):
        letter, club = mailing.letters[index], clubs(league)[index]
        quoted = "".join(f"> {line}\n" for line in letter.body.splitlines())
        (arrival,) = receive(league, [Mail("reply", quoted, club.manager.email, "", f"Re: {letter.subject}")])
        read = review(league, arrival.message_id)
        assert (read.state, list(read.reading.remarks)) == ("read", [])
        assert read.reading.round == open_round(league).number


def test_drafts_need_no_server_and_stay_missing_until_the_gm_has_sent_them(played, tmp_path):
    paths = write_drafts(played, report(played), tmp_path)
    for club, path in zip(clubs(played), paths, strict=True):
        draft = Received([], path.read_bytes())
        assert draft.message["To"].addresses[0].addr_spec == club.manager.email
        assert draft.message["X-Unsent"] == "1"
        assert [content[:5] for content in draft.pdfs.values()] == [b"%PDF-"] * 2
    assert statuses(played, report(played)) == [MailStatus.DRAFT] * 4
    assert (len(editions(played)), "send" in checklist(played).ticks) == (1, False)
    mark_delivered(played, report(played))
    assert "send" in checklist(played).ticks


def test_new_drafts_never_lie_among_old_ones(league, tmp_path):
    first, second = (write_drafts(league, reminders(league), tmp_path) for _time in range(2))
    assert first[0].parent != second[0].parent


def test_drafts_that_cannot_be_written_are_not_logged(league, tmp_path):
    (tmp_path / "file").write_text("")
    with pytest.raises(Refusal, match="cannot be written"):
        write_drafts(league, reminders(league), tmp_path / "file")
    assert statuses(league, reminders(league)) == [MailStatus.WAITING] * 4


def test_names_stay_text_in_headers_and_file_names(make_league, smtp_server, tmp_path):
    league = make_league(4, rounds=1)
    names = [
        "1. FC A&B <Nord>",
        "1. FC A&B /Nord\\",
        'Ü "x", y@example.com\r\nBcc: z@example.com ' + "ß" * 35,
        "=?utf-8?q?x=0D=0ABcc:_z@example.com?=",
    ]
    for club, name in zip(clubs(league), names, strict=True):
        edit_club(league, club.id, name=name, manager=replace(club.manager, name=name))
    paths = write_drafts(league, report(league), tmp_path / "out")
    assert len(set(paths)) == 4
    assert {path.parent.parent for path in paths} == {tmp_path / "out"}
    send(league, report(league), replace(smtp_server.settings, name=names[3]), PASSWORD)
    assert smtp_server.recipients == addresses(league)
    for club, mail in zip(clubs(league), smtp_server.mails, strict=True):
        message = mail.message
        assert message.keys() == [
            "From",
            "To",
            "Subject",
            "Date",
            "Message-ID",
            "MIME-Version",
            "Content-Type",
        ]
        assert message["Subject"].endswith(f": {club.name}")
        assert [each.addr_spec for each in message["To"].addresses] == [club.manager.email]
        to = str(make_header(decode_header(dict(message.raw_items())["To"])))
        assert to == f"{club.manager.name} <{club.manager.email}>"
        assert not any(set(name) & set('/\\<>:"\r\n') for name in mail.attachments)
        assert mail.raw.isascii()
        assert mail.raw.count(b"\n") == mail.raw.count(b"\r\n")
