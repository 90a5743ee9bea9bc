"""Finds the clubs that enter a competition (K2)."""

from sqlmodel import Session, col, select

from engine.competitions.format import Entrants
from model import tables as t
from model.competitions.editions import season_editions
from model.league.calendar import season_row
from model.names import fold
from model.store.league_file import query
from model.tables.states import TitleKind


def entering_clubs(db: Session, season: t.Season, entrants: Entrants) -> list[int]:
    """Return the clubs of this season that enter directly, without those from a qualifying tournament."""
    entries = select(t.Entry.club_id, t.Division.name).join(t.Division).where(t.Entry.season_id == season.id)
    division_of = dict(db.exec(entries.order_by(col(t.Entry.id))).all())
    divisions = set(map(fold, entrants.divisions))
    named = {
        *entrants.clubs,
        *(_title_holders(db, season, set(division_of)) if entrants.title_holders else ()),
    }
    return [
        club
        for club, division in division_of.items()
        if entrants.everyone or club in named or fold(division) in divisions
    ]


@query
def expected_field(db: Session, entrants: Entrants) -> int:
    """Count the clubs that would play this season, those from a qualifying tournament included."""
    season = season_row(db)
    direct = set(entering_clubs(db, season, entrants))
    if qualifier := season_editions(db, season).get(entrants.qualifier):
        stages = list(qualifier.format.outline(1, len(qualifier.club_ids)))
        return len(direct - set(qualifier.club_ids)) + (stages[-1][2] if stages else len(qualifier.club_ids))
    return len(direct)


def _title_holders(db: Session, season: t.Season, playing: set[int]) -> list[int]:
    """Return last season's champions and cup winner. If that is only one club, the next in the table joins it."""
    titles = select(t.Honour.club_id).where(
        t.Honour.season == season.number - 1, col(t.Honour.title).in_((TitleKind.CHAMPION, TitleKind.CUP))
    )
    holders = [club for club in dict.fromkeys(db.exec(titles)) if club is not None and club in playing]
    table = (
        select(t.Entry.club_id)
        .join(t.Division)
        .join(t.Season, col(t.Season.id) == t.Entry.season_id)
        .where(t.Season.number == season.number - 1)
        .order_by(col(t.Division.level), col(t.Entry.final_rank), col(t.Division.position))
    )
    others = [club for club in db.exec(table) if club in playing and club not in holders]
    return holders + others[: max(2 - len(holders), 0)]
