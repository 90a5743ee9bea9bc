"""S4: the cup's draw."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def pairings(drawn: Sequence[T]) -> list[tuple[T, T | None]]:
    """Pair clubs in the order they came out of the hat, the first at home.

    The last ones drawn get a bye (None), just so many that no later stage needs one.
    """
    going_through = 1 << (stages_for(len(drawn)) - 1)
    playing = 2 * (len(drawn) - going_through)
    matches: list[tuple[T, T | None]] = [(drawn[i], drawn[i + 1]) for i in range(0, playing, 2)]
    return matches + [(club, None) for club in drawn[playing:]]


def stages_for(clubs: int) -> int:
    return (clubs - 1).bit_length()


def next_stage_round(stage_round: int, decided_in: int, last_league_round: int, gap: int) -> int:
    """Every `gap` rounds, but after the last matchday nobody waits through a round with no match."""
    return max(decided_in + 1, min(stage_round + gap, last_league_round + 1))
