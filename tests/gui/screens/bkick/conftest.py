import pytest

from engine.bkick.parameters import Parameters
from model.bkick.matches import Entrant, play_bkick


@pytest.fixture(scope="session")
def replay():
    """A short match with several goals."""
    home = Entrant("pressing", "FC <b>Nord & Süd", tuple(f"Jan {letter}" for letter in "ABCDEFG"))
    return play_bkick(home, Entrant("chasers"), Parameters(steps=600), 1)
