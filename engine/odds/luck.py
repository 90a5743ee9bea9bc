"""Luck: the points a club took, less the points that the odds of its matches promised."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from engine.match.setup import Side
from engine.odds.values import Odds
from engine.rules import Rules


@dataclass(frozen=True, slots=True)
class Rated:
    """A result beside its odds. A result that no dice made, awarded or taken over, has none."""

    home: int
    away: int
    home_goals: int
    away_goals: int
    odds: Odds | None


@dataclass(slots=True)
class Fortune:
    played: int = 0
    rated: int = 0  # matches with odds
    points: int = 0
    goals_for: int = 0
    goals_against: int = 0
    expected_points: float = 0.0
    expected_for: float = 0.0
    expected_against: float = 0.0

    @property
    def luck(self) -> float:
        return self.points - self.expected_points


def fortunes(results: Iterable[Rated], rules: Rules) -> dict[int, Fortune]:
    """By club. A result without odds is taken as expected, so it is neither good luck nor bad."""
    clubs: dict[int, Fortune] = defaultdict(Fortune)
    for result in results:
        lead = result.home_goals - result.away_goals
        certain = Odds(lead > 0, lead == 0, lead < 0, result.home_goals, result.away_goals)
        odds = result.odds or certain
        for side, club in ((Side.HOME, result.home), (Side.AWAY, result.away)):
            fortune = clubs[club]
            fortune.played += 1
            fortune.rated += result.odds is not None
            fortune.points += int(certain.points(side, rules.points_for_win, rules.points_for_draw))
            fortune.goals_for += int(certain.goals(side))
            fortune.goals_against += int(certain.goals(side.other))
            fortune.expected_points += odds.points(side, rules.points_for_win, rules.points_for_draw)
            fortune.expected_for += odds.goals(side)
            fortune.expected_against += odds.goals(side.other)
    return dict(clubs)
