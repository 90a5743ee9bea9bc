"""Matches the names of clubs and divisions across tables, ignoring case, accents, dots and spaces."""

import re
from collections import Counter
from collections.abc import Iterable

from model.names import fold

_MOST_COMPARED = 2000


def name_key(name: str) -> str:
    """`1. FC Köln` and `1.fc köln` have one key."""
    return re.sub(r"[ .]", "", fold(name)) or name


class Spellings:
    """Maps each name to its most frequent spelling. The spellings in `fixed` always win."""

    def __init__(self, written: Iterable[str], fixed: Iterable[str] = ()) -> None:
        self._fixed = set(fixed)
        self._by_key = {name_key(name): name for name in sorted(self._fixed)}
        self.uses: Counter[str] = Counter()
        for name, count in Counter(written).most_common():
            self._by_key.setdefault(name_key(name), name)
            self.uses[self.usual(name)] += count

    def usual(self, name: str) -> str:
        return name if name in self._fixed else self._by_key.get(name_key(name), name)

    def misspellings(self) -> dict[str, str]:
        """Maps each name that occurs only once or twice to the frequent name that it resembles."""
        frequent = [name for name, count in self.uses.items() if count >= 4][:_MOST_COMPARED]
        rare = [name for name, count in self.uses.items() if count <= 2 and name not in self._fixed]
        found = {name: nearest(name, frequent, 80) for name in rare[:_MOST_COMPARED] if frequent}
        return {
            name: near
            for name, near in found.items()
            if near and _without_numbers(name) != _without_numbers(near)
        }


def nearest(name: str, among: Iterable[str], likeness: int = 70) -> str | None:
    from rapidfuzz import fuzz, process

    best = process.extractOne(name, list(among), scorer=fuzz.ratio, processor=fold, score_cutoff=likeness)
    return best[0] if best else None


def longer_name(name: str, among: Iterable[str]) -> str | None:
    """Finds the only name of which this one is a part, as a sheet's name often is of its club's."""
    longer = [other for other in among if name_key(name) in name_key(other)]
    return longer[0] if len(longer) == 1 else None


def _without_numbers(name: str) -> str:
    """Removes numbers, so that `SC Aue II` can be told from a misspelling of `SC Aue`."""
    return re.sub(r"\d+| ([ivx]+|\w)$", "", fold(name)).strip()
