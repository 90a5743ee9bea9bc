"""The names of a club's staff, and how much of its trainer's motivation is left (H4, H6)."""

import json
from collections import Counter

from sqlmodel import Session, col, select

from engine.club.staff import StaffRole
from model import tables as t
from model.clubs.causes import Cause
from model.clubs.clubs import ClubView
from model.league.calendar import current_round
from model.league.settings import current_rules
from model.store.league_file import query
from model.store.read_cache import once_per_read
from resources.i18n import N_, _

_TITLES = {StaffRole.TRAINER: N_("Trainer"), StaffRole.DOCTOR: N_("Doctor"), StaffRole.MASSEUR: N_("Masseur")}


def staff_title(role: str) -> str:
    return _(_TITLES[StaffRole(role)])


def staff_of(club: ClubView | t.Club) -> list[StaffRole]:
    return [role for role in StaffRole if getattr(club, role)]


@query
def motivation_used(db: Session) -> Counter[int]:
    """By club id, the points that were used in this season's closed rounds, or before an import."""
    e = t.ClubEvent
    rounds = select(t.Round.id).where(t.Round.season_id == current_round(db).season_id)
    used: Counter[int] = Counter()
    for club_id, detail in db.exec(
        select(e.club_id, e.detail).where(
            col(e.round_id).in_(rounds), col(e.cause).in_((Cause.MOTIVATION, Cause.EARLIER_MOTIVATION))
        )
    ):
        used[club_id] += json.loads(detail)["points"]
    return used


@query
@once_per_read
def motivation_left(db: Session) -> Counter[int]:
    """By club id, the points that are left before the open round's matches. A club without a trainer has none."""
    if not (per_season := current_rules(db).motivation_per_season):
        return Counter()
    trained = db.exec(select(t.Club.id).where(t.Club.trainer))
    return Counter(dict.fromkeys(trained, per_season)) - motivation_used(db)
