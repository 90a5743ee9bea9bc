"""The probability of each row value after cup factors and red cards (R5, R6).

A distribution is an array whose entry v is the probability of the value v.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, reduce
from itertools import combinations

import numpy as np

from engine.match.cards import CARD_DIE, card_thresholds, card_weight, caution_percents
from engine.match.record import NORMAL_TIME, RowValueStep, TeamRecord
from engine.match.rows import Values, factor_rows, factors, sent_off_loss, with_factor
from engine.match.setup import MatchKind
from engine.odds.cautions import sendings_off
from engine.odds.scores import Floats
from engine.players import Row
from engine.rules.match import MatchRules

RowDistributions = Mapping[Row, Floats]
# Cases that exclude each other, each with its probability. Within a case, the rows are independent.
RowCases = list[tuple[float, RowDistributions]]


def certain_rows(values: Values) -> RowDistributions:
    return {row: _certain(values[row]) for row in Row}


def row_cases(team: TeamRecord, kind: MatchKind, rules: MatchRules) -> RowCases:
    """Return the rows' distributions. Cards that the GM enters cannot be predicted, so they are left out."""
    values, factored = team.values_after(RowValueStep.RATIO_AGAIN), factor_rows(kind, rules)
    rows = {
        row: _factored(values[row], factors(rules)) if row in factored else _certain(values[row])
        for row in Row
    }
    if rules.cards == "automatic" and rules.cards_from_matrix:
        return _after_cautions(rows, team, kind, rules)
    for row in Row if rules.cards == "automatic" and team.total_hardness else ():
        if red := card_thresholds(row, team.hardness, kind, rules)[0]:
            for fielded in team.in_row(row):
                rows[row] = _subtract(rows[row], _loss(fielded.level, red))
    return [(1.0, rows)]


def _after_cautions(rows: RowDistributions, team: TeamRecord, kind: MatchKind, rules: MatchRules) -> RowCases:
    """The matrix ties the rows together, since they share the cautions (O2).

    There is a case for each count of players sent off in T, A, V and M. What S loses then is one distribution.
    """
    levels = {row: tuple(sorted(fielded.level for fielded in team.in_row(row))) for row in Row}
    counts = sendings_off(
        tuple(len(levels[row]) for row in Row),
        tuple(card_weight(row, team.hardness, rules) for row in Row),
        caution_percents(team.total_hardness, kind, rules),
    )
    in_attack: defaultdict[tuple[int, ...], dict[int, float]] = defaultdict(dict)
    for off, probability in counts.items():
        in_attack[off[:-1]][off[-1]] = probability

    @cache
    def weakened(row: Row, sent_off: int) -> Floats:
        return _subtract(rows[row], _loss_of_some(levels[row], sent_off)) if sent_off else rows[row]

    cases: RowCases = []
    for others, attack in in_attack.items():
        case = {row: weakened(row, sent_off) for row, sent_off in zip(Row, others, strict=False)}
        case[Row.S] = _mixture([(probability, weakened(Row.S, n)) for n, probability in attack.items()])
        cases.append((sum(attack.values()), case))
    return cases


@lru_cache(maxsize=1024)
def _loss_of_some(levels: tuple[int, ...], sent_off: int) -> Floats:
    """Return the distribution of a row's loss if so many of its players are sent off, each as likely as the others."""
    return _mixture(
        [
            (1.0, reduce(np.convolve, (_loss(level, CARD_DIE) for level in chosen)))
            for chosen in combinations(levels, sent_off)
        ]
    )


def _mixture(parts: Sequence[tuple[float, Floats]]) -> Floats:
    """Return the weighted mean of these distributions."""
    mixed = np.zeros(max(distribution.size for _weight, distribution in parts))
    for weight, distribution in parts:
        mixed[: distribution.size] += weight * distribution
    return mixed / sum(weight for weight, _distribution in parts)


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
