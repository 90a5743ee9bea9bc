"""Rolling the new players whom the GM offers in the auction. The odds are this program's own."""

from dataclasses import replace

from engine.club.progress import is_field_player
from engine.dice import Dice
from engine.players import FIELD_ROWS, NO_ROW, Player, Row
from engine.rules import Rules

LOT_ROWS = ("T", "T", "T", "A", "A", "A", "V", "M", "S", "S", "VM", "MS")
CLUBS_PER_LOT = 5  # One new player for so many clubs keeps the squads steady.
SPECIAL_PERCENT = 40


def ordinary_lot(name: str, dice: Dice, key: str) -> Player:
    """Return a player of age I or II. Half are keepers and sweepers, who are the hardest to play in."""
    rows = dice.pick(f"{key}/rows", LOT_ROWS)
    level = 5 + dice.roll(f"{key}/level", 2 if rows in (Row.T, Row.A) else 4)
    return Player(0, name, rows, dice.roll(f"{key}/age", 2), level)


def rolled_lot(name: str, rules: Rules, dice: Dice) -> tuple[Player, dict[Row, int]]:
    """Return a new player, who may be special, and the appearances towards a new row that he comes with."""
    player = ordinary_lot(name, dice, "lot")
    if not (rules.special_players and dice.percent("special", SPECIAL_PERCENT)):
        return player, {}
    if is_field_player(player) and dice.roll("practised", 6) == 1:
        row = dice.pick("new row", [row for row in FIELD_ROWS if row not in player.rows])
        return player, {row: dice.roll("appearances", max(rules.qualifying_appearances - 1, 1))}
    variants = [
        replace(player, ceiling=rules.training_ceiling + dice.roll("ceiling", 2), training_cost=1),
        replace(player, level=player.level + 1, training_cost=16),
        replace(player, level=player.level - 2, training_cost=-2, ceiling=player.level),
        replace(player, age=0, level=2 + dice.roll("frozen level", 2), frozen=True),
        replace(player, ageing_loss=1),
        replace(player, age=3, level=player.level + 6, appearance_loss=1),
    ]
    if is_field_player(player):
        variants += [replace(player, rows=NO_ROW, age=0, level=player.level - 1)] * 2
    return dice.pick("trait", variants), {}
