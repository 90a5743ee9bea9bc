import pytest

from model.store.raw_sql import fetch


@pytest.fixture
def aged(make_league):
    """A league of four clubs after two seasons and two rounds."""
    return make_league(4, seasons=2, rounds=2)


@pytest.fixture
def ask():
    def ask(league, sql):
        with league.read() as db:
            return fetch(db, sql)

    return ask
