"""Players' career totals. They are stored when a season ends, and queries add the current season to them."""

from collections.abc import Iterable, Iterator
from enum import StrEnum

from sqlmodel import Session

from engine.match.setup import MatchKind
from model.store.raw_sql import fetch
from resources.i18n import _


class Scope(StrEnum):
    """Says which competitions' matches are counted."""

    ALL = "all"
    LEAGUE = "league"
    CUP = "cup"


SCOPE_CONDITIONS = {
    Scope.ALL: "1",
    Scope.LEAGUE: f"kind = '{MatchKind.LEAGUE}'",
    Scope.CUP: f"kind IN ('{MatchKind.CUP}', '{MatchKind.CUP_REPLAY}')",
}
SUM_COLUMNS = """sum(matches) AS matches, sum(goals) AS goals, sum(misses) AS misses,
    sum(yellow) AS yellow, sum(red) AS red"""
BEST_KEPT = 25
# For each players' record, these are three pieces of SQL: the value, the condition on the appearances that count,
# and the column by which they are grouped.
PLAYER_RECORDS = {
    "match-goals": ("sum(goals)", "goals > 0", "a.id"),
    "season-goals": ("sum(goals)", f"goals > 0 AND kind = '{MatchKind.LEAGUE}'", "player_id"),
    "season-misses": ("sum(misses)", "misses > 0", "player_id"),
    "season-cards": ("sum(yellow + red)", "yellow + red > 0", "player_id"),
}
_CAREER_COLUMNS = "player_id, club_id, first_season, last_season, matches, goals, misses, yellow, red"
_BEST_COLUMNS = "season_id, player_id, fixture_id, club_id, value"
_CURRENT_SEASON = "(SELECT id FROM season ORDER BY number DESC LIMIT 1)"


def appearance_sums_sql(scope: Scope, condition: str) -> str:
    """Return SQL that gives rows like those of the table `career` from the appearances `a` that meet `condition`."""
    fixture = "" if scope is Scope.ALL else "JOIN fixture f ON f.id = a.fixture_id"
    return f"""
        SELECT player_id, club_id, min(s.number) AS first_season, max(s.number) AS last_season,
               count(*) AS matches, sum(goals) AS goals, sum(misses) AS misses, sum(yellow) AS yellow,
               sum(red) AS red
        FROM appearance a JOIN season s ON s.id = a.season_id {fixture}
        WHERE {condition} AND {SCOPE_CONDITIONS[scope]} GROUP BY player_id, club_id"""


def careers_sql(scope: Scope, condition: str = "1") -> str:
    """Return SQL for the stored career rows and those of the current season.

    `condition` may use the columns player_id and club_id.
    """
    running = appearance_sums_sql(scope, f"a.season_id = {_CURRENT_SEASON} AND {condition}")
    return f"SELECT {_CAREER_COLUMNS} FROM career WHERE scope = '{scope}' AND {condition} UNION ALL {running}"


def _season_best_sql(feat: str, season: str) -> str:
    value, counting, candidate = PLAYER_RECORDS[feat]
    # In a query with max(), SQLite takes the other columns from the row that has the maximum.
    return f"""SELECT {_BEST_COLUMNS} FROM (
        SELECT a.season_id, player_id, fixture_id, club_id, {value} AS value,
               max(f.round_id * 1000000000 + f.id) AS latest
        FROM appearance a JOIN fixture f ON f.id = a.fixture_id
        WHERE a.season_id = {season} AND {counting}
        GROUP BY {candidate} ORDER BY value DESC, latest, player_id LIMIT {BEST_KEPT})"""


def record_candidates_sql(feat: str) -> str:
    """Return SQL that gives rows like those of the table `season_best` for all seasons, the current one included."""
    current = _season_best_sql(feat, _CURRENT_SEASON)
    return f"SELECT {_BEST_COLUMNS} FROM season_best WHERE feat = '{feat}' UNION ALL {current}"


def store_season_totals(db: Session, season_id: int) -> None:
    """Add a season to the stored totals. Call this exactly once, when the season ends."""
    db.flush()
    execute, season = db.connection().exec_driver_sql, {"season": season_id}
    added = ", ".join(f"{n} = {n} + excluded.{n}" for n in ("matches", "goals", "misses", "yellow", "red"))
    for scope in Scope:
        execute(
            f"""INSERT INTO career (scope, {_CAREER_COLUMNS})
            SELECT '{scope}', * FROM ({appearance_sums_sql(scope, "a.season_id = :season")}) WHERE true
            ON CONFLICT (scope, player_id, club_id) DO UPDATE SET last_season = excluded.last_season, {added}""",
            season,
        )
    _store_season_best(db, season_id)


def _store_season_best(db: Session, season_id: int) -> None:
    for feat in PLAYER_RECORDS:
        rows = _season_best_sql(feat, ":season")
        best = f"INSERT INTO season_best (feat, {_BEST_COLUMNS}) SELECT '{feat}', * FROM ({rows})"
        db.connection().exec_driver_sql(best, {"season": season_id})


def correct_totals(db: Session, season_id: int, player_ids: Iterable[int]) -> None:
    """Compute the stored totals again after these players' appearances in an ended season have changed."""
    db.flush()
    execute = db.connection().exec_driver_sql
    for player_id in player_ids:
        execute("DELETE FROM career WHERE player_id = :player", {"player": player_id})
        for scope in Scope:
            sums = appearance_sums_sql(scope, f"player_id = :player AND a.season_id != {_CURRENT_SEASON}")
            execute(
                f"INSERT INTO career (scope, {_CAREER_COLUMNS}) SELECT '{scope}', * FROM ({sums})",
                {"player": player_id},
            )
    execute("DELETE FROM season_best WHERE season_id = :season", {"season": season_id})
    _store_season_best(db, season_id)


def faults_in_totals(db: Session) -> Iterator[str]:
    """Yield a message for each player whose stored totals differ from the sums of his appearances."""
    wrong: set[int] = set()
    for scope in Scope:
        stored = fetch(db, f"SELECT {_CAREER_COLUMNS} FROM career WHERE scope = '{scope}'")
        due = fetch(db, appearance_sums_sql(scope, f"a.season_id != {_CURRENT_SEASON}"))
        wrong |= {row.player_id for row in set(stored) ^ set(due)}
    ended = fetch(db, f"SELECT id FROM season WHERE id != {_CURRENT_SEASON}")
    for feat in PLAYER_RECORDS:
        stored = fetch(db, f"SELECT {_BEST_COLUMNS} FROM season_best WHERE feat = '{feat}'")
        due = [
            row for (season,) in ended for row in fetch(db, _season_best_sql(feat, ":season"), season=season)
        ]
        wrong |= {row.player_id for row in set(stored) ^ set(due)}
    for player_id, name in fetch(db, "SELECT id, name FROM player") if wrong else ():
        if player_id in wrong:
            yield _("The career totals of {name} differ from his appearances.", name=name)
