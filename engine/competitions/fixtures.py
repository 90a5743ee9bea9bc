"""S1, S2: who meets whom on which matchday."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def home_and_away(clubs: Sequence[T]) -> list[list[tuple[T, T]]]:
    """The matchdays of a season, each a list of (home, away). With an odd number, one club rests each day."""
    first_half = [[(clubs[home], clubs[away]) for home, away in day] for day in _circle(len(clubs))]
    mirrored = [[(away, home) for home, away in day] for day in first_half]
    # Plainly mirrored, some club would play three in a row at home or away across the halfway point.
    return first_half + mirrored[1:] + mirrored[:1]


def _circle(size: int) -> list[list[tuple[int, int]]]:
    """Clubs stand in a circle with an odd number of places, and one more in its middle if there is one left."""
    if size < 2:
        return []
    places = size if size % 2 else size - 1
    days = []
    for day in range(places):
        pairs = [] if size % 2 else [(places, day) if day % 2 else (day, places)]
        for distance in range(1, places // 2 + 1):
            ahead, behind = (day + distance) % places, (day - distance) % places
            pairs.append((ahead, behind) if distance % 2 else (behind, ahead))
        days.append(pairs)
    return days


def round_of(matchday: int, matchdays_per_round: int) -> int:
    return (matchday - 1) // matchdays_per_round + 1
