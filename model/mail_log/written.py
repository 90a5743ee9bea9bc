"""The letters that the GM writes himself: to one manager, as a reply or a question, or as a circular."""

import json
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from sqlmodel import Session, col, select

from model.clubs.clubs import club_keys
from model.errors import Refusal
from model.league.calendar import current_round
from model.mail_log.log import MailKind, MailTopic
from model.mail_log.notes import checked_letter_text
from model.store.league_file import action, query
from model.store.validation import checked_name
from model.tables.mail import WrittenLetter
from model.tables.mailbox import FetchedMail
from resources.i18n import _


@dataclass(frozen=True, slots=True)
class MailThread:
    """The mail that a letter answers. Both fields are empty for a letter that answers none."""

    subject: str = ""
    references: tuple[str, ...] = ()  # The id of the answered mail comes last.


@dataclass(frozen=True, slots=True)
class AskedOrder:
    """The order that a question is about. It is known by its club and its date."""

    order_at: str
    choices: tuple[tuple[str, str], ...]  # Each numbered answer is its fault's text and its own label.


@dataclass(frozen=True, slots=True)
class OwnLetter:
    subject: str
    text: str
    club_ids: Sequence[int]
    thread: MailThread = field(default_factory=MailThread)
    ending: str = ""  # It follows the text, and the GM cannot edit it.
    asked: AskedOrder | None = None


@dataclass(frozen=True, slots=True)
class StoredLetter:
    topic: MailTopic
    at: datetime
    subject: str
    text: str
    club_keys: tuple[str, ...]
    thread: MailThread


def thread_of(mail: FetchedMail) -> MailThread:
    """The subject of a mail from an unknown address is not repeated, since it may not be the manager's."""
    return MailThread(mail.subject if mail.club_key else "", tuple(mail.thread.split()))


def _stored(row: WrittenLetter) -> StoredLetter:
    return StoredLetter(
        MailTopic(MailKind.LETTER, row.season, row.round, row.id),
        datetime.fromtimestamp(row.at),
        row.subject,
        row.text,
        tuple(json.loads(row.club_keys)),
        MailThread(row.answered_subject, tuple(row.thread.split())),
    )


@action("Write letter")
def store_letter(db: Session, letter: OwnLetter) -> StoredLetter:
    """Keep a letter before it is sent, so that it is not lost if sending fails."""
    subject, text = checked_name(letter.subject, _("The subject")), checked_letter_text(letter.text)
    if not text:
        raise Refusal(_("The letter has no text."))
    if not letter.club_ids:
        raise Refusal(_("The letter has no recipient."))
    now, keys = current_round(db), club_keys(db)
    row = WrittenLetter(
        season=now.season,
        round=now.number,
        at=int(time.time()),
        subject=subject,
        text=f"{text}\n\n{letter.ending}".strip(),
        club_keys=json.dumps([keys[club_id] for club_id in letter.club_ids]),
        answered_subject=letter.thread.subject,
        thread=" ".join(letter.thread.references),
    )
    if asked := letter.asked:
        row.order_at, row.choices = asked.order_at, json.dumps(asked.choices)
    db.add(row)
    db.flush()
    return _stored(row)


@query
def written_letters(db: Session, limit: int = 50) -> list[StoredLetter]:
    """The latest letter comes first."""
    return list(
        map(_stored, db.exec(select(WrittenLetter).order_by(col(WrittenLetter.id).desc()).limit(limit)))
    )
