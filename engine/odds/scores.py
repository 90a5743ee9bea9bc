"""The probability of every score, from what each side can make of the three duels.

A match is three independent duels (S against V, M against M, V against S), and in each only one side has
chances. So there are eight ways to share them out. Within one of these the two sides' goals are independent,
because each depends only on its own duels and on the opposing keeper and sweeper. A side's goals are a sum
of independent counts, which is a product in the frequency domain.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Spectrum = NDArray[np.complex128]
_BLOCK = 500_000  # complex numbers held at a time, so that freak levels cost time and not memory


@dataclass(frozen=True, slots=True)
class Attack:
    """One side before the opposing goal, for each value that the keeper (t) and sweeper (a) there may have."""

    defenders: Floats  # [t, a] the probability of this pair
    chances: Floats  # [a, duel, n] the probability that the duel is this side's and brings n chances
    conversion: Floats  # [t, a] the probability that a chance is a goal
    penalty_rolls: int
    penalty_goal: Floats  # [t] the probability that a roll ends in a penalty, and that in a goal


def score_table(home: Attack, away: Attack) -> Floats:
    """[home goals, away goals]. Both attacks list the duels in the same order."""
    table: Floats = _goals_by_share(home).T @ _goals_by_share(away)[::-1]
    return np.maximum(table, 0.0)  # the transform leaves impossible scores at about ±1e-17


def _goals_by_share(attack: Attack) -> Floats:
    """[share, goals], where bit i of the share says that duel i is this side's."""
    keepers, sweepers = attack.defenders.shape
    counts = attack.chances.shape[2]
    most_chances = (attack.chances.any(axis=0) * np.arange(counts)).max(axis=1).sum()
    size = int(most_chances) + attack.penalty_rolls + 1
    goal = np.exp(-2j * np.pi / size * np.arange(size // 2 + 1)) - 1
    step = max(1, _BLOCK // (counts * keepers * goal.size))
    blocks = (_spectra(attack, slice(first, first + step), goal) for first in range(0, sweepers, step))
    return np.fft.irfft(sum(blocks), size)


def _spectra(attack: Attack, block: slice, goal: Spectrum) -> Spectrum:
    """[share, frequency], summed over all values of the keeper and a block of the sweeper's."""
    chances = attack.chances[block]
    sweepers, _duels, counts = chances.shape
    one_chance = 1 + attack.conversion.T[block, :, None] * goal  # [a, t, frequency]
    powers = np.empty((sweepers, counts, *one_chance.shape[1:]), complex)
    powers[:, 0] = 1
    for n in range(1, counts):
        np.multiply(powers[:, n - 1], one_chance, out=powers[:, n])
    # Real weights on complex numbers: as pairs of floats the product costs half.
    flat = powers.view(np.float64).reshape(sweepers, counts, -1)
    duels = (chances @ flat).view(complex).reshape(sweepers, 3, *one_chance.shape[1:])

    shares = np.empty((sweepers, 8, *one_chance.shape[1:]), complex)
    penalties = (1 + attack.penalty_goal[:, None] * goal) ** attack.penalty_rolls
    shares[:, 0] = attack.defenders.T[block, :, None] * penalties
    for duel in range(3):
        bit = 1 << duel
        np.multiply(shares[:, :bit], duels[:, duel, None], out=shares[:, bit : 2 * bit])
    summed: Spectrum = shares.sum(axis=(0, 2))
    return summed
