import pytest

from engine.bkick.kicks import trace_kicks
from engine.bkick.parameters import Parameters
from engine.bkick.statistics import Statistic, Statistics
from engine.bkick.values import BkickEvent, BkickSide, EventKind, Frame, Replay, side_of
from model.bkick.matches import Entrant, play_bkick


def test_a_pass_goes_by_the_boards_a_dribble_is_left_out_and_an_own_goal_is_a_lost_ball():
    def frame(ball, kind, side, player, rebounds=()):
        return Frame(ball, 0j, (), rebounds, (BkickEvent(kind, side, player),))

    frames = (
        frame(0j, EventKind.KICK, 0, 1),
        frame(1 + 0j, EventKind.KICK, 0, 1),
        frame(9 + 0j, EventKind.KICK, 0, 2, (5 + 30j,)),
        frame(-50 + 0j, EventKind.GOAL, 1, 2),
    )
    replay = Replay(Parameters(), "", (BkickSide("", ""),) * 2, frames)
    kicks = trace_kicks(replay, Statistics(replay))
    assert [(kick.player, kick.points, kick.is_pass, kick.is_lost) for kick in kicks] == [
        (1, (1, 5 + 30j, 9), True, False),
        (2, (9, -50), False, True),
    ]


@pytest.mark.parametrize("teams", [("billiards", "pressing"), ("chasers", "tiki-taka")])
def test_the_traced_passes_and_shots_are_those_of_the_statistics(teams):
    replay = play_bkick(*map(Entrant, teams), Parameters(steps=700), 2)
    statistics = Statistics(replay)
    kicks = trace_kicks(replay, statistics)
    for side in (0, 1):
        own = [kick for kick in kicks if side_of(kick.player) == side]
        assert sum(kick.is_pass for kick in own) == len(statistics.steps_of(Statistic.PASSES, side))
        assert sum(kick.is_shot for kick in own) == len(statistics.steps_of(Statistic.SHOTS, side))
    assert any(kick.is_shot for kick in kicks)
