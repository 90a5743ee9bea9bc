from collections import Counter

import pytest

from engine.club.discipline import after_serving, ban_for, card_points
from engine.club.doping import draw_for_testing
from engine.club.injuries import roll_injuries
from engine.club.progress import counts_as_practice, has_earned_first_level, popularity_gained, qualified_rows
from engine.dice import Dice
from engine.match.setup import MatchKind
from engine.players import Row
from engine.rules import Rules
from tests.engine.club.squads import player

RULES = Rules()
ELEVEN = range(1, 12)


def test_a_yellow_is_four_points_and_a_red_ten():
    assert card_points(2, 1, RULES) == 18


@pytest.mark.parametrize(
    ("before", "after", "matches"), [(0, 8, 0), (8, 12, 1), (0, 10, 1), (10, 18, 0), (16, 20, 2), (8, 32, 6)]
)
def test_the_nth_multiple_of_ten_bans_for_n_matches_and_bans_add_up(before, after, matches):
    assert ban_for(before, after, RULES) == matches


def injuries(hardness, doctor=False, masseur=False):
    return [
        injury
        for seed in range(1500)
        for injury in roll_injuries(ELEVEN, hardness, doctor, masseur, RULES, Dice(str(seed)))
    ]


def test_each_point_of_hardness_above_two_injures_one_time_in_ten():
    assert injuries(2) == []
    hurt = injuries(6)
    assert len(hurt) == pytest.approx(1500 * 0.4, rel=0.12)
    assert {injury.matches for injury in hurt} == {1, 2, 3, 4}
    assert {injury.player for injury in hurt} == set(ELEVEN)


def test_a_doctor_saves_one_match_and_a_masseur_another_one_time_in_three():
    assert all(injury.matches == injury.rolled - 1 for injury in injuries(6, doctor=True))
    both = injuries(6, doctor=True, masseur=True)
    assert min(injury.matches for injury in both) == 0
    saved = Counter(injury.rolled - injury.matches for injury in both if injury.rolled > 1)
    assert saved[2] / saved.total() == pytest.approx(1 / 3, abs=0.06)


def test_three_players_are_tested_for_doping_but_nobody_after_a_charity_match():
    assert len(set(draw_for_testing(ELEVEN, MatchKind.CUP, RULES, Dice("x")))) == 3
    assert draw_for_testing(ELEVEN, MatchKind.CHARITY, RULES, Dice("x")) == []


def test_six_appearances_earn_a_talent_his_first_level():
    assert not has_earned_first_level(player("S nT 0"), {Row.S: 5}, RULES)
    assert has_earned_first_level(player("S nT 0"), {Row.S: 6}, RULES)


def test_six_appearances_in_one_field_row_qualify_a_field_player_but_no_sweeper():
    assert qualified_rows(player("S I 5"), {Row.V: 6, Row.M: 5}, RULES) == "VS"
    assert qualified_rows(player("A I 5"), {Row.V: 9}, RULES) == "A"
    assert not counts_as_practice(player("S I 5"), Row.A, MatchKind.LEAGUE, 0, RULES)


def test_in_a_charity_match_a_new_row_needs_a_hard_opponent_and_a_talent_does_not():
    assert not counts_as_practice(player("S I 5"), Row.M, MatchKind.CHARITY, 3, RULES)
    assert counts_as_practice(player("S I 5"), Row.M, MatchKind.CHARITY, 4, RULES)
    assert counts_as_practice(player("S nT 0"), Row.S, MatchKind.CHARITY, 0, RULES)


@pytest.mark.parametrize(
    ("kind", "hardness", "gain"),
    [(MatchKind.CHARITY, 2, 5), (MatchKind.CHARITY, 3, 0), (MatchKind.CUP, 0, 0)],
)
def test_a_fair_charity_match_brings_popularity(kind, hardness, gain):
    assert popularity_gained(kind, hardness, RULES) == gain


@pytest.mark.parametrize(
    ("before", "matches", "after"),
    [
        ((3, 2), 1, (2, 1)),
        ((3, 1), 2, (1, 0)),
        ((1, 4), 2, (0, 2)),
        ((0, 3), 1, (0, 2)),
        ((2, 2), 0, (2, 2)),
        ((0, 0), 2, (0, 0)),
    ],
)
def test_each_match_shortens_both_a_ban_and_an_injury(before, matches, after):
    served = after_serving(player("V I 5", banned=before[0], injured=before[1]), matches)
    assert (served.banned, served.injured) == after
