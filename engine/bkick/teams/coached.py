"""A built-in team with a style. It decides who goes for the ball; its style decides places and kicks."""

from random import Random

from engine.bkick.geometry import Path, ball_path, first_contact, in_own_area
from engine.bkick.parameters import Parameters
from engine.bkick.teams.kicking import Kicking
from engine.bkick.teams.positioning import Positioning
from engine.bkick.teams.running import clear_of_ball, interception, limited, run_to
from engine.bkick.teams.styles import TeamStyle
from engine.bkick.values import HOME, KEEPER, TEAM_SIZE, Action, EventKind, View

_LOOK_AHEAD = 45
# Plans are made again after so many steps, and whenever the ball changes its course.
_PLAN_LASTS = 3


class CoachedTeam:
    def __init__(self, style: TeamStyle, rules: Parameters, seed: str) -> None:
        self._style = style
        self._rules = rules
        random = Random(seed)
        self._kicking = Kicking(style, rules, random)
        self._positioning = Positioning(style, rules, random)
        self._targets = [0j] * TEAM_SIZE
        self._going: list[int] = []
        self._planned_for = 0j
        self._plan_ends = 0
        # The intended receiver of each player's latest kick. A shot or a clearance has none.
        self._receivers: dict[int, int | None] = {}

    def answer(self, view: View) -> list[Action]:
        if view.restart:
            self._plan_ends = 0
            self._kicking.attack_began = view.step
            actions = self._restart(view)
            self._targets = [action.move for action in actions]
            return actions
        rules = self._rules
        # The players need a step to react to an opponent's kick. Otherwise hardly any shot would go in.
        surprised = view.barred is not None and view.barred >= TEAM_SIZE
        if not surprised and (view.step >= self._plan_ends or view.velocity != self._planned_for):
            self._plan(view)
        within = abs(view.velocity) + rules.k + rules.s_max
        actions = []
        for player, place in enumerate(view.own):
            move = run_to(place, self._targets[player], rules)
            near = abs(place - view.ball) <= within and player != view.barred
            actions.append(Action(move, self._kick(view, player, place + move) if near else None))
        return actions

    def _plan(self, view: View) -> None:
        rules = self._rules
        path = ball_path(view.ball, view.velocity, rules, _LOOK_AHEAD)
        pace, reach = rules.s_max, rules.k / 2
        meetings = [interception(place, path, pace, reach) for place in view.own]
        their_time, their_point = min(
            [interception(place, path, pace, reach) for place in view.opponents], key=lambda pair: pair[0]
        )
        order = sorted(range(1, TEAM_SIZE), key=lambda player: meetings[player][0])
        own_kick = view.last_kicker is not None and view.last_kicker < TEAM_SIZE
        receiver = self._receivers.get(view.last_kicker) if view.last_kicker is not None else None
        if not own_kick:
            self._kicking.attack_began = view.step
        first = order[0]
        if (
            receiver is not None
            and meetings[receiver][0] <= max(their_time, meetings[first][0] + 2) < _LOOK_AHEAD
        ):
            first = receiver
        time, point = meetings[first]

        if time < their_time + (3 if own_kick else -2):
            self._going = [first]
            self._targets = self._positioning.attacking_places(view, point)
        else:
            presses = (
                time < their_time + 3 or their_point.real < self._style.presses_up_to * rules.length / 100
            )
            self._going = order[: self._style.pressers] if presses else []
            self._targets = self._positioning.defending_places(view, their_point, self._going)
        for player in self._going:
            self._targets[player] = self._meet(view, *meetings[player], their_time, their_point)
        self._keep_goal(view, path, meetings[KEEPER], min(time, their_time - 2))
        self._planned_for = view.velocity
        close = min(time, their_time) < _PLAN_LASTS
        self._plan_ends = view.step + (1 if close else _PLAN_LASTS)

    def _meet(
        self, view: View, time: float, point: complex, their_time: float, their_point: complex
    ) -> complex:
        """Where a player runs: to the ball if he can be there in time, or else to the opponent who gets it."""
        if time > their_time + 2:
            return their_point + limited(-self._rules.length / 2 - their_point, 1.5 * self._rules.k)
        # A player who is at the ball runs along with it, so that he has a second try if the first fails.
        return point + view.velocity * (0.7 if time < 1 else 0)

    def _keep_goal(self, view: View, path: Path, meeting: tuple[float, complex], others_time: float) -> None:
        time, point = meeting
        target = self._positioning.save(view, path)
        if target is None and time < others_time and in_own_area(point, HOME, self._rules):
            target = point
        if target is None:
            self._targets[KEEPER] = self._positioning.in_goal(view.ball)
        else:
            self._targets[KEEPER] = target
            self._going.append(KEEPER)

    def _kick(self, view: View, player: int, place: complex) -> complex | None:
        rules = self._rules
        contact = first_contact(ball_path(view.ball, view.velocity, rules), place, rules.k)
        if contact is None or self._lets_it_run(view, player):
            return None
        option = self._kicking.choose(view, player, contact.point, self._targets)
        self._receivers[player] = option.receiver
        return option.velocity

    def _lets_it_run(self, view: View, player: int) -> bool:
        """A player leaves alone a pass meant for another, a shot on target, and an unchallenged dribble."""
        if view.last_kicker is None or view.last_kicker >= TEAM_SIZE:
            return False
        rules = self._rules
        if abs(view.velocity) > rules.s_max * 1.01:
            shot = abs(view.velocity) > 0.99 * rules.v_max
            on_target = shot and ball_path(view.ball, view.velocity, rules, 12).goal_for == HOME
            return on_target or player not in self._going
        room = min([abs(opponent - view.ball) for opponent in view.opponents])
        return view.velocity.real > 0 and room > rules.k + 4 * rules.s_max and view.step % 6 != 0

    def _restart(self, view: View) -> list[Action]:
        rules = self._rules
        if view.restart is EventKind.KICK_OFF:
            places = [
                complex(min(place.real, -rules.length / 50), place.imag)
                for place in self._positioning.formation(complex(-rules.length / 12), attacking=False)
            ]
        else:
            places = self._positioning.formation(view.ball * 0.55, attacking=view.own_restart)
        if not view.own_restart:
            return [Action(clear_of_ball(place, view.ball, rules)) for place in places]
        if view.restart is EventKind.GOAL_KICK:
            # The keeper waits one step to see where the opponents have been placed. They are r_safe away.
            return [Action(place) for place in (view.ball, *places[1:])]
        taker = TEAM_SIZE - 1
        places[taker] = view.ball
        expected = view._replace(own=tuple(places), opponents=tuple(-place for place in places[:taker]))
        option = self._kicking.choose(expected, taker, view.ball, places)
        self._receivers[taker] = option.receiver
        return [Action(place, option.velocity if p == taker else None) for p, place in enumerate(places)]
