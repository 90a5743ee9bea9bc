"""Discipline points and the bans they bring (D1)."""

from engine.rules import Rules


def card_points(yellows: int, reds: int, rules: Rules) -> int:
    return yellows * rules.yellow_points + reds * rules.red_points


def ban_for(points_before: int, points_after: int, rules: Rules) -> int:
    """The matches earned on the way: n for reaching the n-th multiple, and they add up."""
    return sum(range(points_before // rules.ban_threshold + 1, points_after // rules.ban_threshold + 1))
