from engine.bkick.statistics import Statistic, Statistics
from engine.bkick.values import BkickEvent, BkickSide, EventKind, Frame, Replay
from tests.engine.bkick.pitch import ASIDE, RULES


def touch(kind, player, ball=0j, velocity=1j, rebounds=()):
    return Frame(ball, velocity, ASIDE, rebounds, (BkickEvent(kind, player // 7, player),))


def test_passes_shots_and_possession_follow_the_touches():
    frames = (
        Frame(0j, 0j, ASIDE),
        touch(EventKind.KICK, 1),
        touch(EventKind.KICK, 1),
        touch(EventKind.KICK, 2, rebounds=(30j,)),
        touch(EventKind.KICK, 3, ball=30, velocity=3),
        touch(EventKind.CATCH, 7, velocity=0j),
        touch(EventKind.KICK, 4, ball=30 + 7j, velocity=3),
    )
    statistics = Statistics(Replay(RULES, "", (BkickSide("", ""), BkickSide("", "")), frames))
    assert {figure: count for figure in Statistic if any(count := statistics.until(figure, 6))} == {
        Statistic.POSSESSION: (5, 1),
        Statistic.PASSES: (2, 0),
        Statistic.BOARD_PASSES: (1, 0),
        Statistic.SHOTS: (1, 0),
        Statistic.CATCHES: (0, 1),
        Statistic.BALLS_WON: (1, 0),
    }
    assert statistics.until(Statistic.PASSES, 3) == (1, 0)


def test_a_goal_has_exactly_one_shot_even_if_it_was_dribbled_in():
    goal = Frame(50 + 0j, 0j, ASIDE, (), (BkickEvent(EventKind.GOAL, 0, 3),))
    frames = (
        touch(EventKind.KICK, 3, ball=49, velocity=0.5),
        goal,
        touch(EventKind.KICK, 3, ball=40, velocity=3),
        goal,
    )
    assert Statistics(Replay(RULES, "", (BkickSide("", ""), BkickSide("", "")), frames)).until(
        Statistic.SHOTS, 3
    ) == (
        2,
        0,
    )
