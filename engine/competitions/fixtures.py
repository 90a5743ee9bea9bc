"""The schedule of a league season (S1, S2)."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def home_and_away(clubs: Sequence[T]) -> list[list[tuple[T, T]]]:
    """Return a season's matchdays as lists of (home, away). With an odd number of clubs, one rests each day."""
    first_half = [[(clubs[home], clubs[away]) for home, away in day] for day in _circle_schedule(len(clubs))]
    mirrored = [[(away, home) for home, away in day] for day in first_half]
    # The first matchday moves to the end of the second half. Otherwise some club would play
    # three matches in a row at home or away around the middle of the season.
    return first_half + mirrored[1:] + mirrored[:1]


def _circle_schedule(size: int) -> list[list[tuple[int, int]]]:
    """Return the first half of a season for the clubs 0 to `size` - 1, by the circle method.

    The circle has an odd number of places. With an even number of clubs, the last club is outside the circle
    and plays the club that would otherwise rest.
    """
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
