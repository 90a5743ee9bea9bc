"""Lists the titles that clubs have won."""

from collections import Counter, defaultdict
from typing import NamedTuple

from sqlmodel import Session, select

from model.clubs.clubs import club_names
from model.competitions.definitions import defined_competitions
from model.competitions.editions import LEAGUE_CUP, format_from_json
from model.names import fold
from model.store.league_file import query
from model.store.raw_sql import fetch
from model.tables.competitions import CupEdition
from model.tables.states import TitleKind
from resources.i18n import _


class HonourLine(NamedTuple):
    season: int
    title: TitleKind
    division: str  # For `TitleKind.COMPETITION` this is the name of the competition.
    club_id: int | None  # This is None for a club that left before the league came into this file.
    club: str  # This and `manager` are the names of that season.
    manager: str

    @property
    def text(self) -> str:
        if self.title == TitleKind.COMPETITION:
            return _("Winner, {division}", division=self.division)
        if self.title == TitleKind.DIVISION:
            return _("Winner of {division}", division=self.division)
        return _("Champion") if self.title == TitleKind.CHAMPION else _("Cup winner")


class TitleCount(NamedTuple):
    """How many titles of each kind one club has won."""

    club_id: int | None
    club: str
    championships: int
    cups: int
    divisions: int
    others: int  # This counts the competitions that the GM has set up.


@query
def honours(db: Session, club_id: int | None = None) -> list[HonourLine]:
    """Return the titles of one club, or of all clubs, those of the latest season first."""
    sql = """SELECT h.season, h.title, h.division, h.club_id, h.club_name, coalesce(e.manager, '')
        FROM honour h LEFT JOIN season s ON s.number = h.season
        LEFT JOIN entry e ON e.season_id = s.id AND e.club_id = h.club_id
        WHERE :club IS NULL OR h.club_id = :club ORDER BY h.season DESC, h.title, h.id"""
    return [
        HonourLine(season, TitleKind(title), *rest) for season, title, *rest in fetch(db, sql, club=club_id)
    ]


@query
def title_counts(db: Session) -> list[TitleCount]:
    """Count each club's titles, under its current name. The most successful club comes first."""
    names = club_names(db)
    won: dict[tuple[int | None, str], Counter[str]] = defaultdict(Counter)
    for honour in honours(db):
        won[honour.club_id, names.get(honour.club_id or 0, honour.club)][honour.title] += 1
    found = [
        TitleCount(
            *club, n[TitleKind.CHAMPION], n[TitleKind.CUP], n[TitleKind.DIVISION], n[TitleKind.COMPETITION]
        )
        for club, n in won.items()
    ]
    return sorted(found, key=lambda c: (-c.championships, -c.cups, -c.divisions, -c.others, fold(c.club)))


def _name_key(name: str) -> str:
    """An imported title of the `Supercup` belongs to the `Super Cup`."""
    return fold(name).replace(" ", "").replace("-", "")


@query
def roll_of_honour(db: Session, key: str) -> list[HonourLine]:
    """Return the winners of one cup competition under all the names that it has had, the latest first."""
    if key == LEAGUE_CUP:
        return [line for line in honours(db) if line.title == TitleKind.CUP]
    formats = [*map(format_from_json, db.exec(select(CupEdition.format).where(CupEdition.key == key)))]
    names = {_name_key(each.name) for each in (*formats, defined_competitions(db).get(key)) if each}
    return [
        line
        for line in honours(db)
        if line.title == TitleKind.COMPETITION and _name_key(line.division) in names
    ]
