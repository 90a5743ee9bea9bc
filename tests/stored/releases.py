"""Access to the leagues and the facts that the releases wrote into tests/formats."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

from model.store.league_file import League

FOLDER = Path(__file__).resolve().parent.parent / "formats"


def released(name, revision="0001"):
    """These files hold what the release of that format gave. If a test fails, change the program and not the file."""
    return json.loads((FOLDER / f"{name}-{revision}.json").read_text(encoding="utf-8"))


def open_released_league(folder, revision="0001"):
    path = folder / "released.league"
    path.write_bytes(gzip.decompress((FOLDER / f"league-{revision}.league.gz").read_bytes()))
    return League.open(path)


def rows(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


def lines(path, sql):
    """Each row of the query's result as one line of text."""
    return [" ".join("-" if value is None else str(value) for value in row) for row in rows(path, sql)]
