"""Keyed dice: a roll is a hash of a seed and the roll's name, so it depends on no other roll."""

from collections.abc import Callable, Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


def derive_seed(*parts: object) -> str:
    """A seed of its own for one match, draw or lot, which gives nothing away about its parts."""
    return blake2b("\x1f".join(map(str, parts)).encode(), digest_size=16).hexdigest()


class Dice:
    def __init__(self, seed: str) -> None:
        self.seed = seed

    def _number(self, key: str) -> int:
        return int.from_bytes(blake2b(f"{self.seed}\x1f{key}".encode(), digest_size=8).digest(), "big")

    def roll(self, key: str, sides: int) -> int:
        """1 to `sides`. Every other use of chance in a match goes through here."""
        return self._number(key) % sides + 1

    def percent(self, key: str, chance: int) -> bool:
        return self.roll(key, 100) <= chance

    def pick(self, key: str, among: Sequence[T]) -> T:
        return among[self.roll(key, len(among)) - 1]

    def shuffled(self, key: str, items: Iterable[T], name: Callable[[T], object] = str) -> list[T]:
        """An order by lot, in which no item's place among the others depends on who else is drawn."""
        return sorted(items, key=lambda item: self._number(f"{key}/{name(item)}"))
