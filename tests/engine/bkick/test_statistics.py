from engine.bkick.statistics import Figure, Statistics
from engine.bkick.values import Event, Frame, Kind, Replay, Side
from tests.engine.bkick.pitch import ASIDE, RULES


def touch(kind, player, ball=0j, velocity=1j, rebounds=()):
    return Frame(ball, velocity, ASIDE, rebounds, (Event(kind, player // 7, player),))


def test_passes_shots_and_possession_follow_the_touches():
    frames = (
        Frame(0j, 0j, ASIDE),
        touch(Kind.KICK, 1),
        touch(Kind.KICK, 1),
        touch(Kind.KICK, 2, rebounds=(30j,)),
        touch(Kind.KICK, 3, ball=30, velocity=3),
        touch(Kind.CATCH, 7, velocity=0j),
        touch(Kind.KICK, 4, ball=30 + 7j, velocity=3),
    )
    statistics = Statistics(Replay(RULES, "", (Side("", ""), Side("", "")), frames))
    assert {figure: count for figure in Figure if any(count := statistics.until(figure, 6))} == {
        Figure.POSSESSION: (5, 1),
        Figure.PASSES: (2, 0),
        Figure.BOARD_PASSES: (1, 0),
        Figure.SHOTS: (1, 0),
        Figure.CATCHES: (0, 1),
        Figure.BALLS_WON: (1, 0),
    }
    assert statistics.until(Figure.PASSES, 3) == (1, 0)


def test_a_goal_has_exactly_one_shot_even_if_it_was_dribbled_in():
    goal = Frame(50 + 0j, 0j, ASIDE, (), (Event(Kind.GOAL, 0, 3),))
    frames = (
        touch(Kind.KICK, 3, ball=49, velocity=0.5),
        goal,
        touch(Kind.KICK, 3, ball=40, velocity=3),
        goal,
    )
    assert Statistics(Replay(RULES, "", (Side("", ""), Side("", "")), frames)).until(Figure.SHOTS, 3) == (
        2,
        0,
    )
