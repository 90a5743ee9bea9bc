from engine.bkick.parameters import Parameters
from engine.bkick.play import play_frames, stand_still, view_of
from engine.bkick.referee import opening_state
from engine.bkick.values import AWAY, HOME, Action, EventKind, FailureCause, TeamFailure
from engine.dice import Dice


class Walkers:
    def __init__(self, fails_at=None):
        self.views, self.fails_at = [], fails_at

    def answer(self, view):
        self.views.append(view)
        if view.step == self.fails_at:
            raise TeamFailure(FailureCause.CRASHED, "out of breath")
        return stand_still(view) if view.restart else [Action(0.5)] * 7


def test_bk1_fourteen_players_play_n_steps_and_each_side_runs_its_own_way():
    frames = list(play_frames(Walkers(), Walkers(), Parameters(steps=5), Dice("")))
    assert len(frames) == 6
    moved = [after - before for before, after in zip(frames[0].players, frames[5].players, strict=True)]
    assert moved == [2] * 7 + [-2] * 7


def test_bk4_both_teams_see_the_same_state():
    home, away = Walkers(), Walkers()
    list(play_frames(home, away, Parameters(steps=4), Dice("")))
    assert [view.own for view in home.views] == [tuple(-p for p in view.opponents) for view in away.views]


def test_away_sees_itself_as_players_0_to_6():
    state = opening_state(Parameters())._replace(ball=1 + 2j, score=(3, 1), last_kicker=9, barred=2)
    view = view_of(state, AWAY)
    assert (view.ball, view.score, view.last_kicker, view.barred) == (-1 - 2j, (1, 3), 2, 9)
    assert (view_of(state, HOME).own_restart, view.own_restart) == (True, False)


def test_a_failed_team_stands_still_and_is_not_asked_again():
    away = Walkers(fails_at=3)
    frames = list(play_frames(Walkers(), away, Parameters(steps=6), Dice("")))
    assert len(away.views) == 3
    assert frames[6].players[7:] == frames[2].players[7:]
    assert [(e.kind, e.side, e.detail) for e in frames[3].events] == [
        (EventKind.FAILURE, AWAY, "out of breath")
    ]
