from itertools import permutations

import pytest

from engine.competitions.cup import next_stage_round, pairings
from engine.competitions.fixtures import home_and_away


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
    ("clubs", "matches", "byes"), [(2, 1, 0), (5, 1, 3), (6, 2, 2), (8, 4, 0), (9, 1, 7), (36, 4, 28)]
)
def test_byes_leave_a_power_of_two(clubs, matches, byes):
    pairs = pairings(range(1, clubs + 1))
    assert [away is None for _home, away in pairs] == [False] * matches + [True] * byes
    assert sorted(club for pair in pairs for club in pair if club) == list(range(1, clubs + 1))


def test_cup_stages_fall_in_every_second_round_but_wait_for_a_replay():
    assert next_stage_round(1, 1, 11, gap=2) == 3
    assert next_stage_round(1, 2, 11, gap=2) == 3
    assert next_stage_round(1, 2, 11, gap=1) == 3


def test_no_empty_round_is_left_after_the_last_matchday():
    assert next_stage_round(3, 3, 3, gap=2) == 4
