"""The log of every attempt to send a mail to a club, with its outcome."""

import time
import zlib
from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from sqlmodel import Session, col, select

from model.clubs.clubs import ClubView, club_keys, clubs
from model.store.league_file import action, query
from model.tables.mail import MailLog


class MailKind(StrEnum):
    REPORT = "report"
    RECEIPT = "receipt"
    REMINDER = "reminder"
    LETTER = "letter"  # The GM has written it himself.


class MailStatus(StrEnum):
    WAITING = "waiting"
    SENT = "sent"  # The server has accepted the mail.
    REFUSED = "refused"
    DEFERRED = "deferred"  # The server has asked to try again later.
    BOUNCED = "bounced"  # The server accepted the mail, but it came back.
    BROKEN_OFF = "broken-off"  # The connection ended before the server had answered.
    DRAFT = "draft"
    PRINTED = "printed"  # It was printed for a manager who plays by post.
    BY_HAND = "by-hand"  # The GM says that the manager has received it.
    # The following are never logged. They say why no attempt was made.
    NOT_MAILED = "not-mailed"  # The archive shows this for a club that got no mail.
    BY_POST = "by-post"
    NO_ADDRESS = "no-address"
    NO_MANAGER = "no-manager"

    @property
    def delivered(self) -> bool:
        return self in (MailStatus.SENT, MailStatus.BY_HAND, MailStatus.PRINTED)

    @property
    def may_have_left(self) -> bool:
        return self.delivered or self in (MailStatus.BROKEN_OFF, MailStatus.DRAFT, MailStatus.BOUNCED)


@dataclass(frozen=True, slots=True)
class MailTopic:
    kind: MailKind
    season: int
    round: int
    letter: int = 0  # This is the number of a letter that the GM has written.


@dataclass(frozen=True, slots=True)
class LoggedMail:
    club_key: str
    version: str
    address: str
    message_id: str
    subject: str
    text: str


@dataclass(frozen=True, slots=True)
class Attempt:
    version: str
    address: str
    status: MailStatus
    detail: str
    at: datetime


@query
def clubs_by_key(db: Session) -> dict[str, ClubView]:
    """Return all clubs by their key, former clubs included."""
    keys = club_keys(db)
    return {keys[club.id]: club for club in clubs(db, include_former=True)}


@query
def attempts(db: Session, topic: MailTopic) -> defaultdict[str, list[Attempt]]:
    """Return the attempts by club key, the oldest first."""
    found = defaultdict(list)
    rows = select(MailLog).filter_by(
        season=topic.season, round=topic.round, kind=topic.kind, letter=topic.letter
    )
    for row in db.exec(rows.order_by(col(MailLog.id))):
        at = datetime.fromtimestamp(row.at)
        found[row.club_key].append(Attempt(row.version, row.address, MailStatus(row.status), row.detail, at))
    return found


@query
def receipts_since(db: Session, moment: datetime) -> Counter[str]:
    """Count the receipts that have left since this moment, by club key."""
    rows = select(MailLog.club_key, MailLog.status).filter_by(kind=MailKind.RECEIPT)
    found = db.exec(rows.where(MailLog.at >= moment.timestamp()))
    return Counter(key for key, status in found if MailStatus(status).may_have_left)


@action("Log mail")
def log_attempt(
    db: Session, topic: MailTopic, mail: LoggedMail, status: MailStatus, detail: str = ""
) -> None:
    db.add(
        MailLog(
            season=topic.season,
            round=topic.round,
            kind=topic.kind,
            letter=topic.letter,
            club_key=mail.club_key,
            version=mail.version,
            address=mail.address,
            message_id=mail.message_id,
            subject=mail.subject,
            text=zlib.compress(mail.text.encode()) if mail.text else None,
            status=status,
            detail=detail,
            at=int(time.time()),
        )
    )
