from functools import cache

import pytest

from engine.bkick.parameters import Parameters
from engine.bkick.play import play_frames
from engine.bkick.statistics import Statistic, Statistics
from engine.bkick.teams import built_in_team
from engine.bkick.teams.styles import STYLES
from engine.bkick.values import BkickSide, Replay
from engine.dice import Dice

ODD_PITCHES = [
    {
        "length": 20,
        "width": 10,
        "goal_width": 10,
        "area_depth": 10,
        "area_width": 10,
        "r_safe": 5,
        "s_max": 10,
        "v_max": 30,
        "k": 0.1,
    },
    {"length": 500, "width": 12, "area_width": 10, "r_safe": 125, "s_max": 5, "v_max": 0.1, "k": 10},
    {"length": 40, "width": 200, "r_safe": 0, "s_max": 0.05, "p_drop": 0.95},
]


@cache
def figures(home, away, **parameters):
    rules = Parameters(**parameters)
    frames = play_frames(built_in_team(home, rules, "h"), built_in_team(away, rules, "a"), rules, Dice("d"))
    statistics = Statistics(Replay(rules, "", (BkickSide("", ""), BkickSide("", "")), tuple(frames)))
    return {figure: statistics.until(figure, rules.steps) for figure in Statistic}


@pytest.mark.parametrize("team", STYLES)
def test_each_style_beats_the_chasers_without_a_breach(team):
    match = figures("chasers", team, steps=1000)
    assert match[Statistic.GOALS][1] > match[Statistic.GOALS][0]
    assert match[Statistic.BREACHES] == (0, 0)


def test_tiki_taka_passes_more_and_billiards_uses_the_boards_more():
    match = figures("tiki-taka", "billiards")
    assert match[Statistic.PASSES][0] > 1.3 * match[Statistic.PASSES][1]
    assert match[Statistic.BOARD_PASSES][1] > 2 * match[Statistic.BOARD_PASSES][0]
    assert min(match[Statistic.SHOTS]) > 0
    assert sum(match[Statistic.CATCHES]) > 0
    assert match[Statistic.BREACHES] == (0, 0)


@pytest.mark.parametrize("pitch", ODD_PITCHES)
@pytest.mark.parametrize("teams", [("tiki-taka", "billiards"), ("pressing", "chasers")])
def test_no_team_breaches_a_rule_on_an_odd_pitch(teams, pitch):
    assert figures(*teams, steps=80, **pitch)[Statistic.BREACHES] == (0, 0)
