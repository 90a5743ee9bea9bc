"""Squads written as the rule book writes them."""

from engine.players import AGES, Player


def player(data: str, number: int = 1, **state: int) -> Player:
    rows, age, level = data.split()
    return Player(number, f"Player {number}", rows, AGES.index(age), int(level), **state)


def squad(text: str) -> list[Player]:
    """`T I 5, VM II 8`, numbered from 1."""
    return [player(data, number) for number, data in enumerate(text.split(","), 1)]
