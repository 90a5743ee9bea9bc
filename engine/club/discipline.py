"""Discipline points and bans (D1, D2)."""

from dataclasses import replace

from engine.players import Player
from engine.rules import Rules


def card_points(yellows: int, reds: int, rules: Rules) -> int:
    return yellows * rules.yellow_points + reds * rules.red_points


def ban_for(points_before: int, points_after: int, rules: Rules) -> int:
    """Return the length of the ban that these new points bring.

    Reaching the n-th multiple of the threshold bans a player for n matches, and several bans add up.
    """
    return sum(range(points_before // rules.ban_threshold + 1, points_after // rules.ban_threshold + 1))


def ban_for_counted_card(red: bool, yellows: int, rules: Rules) -> int:
    """Return the ban for a card where yellow cards are counted (O2). `yellows` includes this card."""
    return rules.sending_off_ban if red else int(yellows in rules.yellow_bans)


def after_serving(player: Player, matches: int) -> Player:
    """Return the player after his club has played `matches` matches. Each one shortens both ban and injury."""
    if player.available or not matches:
        return player
    return replace(player, banned=max(player.banned - matches, 0), injured=max(player.injured - matches, 0))
