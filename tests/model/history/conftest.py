import pytest

from model.store.raw_sql import fetch


@pytest.fixture
def third_season(make_league):
    """A league of four clubs after two seasons and two rounds."""
    return make_league(4, seasons=2, rounds=2)


@pytest.fixture
def fetch_rows():
    def fetch_rows(league, sql):
        with league.read() as db:
            return fetch(db, sql)

    return fetch_rows
