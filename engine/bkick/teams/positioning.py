"""Where the players without the ball want to be."""

from collections.abc import Container
from random import Random

from engine.bkick.geometry import Path, onto_pitch
from engine.bkick.parameters import Parameters
from engine.bkick.teams.running import interception, limited, with_length
from engine.bkick.teams.styles import TeamStyle
from engine.bkick.values import AWAY, KEEPER, TEAM_SIZE, View

_FIELD = range(1, TEAM_SIZE)


class Positioning:
    def __init__(self, style: TeamStyle, rules: Parameters, random: Random) -> None:
        self._style = style
        self._rules = rules
        self._random = random
        self._metre = rules.length / 100
        self._own_goal = complex(-rules.length / 2)
        # How far each player stands from his place in the formation, in order to be free for a pass.
        self._offsets = [0j] * TEAM_SIZE

    def formation(self, ball: complex, attacking: bool) -> list[complex]:
        """The style's shape, shifted towards the ball. The keeper comes first."""
        along, across = self._metre, self._rules.width / 60
        shape = self._style.attacking if attacking else self._style.defending
        shift_x, shift_y = 0.55 * ball.real / along, (0.15 if attacking else 0.35) * ball.imag / across
        places = [self.in_goal(ball)]
        for place in shape:
            x = min(max(place.real + shift_x, -39), 40)
            # Near either goal the shape narrows towards it.
            y = (place.imag + shift_y) * (1 - 0.02 * max(abs(x) - 25, 0))
            places.append(complex(x * along, y * across))
        return places

    def attacking_places(self, view: View, ball: complex) -> list[complex]:
        """The places in attack. In each call, one player looks for more room near his place."""
        places = self.formation(ball, attacking=True)
        player = self._random.choice(_FIELD)
        uniform, reach = self._random.uniform, 8 * self._metre
        fresh = complex(uniform(-reach, reach), uniform(-reach, reach))
        kept = self._offsets[player]
        if self._open_space(places[player] + fresh, ball, view) > self._open_space(
            places[player] + kept, ball, view
        ):
            self._offsets[player] = fresh
        return [
            onto_pitch(place + step, self._rules, 2 * self._metre) if step else place
            for place, step in zip(places, self._offsets, strict=True)
        ]

    def _open_space(self, place: complex, ball: complex, view: View) -> float:
        """The room around a place, and around the middle of the pass to it."""
        lane = (place + ball) / 2
        room = min([abs(opponent - place) for opponent in view.opponents])
        return min(room, 10 * self._metre) + min([abs(opponent - lane) for opponent in view.opponents]) / 2

    def defending_places(self, view: View, ball: complex, busy: Container[int]) -> list[complex]:
        """The places in defence. One player covers the way to goal, and the others mark opponents nearby."""
        places = self.formation(ball, attacking=False)
        free = [player for player in _FIELD if player not in busy]
        way = self._own_goal - ball
        if abs(way) < 40 * self._metre:
            cover = ball + way * 0.4
            player = min(free, key=lambda p: abs(view.own[p] - cover))
            places[player] = cover
            free.remove(player)
        zone = self._style.marking * self._metre
        for opponent in sorted(view.opponents[1:], key=lambda place: place.real):
            if not free or abs(opponent - ball) < 2 * self._rules.k:
                continue
            distance, player = min([(abs(places[p] - opponent), p) for p in free])
            if distance < zone:
                goal_side = with_length(self._own_goal - opponent, 1.5 * self._metre)
                places[player] = opponent + goal_side + with_length(ball - opponent, 1.5 * self._metre)
                free.remove(player)
        return places

    def in_goal(self, ball: complex) -> complex:
        """The keeper's place: just in front of the goal, on the line from its middle to the ball."""
        return self._own_goal + limited((ball - self._own_goal) / 2, 0.2 * self._rules.goal_width)

    def save(self, view: View, path: Path) -> complex | None:
        """Where the keeper can meet a ball that is heading for his goal, or None if it is not."""
        if path.goal_for != AWAY or abs(view.ball - self._own_goal) > 45 * self._metre:
            return None
        return interception(view.own[KEEPER], path, self._rules.s_max, self._rules.k / 2)[1]
