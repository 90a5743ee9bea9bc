"""L3: where a player may play, and what he counts there."""

from engine.players import FIELD_ROWS, Player, Row
from engine.rules.match import MatchRules


def is_at_home(player: Player, row: Row) -> bool:
    """Whether he is in position: qualified for the row, or a sweeper in defence."""
    return row in player.rows or (row == Row.V and Row.A in player.rows)


def may_play(player: Player, row: Row) -> bool:
    if row == Row.T or Row.T in player.rows or player.is_new_talent:
        return row in player.rows
    return True


def own_field_rows(player: Player) -> list[Row]:
    return [row for row in FIELD_ROWS if is_at_home(player, row) and may_play(player, row)]


def effective_level(player: Player, row: Row, rules: MatchRules) -> int:
    """What he counts in a row, without bonuses; 0 where he may not play."""
    if not may_play(player, row):
        return 0
    if is_at_home(player, row):
        return player.level
    if row == Row.A:
        return player.level // rules.makeshift_sweeper_divisor
    return max(0, player.level - rules.out_of_position_loss)
