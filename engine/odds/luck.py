"""A club's luck, which is the points it won minus the points expected from the odds of its matches."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from engine.match.setup import Side
from engine.odds.values import Odds
from engine.rules import Rules


@dataclass(frozen=True, slots=True)
class ResultWithOdds:
    """A result with its odds. An awarded or imported result was not rolled, so it has no odds."""

    home: int
    away: int
    home_goals: int
    away_goals: int
    odds: Odds | None


@dataclass(slots=True)
class LuckTotals:
    """One club's actual and expected points and goals."""

    played: int = 0
    rated: int = 0  # the number of matches that have odds
    points: int = 0
    goals_for: int = 0
    goals_against: int = 0
    expected_points: float = 0.0
    expected_for: float = 0.0
    expected_against: float = 0.0

    @property
    def luck(self) -> float:
        return self.points - self.expected_points


def luck_by_club(results: Iterable[ResultWithOdds], rules: Rules) -> dict[int, LuckTotals]:
    """Sum up the results by club id. A result without odds counts as expected, so it adds no luck."""
    clubs: dict[int, LuckTotals] = defaultdict(LuckTotals)
    for result in results:
        lead = result.home_goals - result.away_goals
        certain = Odds(lead > 0, lead == 0, lead < 0, result.home_goals, result.away_goals)
        odds = result.odds or certain
        for side, club in ((Side.HOME, result.home), (Side.AWAY, result.away)):
            totals = clubs[club]
            totals.played += 1
            totals.rated += result.odds is not None
            totals.points += int(certain.points(side, rules.points_for_win, rules.points_for_draw))
            totals.goals_for += int(certain.goals(side))
            totals.goals_against += int(certain.goals(side.other))
            totals.expected_points += odds.points(side, rules.points_for_win, rules.points_for_draw)
            totals.expected_for += odds.goals(side)
            totals.expected_against += odds.goals(side.other)
    return dict(clubs)
