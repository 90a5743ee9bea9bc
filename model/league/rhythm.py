"""Proposes the next deadline from the league's rhythm, and says when a deadline is near."""

from datetime import date, datetime, time, timedelta
from itertools import pairwise
from statistics import median_low

from sqlmodel import Session, col, select

from model import tables as t
from model.store.league_file import query

_ROUNDS_COMPARED = 6
_USUAL_DAYS = 7
_REMINDER_LEAD = timedelta(days=2)


def _usual_gap(days: list[date]) -> int | None:
    gaps = [gap for later, earlier in pairwise(days) if (gap := (later - earlier).days) > 0]
    return median_low(gaps) if gaps else None


@query
def proposed_deadline(db: Session, now: datetime) -> datetime:
    """The last deadline plus the usual gap, at the same local time of day. `now` must have a time zone.

    If that leaves the managers less than half of the usual time, it is put off by whole weeks, or by the gap
    if that is shorter. A league without deadlines has the rhythm in which its rounds were closed.
    """
    closed = select(t.Round).where(t.Round.closed).order_by(col(t.Round.id).desc()).limit(_ROUNDS_COMPARED)
    rounds = db.exec(closed).all()
    deadlines = [datetime.fromisoformat(each.deadline).astimezone() for each in rounds if each.deadline]
    closings = [date.fromisoformat(each.closed_on) for each in rounds if each.closed_on]
    gap = _usual_gap([each.date() for each in deadlines]) or _usual_gap(closings) or _USUAL_DAYS
    # The sum is made without a time zone, so that the time of day survives a change to or from summer time.
    today = now.astimezone().replace(tzinfo=None)
    last = deadlines[0].replace(tzinfo=None) if deadlines else datetime.combine(today, time(23, 59, 59))
    proposal = last + timedelta(gap)
    while proposal < today + timedelta(gap / 2):
        proposal += timedelta(min(gap, 7))
    return proposal.astimezone()


def deadline_is_near(deadline: str | None, now: datetime) -> bool:
    """Whether it is time to remind those who are missing. It still is once the deadline has passed."""
    return deadline is not None and now >= datetime.fromisoformat(deadline) - _REMINDER_LEAD
