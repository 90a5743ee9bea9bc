"""Keyed dice. A roll is a hash of a seed and the roll's key, so it does not depend on any other roll."""

from collections.abc import Callable, Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


def derive_seed(*parts: object) -> str:
    """Make the seed for one match, draw or lot. The parts cannot be recovered from the seed."""
    return blake2b("\x1f".join(map(str, parts)).encode(), digest_size=16).hexdigest()


class Dice:
    def __init__(self, seed: str) -> None:
        self.seed = seed

    def _number(self, key: str) -> int:
        return int.from_bytes(blake2b(f"{self.seed}\x1f{key}".encode(), digest_size=8).digest(), "big")

    def roll(self, key: str, sides: int) -> int:
        """Return a number from 1 to `sides`. Every random decision in a match uses this method."""
        return self._number(key) % sides + 1

    def percent(self, key: str, chance: int) -> bool:
        return self.roll(key, 100) <= chance

    def pick(self, key: str, among: Sequence[T]) -> T:
        return among[self.roll(key, len(among)) - 1]

    def shuffled(self, key: str, items: Iterable[T], name: Callable[[T], object] = str) -> list[T]:
        """Put the items in a random order. Adding or removing an item does not reorder the others."""
        return sorted(items, key=lambda item: self._number(f"{key}/{name(item)}"))
