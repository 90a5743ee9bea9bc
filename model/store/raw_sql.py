"""Runs SQL without the ORM, for queries that read many rows or that run very often.

The ORM takes about 20 times as long for each row, and a millisecond or two to compile each statement.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import Executable
from sqlmodel import Session

# This subquery gives each result twice, once as each of the two clubs sees it. A match that went to a shootout
# counts as a draw.
RESULTS_BY_CLUB = """(
    SELECT id, season_id, round_id, matchday, kind, division_id, result,
           home_id AS club_id, away_id AS opponent_id, home_goals AS scored, away_goals AS conceded
    FROM fixture WHERE result != ''
    UNION ALL
    SELECT id, season_id, round_id, matchday, kind, division_id, result,
           away_id, home_id, away_goals, home_goals
    FROM fixture WHERE result != ''
)"""


def fetch(db: Session, sql: str, **parameters: object) -> Sequence[Any]:
    """Return all rows of a query. Pass values as `parameters`; `sql` must hold only the program's own text."""
    db.flush()
    return db.connection().exec_driver_sql(sql, parameters).all()


def plain_rows(db: Session, statement: Executable, **parameters: object) -> Sequence[Any]:
    """Run a `select`, in which a table stands for its columns. The rows have them as attributes, and cannot change."""
    db.flush()
    return db.connection().execute(statement, parameters).all()


def stream(db: Session, sql: str) -> Iterator[Any]:
    """Yield the rows of a query one at a time as plain tuples, which is quicker for thousands of rows."""
    db.flush()
    with db.connection().exec_driver_sql(sql) as result:
        yield from iter(result.cursor.fetchone, None)
