"""Chooses a kick: it lists shots, passes and dribbles, and takes the one with the best expected worth."""

from collections.abc import Iterator, Sequence
from math import inf, sqrt
from random import Random
from typing import NamedTuple

from engine.bkick.geometry import ball_path, on_pitch, onto_pitch
from engine.bkick.parameters import Parameters
from engine.bkick.teams.running import with_length
from engine.bkick.teams.styles import TeamStyle
from engine.bkick.values import KEEPER, View

_GOAL_WORTH = 2.6
# A dribble may turn away from the direction of the goal by 0°, ±37° or ±74°.
_DRIBBLE_TURNS = (1 + 0j, 0.8 + 0.6j, 0.8 - 0.6j, 0.28 + 0.96j, 0.28 - 0.96j)


class KickOption(NamedTuple):
    # What it is worth if no opponent gets in the way.
    worth: float
    velocity: complex
    steps: float
    receiver: int | None


class Kicking:
    def __init__(self, style: TeamStyle, rules: Parameters, random: Random) -> None:
        self._style = style
        self._rules = rules
        self._random = random
        self._metre = rules.length / 100
        self._goal = complex(rules.length / 2)
        self.attack_began = 0

    def choose(self, view: View, player: int, ball: complex, runs: Sequence[complex]) -> KickOption:
        """The best kick from `ball`. `runs` are the places that the team-mates are running to."""
        options = [*self._shots(view, ball), *self._passes(view, player, ball, runs), *self._clearances(ball)]
        if not view.restart and player != KEEPER:
            options += self._dribbles(player, ball)
        # The longer a side keeps the ball without a shot, the more it risks to get forward.
        urgency = min((view.step - self.attack_began) / self._style.patience, 2.0)
        options = [o._replace(worth=o.worth + urgency * self._gain(o)) for o in options]
        options.sort(key=lambda option: -option.worth)
        loss = 0.8 * self._threat(-ball) - (0.1 + 0.3 * urgency) * self._progress(ball)
        best, most = options[0], -inf
        for option in options:
            if option.worth <= most:
                break
            expected = (option.worth + loss) * self._gets_through(ball, option, view.opponents) - loss
            if expected > most:
                best, most = option, expected
        return best

    def _progress(self, place: complex) -> float:
        return 0.5 + place.real / self._rules.length

    def _gain(self, option: KickOption) -> float:
        return 0.8 * option.velocity.real * option.steps / self._rules.length

    def _threat(self, place: complex) -> float:
        """How dangerous a place is, from 0 far from the goal to 1 right in front of it."""
        distance = abs(complex(self._goal.real - place.real, 1.3 * place.imag))
        return max(0.0, 1 - distance / (38 * self._metre))

    def _worth(self, place: complex) -> float:
        """What it is worth to have the ball there, with a small random part so that attacks vary."""
        return 0.55 * self._progress(place) + 0.6 * self._threat(place) + 0.05 * self._random.random()

    def _shots(self, view: View, ball: complex) -> Iterator[KickOption]:
        rules = self._rules
        if abs(self._goal - ball) > self._style.shooting_range * self._metre:
            return
        for corner in (-0.46, 0.46):
            way = self._goal + 1j * corner * rules.goal_width - ball
            if way.real < 0.3 * abs(way.imag):
                continue
            velocity, steps = with_length(way, rules.v_max), abs(way) / rules.v_max
            lead = self._lead(view.opponents[KEEPER] - ball, velocity, 0, steps)
            beats_keeper = min(max(0.75 - 0.3 * lead / rules.s_max, 0.25), 0.95)
            yield KickOption(_GOAL_WORTH * beats_keeper + 0.1 * self._random.random(), velocity, steps, None)

    def _passes(
        self, view: View, player: int, ball: complex, runs: Sequence[complex]
    ) -> Iterator[KickOption]:
        rules, style, metre = self._rules, self._style, self._metre
        for mate, place in enumerate(view.own):
            if mate in (player, KEEPER):
                continue
            flight = abs(place - ball) / (0.65 * rules.v_max)
            run = runs[mate] - place
            stride = min(0.6 * rules.s_max * flight, 8 * metre)
            to_feet = place + with_length(run, min(abs(run), stride / 2))
            into_space = place + with_length(self._goal - 8 * metre - place, stride)
            for target in (to_feet, onto_pitch(into_space, rules, metre)):
                distance = abs(target - ball)
                if not 6 * metre < distance < 2 * style.pass_length * metre:
                    continue
                room = (
                    min([abs(opponent - target) for opponent in view.opponents]) - 0.4 * rules.s_max * flight
                )
                too_long = max(0.0, distance / (style.pass_length * metre) - 1)
                worth = self._worth(target) + 0.012 * min(room / metre, 8) - 0.2 * too_long - 0.06
                yield self._pass(ball, target, 0.55, worth + style.likes_passes, mate)
                yield self._pass(ball, target, 0.8, worth + style.likes_passes, mate)
                # A pass off the nearer side board is aimed at the receiver's mirror image behind that board.
                board = rules.width if ball.imag + target.imag > 0 else -rules.width
                image = complex(target.real, board - target.imag)
                if abs(image - ball) < 1.6 * style.pass_length * metre:
                    yield self._pass(ball, image, 0.75, worth + style.likes_boards, mate)

    def _pass(self, ball: complex, aim: complex, pace: float, worth: float, mate: int) -> KickOption:
        speed = pace * self._rules.v_max
        miss_chance = (1 - self._rules.reach_chance(speed)) ** 3
        return KickOption(
            worth * (1 - miss_chance), with_length(aim - ball, speed), abs(aim - ball) / speed, mate
        )

    def _dribbles(self, player: int, ball: complex) -> Iterator[KickOption]:
        rules = self._rules
        ahead = with_length(self._goal - ball, min(rules.s_max, rules.v_max))
        for turn in _DRIBBLE_TURNS:
            target = ball + 6 * ahead * turn
            if on_pitch(target, rules) and abs(target - self._goal) > 6 * self._metre:
                yield KickOption(self._worth(target) + self._style.likes_dribbling, ahead * turn, 4, player)

    def _clearances(self, ball: complex) -> Iterator[KickOption]:
        """Hard kicks forward to nobody, which are chosen only when there is no better kick."""
        speed = 0.9 * self._rules.v_max
        for turn in _DRIBBLE_TURNS[:3]:
            yield KickOption(0.05 * self._random.random() - 0.1, speed * turn, 6, None)

    def _gets_through(self, ball: complex, option: KickOption, opponents: Sequence[complex]) -> float:
        """The chance that no opponent cuts the ball off."""
        rules = self._rules
        speed = abs(option.velocity)
        stops = 1 - (1 - rules.reach_chance(speed)) ** 2
        if option.receiver is None and speed > 0.99 * rules.v_max:
            opponents = opponents[1:]  # The worth of a shot already allows for the keeper.
        chance = 1.0
        for start, velocity, begins, lasts in ball_path(ball, option.velocity, rules, option.steps).legs:
            middle = start + velocity * (lasts / 2)
            near = speed * lasts / 2 + rules.s_max * (begins + lasts + 2) + rules.k
            for opponent in opponents:
                if abs(opponent - middle) < near:
                    lead = self._lead(opponent - start, velocity, begins, lasts) / rules.s_max
                    if lead > -1.5:
                        chance *= 1 - stops * min((lead + 1.5) / 3, 1.0)
        return chance

    def _lead(self, offset: complex, velocity: complex, begins: float, lasts: float) -> float:
        """The distance that an opponent has to spare at his best point on a leg. Below 0 he is too late."""
        pace, speed = self._rules.s_max, abs(velocity)
        time = lasts
        if speed > pace * 1.01:
            seen = offset * velocity.conjugate() / speed
            best = (seen.real + abs(seen.imag) * pace / sqrt(speed * speed - pace * pace)) / speed
            time = 0.0 if best < 0 else best if best < lasts else lasts
        return pace * (begins + time) + self._rules.k - abs(velocity * time - offset)
