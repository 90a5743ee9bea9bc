"""The next deadline as a calendar entry (RFC 5545), which goes along with the report and the reminders."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime

from model.league.calendar import last_closed_round, open_round
from model.league.settings import league_info
from model.mail_log.log import MailKind, MailTopic
from model.mail_log.settings import mail_settings
from model.store.league_file import League
from reports.mail.letters import digest
from reports.page_setup import reading_for_report
from resources.i18n import _

_LONGEST_LINE = 75  # bytes
_FIRST_SEQUENCE = datetime(2025, 1, 1, tzinfo=UTC)


def _text(text: str) -> str:
    return "\\n".join(re.sub(r"([\\;,])", r"\\\1", text).splitlines())


def _folded(line: str) -> Iterator[str]:
    part = ""
    for letter in line:
        if len((part + letter).encode()) > _LONGEST_LINE:
            yield part
            part = " "
        part += letter
    yield part


def _stamp(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y%m%dT%H%M%SZ}"


def deadline_entry(league: League, topic: MailTopic, now: datetime) -> tuple[str, bytes] | None:
    """The file name and content of the entry, if mail on this topic announces a deadline that lies ahead."""
    with reading_for_report(league):
        coming = open_round(league)
        announcing = {MailKind.REPORT: last_closed_round(league), MailKind.REMINDER: coming}.get(topic.kind)
        if not (coming and coming.deadline and announcing):
            return None
        deadline, name = datetime.fromisoformat(coming.deadline), league_info(league).name
        if (announcing.season, announcing.number) != (topic.season, topic.round) or deadline < now:
            return None
        title = _text(_("{league}: deadline of round {n}", league=name, n=coming.number))
        lines = (
            "BEGIN:VCALENDAR",
            "VERSION:2.0",
            "PRODID:-//Hyper-United GM//EN",
            "METHOD:PUBLISH",
            "BEGIN:VEVENT",
            # A calendar replaces an entry with one that has the same UID and a higher sequence number.
            f"UID:{digest(name, mail_settings(league).address)}-{coming.season}-{coming.number}",
            f"SEQUENCE:{max(0, int((now - _FIRST_SEQUENCE).total_seconds()) // 60)}",
            f"DTSTAMP:{_stamp(now)}",
            f"DTSTART:{_stamp(deadline.replace(second=0))}",
            f"SUMMARY:{title}",
            "TRANSP:TRANSPARENT",
            "BEGIN:VALARM",
            "ACTION:DISPLAY",
            f"DESCRIPTION:{title}",
            "TRIGGER:-P1D",
            "END:VALARM",
            "END:VEVENT",
            "END:VCALENDAR",
        )
        content = "".join(f"{part}\r\n" for line in lines for part in _folded(line))
        return f"{_('Deadline')}.ics", content.encode()
