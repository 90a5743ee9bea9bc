import gc
import os
import shutil

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pytest
from hypothesis import settings

from resources.i18n import set_language

gc.set_threshold(50_000)  # at the default, a sixth of the time goes to searching for garbage
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _english():
    set_language("en")


@pytest.fixture(scope="session")
def _templates(tmp_path_factory):
    """Each kind of league is built once; tests get copies."""
    from model.league.rule_sets import load_rules, with_values
    from model.sample.league import write_sample

    folder, made = tmp_path_factory.mktemp("templates"), {}

    def template(sizes, rounds, seasons, cup, orders, seed, language, rules, settings):
        key = repr((sizes, rounds, seasons, cup, orders, seed, language, rules, settings))
        if key not in made:
            path = folder / f"{len(made)}.league"
            chosen = with_values(load_rules(rules), settings)
            options = {"seasons": seasons, "rounds": rounds, "language": language, "seed": seed}
            write_sample(path, sizes=sizes, rules=chosen, cup=cup, orders_in=orders, **options)
            made[key] = path
        return made[key]

    return template


@pytest.fixture
def make_league(_templates, tmp_path):
    """`make_league(4, 4, rounds=2, points_for_win=3)`: an open league with divisions of these sizes."""
    from model.store.league_file import League

    opened = []

    def make(
        *sizes,
        rounds=0,
        seasons=0,
        cup=True,
        orders=False,
        seed=1,
        language="en",
        rules="hyper-united",
        **settings,
    ):
        template = _templates(sizes or (4,), rounds, seasons, cup, orders, seed, language, rules, settings)
        opened.append(League.open(shutil.copy(template, tmp_path / f"league-{len(opened)}.league")))
        return opened[-1]

    yield make
    for league in opened:
        league.close()


@pytest.fixture
def league(make_league):
    """Four clubs and a cup. Round 1 is open, and no orders are in."""
    return make_league(4)


@pytest.fixture
def sample(make_league):
    """The 36-club sample after three rounds, with the fourth's orders in."""
    return make_league(12, 12, 12, rounds=3, orders=True)
