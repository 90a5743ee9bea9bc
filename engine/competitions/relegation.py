"""Promotion and relegation between two levels of the league (S5)."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from engine.competitions.table import Score, Standing, standings
from engine.rules.competitions import CompetitionRules


@dataclass(frozen=True, slots=True)
class PromotionPairs:
    """The clubs that swap levels directly and those that play a tie, each pair as (lower club, upper club)."""

    direct: tuple[tuple[int, int], ...]
    ties: tuple[tuple[int, int], ...]


def promotion_pairs(
    upper: Sequence[Sequence[Standing]], lower: Sequence[Sequence[Standing]], rules: CompetitionRules
) -> PromotionPairs:
    """Pair the best clubs of the lower level with the worst of the upper one, starting from the extremes.

    `upper` and `lower` hold the final table of each division on that level. At most half of a division takes
    part, so that no club can be both promoted and relegated.
    """
    best = _order_across_divisions([table[: len(table) // 2] for table in lower], sign=-1)
    worst = _order_across_divisions([table[::-1][: len(table) // 2] for table in upper], sign=1)
    pairs = tuple(zip(best, worst, strict=False))
    direct = rules.relegated_directly
    return PromotionPairs(pairs[:direct], pairs[direct : direct + rules.relegation_ties])


def _order_across_divisions(tables: Sequence[Sequence[Standing]], sign: int) -> list[int]:
    """Merge the tables of parallel divisions: the first club of every table, then the second, and so on.

    Clubs in the same place are compared by points per match, goal difference and goals scored. A `sign` of -1
    puts the better club first, and 1 the worse.
    """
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
    """Return the club that won the tie, or None if a third match must decide."""
    one, other = standings((legs[0].home, legs[0].away), legs, rules)
    if rules.relegation_goals_first and one.goal_difference:
        return one.club if one.goal_difference > 0 else other.club
    return one.club if one.points > other.points else None
