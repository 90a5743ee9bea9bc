"""Next season's divisions and clubs: what the results call for, and the GM may change."""

from collections import Counter
from dataclasses import dataclass

from sqlmodel import Session, col, select

from model import tables as t
from model.calendar import season_row
from model.clubs import Contact, clubs
from model.competitions.bracket import cup_bracket
from model.competitions.fixtures import ClubRef
from model.competitions.relegation import planned_moves
from model.competitions.standings import league_tables
from model.info import league_info
from model.league import query


@dataclass(frozen=True, slots=True)
class NextDivision:
    name: str
    level: int


@dataclass(frozen=True, slots=True)
class NextClub:
    club_id: int | None  # none for a club that joins
    name: str
    manager: Contact
    division: int | None  # an index into the plan's divisions; none for a club that leaves
    generate_squad: bool = False  # for one that joins; else the GM types its players in


@dataclass(frozen=True, slots=True)
class SeasonPlan:
    divisions: tuple[NextDivision, ...]
    clubs: tuple[NextClub, ...]
    has_cup: bool


@dataclass(frozen=True, slots=True)
class Title:
    kind: str  # as in the roll of honour: champion, division or cup
    division: str
    club: ClubRef


@query
def season_titles(db: Session) -> list[Title]:
    """Of the current season, as its tables and its cup stand."""
    tables = league_tables(db)
    titles = [
        Title("champion" if table.level == tables[0].level else "division", table.name, table.lines[0].club)
        for table in tables
    ]
    winner = cup_bracket(db).winner
    return [*titles, Title("cup", "", winner)] if winner else titles


@query
def proposed_plan(db: Session) -> SeasonPlan:
    """Promotion and relegation by the rules. A club that has not played yet joins at the bottom."""
    season_id = season_row(db).id
    divisions = db.exec(
        select(t.Division).where(t.Division.season_id == season_id).order_by(col(t.Division.position))
    ).all()
    entries = select(t.Entry.club_id, t.Entry.division_id).where(t.Entry.season_id == season_id)
    places = dict(db.exec(entries).all()) | {move.club_id: move.to_division_id for move in planned_moves(db)}
    ids = [division.id for division in divisions]
    lowest = [division.id for division in divisions if division.level == divisions[-1].level]
    planned = []
    for club in clubs(db):
        if club.id not in places:
            places[club.id] = min(lowest, key=Counter(places.values()).__getitem__)
        planned.append(NextClub(club.id, club.name, club.manager, ids.index(places[club.id])))
    next_divisions = tuple(NextDivision(division.name, division.level) for division in divisions)
    return SeasonPlan(next_divisions, tuple(planned), league_info(db).has_cup)
