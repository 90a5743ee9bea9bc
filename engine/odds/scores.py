"""The probability of every score, computed from the chances of both sides.

A match consists of three independent duels: S against V, M against M, and V against S. In each duel only one
side has chances, so there are eight ways to split the duels between the sides. For a given split the two
sides' goals are independent, because each depends only on its own duels and on the opposing keeper and
sweeper. A side's goals are a sum of independent counts, so their distribution is a product after a Fourier
transform.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Spectrum = NDArray[np.complex128]
_BLOCK = 500_000  # the most complex numbers in one block, which limits the memory for very high levels


@dataclass(frozen=True, slots=True)
class Attack:
    """One side's attack, for each possible value of the opposing keeper (index t) and sweeper (index a)."""

    defenders: Floats  # [t, a] the probability of this pair
    chances: Floats  # [a, duel, n] the probability that the duel is this side's and brings n chances
    conversion: Floats  # [t, a] the probability that a chance is a goal
    penalty_rolls: int
    penalty_goal: Floats  # [t] the probability that one roll gives a penalty and the penalty is scored


def score_table(home: Attack, away: Attack) -> Floats:
    """Return the probabilities indexed by [home goals, away goals]. Both attacks list the duels in one order."""
    table: Floats = _goals_by_split(home).T @ _goals_by_split(away)[::-1]
    return np.maximum(table, 0.0)  # rounding errors leave impossible scores at about ±1e-17


def _goals_by_split(attack: Attack) -> Floats:
    """Return probabilities indexed by [split, goals]. Bit i of a split is set if this side wins duel i."""
    keepers, sweepers = attack.defenders.shape
    counts = attack.chances.shape[2]
    most_chances = (attack.chances.any(axis=0) * np.arange(counts)).max(axis=1).sum()
    size = int(most_chances) + attack.penalty_rolls + 1
    goal = np.exp(-2j * np.pi / size * np.arange(size // 2 + 1)) - 1
    step = max(1, _BLOCK // (counts * keepers * goal.size))
    blocks = (_spectra(attack, slice(first, first + step), goal) for first in range(0, sweepers, step))
    return np.fft.irfft(sum(blocks), size)


def _spectra(attack: Attack, block: slice, goal: Spectrum) -> Spectrum:
    """Return the Fourier transform of the goals, indexed by [split, frequency].

    It is summed over all values of the keeper and over the values of the sweeper in `block`.
    """
    chances = attack.chances[block]
    sweepers, _duels, counts = chances.shape
    one_chance = 1 + attack.conversion.T[block, :, None] * goal  # [a, t, frequency]
    powers = np.empty((sweepers, counts, *one_chance.shape[1:]), complex)
    powers[:, 0] = 1
    for n in range(1, counts):
        np.multiply(powers[:, n - 1], one_chance, out=powers[:, n])
    # The weights are real, so treating each complex number as two floats halves the cost of the product.
    flat = powers.view(np.float64).reshape(sweepers, counts, -1)
    duels = (chances @ flat).view(complex).reshape(sweepers, 3, *one_chance.shape[1:])

    splits = np.empty((sweepers, 8, *one_chance.shape[1:]), complex)
    penalties = (1 + attack.penalty_goal[:, None] * goal) ** attack.penalty_rolls
    splits[:, 0] = attack.defenders.T[block, :, None] * penalties
    for duel in range(3):
        bit = 1 << duel
        np.multiply(splits[:, :bit], duels[:, duel, None], out=splits[:, bit : 2 * bit])
    summed: Spectrum = splits.sum(axis=(0, 2))
    return summed
