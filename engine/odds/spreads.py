"""R5 and R6 as probabilities: what each row may be worth once the factors and the cards are rolled.

A spread is an array whose entry v is the probability of the value v.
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

Spreads = Mapping[Row, Floats]


def certain_rows(values: Values) -> Spreads:
    return {row: _certain(values[row]) for row in Row}


def row_spreads(team: TeamRecord, kind: MatchKind, rules: MatchRules) -> Spreads:
    """From the line-up alone. Cards that the GM enters follow a formula of his own, and are not foreseen."""
    values, factored = team.values_after(RowValueStep.RATIO_AGAIN), factor_rows(kind, rules)
    at_risk = rules.cards == "automatic" and team.total_hardness
    spreads = {}
    for row in Row:
        spread = _factored(values[row], factors(rules)) if row in factored else _certain(values[row])
        if at_risk and (red := card_thresholds(row, team.hardness, kind, rules)[0]):
            for fielded in team.in_row(row):
                spread = _less(spread, _loss(fielded.level, red))
        spreads[row] = spread
    return spreads


@lru_cache(maxsize=256)
def _certain(value: int) -> Floats:
    spread = np.zeros(value + 1)
    spread[value] = 1
    return spread


@lru_cache(maxsize=256)
def _factored(value: int, percents: range) -> Floats:
    return np.bincount([with_factor(value, percent) for percent in percents]) / len(percents)


@lru_cache(maxsize=1024)
def _loss(level: int, red_threshold: int) -> Floats:
    """What a player costs his row: mostly nothing, and the more the earlier he is sent off."""
    red = red_threshold / CARD_DIE
    losses = [sent_off_loss(level, minute) for minute in range(1, NORMAL_TIME + 1)]
    spread = np.bincount(losses).astype(np.float64)
    spread *= red / NORMAL_TIME
    spread[0] += 1 - red
    return spread


def _less(value: Floats, loss: Floats) -> Floats:
    """The difference, which never falls below 0."""
    difference = np.convolve(value, loss[::-1])
    zero = loss.size - 1
    difference[zero] += difference[:zero].sum()
    return difference[zero:]
