"""Computing the values of the five rows (R, X2, X3)."""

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
    """Return the row values after each step before kick-off (R1 to R4). An empty row has the value 0."""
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
    """Apply the 3:1 rule, which limits each field row to a multiple of the weaker of the other two (R2, R4)."""
    cut = dict(values)
    for row in FIELD_ROWS:
        ratio = rules.defence_ratio_without_sweeper if row == Row.V and not has_sweeper else rules.row_ratio
        cut[row] = min(values[row], ratio * min(values[other] for other in FIELD_ROWS if other != row))
    return cut


def with_bonuses(
    values: Values, hardness: Values, home: Values, bonuses: Values, rules: MatchRules
) -> Values:
    """Add home advantage, hardness and other bonuses to the rows. Bonuses in T and A have an upper limit (R3)."""
    raised = dict(values)
    for row in BACK_ROWS:
        gain = hardness.get(row, 0) // rules.hardness_per_back_level + bonuses.get(row, 0)
        raised[row] = max(0, min(values[row] + gain, max(values[row], rules.back_row_cap)))
    for row in FIELD_ROWS:
        raised[row] = max(0, values[row] + home.get(row, 0) + hardness.get(row, 0) + bonuses.get(row, 0))
    return raised


def factor_rows(kind: MatchKind, rules: MatchRules) -> tuple[Row, ...]:
    """Return the rows that are multiplied by a random factor in this kind of match (R5)."""
    if kind not in (MatchKind.CUP, MatchKind.CUP_REPLAY) or not rules.cup_factor_percent:
        return ()
    return tuple(Row) if rules.cup_factor_at_back else FIELD_ROWS


def factors(rules: MatchRules) -> range:
    """Return the possible cup factors in percent, which are all equally likely (R5)."""
    return range(100 - rules.cup_factor_percent, 101 + rules.cup_factor_percent)


def with_factor(value: int, percent: int) -> int:
    return rounded(value * percent, 100)


def sent_off_loss(level: int, minute: int, duration: int = NORMAL_TIME) -> int:
    """Return what a row loses when a player of this effective level is sent off in this minute (R6)."""
    return level - rounded(level * minute, duration)


def weakened(values: Values, sent_off: Mapping[Fielded, int]) -> dict[Row, int]:
    """Return the row values after red cards in normal time. `sent_off` holds the minute of each card (R6)."""
    left = dict(values)
    for fielded, minute in sent_off.items():
        left[fielded.row] = max(0, left[fielded.row] - sent_off_loss(fielded.level, minute))
    return left


def extra_time_values(values: Values, sent_off: Mapping[Fielded, int], rules: MatchRules) -> Values:
    """Return the row values after all red cards up to minute 120 (X2).

    `values` are the row values before any card, with the cup factors applied.
    """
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
    """Reduce every row except the keeper for tiredness in extra time (X3)."""
    return {
        row: value if row == Row.T else with_factor(value, rules.tired_percent)
        for row, value in values.items()
    }
