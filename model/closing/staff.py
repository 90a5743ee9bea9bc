"""Records the motivation that was used (H4), pays the staff, and hires and dismisses it (H6)."""

import json
from collections import Counter

from sqlmodel import Session, col, select

from engine.club.money import can_pay
from engine.club.staff import StaffRole, has_a_use, wage
from model import tables as t
from model.closing.context import ClosingContext
from model.clubs.causes import Cause, Reason
from model.clubs.staff import staff_of
from model.orders.kinds import DISMISS, HIRE

_WAGES = {
    StaffRole.TRAINER: Cause.TRAINER_WAGE,
    StaffRole.DOCTOR: Cause.DOCTOR_WAGE,
    StaffRole.MASSEUR: Cause.MASSEUR_WAGE,
}


def record_motivation(closing: ClosingContext) -> None:
    used: Counter[int] = Counter()
    for match_side in closing.match_sides:
        used[match_side.club_id] += sum(match_side.record.motivation.values())
    for club_id, points in (+used).items():
        closing.books.club_event(club_id, Cause.MOTIVATION, points=points)


def settle_staff(closing: ClosingContext) -> None:
    """Those who worked in this round are paid for it. Those who are hired start with the next."""
    for club_id, order in closing.orders():
        club, hired, dismissed = closing.clubs[club_id], order.hire or (), order.dismiss or ()
        employed = staff_of(club)
        for role in dismissed:
            if role not in employed:
                closing.refuse(club_id, DISMISS, role, Reason.NOT_EMPLOYED)
        for role in employed:
            is_paid = _pay_wage(closing, club_id, role)
            if role in dismissed or not is_paid:
                setattr(club, role, False)
                closing.books.club_event(club_id, Cause.DISMISSED, role=role)
            if not is_paid:
                closing.books.club_event(club_id, Cause.UNPAID, role=role)
        for role in hired:
            if role in employed:
                closing.refuse(club_id, HIRE, role, Reason.EMPLOYED)
            elif not has_a_use(role, closing.rules):
                closing.refuse(club_id, HIRE, role, Reason.SWITCHED_OFF)
            else:
                setattr(club, role, True)
                closing.books.club_event(club_id, Cause.HIRED, role=role)


def _pay_wage(closing: ClosingContext, club_id: int, role: StaffRole) -> bool:
    """Return False if the wage would take the club below the debt limit."""
    amount = 0 if closing.round.closing else wage(role, closing.rules)
    if closing.rules.money == "automatic" and not can_pay(closing.cash[club_id], amount, closing.rules):
        return False
    closing.book_cash(club_id, -amount, _WAGES[role])
    return True


def take_back_staff_changes(db: Session, round_id: int) -> None:
    """Give each club the staff that it had before this round was closed."""
    e = t.ClubEvent
    causes = (Cause.HIRED, Cause.DISMISSED)
    for event in db.exec(select(e).where(e.round_id == round_id, e.closing, col(e.cause).in_(causes))):
        role = StaffRole(json.loads(event.detail)["role"])
        setattr(db.get_one(t.Club, event.club_id), role, event.cause != Cause.HIRED)
