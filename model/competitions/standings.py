"""Computes the league tables from the results. Tables are never stored."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby, pairwise

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, select

from engine.competitions.relegation import PromotionPairs, promotion_pairs
from engine.competitions.table import Score, Standing, standings
from engine.match.setup import MatchKind
from engine.rules import Rules
from model import tables as t
from model.clubs.clubs import club_keys
from model.competitions.fixtures import ClubRef
from model.league.calendar import season_row
from model.league.settings import current_rules, league_dice, rules_version
from model.names import fold
from model.store.league_file import query
from model.store.raw_sql import plain_rows
from model.store.read_cache import once_per_read
from model.tables.states import ResultSource


class TableZone(StrEnum):
    """What a place in the table leads to at the season's end."""

    NONE = ""
    CHAMPION = "champion"
    PROMOTION = "promotion"
    PROMOTION_TIE = "promotion-tie"
    RELEGATION_TIE = "relegation-tie"
    RELEGATION = "relegation"


@dataclass(frozen=True, slots=True)
class TableLine:
    club: ClubRef
    manager: str
    standing: Standing
    deducted: int
    form: str  # These are the last five results as W, D or L, the oldest first.
    zone: TableZone
    points_text: str  # This reads `14:6` if a win earns two points, and otherwise like `21`.


@dataclass(frozen=True, slots=True)
class DivisionTable:
    id: int
    name: str
    level: int
    lines: tuple[TableLine, ...]


@dataclass(frozen=True, slots=True)
class _DivisionResults:
    row: t.Division
    entries: dict[int, t.Entry]
    scores: list[Score]
    table: list[Standing]


def season_rules(db: Session, season: t.Season) -> Rules:
    """Return the rules for a season's tables.

    An ended season keeps the rules that it ended under, so that changing the points for a win cannot change an
    old champion.
    """
    return rules_version(db, season.rule_set_id) if season.rule_set_id else current_rules(db)


def points_text(standing: Standing, rules: Rules) -> str:
    return f"{standing.points}:{standing.minus_points}" if rules.points_for_win == 2 else str(standing.points)


def _division_results(
    db: Session, season: t.Season, up_to_round: int | None = None
) -> list[_DivisionResults]:
    f = t.Fixture
    played = (
        select(f)
        .join(t.Round)
        .where(f.season_id == season.id, col(f.division_id) > 0, f.result != ResultSource.NONE)
    )
    if up_to_round is not None:
        played = played.where(t.Round.number <= up_to_round)
    columns = (col(f.division_id), col(f.home_id), col(f.away_id), col(f.home_goals), col(f.away_goals))
    scores = defaultdict(list)
    in_order = played.with_only_columns(*columns).order_by(col(f.round_id), col(f.matchday))
    for division, home, away, home_goals, away_goals in plain_rows(db, in_order):
        scores[division].append(Score(home, away, home_goals or 0, away_goals or 0))
    entries = sorted(
        db.exec(select(t.Entry).where(t.Entry.season_id == season.id)), key=lambda e: fold(e.name)
    )
    rules = season_rules(db, season)
    found = []
    for row in db.exec(
        select(t.Division).where(t.Division.season_id == season.id).order_by(col(t.Division.position))
    ):
        own = {entry.club_id: entry for entry in entries if entry.division_id == row.id}
        table = standings(
            list(own), scores[row.id], rules, {club: entry.deducted for club, entry in own.items()}
        )
        found.append(_DivisionResults(row, own, scores[row.id], table))
    return found


def _tables_without_shared_places(
    db: Session, season: t.Season, divisions: list[_DivisionResults]
) -> dict[int, list[Standing]]:
    """Return each division's table with shared ranks put in order: by the GM's decision, or else by lot."""
    keys = club_keys(db)
    lot = league_dice(db, season.number, "shared ranks").shuffled("lot", keys, keys.__getitem__)
    return {
        each.row.id: sorted(
            each.table,
            key=lambda s: (s.rank, each.entries[s.club].settled or len(lot) + 1, lot.index(s.club)),
        )
        for each in divisions
    }


def _exchanges(
    divisions: list[_DivisionResults], tables: dict[int, list[Standing]], rules: Rules
) -> dict[int, PromotionPairs]:
    levels = [
        (level, [tables[each.row.id] for each in group])
        for level, group in groupby(divisions, key=lambda each: each.row.level)
    ]
    return {
        level: promotion_pairs(upper, lower, rules) for (level, upper), (_below, lower) in pairwise(levels)
    }


def _zones(
    divisions: list[_DivisionResults], tables: dict[int, list[Standing]], rules: Rules
) -> dict[int, TableZone]:
    top = divisions[0].row.level
    zones = {tables[each.row.id][0].club: TableZone.CHAMPION for each in divisions if each.row.level == top}
    for between in _exchanges(divisions, tables, rules).values():
        for up, down in between.direct:
            zones |= {up: TableZone.PROMOTION, down: TableZone.RELEGATION}
        for up, down in between.ties:
            zones |= {up: TableZone.PROMOTION_TIE, down: TableZone.RELEGATION_TIE}
    return zones


def _form(club: int, scores: list[Score]) -> str:
    margins = [(s.home_goals - s.away_goals) * (1 if s.home == club else -1) for s in scores if club in s[:2]]
    return "".join("W" if margin > 0 else "L" if margin < 0 else "D" for margin in margins[-5:])


def _all_played(db: Session, up_to_round: int | None, *which: ColumnElement[bool] | bool) -> bool:
    missing = t.Fixture.result == ResultSource.NONE
    to_come = missing if up_to_round is None else (col(t.Round.number) > up_to_round) | missing
    return db.exec(select(t.Fixture.id).join(t.Round).where(*which, to_come).limit(1)).first() is None


def _is_complete(db: Session, season: t.Season, up_to_round: int | None) -> bool:
    return _all_played(db, up_to_round, t.Fixture.season_id == season.id, t.Fixture.kind == MatchKind.LEAGUE)


@query
def division_is_complete(db: Session, division_id: int, up_to_round: int) -> bool:
    return _all_played(db, up_to_round, t.Fixture.division_id == division_id)


@query
def league_tables(
    db: Session, season: int | None = None, up_to_round: int | None = None
) -> list[DivisionTable]:
    """Return each division's table.

    Clubs that share a rank are sorted by name until the last matchday is played, and then by the GM's decision or
    by lot.
    """
    return list(_league_tables(db, season, up_to_round))


@once_per_read
def _league_tables(db: Session, season: int | None, up_to_round: int | None) -> Sequence[DivisionTable]:
    row = season_row(db, season)
    rules = season_rules(db, row)
    divisions = _division_results(db, row, up_to_round)
    complete = _is_complete(db, row, up_to_round)
    tables = (
        _tables_without_shared_places(db, row, divisions)
        if complete
        else {each.row.id: each.table for each in divisions}
    )
    zones = _zones(divisions, tables, rules)

    def line(each: _DivisionResults, s: Standing) -> TableLine:
        entry = each.entries[s.club]
        points = points_text(s, rules)
        form, zone = _form(s.club, each.scores), zones.get(s.club, TableZone.NONE)
        return TableLine(ClubRef(s.club, entry.name), entry.manager, s, entry.deducted, form, zone, points)

    return [
        DivisionTable(
            each.row.id, each.row.name, each.row.level, tuple(line(each, s) for s in tables[each.row.id])
        )
        for each in divisions
    ]


@query
def final_order(db: Session, season: int | None = None) -> dict[int, list[int]]:
    """Return each division's club ids, best first, by division id. Shared ranks are decided by the GM or by lot."""
    row = season_row(db, season)
    return {
        division: [s.club for s in table]
        for division, table in _tables_without_shared_places(db, row, _division_results(db, row)).items()
    }


def exchanges(db: Session, season: t.Season) -> dict[int, PromotionPairs]:
    """Return which clubs swap divisions directly and which play a tie for it, by the level of the upper division."""
    divisions = _division_results(db, season)
    return _exchanges(
        divisions, _tables_without_shared_places(db, season, divisions), season_rules(db, season)
    )


@dataclass(frozen=True, slots=True)
class SharedRank:
    division: str
    rank: int
    clubs: tuple[ClubRef, ...]  # This order holds unless the GM gives another.
    settled: bool  # The GM has decided the order, so it is not left to the lot.


@query
def deciding_shared_ranks(db: Session) -> list[SharedRank]:
    """Return the shared ranks on which a title, promotion or relegation depends.

    There are none until the last matchday is played.
    """
    season = season_row(db)
    if not _is_complete(db, season, None):
        return []
    by_hand = set(
        db.exec(select(t.Entry.club_id).where(t.Entry.season_id == season.id, col(t.Entry.settled) > 0))
    )
    found = []
    for table in league_tables(db):
        for rank, group in groupby(table.lines, key=lambda line: line.standing.rank):
            lines = list(group)
            zones = {line.zone for line in lines}
            if len(lines) > 1 and (
                rank == 1 or len(zones) > 1 or zones & {TableZone.PROMOTION_TIE, TableZone.RELEGATION_TIE}
            ):
                clubs = tuple(line.club for line in lines)
                found.append(SharedRank(table.name, rank, clubs, all(club.id in by_hand for club in clubs)))
    return found
