"""How often keeper and sweeper stop a chance, computed from the same steps that a match rolls."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from engine.match.chances import kind_thresholds
from engine.match.record import Play
from engine.match.rolls import Purpose
from engine.match.shots import Distance, ShotStep, shot_steps
from engine.players import Row
from engine.rules.match import MatchRules

# These are all the kinds of shot that a chance can become. The distance matters only for a free kick.
SHOTS = (
    (Play.OPEN_PLAY, Distance.MEDIUM),
    (Play.CORNER, Distance.MEDIUM),
    *((Play.FREE_KICK, distance) for distance in Distance),
)


@dataclass(frozen=True, slots=True)
class StoppingRates:
    """One line of a stopping table. `rates[v]` is the share of shots that a keeper or sweeper of value v stops."""

    row: Row
    play: Play | None  # None stands for all chances together, each kind weighted by its share
    rates: tuple[Fraction, ...]


def play_shares(opposing_hardness: int, rules: MatchRules) -> dict[Play, Fraction]:
    """Return the shares of free kicks, corners and open play among a side's chances (C3)."""
    corner, free_kick = kind_thresholds(opposing_hardness, rules)
    return {
        Play.FREE_KICK: Fraction(free_kick - corner, 100),
        Play.CORNER: Fraction(corner, 100),
        Play.OPEN_PLAY: Fraction(100 - free_kick, 100),
    }


def pass_probability(steps: Iterable[ShotStep]) -> float:
    """Return the probability that none of the steps ends the chance."""
    left = 1.0
    for step in steps:
        left *= max(0, step.sides - step.threshold) / step.sides
    return left


def stopping_table(hardness: int, highest: int, rules: MatchRules) -> list[StoppingRates]:
    """Return the stopping rates for the values 0 to `highest`, in a side that plays with this hardness.

    As in Schröpl's tables, free kicks are at medium range. A kind of chance that the rules never produce is
    left out.
    """
    shares = {play: share for play, share in play_shares(hardness, rules).items() if share}
    values, table = range(highest + 1), []
    for row in (Row.T, Row.A):
        rates = {play: tuple(_stopping_rate(row, play, value, rules) for value in values) for play in shares}
        table += [StoppingRates(row, play, rates[play]) for play in shares]
        if len(shares) > 1:
            weighted = (sum((shares[play] * rates[play][v] for play in shares), Fraction()) for v in values)
            table.append(StoppingRates(row, None, tuple(weighted)))
        if row == Row.T:
            table.append(
                StoppingRates(
                    row, Play.PENALTY, tuple(_stopping_rate(row, Play.PENALTY, v, rules) for v in values)
                )
            )
    return table


def _stopping_rate(row: Row, play: Play, value: int, rules: MatchRules) -> Fraction:
    purpose = Purpose.KEEPER if row == Row.T else Purpose.SWEEPER
    step = next(step for step in shot_steps(play, value, value, rules) if step.purpose == purpose)
    return Fraction(min(step.threshold, step.sides), step.sides)
