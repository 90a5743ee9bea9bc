"""Histories add up decades, so they ask SQLite directly: the ORM takes some 20 times as long for each row."""

from collections.abc import Iterator, Sequence
from typing import Any

from sqlmodel import Session

# Each result twice, once as either club sees it. A match that went to a shootout is a draw.
OUTINGS = """(
    SELECT id, season_id, round_id, matchday, kind, division_id, result,
           home_id AS club_id, away_id AS opponent_id, home_goals AS scored, away_goals AS conceded
    FROM fixture WHERE result != ''
    UNION ALL
    SELECT id, season_id, round_id, matchday, kind, division_id, result,
           away_id, home_id, away_goals, home_goals
    FROM fixture WHERE result != ''
)"""


def fetch(db: Session, sql: str, **parameters: object) -> Sequence[Any]:
    """Values go in as parameters; `sql` is put together from the program's own text only."""
    db.flush()
    return db.connection().exec_driver_sql(sql, parameters).all()


def stream(db: Session, sql: str) -> Iterator[Any]:
    """Plain tuples, one at a time, for a pass over thousands of rows."""
    db.flush()
    with db.connection().exec_driver_sql(sql) as result:
        yield from iter(result.cursor.fetchone, None)
