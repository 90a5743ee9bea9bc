"""How often keeper and sweeper stop a chance, read from the same hurdles that the match rolls."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from engine.match.chances import kind_thresholds
from engine.match.record import Play
from engine.match.rolls import Purpose
from engine.match.shots import Distance, Hurdle, hurdles
from engine.players import Row
from engine.rules.match import MatchRules

# Everything that a chance can turn out to be. The distance matters to a free kick only.
SHOTS = (
    (Play.OPEN_PLAY, Distance.MEDIUM),
    (Play.CORNER, Distance.MEDIUM),
    *((Play.FREE_KICK, distance) for distance in Distance),
)


@dataclass(frozen=True, slots=True)
class StoppingRates:
    """One line of a stopping table: by value from 0, the share of his rolls that the defender wins."""

    row: Row
    play: Play | None  # None is all chances, each kind weighted by its share
    rates: tuple[Fraction, ...]


def play_shares(opposing_hardness: int, rules: MatchRules) -> dict[Play, Fraction]:
    """C3."""
    corner, free_kick = kind_thresholds(opposing_hardness, rules)
    return {
        Play.FREE_KICK: Fraction(free_kick - corner, 100),
        Play.CORNER: Fraction(corner, 100),
        Play.OPEN_PLAY: Fraction(100 - free_kick, 100),
    }


def passing(steps: Iterable[Hurdle]) -> float:
    """The probability that none of the hurdles ends the chance."""
    left = 1.0
    for hurdle in steps:
        left *= max(0, hurdle.sides - hurdle.threshold) / hurdle.sides
    return left


def stopping_table(hardness: int, highest: int, rules: MatchRules) -> list[StoppingRates]:
    """For a defence that plays with this hardness. As in Schröpl's tables, free kicks are at medium range.

    A kind of chance that the rules never produce is left out.
    """
    shares = {play: share for play, share in play_shares(hardness, rules).items() if share}
    values, table = range(highest + 1), []
    for row in (Row.T, Row.A):
        rates = {play: tuple(_stops(row, play, value, rules) for value in values) for play in shares}
        table += [StoppingRates(row, play, rates[play]) for play in shares]
        if len(shares) > 1:
            weighted = (sum((shares[play] * rates[play][v] for play in shares), Fraction()) for v in values)
            table.append(StoppingRates(row, None, tuple(weighted)))
        if row == Row.T:
            table.append(
                StoppingRates(row, Play.PENALTY, tuple(_stops(row, Play.PENALTY, v, rules) for v in values))
            )
    return table


def _stops(row: Row, play: Play, value: int, rules: MatchRules) -> Fraction:
    purpose = Purpose.KEEPER if row == Row.T else Purpose.SWEEPER
    hurdle = next(hurdle for hurdle in hurdles(play, value, value, rules) if hurdle.purpose == purpose)
    return Fraction(min(hurdle.threshold, hurdle.sides), hurdle.sides)
