"""The classes that hold the odds of a match. This module does not load numpy, so it is quick to import."""

from dataclasses import dataclass

from engine.match.setup import Side


@dataclass(frozen=True, slots=True)
class Odds:
    """The probabilities of a win, a draw and a loss after 90 minutes, and each side's expected goals."""

    home_win: float
    draw: float
    away_win: float
    home_goals: float
    away_goals: float

    def win(self, side: Side) -> float:
        return self.home_win if side is Side.HOME else self.away_win

    def edge(self, side: Side) -> float:
        """The side's probability of winning minus its probability of losing."""
        return self.win(side) - self.win(side.other)

    def goals(self, side: Side) -> float:
        return self.home_goals if side is Side.HOME else self.away_goals

    def points(self, side: Side, for_win: int, for_draw: int) -> float:
        """The points that a side can expect."""
        return for_win * self.win(side) + for_draw * self.draw


@dataclass(frozen=True, slots=True)
class ScoreProbability:
    home: int
    away: int
    probability: float
