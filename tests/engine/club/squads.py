"""Builds players and squads from the notation of the rules, such as `VM II 8`."""

from engine.players import AGES, Player


def player(data: str, number: int = 1, **state: int) -> Player:
    rows, age, level = data.split()
    return Player(number, f"Player {number}", rows, AGES.index(age), int(level), **state)


def squad(text: str) -> list[Player]:
    """Build a squad from a text such as `T I 5, VM II 8`. The ids start at 1."""
    return [player(data, number) for number, data in enumerate(text.split(","), 1)]
