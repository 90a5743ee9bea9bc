"""R, X2 and X3: the arithmetic of row values."""

from collections.abc import Mapping, Sequence

from engine.arithmetic import rounded
from engine.match.record import EXTRA_TIME, NORMAL_TIME, Fielded, RowStep, RowValueStep
from engine.match.setup import MatchKind
from engine.players import FIELD_ROWS, Row
from engine.rules.match import MatchRules

Values = Mapping[Row, int]
BACK_ROWS = (Row.T, Row.A)


def kick_off_steps(
    players: Sequence[Fielded], hardness: Values, home: Values, bonuses: Values, rules: MatchRules
) -> tuple[RowStep, ...]:
    """R1 to R4. Every step has all five rows; an empty one is 0."""
    has_sweeper = any(fielded.row == Row.A for fielded in players)
    levels = dict.fromkeys(Row, 0)
    for fielded in players:
        levels[fielded.row] += fielded.level
    cut = cut_to_ratio(levels, has_sweeper, rules)
    raised = with_bonuses(cut, hardness, home, bonuses, rules)
    return (
        RowStep(RowValueStep.LEVELS, levels),
        RowStep(RowValueStep.RATIO, cut),
        RowStep(RowValueStep.BONUSES, raised),
        RowStep(RowValueStep.RATIO_AGAIN, cut_to_ratio(raised, has_sweeper, rules)),
    )


def cut_to_ratio(values: Values, has_sweeper: bool, rules: MatchRules) -> dict[Row, int]:
    """R2 and R4."""
    cut = dict(values)
    for row in FIELD_ROWS:
        ratio = rules.defence_ratio_without_sweeper if row == Row.V and not has_sweeper else rules.row_ratio
        cut[row] = min(values[row], ratio * min(values[other] for other in FIELD_ROWS if other != row))
    return cut


def with_bonuses(
    values: Values, hardness: Values, home: Values, bonuses: Values, rules: MatchRules
) -> Values:
    """R3."""
    raised = dict(values)
    for row in BACK_ROWS:
        gain = hardness.get(row, 0) // rules.hardness_per_back_level + bonuses.get(row, 0)
        raised[row] = max(0, min(values[row] + gain, max(values[row], rules.back_row_cap)))
    for row in FIELD_ROWS:
        raised[row] = max(0, values[row] + home.get(row, 0) + hardness.get(row, 0) + bonuses.get(row, 0))
    return raised


def factor_rows(kind: MatchKind, rules: MatchRules) -> tuple[Row, ...]:
    """R5: the rows that get a factor in this kind of match."""
    if kind not in (MatchKind.CUP, MatchKind.CUP_REPLAY) or not rules.cup_factor_percent:
        return ()
    return tuple(Row) if rules.cup_factor_at_back else FIELD_ROWS


def factors(rules: MatchRules) -> range:
    """R5: the factors in percent, all equally likely."""
    return range(100 - rules.cup_factor_percent, 101 + rules.cup_factor_percent)


def with_factor(value: int, percent: int) -> int:
    return rounded(value * percent, 100)


def sent_off_loss(level: int, minute: int, duration: int = NORMAL_TIME) -> int:
    """R6: what a row loses by a player of this effective level."""
    return level - rounded(level * minute, duration)


def weakened(values: Values, sent_off: Mapping[Fielded, int]) -> dict[Row, int]:
    """R6, given the minute of each sending-off."""
    left = dict(values)
    for fielded, minute in sent_off.items():
        left[fielded.row] = max(0, left[fielded.row] - sent_off_loss(fielded.level, minute))
    return left


def extra_time_values(values: Values, sent_off: Mapping[Fielded, int], rules: MatchRules) -> Values:
    """X2, from the values after R5 and all sendings-off up to minute 120."""
    left = dict(values)
    for fielded, minute in sent_off.items():
        if minute > NORMAL_TIME:
            loss = sent_off_loss(fielded.level, minute - NORMAL_TIME, EXTRA_TIME)
        elif rules.sent_off_plays_on:
            loss = sent_off_loss(fielded.level, minute)
        else:
            loss = left[fielded.row] if fielded.row in BACK_ROWS else fielded.level
        left[fielded.row] = max(0, left[fielded.row] - loss)
    return left


def tired(values: Values, rules: MatchRules) -> Values:
    """X3."""
    return {
        row: value if row == Row.T else with_factor(value, rules.tired_percent)
        for row, value in values.items()
    }
