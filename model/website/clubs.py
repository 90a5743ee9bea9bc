"""Reads what the public knows of all clubs at once. Use it inside `closed_rounds_only`."""

from collections import defaultdict
from typing import NamedTuple

from sqlmodel import Session

from engine.match.setup import MatchKind
from model.history.club import BALANCE_COLUMNS, Balance
from model.store.league_file import query
from model.store.raw_sql import RESULTS_BY_CLUB, stream


class ClubYear(NamedTuple):
    season: int
    name: str
    manager: str
    division: str
    position: int  # This counts the season's divisions from 1, the top one first.
    rank: int | None  # This is None until the season has ended.
    balance: Balance


class ClubIdentity(NamedTuple):
    key: str  # The club was founded with this name.
    amateurs_of: int | None


@query
def club_identities(db: Session) -> dict[int, ClubIdentity]:
    """Return all clubs and amateur sides, the oldest first."""
    return {
        club: ClubIdentity(*rest)
        for club, *rest in stream(db, "SELECT id, key, amateurs_of FROM club ORDER BY id")
    }


@query
def club_years(db: Session) -> defaultdict[int, list[ClubYear]]:
    """Return each club's seasons, the latest first."""
    sql = f"""SELECT season_id, club_id, {BALANCE_COLUMNS} FROM {RESULTS_BY_CLUB}
        WHERE kind = '{MatchKind.LEAGUE}' GROUP BY season_id, club_id"""
    balances = {(season, club): Balance(*figures) for season, club, *figures in stream(db, sql)}
    sql = """SELECT e.season_id, e.club_id, s.number, e.name, e.manager, d.name,
        (SELECT count(*) FROM division WHERE season_id = s.id AND position <= d.position), e.final_rank
        FROM entry e JOIN season s ON s.id = e.season_id JOIN division d ON d.id = e.division_id
        ORDER BY s.number DESC"""
    years = defaultdict(list)
    for season, club, *entry in stream(db, sql):
        years[club].append(ClubYear._make((*entry, balances.get((season, club), Balance()))))
    return years
