from itertools import permutations

import pytest

from engine.competitions.fixtures import home_and_away, round_of


@pytest.mark.parametrize("size", range(2, 25))
def test_schedule_is_complete_and_fair(size):
    days = home_and_away(range(size))
    assert sorted(pair for day in days for pair in day) == sorted(permutations(range(size), 2))
    for day in days:
        playing = [club for pair in day for club in pair]
        assert len(playing) == len(set(playing)) == size - size % 2
    for club in range(size):
        halves = [
            "".join("HA"[pair.index(club)] for day in half for pair in day if club in pair)
            for half in (days[: len(days) // 2], days[len(days) // 2 :])
        ]
        assert all(abs(half.count("H") - half.count("A")) <= 1 for half in halves)
        assert "HHH" not in "".join(halves)
        assert "AAA" not in "".join(halves)


@pytest.mark.parametrize(
    ("per_round", "rounds"), [(1, [1, 2, 3, 4, 5]), (2, [1, 1, 2, 2, 3]), (3, [1, 1, 1, 2, 2])]
)
def test_matchdays_fill_the_rounds_in_order(per_round, rounds):
    assert [round_of(matchday, per_round) for matchday in range(1, 6)] == rounds
