from datetime import UTC, datetime

from model.inbox.actions import set_deadline
from model.league.calendar import last_closed_round
from model.league.settings import edit_league
from model.mail_log.log import MailKind, MailTopic
from reports.mail.calendar_entry import deadline_entry
from reports.mail.dispatch import send
from reports.mail.editions import report_mailing
from tests.reports.mail.smtp_server import PASSWORD

NOW, DEADLINE = datetime(2090, 3, 1, tzinfo=UTC), datetime(2090, 3, 6, 19, 0, 59, tzinfo=UTC)
REMINDER = MailTopic(MailKind.REMINDER, 1, 1)


def fields(entry):
    return dict(line.split(":", 1) for line in entry[1].decode().replace("\r\n ", "").splitlines())


def test_the_report_brings_the_next_deadline_as_a_calendar_entry(make_league, smtp_server):
    league = make_league(4, rounds=1)
    set_deadline(league, DEADLINE)
    send(league, report_mailing(league, last_closed_round(league).id), smtp_server.settings, PASSWORD)
    entry = smtp_server.mails[0].attachments["Deadline.ics"]
    assert "DTSTART:20900306T190000Z" in entry
    assert "deadline of round 2" in entry


def test_the_leagues_name_stays_text_and_long_lines_are_folded(league):
    edit_league(league, name="A;B,C\\ END:VEVENT " + "ü" * 40, language="en", has_cup=True)
    set_deadline(league, DEADLINE)
    entry = deadline_entry(league, REMINDER, NOW)
    assert fields(entry)["SUMMARY"] == r"A\;B\,C\\ END:VEVENT " + "ü" * 40 + ": deadline of round 1"
    assert max(map(len, entry[1].split(b"\r\n"))) <= 75


def test_a_moved_deadline_replaces_the_entry_and_a_past_one_has_none(league):
    set_deadline(league, DEADLINE)
    first = fields(deadline_entry(league, REMINDER, NOW))
    set_deadline(league, DEADLINE.replace(day=8))
    second = fields(deadline_entry(league, REMINDER, NOW.replace(day=2)))
    assert (first["UID"], int(first["SEQUENCE"]) < int(second["SEQUENCE"])) == (second["UID"], True)
    assert deadline_entry(league, REMINDER, NOW.replace(day=9)) is None
    assert deadline_entry(league, MailTopic(MailKind.RECEIPT, 1, 1), NOW) is None
