"""Scorer, appearance and fairness lists, of one season or of all time, and the all-time table."""

import json
from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from itertools import groupby
from typing import Any, NamedTuple, TypeVar

from sqlmodel import Session

from model.clubs.career_totals import SCOPE_CONDITIONS, SUM_COLUMNS, Scope, appearance_sums_sql, careers_sql
from model.clubs.clubs import club_names
from model.competitions.standings import season_rules
from model.history.past_names import names_by_season
from model.league.calendar import season_row
from model.names import fold
from model.store.league_file import query
from model.store.raw_sql import RESULTS_BY_CLUB, fetch
from model.tables.states import PlayerStatus, ResultSource

T = TypeVar("T")


class Ranking(StrEnum):
    GOALS = "goals"
    MATCHES = "matches"
    CARDS = "cards"


class PlayerTotal(NamedTuple):
    rank: int
    id: int
    name: str
    rows: str
    status: PlayerStatus
    club_id: int | None  # This is the last club that he played for.
    club: str
    division: str  # This is empty in an all-time list.
    first_season: int | None
    last_season: int | None
    matches: int
    goals: int
    misses: int
    yellow: int
    red: int
    points: int  # This is what his cards are worth in discipline points.


class ClubFairness(NamedTuple):
    rank: int
    id: int
    name: str
    division: str
    matches: int
    yellow: int
    red: int
    points: int
    per_match: float


class AllTimeLine(NamedTuple):
    rank: int
    id: int | None  # This is None for a club that left before the league came into this file.
    name: str
    seasons: int
    won: int
    drawn: int
    lost: int
    scored: int
    conceded: int
    points: int
    played: int

    @property
    def has_balance(self) -> bool:
        """This is false if the table that was taken over did not count wins, draws and defeats."""
        return self.played == self.won + self.drawn + self.lost


def ranked(ordered: Iterable[T], key: Callable[[T], object]) -> Iterator[tuple[int, T]]:
    """Yield each item with its rank. Equal items share a rank, as in 1, 1, 3."""
    before = 0
    for _key, group in groupby(ordered, key):
        equals = list(group)
        yield from ((before + 1, each) for each in equals)
        before += len(equals)


def _totals_sql(db: Session, season: int | None, scope: Scope, condition: str = "1") -> str:
    if season is None:
        return careers_sql(scope, condition)
    return appearance_sums_sql(scope, f"a.season_id = {season_row(db, season).id} AND {condition}")


def _club_names_and_divisions(db: Session, season: int | None) -> tuple[dict[int, str], dict[int, str]]:
    """Return the clubs' names and the names of their divisions, both by club id."""
    if season is None:
        return club_names(db), {}
    sql = "SELECT club_id, d.name FROM entry e JOIN division d ON d.id = division_id WHERE e.season_id = :season"
    return names_by_season(db, [season])[season], dict(fetch(db, sql, season=season_row(db, season).id))


@query
def player_totals(
    db: Session,
    ranking: Ranking,
    season: int | None = None,
    scope: Scope = Scope.ALL,
    *,
    club_id: int | None = None,
    limit: int | None = None,
) -> list[PlayerTotal]:
    """Rank the players of a season, or of all time, best first. Those with nothing to count in this ranking are
    left out.

    A career from before this file has no competition and no club, so it counts only if neither is asked for.
    """
    source = _totals_sql(db, season, scope, "club_id = :club" if club_id else "1")
    if season is None and scope is Scope.ALL and not club_id:
        source += """ UNION ALL SELECT id, club_id, NULL, NULL, earlier_matches, earlier_goals, 0, earlier_yellow,
            earlier_red FROM player WHERE earlier_matches + earlier_goals + earlier_yellow + earlier_red > 0"""
    elif scope in (Scope.ALL, Scope.LEAGUE):
        source += f""" UNION ALL SELECT player_id, club_id, s.number, s.number, 0, goals, 0, 0, 0
            FROM earlier_goals JOIN season s ON s.id = season_id
            WHERE club_id = coalesce(:club, club_id) AND s.number = {season or "s.number"}"""
    rules = season_rules(db, season_row(db, season))
    points = f"sum(yellow) * {rules.yellow_points} + sum(red) * {rules.red_points}"
    having, figure = {
        Ranking.GOALS: ("sum(goals)", "sum(goals)"),
        Ranking.MATCHES: ("sum(matches)", "sum(matches)"),
        Ranking.CARDS: ("sum(yellow + red)", points),
    }[ranking]
    rows = fetch(
        db,
        f"""SELECT p.name, p.rows, p.status, best.* FROM (
            SELECT player_id, {figure} AS figure, min(first_season) AS first_season,
                   max(last_season) AS last_season, {SUM_COLUMNS}, {points} AS points,
                   count(*) AS clubs, max(club_id) AS club_id
            FROM ({source}) GROUP BY player_id HAVING {having} > 0
            ORDER BY figure DESC, matches, player_id LIMIT :limit
        ) best JOIN player p ON p.id = player_id ORDER BY figure DESC, matches, player_id""",
        club=club_id,
        limit=limit or -1,
    )
    last = {} if club_id else _last_clubs(db, [row.player_id for row in rows if row.clubs > 1], season)
    names, divisions = _club_names_and_divisions(db, season)

    def line(rank: int, row: Any) -> PlayerTotal:
        name, qualified, status, player, _figure, *figures, _club_count, club = row
        club = last.get(player, club)
        return PlayerTotal(
            rank,
            player,
            name,
            qualified,
            PlayerStatus(status),
            club,
            names.get(club, ""),
            divisions.get(club, ""),
            *figures,
        )

    return [line(rank, row) for rank, row in ranked(rows, lambda row: row.figure)]


def _last_clubs(db: Session, players: list[int], season: int | None) -> dict[int, int]:
    sql = """SELECT value, (
        SELECT club_id FROM appearance WHERE player_id = value AND season_id <= :season
        ORDER BY season_id DESC, id DESC LIMIT 1) FROM json_each(:ids)"""
    found = fetch(db, sql, ids=json.dumps(players), season=season_row(db, season).id)
    return {player: club for player, club in found if club}


@query
def club_fairness(db: Session, season: int | None = None, scope: Scope = Scope.ALL) -> list[ClubFairness]:
    """Rank the clubs by discipline points per match, the fewest first. Only matches with a record count."""
    row = season_row(db, season)
    rules, (names, divisions) = season_rules(db, row), _club_names_and_divisions(db, season)
    sql = f"""SELECT club_id, count(*) FROM {RESULTS_BY_CLUB} WHERE {SCOPE_CONDITIONS[scope]}
        AND {"1" if season is None else "season_id = :season"}
        AND (result = '{ResultSource.PLAYED}' OR id IN (SELECT fixture_id FROM match_record)) GROUP BY club_id"""
    matches = dict(fetch(db, sql, season=row.id))
    cards = f"SELECT club_id, sum(yellow), sum(red) FROM ({_totals_sql(db, season, scope)}) GROUP BY club_id"
    lines = []
    for club, yellow, red in fetch(db, cards):
        points = yellow * rules.yellow_points + red * rules.red_points
        figures = (matches[club], yellow, red, points, points / matches[club])
        lines.append(ClubFairness(0, club, names[club], divisions.get(club, ""), *figures))
    lines.sort(key=lambda line: (line.per_match, fold(line.name)))
    return [line._replace(rank=rank) for rank, line in ranked(lines, lambda line: line.per_match)]


@query
def division_levels(db: Session) -> dict[int, str]:
    """Return each level that the league has ever had, with the latest names of its divisions."""
    rows = fetch(db, "SELECT level, season_id, name FROM division ORDER BY level, season_id, position")
    return {
        level: " / ".join(row.name for row in group)
        for (level, _season), group in groupby(rows, lambda row: row[:2])
    }


@query
def all_time_table(
    db: Session, level: int | None = None, *, with_current_season: bool = True
) -> list[AllTimeLine]:
    """Add up all league matches at one level, or at all levels. Points follow today's rules, without deductions.

    A table that was taken over is added with its points as they were written.
    """
    rules, names = season_rules(db, season_row(db)), club_names(db)
    divisions = "division_id IN (SELECT id FROM division WHERE level = coalesce(:level, level))"
    divisions += "" if with_current_season else f" AND season_id != {season_row(db).id}"
    rows = fetch(
        db,
        f"""SELECT club_id, count(DISTINCT season_id), sum(scored > conceded), sum(scored = conceded),
               sum(scored < conceded), sum(scored), sum(conceded)
        FROM {RESULTS_BY_CLUB} WHERE {divisions} GROUP BY club_id""",
        level=level,
    )
    sums: dict[tuple[int | None, str], list[int]] = {}
    for club, seasons, won, drawn, lost, scored, conceded in rows:
        points = won * rules.points_for_win + drawn * rules.points_for_draw
        sums[club, names[club]] = [seasons, won, drawn, lost, scored, conceded, points, won + drawn + lost]
    sql = """SELECT club_id, club_name, seasons, won, drawn, lost, goals_for, goals_against, points, played
        FROM earlier_record WHERE tier = coalesce(:level, tier)"""
    for club, name, *earlier in fetch(db, sql, level=level):
        key = club, names.get(club, name)
        sums[key] = [a + b for a, b in zip(sums.get(key, [0] * len(earlier)), earlier, strict=True)]
    lines = [AllTimeLine(0, *club, *sums[club]) for club in sorted(sums, key=lambda club: fold(club[1]))]

    def sort_key(line: AllTimeLine) -> tuple[int, int, int]:
        return -line.points, line.conceded - line.scored, -line.scored

    return [line._replace(rank=rank) for rank, line in ranked(sorted(lines, key=sort_key), sort_key)]
