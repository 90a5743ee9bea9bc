"""The first cases of `scripts/fuzz.py`, which runs many more on demand."""

import pytest

from scripts.fuzz import run_case, targets


@pytest.fixture(scope="module")
def known(tmp_path_factory):
    with targets(tmp_path_factory.mktemp("fuzz")) as known:
        yield known


@pytest.mark.parametrize(("name", "cases"), [("text", 6), ("mail", 10), ("formula", 200), ("replay", 100)])
def test_damaged_input_gives_a_result_or_a_refusal(known, name, cases):
    assert [fault for number in range(cases) if (fault := run_case(known[name], 1, number))] == []
