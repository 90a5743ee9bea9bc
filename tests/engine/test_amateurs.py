from dataclasses import replace

import pytest

from engine.amateurs import (
    AmateurFault,
    amateur_fault,
    amateur_sheet,
    amateur_team,
    default_amateurs,
    expected_points,
    sides_granted,
)
from engine.dice import Dice
from engine.match.lineup import check_lineup
from engine.match.play import play_match
from engine.match.rolls import Purpose
from engine.match.setup import Ending, FirstLeg, MatchKind, Side, Team
from engine.odds.pairing import Pairing
from engine.rules import Rules

RULES = Rules()
USUAL = (7, 8, 15, 15, 15)


def test_the_default_is_oberfouls_and_is_valid_for_any_amount_of_wp():
    assert default_amateurs(RULES) == USUAL
    assert not any(
        amateur_fault(default_amateurs(r), r) for r in (Rules(amateur_wp=n) for n in range(10, 201))
    )


@pytest.mark.parametrize(
    ("values", "fault"),
    [
        ((8, 8, 15, 15, 15), AmateurFault.TOO_DEAR),
        ((0, 0, 46, 15, 14), AmateurFault.RATIO),
        ((11, 0, 15, 15, 15), AmateurFault.BACK_ROW),
        ((0, 0, 45, 15, 15), None),
    ],
)
def test_row_values_keep_to_the_wp_the_ratio_and_the_highest_level(values, fault):
    assert amateur_fault(values, RULES) == fault


@pytest.mark.parametrize("values", [USUAL, (10, 0, 11, 31, 13), (0, 10, 11, 11, 33)])
def test_the_team_plays_with_exactly_the_ordered_row_values(values):
    record = check_lineup(Team("", *amateur_team(values, "abcdefghijk", Side.HOME, RULES)), 0, RULES)
    assert (tuple(record.steps[-1].values.values()), len(record.players), record.total_hardness) == (
        values,
        11,
        0,
    )
    assert all(repair.is_note for repair in record.repairs)


def test_equal_entries_expect_equal_points_and_a_weak_one_fewer():
    points = expected_points({"a": USUAL, "b": USUAL, "weak": (1, 1, 5, 5, 5)}, RULES)
    assert points["a"] == points["b"] > points["weak"]
    assert sum(points.values()) == pytest.approx(3 * RULES.points_for_win)


def test_with_too_few_entries_the_best_get_a_second_side_and_then_other_clubs_one():
    assert sides_granted("abc", "xy", 2) == {"a": 1, "b": 1}
    assert sides_granted("abc", "xy", 4) == {"a": 2, "b": 1, "c": 1}
    assert sides_granted("a", "xy", 3) == {"a": 2, "x": 1}


@pytest.mark.parametrize(("keepers", "counts"), [((0, 0), {10}), ((0, 3), {0, 3})])
def test_in_a_shootout_two_keepers_of_level_0_both_count_10(keepers, counts):
    rules = Rules(shootout_level_of_two_zeros=10)
    sheets = [amateur_sheet((keeper, 8, 15, 15, 15), rules) for keeper in keepers]
    setup = replace(Pairing(MatchKind.CUP, *sheets).setup(), ending=Ending.SHOOTOUT)
    rolls = [roll for seed in range(30) for roll in play_match(setup, rules, Dice(str(seed)))[1]]
    assert {
        roll.threshold - rules.keeper_bonus for roll in rolls if roll.purpose == Purpose.KICK_KEEPER
    } == counts


@pytest.mark.parametrize(
    "first_leg", [FirstLeg(0, 1), FirstLeg(1, 1), FirstLeg(1, 1, True), FirstLeg(1, 2, True)]
)
def test_a_second_leg_goes_on_only_while_the_aggregate_is_level(first_leg):
    sheet = amateur_sheet((6, 6, 12, 20, 22), RULES)
    setup = replace(Pairing(MatchKind.CUP, sheet, sheet).setup(), ending=Ending.SHOOTOUT, first_leg=first_leg)

    def is_level(home, away):
        return home + first_leg.home == away + first_leg.away and (
            not first_leg.away_goals or away == first_leg.home
        )

    matches = [play_match(setup, RULES, Dice(str(seed)))[0] for seed in range(60)]
    assert any(match.extra_time for match in matches)
    for match in matches:
        assert match.extra_time == is_level(*map(match.goals_after_90, Side))
        assert bool(match.shootout) == is_level(match.home.goals, match.away.goals)
    assert not play_match(replace(setup, ending=Ending.DRAW, first_leg=None), RULES, Dice("1"))[0].extra_time
