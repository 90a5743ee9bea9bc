"""The mails that the GM and a club's manager have exchanged."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime

from sqlmodel import Session, col, select

from model import tables as t
from model.mail_log.fetched import FetchedKind, mails_of
from model.mail_log.log import MailKind, MailStatus, MailTopic
from model.store.league_file import query
from model.store.validation import existing
from model.tables.inbox import Message
from model.tables.mail import MailLog
from model.tables.mailbox import FetchedMail, TakenMail


@dataclass(frozen=True, slots=True)
class ReceivedMail:
    at: datetime
    address: str
    subject: str
    text: str
    kind: FetchedKind = FetchedKind.ORDER
    message_id: int | None = None  # This is the message in the inbox, if the mail has become one.
    fetched_id: int | None = None  # This is set if it has not.


@dataclass(frozen=True, slots=True)
class SentMail:
    at: datetime
    address: str
    subject: str  # Subject and text are empty if the log has not kept them.
    text: str
    topic: MailTopic
    version: str
    club_key: str
    status: MailStatus
    detail: str


def _received(db: Session, club: t.Club) -> Iterator[ReceivedMail]:
    for message in db.exec(select(Message).where(Message.club_id == club.id)):
        at = datetime.fromisoformat(message.at)
        yield ReceivedMail(at, message.address, message.subject, message.text, message_id=message.id)
    in_inbox = select(TakenMail.key).where(~col(TakenMail.is_answer))
    for row in db.exec(
        select(FetchedMail).filter_by(club_key=club.key).where(col(FetchedMail.key).not_in(in_inbox))
    ):
        text = "\n".join(mail.text for mail in mails_of(row)) or row.detail
        at = datetime.fromtimestamp(row.at, UTC)
        yield ReceivedMail(at, row.address, row.subject, text, FetchedKind(row.kind), fetched_id=row.id)


def _sent(db: Session, club: t.Club) -> Iterator[SentMail]:
    """Of several attempts to send the same letter to the same address, only the last is listed."""
    rows = db.exec(select(MailLog).filter_by(club_key=club.key).order_by(col(MailLog.id)))
    for row in {(r.kind, r.season, r.round, r.letter, r.version, r.address): r for r in rows}.values():
        yield SentMail(
            datetime.fromtimestamp(row.at, UTC),
            row.address,
            row.subject,
            zlib.decompress(row.text).decode() if row.text else "",
            MailTopic(MailKind(row.kind), row.season, row.round, row.letter),
            row.version,
            row.club_key,
            MailStatus(row.status),
            row.detail,
        )


@query
def correspondence(db: Session, club_id: int) -> list[ReceivedMail | SentMail]:
    """The latest mail comes first."""
    club = existing(db, t.Club, club_id)
    mails: list[ReceivedMail | SentMail] = [*_received(db, club), *_sent(db, club)]
    return sorted(mails, key=lambda mail: mail.at.replace(microsecond=0))[::-1]
