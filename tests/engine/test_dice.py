from collections import Counter

import pytest

from engine.arithmetic import rounded
from engine.dice import Dice, derive_seed


def test_a_roll_is_the_same_on_every_machine():
    dice = Dice(derive_seed(1, "match"))
    assert [dice.roll(f"home/S/{n}/keeper/W16", 16) for n in range(1, 9)] == [14, 4, 15, 14, 9, 8, 1, 8]


def test_every_face_comes_up_about_equally_often():
    faces = Counter(Dice("fair").roll(str(n), 6) for n in range(6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in faces.values())


def test_a_lot_keeps_its_order_when_one_drops_out():
    drawn = Dice("hat").shuffled("cup", range(20))
    assert drawn != sorted(drawn)
    assert Dice("hat").shuffled("cup", range(1, 20)) == [club for club in drawn if club]


@pytest.mark.parametrize(
    ("numerator", "denominator", "expected"), [(1, 2, 1), (5, 2, 3), (9, 4, 2), (0, 3, 0)]
)
def test_halves_round_up(numerator, denominator, expected):
    assert rounded(numerator, denominator) == expected
