"""Lets every query see the league as if no match of the open round had been played."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlmodel import Session

from engine.match.setup import MatchKind
from model import tables as t
from model.league.calendar import RoundRef, open_round
from model.store.league_file import League
from model.store.raw_sql import fetch
from model.tables.states import Competition

_WITHOUT_RESULT = {
    **dict.fromkeys(("result", "home_name", "away_name", "note"), "''"),
    **dict.fromkeys(
        ("home_goals", "away_goals", "home_penalties", "away_penalties", "shootout_winner"), "NULL"
    ),
    "extra_time": "0",
}


@contextmanager
def closed_rounds_only(league: League) -> Iterator[None]:
    """Hide the open round's results, and the ties and replays that follow from them, for the length of a read.

    SQLite looks for a name among the temporary views first, so these stand in for the tables. The file is
    not changed.
    """
    with league.read() as db:
        execute, now = db.connection().exec_driver_sql, open_round(db)
        execute("SAVEPOINT closed_rounds_only")
        try:
            execute("PRAGMA query_only = OFF")
            for table, rows in (_views(db, now) if now else {}).items():
                execute(f"CREATE TEMP VIEW {table} AS {rows}")
            execute("PRAGMA query_only = ON")
            yield
        finally:
            execute("ROLLBACK TO closed_rounds_only")
            execute("PRAGMA query_only = ON")


def _ids(db: Session, sql: str, now: RoundRef) -> str:
    rows = fetch(db, sql, round=now.id, season=now.season_id, number=now.number)
    return ", ".join(str(row.id) for row in rows)


def _views(db: Session, now: RoundRef) -> dict[str, str]:
    played = _ids(db, "SELECT id FROM fixture WHERE round_id >= :round AND result != ''", now)
    if not played:
        return {}
    ties = _ids(
        db,
        f"""WITH to_come AS (
            SELECT f.kind, f.round_id, x.competition, x.stage FROM fixture f LEFT JOIN tie x ON x.id = f.tie_id
            WHERE f.round_id >= :round)
        SELECT id FROM tie WHERE season_id = :season AND CASE
            WHEN competition = '{Competition.RELEGATION}'
            THEN EXISTS (SELECT 1 FROM to_come WHERE kind = '{MatchKind.LEAGUE}')
            ELSE EXISTS (SELECT 1 FROM to_come c WHERE c.competition = tie.competition AND c.stage < tie.stage)
                OR competition IN (SELECT key FROM cup_edition WHERE season_id = :season AND drawn_in >= :number)
                AND competition NOT IN (SELECT competition FROM to_come WHERE round_id = :round AND stage > 0)
        END""",
        now,
    )
    fixtures = _ids(
        db,
        f"""SELECT id FROM fixture f WHERE round_id >= :round AND (tie_id IN ({ties})
            OR kind IN ('{MatchKind.CUP_REPLAY}', '{MatchKind.RELEGATION_DECIDER}') AND EXISTS (
                SELECT 1 FROM fixture WHERE tie_id = f.tie_id AND id < f.id AND round_id >= :round))""",
        now,
    )
    columns = ", ".join(
        f"iif(round_id < {now.id}, {name}, {_WITHOUT_RESULT[name]}) AS {name}"
        if name in _WITHOUT_RESULT
        else name
        for name in t.Fixture.model_fields
    )
    return {
        "fixture": f"SELECT {columns} FROM main.fixture WHERE id NOT IN ({fixtures})",
        "tie": f"SELECT * FROM main.tie WHERE id NOT IN ({ties})",
        "appearance": f"SELECT * FROM main.appearance WHERE fixture_id NOT IN ({played})",
        "match_record": f"SELECT * FROM main.match_record WHERE fixture_id NOT IN ({played})",
    }
