"""Works out a player's move to a place, and where he can meet the ball."""

from math import sqrt

from engine.bkick.geometry import Path, onto_pitch
from engine.bkick.parameters import Parameters


def limited(vector: complex, limit: float) -> complex:
    length = abs(vector)
    return vector if length <= limit else vector * (limit / length)


def with_length(vector: complex, length: float) -> complex:
    return vector * (length / abs(vector)) if vector else complex(length)


def run_to(place: complex, target: complex, rules: Parameters) -> complex:
    """The longest legal move towards a target."""
    return limited(onto_pitch(target, rules) - place, rules.s_max)


def interception(place: complex, path: Path, pace: float, reach: float) -> tuple[float, complex]:
    """When and where a player can first have the ball within `reach`.

    On each leg that is the smallest t with |ball(t) − place| ≤ reach + pace · t, a quadratic.
    """
    for start, velocity, begins, lasts in path.legs:
        offset = start - place
        covered = reach + pace * begins
        c = abs(offset) ** 2 - covered * covered
        if c <= 0:
            return begins, start
        b = (offset * velocity.conjugate()).real - covered * pace
        discriminant = b * b - (abs(velocity) ** 2 - pace * pace) * c
        if discriminant >= 0 and (divisor := sqrt(discriminant) - b) > 0 and (time := c / divisor) <= lasts:
            return begins + time, start + velocity * time
    last = path.legs[-1]
    return last.begins + last.lasts + abs(path.end - place) / pace, path.end


def clear_of_ball(place: complex, ball: complex, rules: Parameters) -> complex:
    """Moves a place back if it is nearer than r_safe to the ball at the opponents' restart."""
    place = onto_pitch(place, rules)
    if abs(place - ball) >= rules.r_safe:
        return place
    return complex(ball.real - rules.r_safe, place.imag)
