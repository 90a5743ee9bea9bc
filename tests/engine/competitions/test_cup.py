import pytest

from engine.competitions.cup import next_stage_round, pairings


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


def test_a_stage_is_brought_forward_only_to_the_first_round_after_the_league():
    assert next_stage_round(9, 9, 11, gap=2) == 11
    assert next_stage_round(9, 9, 11, gap=4) == 12


def test_clubs_are_paired_in_the_order_drawn_with_the_first_at_home():
    assert pairings("fedcba") == [("f", "e"), ("d", "c"), ("b", None), ("a", None)]
