"""Reads player events, club events and bookings as one type of line, so that they can be compared and stored."""

from typing import NamedTuple

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, select

from model import tables as t
from model.clubs.causes import Cause
from model.store.raw_sql import plain_rows

# Lines with these causes show only in the histories and the accounts, or nowhere.
_NOT_SHOWN = (
    Cause.TALLY, Cause.SET_ASIDE, Cause.SHOOTOUT, Cause.IMPORTED, Cause.OPENING, Cause.NOTE, Cause.RENAMED,
    Cause.MANAGER, Cause.DEDUCTION, Cause.EARLIER_TALENTS, Cause.DOCTOR, Cause.MASSEUR,
    Cause.NMR_CORRECTED, Cause.CODE_RENEWED, Cause.TRAINER, Cause.EARLIER_MOTIVATION, Cause.VETO,
)  # fmt: skip
_SHOWN = [cause for cause in Cause if cause not in _NOT_SHOWN]
# The GM's edits of players, and players who simply join, are not listed among a round's changes.
_OF_PLAYERS = [cause for cause in _SHOWN if cause not in (Cause.HAND, Cause.JOINED)]


class BookLine(NamedTuple):
    round_id: int
    cause: str
    club_id: int | None
    player_id: int | None = None
    player: str = ""
    account: str = ""  # Only a booking has an account.
    before: int | None = None
    after: int | None = None
    amount: int | None = None
    text: str = ""  # This holds a player's rows, the name of the changed field, or a club event's JSON.
    fixture_id: int | None = None
    note: str = ""


def player_lines(db: Session, *conditions: ColumnElement[bool] | bool) -> list[BookLine]:
    """The players' events.

    A transfer is listed under the buying club, since the seller has a booking for it.
    """
    e = t.PlayerEvent
    events = select(e, t.Player.name, t.Player.rows).join(t.Player).where(col(e.cause).in_(_OF_PLAYERS))
    lines = []
    for row in plain_rows(db, events.where(*conditions).order_by(col(e.id))):
        club_id = row.after if row.field == "club_id" and row.after else row.club_id
        text = row.after_text or (row.rows if row.cause == Cause.DISCOVERED else row.field)
        facts = (row.before, row.after, row.amount, text, row.fixture_id, row.note)
        lines.append(BookLine(row.round_id, row.cause, club_id, row.player_id, row.name, "", *facts))
    return lines


def booking_lines(db: Session, *conditions: ColumnElement[bool] | bool) -> list[BookLine]:
    b = t.Booking
    bookings = select(b, t.Player.name).outerjoin(t.Player).where(*conditions)
    return [
        BookLine(
            row.round_id,
            row.cause,
            row.club_id,
            row.player_id,
            row.name or "",
            row.account,
            amount=row.amount,
            note=row.note,
        )
        for row in plain_rows(db, bookings.order_by(col(b.round_id), col(b.id)))
    ]


def round_lines(db: Session, round_id: int, *, closing_only: bool = False) -> list[BookLine]:
    def dated(table: type[t.PlayerEvent | t.ClubEvent | t.Booking]) -> ColumnElement[bool]:
        of_round = col(table.round_id) == round_id
        return of_round & col(table.closing) if closing_only else of_round

    events = select(t.ClubEvent).where(dated(t.ClubEvent), col(t.ClubEvent.cause).in_(_SHOWN))
    return [
        *player_lines(db, dated(t.PlayerEvent)),
        *(
            BookLine(round_id, row.cause, row.club_id, text=row.detail, note=row.note)
            for row in plain_rows(db, events.order_by(col(t.ClubEvent.id)))
        ),
        # A player's training line names its cost already.
        *booking_lines(
            db, dated(t.Booking), col(t.Booking.cause).in_(_SHOWN), t.Booking.cause != Cause.TRAINING
        ),
    ]
