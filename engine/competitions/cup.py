"""The pairings and dates of the cup (S4)."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def pairings(drawn: Sequence[T]) -> list[tuple[T, T | None]]:
    """Pair the clubs in the order in which they were drawn. The first club of a pair plays at home.

    The last clubs get a bye, shown as the opponent None. There are just enough byes that no later stage needs
    one.
    """
    going_through = 1 << (stages_for(len(drawn)) - 1)
    playing = 2 * (len(drawn) - going_through)
    matches: list[tuple[T, T | None]] = [(drawn[i], drawn[i + 1]) for i in range(0, playing, 2)]
    return matches + [(club, None) for club in drawn[playing:]]


def stages_for(clubs: int) -> int:
    """Return the number of stages in a cup with this many clubs, including the final."""
    return (clubs - 1).bit_length()


def next_stage_round(stage_round: int, decided_in: int, last_league_round: int, gap: int) -> int:
    """Return the round of the next stage, which is normally `gap` rounds after this one.

    It is never before the round after this stage was decided. Once the league's matchdays are over, stages
    follow each other without a gap.
    """
    return max(decided_in + 1, min(stage_round + gap, last_league_round + 1))
