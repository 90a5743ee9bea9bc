"""Which rows a player may play in, and what his level counts there (L3)."""

from engine.players import FIELD_ROWS, Player, Row, home_rows
from engine.rules.match import MatchRules


def is_in_position(player: Player, row: Row) -> bool:
    """Whether the player is in position, which means qualified for the row or a sweeper in defence."""
    return row in player.rows or (row == Row.V and Row.A in player.rows)


def counts_as_out_of_position(player: Player, row: Row) -> bool:
    """Whether he counts towards the limit in L2. In the field, a player with no row does not (O1)."""
    return not is_in_position(player, row) and row not in home_rows(player.rows)


def may_play(player: Player, row: Row) -> bool:
    """Whether the row is allowed. Keepers and new talents play only in their own row, and only keepers in goal."""
    if row == Row.T or Row.T in player.rows or player.is_new_talent:
        return row in home_rows(player.rows)
    return True


def own_field_rows(player: Player) -> list[Row]:
    return [row for row in FIELD_ROWS if not counts_as_out_of_position(player, row) and may_play(player, row)]


def effective_level(player: Player, row: Row, rules: MatchRules) -> int:
    """Return the player's level in this row without bonuses, or 0 if he may not play there."""
    if not may_play(player, row):
        return 0
    if is_in_position(player, row):
        return player.level
    if row == Row.A:
        return player.level // rules.makeshift_sweeper_divisor
    return max(0, player.level - rules.out_of_position_loss)
