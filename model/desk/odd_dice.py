"""Explains how to throw an unusual die, such as a W18, fairly with ordinary dice."""

from itertools import product
from math import prod
from typing import NamedTuple

from resources.i18n import _

ORDINARY_DICE = (6, 10, 20, 4, 8, 12)  # The most common dice come first.


class DieReading(NamedTuple):
    """One real die whose faces are read in equal groups. Each group counts `worth` more than the one before."""

    sides: int
    groups: int
    worth: int

    def value(self, face: int) -> int:
        return (face - 1) // (self.sides // self.groups) * self.worth + (self.worth == 1)


def throwing_plan(sides: int, dice: tuple[int, ...] = ORDINARY_DICE) -> tuple[DieReading, ...] | None:
    """Choose one or two dice whose sum gives each number from 1 to `sides` equally often.

    A higher sum is thrown again.
    """
    readings = [(die, groups) for die in dice for groups in range(die, 1, -1) if die % groups == 0]
    plans: list[tuple[DieReading, ...]] = [(DieReading(die, groups, 1),) for die, groups in readings]
    plans += [
        (DieReading(die, groups, last), DieReading(last, last, 1))
        for (die, groups), last in product(readings, dice)
    ]

    def effort(parts: tuple[DieReading, ...]) -> float:
        """Rate a plan by the dice thrown on average, plus a little for each face that has to be converted."""
        reread = sum(part.sides for part in parts if part.groups < part.sides or part.worth > 1)
        return len(parts) * _highest_sum(parts) / sides + reread / 100

    return min((parts for parts in plans if _highest_sum(parts) >= sides), key=effort, default=None)


def _highest_sum(parts: tuple[DieReading, ...]) -> int:
    return prod(part.groups for part in parts)


def throwing_hint(sides: int) -> str:
    """Return the instructions for throwing a die with so many sides, or an empty text for an ordinary die."""
    if sides in ORDINARY_DICE:
        return ""
    if sides > 40:
        return _hint_by_digits(sides)
    plans = dict.fromkeys(parts for parts in (throwing_plan(sides), throwing_plan(sides, (6,))) if parts)
    return ("\n" + _("Or:") + " ").join(_hint_for_plan(parts, sides) for parts in plans)


def _hint_by_digits(sides: int) -> str:
    digits = len(str(sides - 1))
    text = _(
        "Throw {n} W10, one for each digit; {zeros} is {top}.", n=digits, zeros="0" * digits, top=10**digits
    )
    return text + _throw_again_text(sides, 10**digits)


def _hint_for_plan(parts: tuple[DieReading, ...], sides: int) -> str:
    first = parts[0]
    if first.groups == first.sides and len(parts) == 1:
        return _("Throw a W{n}.", n=first.sides) + _throw_again_text(sides, first.sides)
    width = first.sides // first.groups
    readings = ", ".join(
        f"{face}{f'–{face + width - 1}' if width > 1 else ''} → {first.value(face)}"
        for face in range(1, first.sides + 1, width)
    )
    if len(parts) == 1:
        text = _("Throw a W{n} ({readings}).", n=first.sides, readings=readings)
    else:
        text = _(
            "Throw a W{n} ({readings}) and add a W{m}.", n=first.sides, readings=readings, m=parts[1].sides
        )
    return text + _throw_again_text(sides, _highest_sum(parts))


def _throw_again_text(sides: int, highest: int) -> str:
    return " " + _("Above {n}, start again.", n=sides) if highest > sides else ""
