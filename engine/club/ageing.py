"""What the end of a season does to a player (E4)."""

from dataclasses import replace

from engine.players import AGES, Player
from engine.rules import Rules


def aged(player: Player, rules: Rules) -> Player:
    """A step older and healed. At level 0 he retires."""
    early_losses = (rules.ageing_loss_i, rules.ageing_loss_ii, rules.ageing_loss_iii)
    loss = early_losses[player.age] if player.age < len(early_losses) else rules.ageing_loss_later
    return replace(
        player, age=min(player.age + 1, len(AGES) - 1), level=max(player.level - loss, 0), injured=0
    )


def retires(player: Player, rules: Rules) -> bool:
    return aged(player, rules).level == 0
