import gc

import pytest


@pytest.fixture(scope="package", autouse=True)
def _collect_seldom():
    """Typesetting makes so many small objects that collecting them took a fifth of these tests' time."""
    usual = gc.get_threshold()
    gc.set_threshold(100_000)
    yield
    gc.set_threshold(*usual)
