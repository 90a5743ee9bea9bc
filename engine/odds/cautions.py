"""How many players of each row the card matrix sends off (O2)."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache

Counts = tuple[int, ...]  # one number for each row


@lru_cache(maxsize=1024)
def sendings_off(sizes: Counts, weights: Counts, percents: tuple[int, ...]) -> Mapping[Counts, float]:
    """Return the probability of each count of players sent off.

    `sizes` gives the players of each row and `weights` their weight in the draw. `percents` holds the percentages
    of 0, 1, 2… cautions.
    """
    nobody = (0,) * len(sizes)
    states = {(nobody, nobody): 1.0}  # The key counts the booked players and those sent off.
    result: defaultdict[Counts, float] = defaultdict(float)
    for cautions, percent in enumerate(percents):
        if cautions:
            following: defaultdict[tuple[Counts, Counts], float] = defaultdict(float)
            for (booked, off), probability in states.items():
                for state, share in _after_one_caution(sizes, weights, booked, off):
                    following[state] += probability * share
            states = following
        for (_booked, off), probability in states.items() if percent else ():
            result[off] += probability * percent / 100
    return dict(result)


def _after_one_caution(
    sizes: Counts, weights: Counts, booked: Counts, off: Counts
) -> Iterator[tuple[tuple[Counts, Counts], float]]:
    total = sum(weight * (size - gone) for weight, size, gone in zip(weights, sizes, off, strict=True))
    if not total:
        yield (booked, off), 1.0
    for row, weight in enumerate(weights):
        if weight and (clean := sizes[row] - booked[row] - off[row]):
            yield (_changed(booked, row, 1), off), weight * clean / total
        if booked[row]:
            yield (_changed(booked, row, -1), _changed(off, row, 1)), weight * booked[row] / total


def _changed(counts: Counts, row: int, by: int) -> Counts:
    return (*counts[:row], counts[row] + by, *counts[row + 1 :])
