"""Where the players' markers are drawn, so that every number can be read when players stand on each other."""

from cmath import rect
from collections.abc import Sequence
from itertools import combinations
from math import tau

from engine.bkick.teams.running import limited
from engine.bkick.values import TEAM_SIZE

# The least distance of a marker's middle from another's and from a slow ball, in marker radii.
MARKER_GAP, BALL_GAP = 1.8, 1.15
_ROUNDS = 40
# In one round a marker moves this many radii at most. Longer moves would scatter a crowd too widely.
_LONGEST_PUSH = 0.3
# Each player has a direction of his own in which he gives way, so that players on one point part without flicker.
_DIRECTIONS = [rect(1, tau * (5 * player + 0.5) / (2 * TEAM_SIZE)) for player in range(2 * TEAM_SIZE)]


def spread_markers(players: Sequence[complex], radius: float, ball: complex | None) -> list[complex]:
    """Pushes overlapping markers apart, and away from `ball`. The other markers stay on their players."""
    places = list(players)
    for _round in range(_ROUNDS):
        pushes = [0j] * len(places)
        for first, second in combinations(range(len(places)), 2):
            offset = places[first] - places[second]
            if abs(offset) < MARKER_GAP * radius:
                push = _push(offset, MARKER_GAP * radius, _DIRECTIONS[first] - _DIRECTIONS[second]) / 2
                pushes[first] += push
                pushes[second] -= push
        if ball is not None:
            for player, place in enumerate(places):
                if abs(place - ball) < BALL_GAP * radius:
                    pushes[player] += _push(place - ball, BALL_GAP * radius, _DIRECTIONS[player])
        places = [
            place + limited(push, _LONGEST_PUSH * radius) for place, push in zip(places, pushes, strict=True)
        ]
        if max(map(abs, pushes)) < 0.01 * radius:
            break
    return places


def _push(offset: complex, gap: float, preferred: complex) -> complex:
    """The move that widens `offset` to `gap`. The shorter the offset, the more it follows `preferred`."""
    overlap = gap - abs(offset)
    direction = offset + 0.4 * overlap * preferred or preferred
    return direction * overlap / abs(direction)
