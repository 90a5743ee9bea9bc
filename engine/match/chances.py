"""How many chances a side gets, of which kind they are, and when they happen (C, T, X4)."""

from engine.arithmetic import rounded
from engine.match.rows import Values
from engine.match.setup import MatchKind
from engine.players import Row
from engine.rules.match import MatchRules


def chances_from_lead(row: Row, lead: int, rules: MatchRules) -> int:
    """Return the chances of a row whose value exceeds that of its opponents by `lead` (C1)."""
    if lead <= 0 or row == Row.S:
        return max(0, lead)
    divisor = rules.midfield_divisor if row == Row.M else rules.defence_divisor
    return lead // divisor if rules.chances_round_down else rounded(lead, divisor)


def count_chances(own: Values, opposing: Values, rules: MatchRules) -> dict[Row, int]:
    """Return the chances of each field row, from the row values of both sides (C1)."""
    return {
        Row.V: chances_from_lead(Row.V, own[Row.V] - opposing[Row.S], rules),
        Row.M: chances_from_lead(Row.M, own[Row.M] - opposing[Row.M], rules),
        Row.S: chances_from_lead(Row.S, own[Row.S] - opposing[Row.V] - opposing[Row.A], rules),
    }


def counter_attacks(own: Values, rules: MatchRules) -> dict[Row, int]:
    """Return each field row's counter-attacks in extra time. `own` holds the tired row values (X4)."""
    return {
        Row.V: rounded(own[Row.V], rules.counter_divisor_v),
        Row.M: rounded(own[Row.M], rules.counter_divisor_m),
        Row.S: rounded(own[Row.S], rules.counter_divisor_s),
    }


def extra_time_chances(chances: Values, counters: Values, rules: MatchRules) -> dict[Row, int]:
    """Add each row's counter-attacks to its chances, and scale the sum down to the length of extra time (X4)."""
    return {row: rounded(n + counters.get(row, 0), rules.extra_time_divisor) for row, n in chances.items()}


def kind_thresholds(opposing_hardness: int, rules: MatchRules) -> tuple[int, int]:
    """Return the highest W100 roll that makes a chance a corner, and the highest for a free kick (C3)."""
    free_kicks = rules.free_kick_percent + rules.free_kick_per_hardness * opposing_hardness
    return rules.corner_percent, min(100, rules.corner_percent + free_kicks)


def stoppage_percent(kind: MatchKind, both_hardness: int, rules: MatchRules) -> int:
    """Return the probability of stoppage time, in percent (T1). A charity match has none (B1)."""
    if kind == MatchKind.CHARITY or not rules.stoppage_minutes:
        return 0
    return rules.stoppage_percent + rules.stoppage_per_hardness * both_hardness


def interval(number: int, count: int, duration: int) -> range:
    """Return the minutes in which chance `number` of `count` can happen (T2)."""
    first = (number - 1) * duration // count + 1
    return range(first, max(first, number * duration // count) + 1)
