"""Ageing and retirement at the end of a season (E4)."""

from dataclasses import replace

from engine.players import AGES, Player
from engine.rules import Rules


def aged(player: Player, rules: Rules) -> Player:
    """Return the player one age older, with the levels of that age taken off and his injury healed."""
    early_losses = (rules.ageing_loss_i, rules.ageing_loss_ii, rules.ageing_loss_iii)
    loss = early_losses[player.age] if player.age < len(early_losses) else rules.ageing_loss_later
    return replace(
        player, age=min(player.age + 1, len(AGES) - 1), level=max(player.level - loss, 0), injured=0
    )


def retires(player: Player, rules: Rules) -> bool:
    """Whether ageing leaves the player with no level, so that he retires."""
    return aged(player, rules).level == 0
