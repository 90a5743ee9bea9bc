"""The clubs that play in the open round, and which of them lack a line-up. It reads no line-up, so it is quick."""

from typing import NamedTuple

from sqlmodel import Session, col, select

from model import tables as t
from model.clubs.clubs import clubs
from model.league.calendar import open_round
from model.matches.standing_orders import standing_orders
from model.orders.store import is_lineup_section
from model.store.league_file import query


class ListedClub(NamedTuple):
    id: int
    name: str
    plays: bool
    lacks_lineup: bool  # It has a match to come, and neither a line-up of its own nor a standing one.


@query
def listed_clubs(db: Session) -> list[ListedClub]:
    playing, waiting = set[int](), set[int]()
    if now := open_round(db):
        f, section = t.Fixture, t.OrderSection
        pairings = select(f.home_id, f.away_id, col(f.home_goals).is_(None)).where(f.round_id == now.id)
        for home, away, is_unplayed in db.exec(pairings):
            playing.update((home, away))
            waiting.update((home, away) if is_unplayed else ())
        stored = select(section.club_id, section.section).where(section.round_id == now.id)
        waiting -= {club for club, name in db.exec(stored) if is_lineup_section(name)}
        waiting -= {club for club, each in standing_orders(db, now.id).items() if each.order.lineups}
    return [ListedClub(club.id, club.name, club.id in playing, club.id in waiting) for club in clubs(db)]
