import random

import pytest

from engine.competitions.cup import dealt_into_groups, going_through, kept_apart, pairings, seeded_pairings
from engine.competitions.format import CompetitionFormat, StageFormat, StageKind, league_cup
from engine.rules import Rules


def test_the_rules_of_the_first_release_give_the_format_of_its_cup():
    assert league_cup(Rules()) == CompetitionFormat()


def test_with_two_legs_the_final_is_still_one_match():
    kinds = [stage.kind for _n, stage, _left in league_cup(Rules(cup_legs=2, cup_groups=4)).outline(1, 18)]
    assert kinds == [StageKind.GROUPS, StageKind.TWO_LEGS, StageKind.TWO_LEGS, StageKind.ONE_MATCH]


@pytest.mark.parametrize(
    ("clubs", "places", "left"), [(36, 1, 32), (16, 1, 8), (13, 3, 12), (7, 3, 6), (4, 3, 3)]
)
def test_byes_leave_a_number_of_clubs_that_halves_down_to_the_places(clubs, places, left):
    assert going_through(clubs, places) == len(pairings(range(clubs), places)) == left


def test_groups_shrink_until_each_has_two_clubs_and_loses_one():
    stage = CompetitionFormat(stages=(StageFormat(StageKind.GROUPS, groups=8, going_on=4),)).stage(1, 7)
    assert (stage.groups, stage.going_on) == (3, 1)


def test_the_best_get_the_byes_and_seeds_play_away_against_weaker_clubs():
    pairs = seeded_pairings([5, 3, 1, 6, 2, 4], {club: club for club in range(1, 7)})
    assert {home for home, away in pairs if away is None} == {1, 2}
    assert all(home in (5, 6) and away in (3, 4) for home, away in pairs if away)


@pytest.mark.parametrize("seed", range(20))
def test_clubs_of_one_division_never_meet_if_that_can_be_avoided(seed):
    drawn = random.Random(seed).sample(range(16), 16)
    division = {club: {0 if club < 8 else club % 2 + 1} for club in drawn}
    pairs = kept_apart(pairings(drawn), division.get)
    assert sorted(club for pair in pairs for club in pair) == list(range(16))
    assert all(division[home] != division[away] for home, away in pairs)


def test_each_group_gets_one_club_of_each_pot_or_of_each_division():
    drawn = random.Random(1).sample(range(12), 12)
    by_pot = dealt_into_groups(drawn, 4, lambda club: set(), {club: club for club in drawn})
    by_division = dealt_into_groups(drawn, 4, lambda club: {club // 4})
    assert all(sorted(club // 4 for club in group) == [0, 1, 2] for group in by_pot + by_division)


def test_enough_clubs_go_on_from_the_groups_to_fill_the_places():
    format_ = CompetitionFormat(stages=(StageFormat(StageKind.GROUPS, going_on=1),), places=3)
    assert [left for _number, _stage, left in format_.outline(1, 6)] == [3]
