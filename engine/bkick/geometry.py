"""The pitch, and the ball's exact path across it."""

from math import inf, sqrt
from typing import NamedTuple

from engine.bkick.parameters import TOLERANCE, Parameters
from engine.bkick.values import AWAY, HOME, forward


class Leg(NamedTuple):
    """A straight part of the ball's path. Times are in steps."""

    start: complex
    velocity: complex
    begins: float
    lasts: float


class Path(NamedTuple):
    legs: list[Leg]
    end: complex
    # The side that scores at the path's end.
    goal_for: int | None


def on_pitch(point: complex, pitch: Parameters) -> bool:
    """Whether a point is on the pitch, lines included. A point with NaN or infinity is not."""
    return abs(point.real) <= pitch.length / 2 + TOLERANCE and abs(point.imag) <= pitch.width / 2 + TOLERANCE


def onto_pitch(point: complex, pitch: Parameters, margin: float = 0.0) -> complex:
    x, y = pitch.length / 2 - margin, pitch.width / 2 - margin
    if -x <= point.real <= x and -y <= point.imag <= y:
        return point
    return complex(min(max(point.real, -x), x), min(max(point.imag, -y), y))


def no_longer_than(vector: complex, limit: float) -> bool:
    """Whether a vector is within the limit. A vector with NaN or infinity is not."""
    try:
        return abs(vector) <= limit + TOLERANCE
    except OverflowError:
        return False


def in_own_area(point: complex, side: int, pitch: Parameters) -> bool:
    depth = point.real * forward(side) + pitch.length / 2
    return depth <= pitch.area_depth + TOLERANCE and abs(point.imag) <= pitch.area_width / 2 + TOLERANCE


def goal_kick_spot(side: int, pitch: Parameters) -> complex:
    return complex(-forward(side) * (pitch.length / 2 - pitch.length / 100))


def _time_to_board(position: float, speed: float, half: float) -> float:
    if speed == 0:
        return inf
    return max(((half if speed > 0 else -half) - position) / speed, 0.0)


def ball_path(ball: complex, velocity: complex, pitch: Parameters, steps: float = 1.0) -> Path:
    """Where the ball goes if nobody touches it (BK3). It rebounds from a post as from the boards."""
    legs = []
    now = 0.0
    while True:
        to_end = _time_to_board(ball.real, velocity.real, pitch.length / 2)
        to_side = _time_to_board(ball.imag, velocity.imag, pitch.width / 2)
        left = steps - now
        lasts = min(to_end, to_side, left)
        legs.append(Leg(ball, velocity, now, lasts))
        ball = onto_pitch(ball + velocity * lasts, pitch)
        if lasts == left:
            return Path(legs, ball, None)
        now += lasts
        if lasts == to_end:
            if abs(ball.imag) < pitch.goal_width / 2:
                return Path(legs, ball, HOME if velocity.real > 0 else AWAY)
            velocity = -velocity.conjugate()
        if lasts == to_side:
            velocity = velocity.conjugate()


class BallContact(NamedTuple):
    time: float
    point: complex


def first_contact(path: Path, player: complex, radius: float) -> BallContact | None:
    """When and where the ball's path first touches a player's action radius (BK5)."""
    for start, velocity, begins, lasts in path.legs:
        offset = player - start
        if abs(offset) <= radius + TOLERANCE:
            return BallContact(begins, start)
        speed = abs(velocity)
        if speed == 0:
            continue
        seen = offset * (velocity / speed).conjugate()
        along, across = seen.real, abs(seen.imag)
        if along < 0 or across > radius + TOLERANCE:
            continue
        distance = along - sqrt(max(radius * radius - across * across, 0.0))
        if distance <= speed * lasts + TOLERANCE:
            time = min(distance / speed, lasts)
            return BallContact(begins + time, start + velocity * time)
    return None
