"""Ageing and retirement at the end of a season (E4)."""

from dataclasses import replace

from engine.players import AGES, NO_TRAITS, Player
from engine.rules import Rules


def aged(player: Player, rules: Rules) -> Player:
    """Return the player one age older, with the levels of that age taken off and his injury healed."""
    if player.frozen:  # He only becomes an nT (O1).
        return replace(player, frozen=False, injured=0)
    early_losses = (rules.ageing_loss_i, rules.ageing_loss_ii, rules.ageing_loss_iii)
    loss = early_losses[player.age] if player.age < len(early_losses) else rules.ageing_loss_later
    if player.ageing_loss is not None:
        loss = player.ageing_loss
    if rules.traits_end_at_ageing:
        player = replace(player, **NO_TRAITS)
    return replace(
        player, age=min(player.age + 1, len(AGES) - 1), level=max(player.level - loss, 0), injured=0
    )


def retires(player: Player, rules: Rules) -> bool:
    """Whether ageing leaves the player with no level, so that he retires."""
    return aged(player, rules).level == 0 and not player.frozen


def level_after_appearances(player: Player, appearances: int) -> int:
    """Return the level that a special player's loss for each appearance leaves him (O1).

    A talent keeps one level, since at 0 he would be played in anew.
    """
    lowest = min(player.level, 1) if player.age == 0 else 0
    return max(player.level - appearances * player.appearance_loss, lowest)
