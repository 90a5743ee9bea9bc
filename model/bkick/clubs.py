"""Picks the players of a United club whose names a B-KICK side uses."""

from collections.abc import Sequence

from engine.players import Player, Row

# The rows that fill B-KICK's numbers 1 to 7, from the goal to the front.
_PLACES = (Row.T, Row.V, Row.V, Row.M, Row.M, Row.S, Row.S)


def best_seven(squad: Sequence[Player]) -> tuple[str, ...]:
    """For each place the strongest player of its row, or else of any row. A small squad gives fewer names."""
    left = sorted(squad, key=lambda player: -player.level)
    names = []
    for row in _PLACES[: len(left)]:
        chosen = next((player for player in left if row in player.rows), left[0])
        left.remove(chosen)
        names.append(chosen.name)
    return tuple(names)
