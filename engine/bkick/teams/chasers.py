"""The simplest team: the keeper stays on his line, and the others run to the ball and shoot."""

from engine.bkick.parameters import Parameters
from engine.bkick.teams.running import clear_of_ball, run_to, with_length
from engine.bkick.values import KEEPER, TEAM_SIZE, Action, EventKind, View


class Chasers:
    def __init__(self, rules: Parameters) -> None:
        self._rules = rules

    def answer(self, view: View) -> list[Action]:
        rules = self._rules
        shot = with_length(rules.length / 2 - view.ball, rules.v_max)
        post = rules.goal_width / 2
        in_goal = complex(-0.49 * rules.length, min(max(view.ball.imag, -post), post))
        if not view.restart:
            targets = [in_goal] + [view.ball] * (TEAM_SIZE - 1)
            return [Action(run_to(*pair, rules), shot) for pair in zip(view.own, targets, strict=True)]
        places = [in_goal] + [complex(-rules.length / 4, (n - 2.5) * rules.width / 8) for n in range(6)]
        if view.own_restart:
            places[KEEPER if view.restart is EventKind.GOAL_KICK else -1] = view.ball
            return [Action(place, shot) for place in places]
        return [Action(clear_of_ball(place, view.ball, rules)) for place in places]
