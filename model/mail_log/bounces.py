"""Marks a mail as not delivered when it has bounced."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from sqlmodel import Session, col, select

from model.league.calendar import current_round, last_closed_round
from model.mail_log.log import MailStatus, clubs_by_key
from model.mail_log.marks import spellings_of
from model.store.league_file import action, query
from model.tables.mail import MailLog

_MAY_BOUNCE = (
    MailStatus.SENT,
    MailStatus.BY_HAND,
    MailStatus.BROKEN_OFF,
    MailStatus.DRAFT,
    MailStatus.BOUNCED,
)
_LATEST_ATTEMPTS = 2000  # A bounce that names no Message-ID is looked for among this many.


@dataclass(frozen=True, slots=True)
class Bounce:
    message_ids: Collection[str]  # These are all Message-IDs that the notice names.
    addresses: Collection[str]  # The mail has failed for these.
    may_be_ours: bool  # The addresses may identify the mail if none of the ids does.
    reason: str
    at: datetime


@action("Log mail")
def log_bounce(db: Session, bounce: Bounce) -> str:
    """Mark the mail that has bounced, and return its club's key. That is empty if the mail is not ours."""
    latest = select(MailLog).where(col(MailLog.status).in_(_MAY_BOUNCE)).order_by(col(MailLog.id).desc())
    row = db.exec(latest.where(col(MailLog.message_id).in_(list(bounce.message_ids)))).first()
    if row is None and bounce.may_be_ours:
        earlier = db.exec(latest.where(MailLog.at <= bounce.at.timestamp() + 300).limit(_LATEST_ATTEMPTS))
        row = next((each for each in earlier if spellings_of(each.address) & set(bounce.addresses)), None)
    if row is None:
        return ""
    club, failed = clubs_by_key(db).get(row.club_key), set(bounce.addresses)
    if club and failed & spellings_of(club.manager.deputy_email) and not failed & spellings_of(row.address):
        return row.club_key  # Only the deputy's copy has come back.
    row.status, row.detail = MailStatus.BOUNCED, bounce.reason
    return row.club_key


@query
def clubs_not_reached(db: Session) -> dict[int, str]:
    """The names, by id, of the clubs whose latest mail has bounced at their present address."""
    rounds = [each for each in (last_closed_round(db), current_round(db)) if each]
    rows = [
        row
        for each in rounds
        for row in db.exec(select(MailLog).filter_by(season=each.season, round=each.number))
    ]
    latest = {row.club_key: row for row in sorted(rows, key=lambda row: row.id)}
    bounced = {key: row.address.lower() for key, row in latest.items() if row.status == MailStatus.BOUNCED}
    clubs = clubs_by_key(db) if bounced else {}
    return {
        club.id: club.name for key, club in clubs.items() if bounced.get(key) == club.manager.email.lower()
    }
