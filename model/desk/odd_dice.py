"""Explains how to throw an unusual die, such as a W18, fairly with ordinary dice."""

from itertools import product
from math import prod
from typing import NamedTuple

from resources.i18n import _

ORDINARY = (6, 10, 20, 4, 8, 12)  # The most common dice come first.


class Part(NamedTuple):
    """One real die whose faces are read in equal groups. Each group counts `worth` more than the one before."""

    sides: int
    groups: int
    worth: int

    def value(self, face: int) -> int:
        return (face - 1) // (self.sides // self.groups) * self.worth + (self.worth == 1)


def plan(sides: int, dice: tuple[int, ...] = ORDINARY) -> tuple[Part, ...] | None:
    """Choose one or two dice whose sum gives each number from 1 to `sides` equally often.

    A higher sum is thrown again.
    """
    readings = [(die, groups) for die in dice for groups in range(die, 1, -1) if die % groups == 0]
    plans: list[tuple[Part, ...]] = [(Part(die, groups, 1),) for die, groups in readings]
    plans += [
        (Part(die, groups, last), Part(last, last, 1)) for (die, groups), last in product(readings, dice)
    ]

    def bother(parts: tuple[Part, ...]) -> float:
        """Rate a plan by the dice thrown on average, plus a little for each face that has to be converted."""
        reread = sum(part.sides for part in parts if part.groups < part.sides or part.worth > 1)
        return len(parts) * _reach(parts) / sides + reread / 100

    return min((parts for parts in plans if _reach(parts) >= sides), key=bother, default=None)


def _reach(parts: tuple[Part, ...]) -> int:
    return prod(part.groups for part in parts)


def throwing_hint(sides: int) -> str:
    """Return the instructions for throwing a die with so many sides, or an empty text for an ordinary die."""
    if sides in ORDINARY:
        return ""
    if sides > 40:
        return _digits(sides)
    plans = dict.fromkeys(parts for parts in (plan(sides), plan(sides, (6,))) if parts)
    return ("\n" + _("Or:") + " ").join(_worded(parts, sides) for parts in plans)


def _digits(sides: int) -> str:
    digits = len(str(sides - 1))
    text = _(
        "Throw {n} W10, one for each digit; {zeros} is {top}.", n=digits, zeros="0" * digits, top=10**digits
    )
    return text + _again(sides, 10**digits)


def _worded(parts: tuple[Part, ...], sides: int) -> str:
    first = parts[0]
    if first.groups == first.sides and len(parts) == 1:
        return _("Throw a W{n}.", n=first.sides) + _again(sides, first.sides)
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
    return text + _again(sides, _reach(parts))


def _again(sides: int, reach: int) -> str:
    return " " + _("Above {n}, start again.", n=sides) if reach > sides else ""
