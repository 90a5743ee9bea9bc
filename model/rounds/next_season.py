"""Plans next season's divisions and clubs. The results give a proposal, which the GM may change."""

from collections import Counter
from dataclasses import dataclass, replace

from sqlmodel import Session, col, select

from model import tables as t
from model.clubs.clubs import Contact, club_names, clubs
from model.competitions.bracket import season_brackets
from model.competitions.fixtures import ClubRef
from model.competitions.relegation import planned_moves
from model.competitions.standings import league_tables
from model.errors import Refusal
from model.league.calendar import season_row
from model.league.settings import league_info
from model.store.league_file import query
from model.tables.states import TitleKind
from resources.i18n import _


@dataclass(frozen=True, slots=True)
class NextDivision:
    name: str
    level: int


@dataclass(frozen=True, slots=True)
class NextClub:
    club_id: int | None  # This is None for a club that joins the league.
    name: str
    manager: Contact
    division: int | None  # This is an index into the plan's divisions, or None for a club that leaves.
    # The program invents the squad of a joining club. Otherwise the GM types it in.
    generate_squad: bool = False


@dataclass(frozen=True, slots=True)
class SeasonPlan:
    divisions: tuple[NextDivision, ...]
    clubs: tuple[NextClub, ...]
    has_cup: bool

    def with_club(self, place: int, club: NextClub | None) -> "SeasonPlan":
        """Return a plan with the club at this place replaced.

        A place after the last adds a club, and None removes one.
        """
        put = (club,) if club else ()
        return replace(self, clubs=(*self.clubs[:place], *put, *self.clubs[place + 1 :]))

    def with_division(self, place: int, division: NextDivision) -> "SeasonPlan":
        return replace(self, divisions=(*self.divisions[:place], division, *self.divisions[place + 1 :]))

    def without_division(self, place: int) -> "SeasonPlan":
        if any(club.division == place for club in self.clubs):
            raise Refusal(
                _("Move the clubs of {division} elsewhere first.", division=self.divisions[place].name)
            )
        moved = [
            replace(club, division=club.division - 1) if club.division and club.division > place else club
            for club in self.clubs
        ]
        return SeasonPlan((*self.divisions[:place], *self.divisions[place + 1 :]), tuple(moved), self.has_cup)

    def overrides(self, proposed: "SeasonPlan") -> list[tuple[NextClub, NextDivision, NextDivision]]:
        """Return each club that is on another level than proposed, with its planned and its proposed division."""
        due = {club.club_id: proposed.divisions[club.division or 0] for club in proposed.clubs}
        return [
            (club, self.divisions[club.division], due[club.club_id])
            for club in self.clubs
            if club.club_id in due
            and club.division is not None
            and self.divisions[club.division].level != due[club.club_id].level
        ]

    def rebased(self, old: "SeasonPlan", new: "SeasonPlan") -> "SeasonPlan":
        """Carry the GM's changes to the proposal `old` over to the proposal `new`, after the results have changed."""
        if len(self.divisions) < len(new.divisions) or len(old.divisions) != len(new.divisions):
            return self if old == new else new
        changed = {club.club_id: club for club in self.clubs if club.club_id and club not in old.clubs}
        known = [changed.pop(club.club_id or 0, club) for club in new.clubs]
        newcomers = [club for club in self.clubs if club.club_id is None]
        return replace(self, clubs=(*known, *changed.values(), *newcomers))


@dataclass(frozen=True, slots=True)
class SeasonTitle:
    kind: TitleKind
    division: str
    club: ClubRef


@dataclass(frozen=True, slots=True)
class DueMove:
    club: ClubRef
    origin: str
    destination: str
    up: bool
    by_tie: bool


@query
def due_moves(db: Session) -> list[DueMove]:
    """Return the promotions and relegations that the results call for, the promotions first."""
    names = club_names(db)
    moves = []
    for move in sorted(planned_moves(db), key=lambda move: not move.up):
        origin, destination = (
            db.get_one(t.Division, id_).name for id_ in (move.from_division_id, move.to_division_id)
        )
        moves.append(
            DueMove(ClubRef(move.club_id, names[move.club_id]), origin, destination, move.up, move.by_tie)
        )
    return moves


@query
def season_titles(db: Session) -> list[SeasonTitle]:
    """Return the titles of the current season as its tables and its cup competitions stand now."""
    tables = league_tables(db)
    titles = [
        SeasonTitle(
            TitleKind.CHAMPION if table.level == tables[0].level else TitleKind.DIVISION,
            table.name,
            table.lines[0].club,
        )
        for table in tables
    ]
    for bracket in season_brackets(db):
        if winner := bracket.winner:
            name = bracket.edition.format.name
            titles.append(SeasonTitle(TitleKind.COMPETITION if name else TitleKind.CUP, name, winner))
    return titles


@query
def proposed_plan(db: Session) -> SeasonPlan:
    """Propose next season's divisions by the rules. A club that has not played yet joins the lowest level."""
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
