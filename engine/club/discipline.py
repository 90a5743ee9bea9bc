"""Discipline points, the bans they bring, and serving them (D1, D2)."""

from dataclasses import replace

from engine.players import Player
from engine.rules import Rules


def card_points(yellows: int, reds: int, rules: Rules) -> int:
    return yellows * rules.yellow_points + reds * rules.red_points


def ban_for(points_before: int, points_after: int, rules: Rules) -> int:
    """The matches earned on the way: n for reaching the n-th multiple, and they add up."""
    return sum(range(points_before // rules.ban_threshold + 1, points_after // rules.ban_threshold + 1))


def after_serving(player: Player, matches: int) -> Player:
    """The player once his club has played so many matches. Ban and injury count down side by side (D2)."""
    if player.available or not matches:
        return player
    return replace(player, banned=max(player.banned - matches, 0), injured=max(player.injured - matches, 0))
