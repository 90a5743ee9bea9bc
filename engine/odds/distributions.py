"""The probability of each row value after cup factors and red cards (R5, R6).

A distribution is an array whose entry v is the probability of the value v.
"""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from engine.match.cards import CARD_DIE, card_thresholds
from engine.match.record import NORMAL_TIME, RowValueStep, TeamRecord
from engine.match.rows import Values, factor_rows, factors, sent_off_loss, with_factor
from engine.match.setup import MatchKind
from engine.odds.scores import Floats
from engine.players import Row
from engine.rules.match import MatchRules

RowDistributions = Mapping[Row, Floats]


def certain_rows(values: Values) -> RowDistributions:
    return {row: _certain(values[row]) for row in Row}


def row_distributions(team: TeamRecord, kind: MatchKind, rules: MatchRules) -> RowDistributions:
    """Return each row's distribution. Cards that the GM enters cannot be predicted, so they are left out."""
    values, factored = team.values_after(RowValueStep.RATIO_AGAIN), factor_rows(kind, rules)
    at_risk = rules.cards == "automatic" and team.total_hardness
    distributions = {}
    for row in Row:
        distribution = _factored(values[row], factors(rules)) if row in factored else _certain(values[row])
        if at_risk and (red := card_thresholds(row, team.hardness, kind, rules)[0]):
            for fielded in team.in_row(row):
                distribution = _subtract(distribution, _loss(fielded.level, red))
        distributions[row] = distribution
    return distributions


@lru_cache(maxsize=256)
def _certain(value: int) -> Floats:
    distribution = np.zeros(value + 1)
    distribution[value] = 1
    return distribution


@lru_cache(maxsize=256)
def _factored(value: int, percents: range) -> Floats:
    return np.bincount([with_factor(value, percent) for percent in percents]) / len(percents)


@lru_cache(maxsize=1024)
def _loss(level: int, red_threshold: int) -> Floats:
    """Return the distribution of what a row loses through the risk that this player is sent off."""
    red = red_threshold / CARD_DIE
    losses = [sent_off_loss(level, minute) for minute in range(1, NORMAL_TIME + 1)]
    distribution = np.bincount(losses).astype(np.float64)
    distribution *= red / NORMAL_TIME
    distribution[0] += 1 - red
    return distribution


def _subtract(value: Floats, loss: Floats) -> Floats:
    """Return the distribution of `value` minus `loss`, where a negative result counts as 0."""
    difference = np.convolve(value, loss[::-1])
    zero = loss.size - 1
    difference[zero] += difference[:zero].sum()
    return difference[zero:]
