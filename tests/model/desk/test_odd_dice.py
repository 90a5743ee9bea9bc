from collections import Counter
from itertools import product

import pytest

from model.desk.odd_dice import ORDINARY_DICE, throwing_hint, throwing_plan


@pytest.mark.parametrize(("dice", "largest"), [(ORDINARY_DICE, 40), ((6,), 36)])
def test_every_plan_gives_each_number_equally_often(dice, largest):
    for sides in range(2, largest + 1):
        parts = throwing_plan(sides, dice)
        throws = product(*(range(1, part.sides + 1) for part in parts))
        totals = Counter(
            sum(part.value(face) for part, face in zip(parts, faces, strict=True)) for faces in throws
        )
        assert min(totals) == 1
        assert len({totals[number] for number in range(1, sides + 1)}) == 1


@pytest.mark.parametrize(
    ("sides", "hint"),
    [
        (20, ""),
        (
            18,
            "Throw a W20. Above 18, start again.\nOr: Throw a W6 (1–2 → 0, 3–4 → 6, 5–6 → 12) and add a W6.",
        ),
        (40, "Throw a W4 (1 → 0, 2 → 10, 3 → 20, 4 → 30) and add a W10."),
        (90, "Throw 2 W10, one for each digit; 00 is 100. Above 90, start again."),
        (10000, "Throw 4 W10, one for each digit; 0000 is 10000."),
    ],
)
def test_odd_dice_come_with_a_hint(sides, hint):
    assert throwing_hint(sides) == hint
