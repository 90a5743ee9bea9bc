"""The mean goal margin of some matches, with Student's 95 % confidence interval."""

from collections.abc import Sequence
from functools import cache
from math import cos, pi, sin, sqrt, tan
from typing import NamedTuple

CONFIDENCE = 0.95


class MeanMargin(NamedTuple):
    mean: float
    # A single match says nothing about the spread, so it has no interval.
    interval: tuple[float, float] | None

    @property
    def is_clear(self) -> bool:
        """Whether the interval leaves out zero, so that luck is an unlikely reason for the margin."""
        return self.interval is not None and not self.interval[0] <= 0 <= self.interval[1]


def mean_margin(margins: Sequence[int]) -> MeanMargin:
    count = len(margins)
    mean = sum(margins) / count
    if count < 2:
        return MeanMargin(mean, None)
    # Equal margins would give an interval of no width. They get the variance that one goal more would cause.
    variance = max(sum((margin - mean) ** 2 for margin in margins) / (count - 1), 1 / count)
    half_width = student_factor(count - 1) * sqrt(variance / count)
    return MeanMargin(mean, (mean - half_width, mean + half_width))


@cache
def student_factor(degrees: int) -> float:
    """The t for which Student's distribution has 95 % of its weight between -t and t, found by bisection."""
    low, high = 0.0, pi / 2
    for _halving in range(50):
        angle = (low + high) / 2
        low, high = (angle, high) if _weight_within(angle, degrees) < CONFIDENCE else (low, angle)
    return sqrt(degrees) * tan(low)


def _weight_within(angle: float, degrees: int) -> float:
    """The weight between -t and t for t = sqrt(degrees) * tan(angle). For whole degrees it is a finite sum."""
    odd = degrees % 2
    term, total = cos(angle) ** odd, 0.0
    for power in range(odd, degrees - 1, 2):
        total += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return 2 / pi * (angle + sin(angle) * total) if odd else sin(angle) * total
