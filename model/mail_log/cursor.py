"""Remembers how far the mailbox has been read, and says where the next fetch begins."""

from dataclasses import dataclass
from datetime import date, timedelta

from sqlmodel import Session

from model.league.calendar import last_closed_round
from model.store.league_file import action, query
from model.tables.mailbox import MailboxCursor

DAYS_BACK = 30  # The first fetch looks back this far in a league that has not closed a round yet.


@dataclass(frozen=True, slots=True)
class MailboxPosition:
    """The mails above `last_uid` are still to be read, unless they arrived before `since`."""

    basis: str
    last_uid: int
    since: date | None


@query
def next_position(db: Session, basis: str, today: date) -> MailboxPosition:
    """Go on where the last fetch ended. With another basis, read the mail of the present round again."""
    row, last = db.get(MailboxCursor, 1), last_closed_round(db)
    if row and row.basis == basis:
        return MailboxPosition(basis, row.last_uid, date.fromisoformat(row.since) if row.since else None)
    since = date.fromisoformat(last.closed_on) if last and last.closed_on else today - timedelta(DAYS_BACK)
    if row:
        unread_from = date.fromisoformat(row.since or row.fetched_on)
        since = max(date.fromisoformat(row.first_day), min(since, unread_from))
    return MailboxPosition(basis, 0, since)


@action("Fetch mail")
def save_position(db: Session, position: MailboxPosition, today: date) -> None:
    since, day = position.since.isoformat() if position.since else None, today.isoformat()
    first_day = row.first_day if (row := db.get(MailboxCursor, 1)) else since or day
    place = {"basis": position.basis, "last_uid": position.last_uid, "since": since}
    db.merge(MailboxCursor.model_validate({"id": 1, "first_day": first_day, "fetched_on": day, **place}))
