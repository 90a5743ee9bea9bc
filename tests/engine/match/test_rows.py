from dataclasses import replace

import pytest

from engine.match.lineup import check_lineup
from engine.match.record import Fielded, RowValueStep
from engine.match.rows import extra_time_values, sent_off_loss, weakened, with_factor
from engine.match.setup import Bonus, MatchKind
from engine.players import Row
from tests.engine.match.scripted import RULES, UNITED, play, points, team, with_lineup


def values(side, step=RowValueStep.RATIO_AGAIN, rules=RULES):
    return check_lineup(side, 6, rules).values_after(step)


def test_the_rule_books_example_of_row_values():
    side = team(
        T=[2], A=[], V=[8, 10, 8], M=[6, 6, 10, 6], S=[2, 6, 8], hardness={"T": 2, "M": 3}, home={"M": 6}
    )
    side = replace(side, squad=tuple(replace(p, rows="S", age=1) if p.id == 8 else p for p in side.squad))
    assert values(side) == points(T=3, A=0, V=26, M=36, S=16)
    assert check_lineup(side, 6, RULES).total_hardness == 5


@pytest.mark.parametrize(
    ("sweeper", "rules", "defence"), [([], RULES, 24), ([0], RULES, 18), ([], UNITED, 18)]
)
def test_defence_may_be_four_times_only_without_a_sweeper(sweeper, rules, defence):
    side = team(A=sweeper, V=[10, 10, 10], M=[3, 3], S=[9, 9, 9])
    cut = values(side, rules=rules)
    assert (cut[Row.V], cut[Row.M], cut[Row.S]) == (defence, 6, 18)


def test_a_row_at_zero_cuts_the_others_to_zero():
    assert values(team(M=[0, 0])) == points(T=5, A=5, V=0, M=0, S=0)


def test_bonuses_add_to_the_cut_values_and_are_cut_again():
    side = team(M=[2, 2], S=[9, 9, 9], home={"M": 1, "S": 5})
    steps = (RowValueStep.LEVELS, RowValueStep.RATIO, RowValueStep.BONUSES, RowValueStep.RATIO_AGAIN)
    assert [values(side, step)[Row.S] for step in steps] == [27, 12, 17, 15]


@pytest.mark.parametrize(("level", "hardness", "value"), [(5, 1, 5), (5, 3, 6), (9, 6, 10), (12, 4, 12)])
def test_two_points_of_hardness_lift_a_keeper_by_one_up_to_ten(level, hardness, value):
    record = check_lineup(team(T=[level], hardness={"T": hardness}), 0, RULES)
    assert (record.steps[-1].values[Row.T], record.total_hardness) == (value, hardness)


def test_each_field_row_has_its_own_cup_factor_and_halves_round_up():
    side = team(V=[5, 5, 5], M=[5, 5, 5], S=[10, 10, 10])
    match, _rolls = play(side, dice={"home/V/f*": 1, "home/M/f*": 21, "home/S/f*": 6}, kind=MatchKind.CUP)
    assert match.home.values_after(RowValueStep.FACTOR) == points(T=5, A=5, V=14, M=17, S=29)


def test_the_cup_factor_can_reach_keeper_and_sweeper():
    match, _rolls = play(dice={"*/factor/*": 21}, kind=MatchKind.CUP_REPLAY, cup_factor_at_back=True)
    assert match.home.values_after(RowValueStep.FACTOR) == points(T=6, A=6, V=20, M=20, S=20)


@pytest.mark.parametrize(
    ("kind", "rules"), [(MatchKind.LEAGUE, RULES), (MatchKind.RELEGATION, RULES), (MatchKind.CUP, UNITED)]
)
def test_there_is_no_factor_outside_the_hyper_united_cup(kind, rules):
    match, _rolls = play(kind=kind, rules=rules)
    assert RowValueStep.FACTOR not in [step.step for step in match.home.steps]


@pytest.mark.parametrize(
    ("level", "minute", "loss"), [(9, 1, 9), (9, 4, 9), (9, 5, 8), (5, 45, 2), (9, 90, 0)]
)
def test_what_a_sending_off_costs(level, minute, loss):
    assert sent_off_loss(level, minute) == loss


def test_a_sending_off_leaves_bonuses_in_the_row_and_the_ratio_is_not_checked_again():
    side = team(M=[6, 0], hardness={"M": 1})
    match, _rolls = play(side, dice={"home/card/6/*": 1, "home/card-minute/*": 1})
    assert match.home.values_after(RowValueStep.CARDS) == points(T=5, A=5, V=18, M=1, S=18)


@pytest.mark.parametrize("step", [RowValueStep.RATIO, RowValueStep.RATIO_AGAIN])
def test_a_defence_with_a_sweeper_is_cut_to_three_times_before_and_after_the_bonuses(step):
    assert values(team(V=[10, 10, 10], M=[3, 3], home={"V": 6}), step)[Row.V] == 18


@pytest.mark.parametrize(("bonuses", "value"), [((2,), 7), ((1, 2), 8), ((9,), 10), ((-2,), 3), ((-9,), 0)])
def test_the_gms_bonuses_add_up_and_keep_a_keeper_between_zero_and_ten(bonuses, value):
    side = with_lineup(team(), bonuses=tuple(Bonus(Row.T, bonus, "Coach") for bonus in bonuses))
    assert values(side)[Row.T] == value
    assert check_lineup(side, 0, RULES).bonuses == points(T=sum(bonuses))


def test_a_sending_off_never_takes_a_row_below_zero():
    assert weakened(points(S=6), {Fielded(9, Row.S, 10): 1}) == points(S=0)
    assert extra_time_values(points(S=6), {Fielded(9, Row.S, 10): 1}, RULES) == points(S=0)


@pytest.mark.parametrize(("minute", "left"), [(90, 0), (91, 2), (105, 7), (120, 12)])
def test_a_keeper_sent_off_by_minute_90_leaves_an_empty_goal_and_later_costs_part_of_his_level(minute, left):
    assert extra_time_values(points(T=12), {Fielded(1, Row.T, 10): minute}, RULES) == points(T=left)


@pytest.mark.parametrize(("minute", "left"), [(90, 18), (91, 12)])
def test_a_player_sent_off_in_minute_90_costs_nothing_where_he_still_counts_in_extra_time(minute, left):
    rules = RULES.model_copy(update={"sent_off_plays_on": True})
    assert extra_time_values(points(M=18), {Fielded(6, Row.M, 6): minute}, rules) == points(M=left)


@pytest.mark.parametrize(("value", "percent", "product"), [(14, 96, 13), (25, 98, 25), (50, 100, 50)])
def test_a_row_times_its_cup_factor_is_rounded_with_halves_up(value, percent, product):
    assert with_factor(value, percent) == product


def test_a_negative_bonus_never_takes_a_field_row_below_zero():
    assert values(with_lineup(team(), bonuses=(Bonus(Row.S, -30, "Flu"),)), RowValueStep.BONUSES)[Row.S] == 0
