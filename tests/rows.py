"""Every row of a league file, to compare it before and after."""

import sqlite3
from contextlib import closing

from model.store.undo import undone_tables


def all_rows(path, *, without=()):
    with closing(sqlite3.connect(path)) as connection:
        tables = [name for name in undone_tables() if name not in without]
        return {name: connection.execute(f'SELECT * FROM "{name}" ORDER BY id').fetchall() for name in tables}


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()
