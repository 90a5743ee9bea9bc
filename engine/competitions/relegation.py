"""S5: who goes up and down between two levels."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from engine.competitions.table import Score, Standing, standings
from engine.rules.competitions import CompetitionRules


@dataclass(frozen=True, slots=True)
class Exchange:
    """Pairs of (club from below, club from above)."""

    direct: tuple[tuple[int, int], ...]
    ties: tuple[tuple[int, int], ...]


def exchange(
    upper: Sequence[Sequence[Standing]], lower: Sequence[Sequence[Standing]], rules: CompetitionRules
) -> Exchange:
    """Each level is its divisions' tables in final order. The best challenger meets the worst defender.

    At most half of any division is concerned, so that no club is both on its way up and on its way down.
    """
    best = _across([table[: len(table) // 2] for table in lower], sign=-1)
    worst = _across([table[::-1][: len(table) // 2] for table in upper], sign=1)
    pairs = tuple(zip(best, worst, strict=False))
    direct = rules.relegated_directly
    return Exchange(pairs[:direct], pairs[direct : direct + rules.relegation_ties])


def _across(tables: Sequence[Sequence[Standing]], sign: int) -> list[int]:
    """Place by place through parallel divisions. Where places do not split equally, points a match decide."""
    keyed = [
        (
            place,
            sign * Fraction(s.points, s.played or 1),
            sign * s.goal_difference,
            sign * s.goals_for,
            index,
            s.club,
        )
        for index, table in enumerate(tables)
        for place, s in enumerate(table)
    ]
    return [key[-1] for key in sorted(keyed)]


def winner_of_two_legs(legs: Sequence[Score], rules: CompetitionRules) -> int | None:
    """None calls for a decider."""
    one, other = standings((legs[0].home, legs[0].away), legs, rules)
    if rules.relegation_goals_first and one.goal_difference:
        return one.club if one.goal_difference > 0 else other.club
    return one.club if one.points > other.points else None
