from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.dice import Dice
from engine.formulas import LARGEST_RESULT, FormulaError, FormulaFault, evaluate_formula


def value(formula, seed="x"):
    return evaluate_formula(formula, {"cash": 1402, "tier": 2}, Dice(seed))


@pytest.mark.parametrize(
    ("formula", "result"),
    [
        ("50", 50),
        ("max(0, cash - 1000) / 4", 101),
        ("2.5", 3),
        ("-2.5", -2),
        ("round(0.5) + round(1.5)", 3),
        ("100 if 0.1 + 0.2 == 0.3 else 0", 100),
        ("min(cash, 7,\n 9) // 2", 3),
        ("10 * (tier == 2) + (1 < tier < 2) + (not tier)", 10),
        ("5 if tier > 1 and cash >= 1402 or 1 / 0 else 6", 5),
        ("tier ** 10 + 8 * tier ** -2", 1026),
        ("0.125 * 8", 1),
    ],
)
def test_a_formula_is_exact_and_rounds_halves_up(formula, result):
    assert value(formula) == result


def test_each_die_is_a_keyed_roll_of_its_own():
    assert {value("die(6)", str(seed)) for seed in range(60)} == {1, 2, 3, 4, 5, 6}
    assert value("die(1000)") == value("die(1000)") == Dice("x").roll("die/1", 1000)
    assert value("die(1000) - die(1000)") != 0


@pytest.mark.parametrize(
    ("formula", "fault", "part"),
    [
        ("1+" * 200 + "1", FormulaFault.TOO_LONG, ""),
        ("-" * 200 + "1", FormulaFault.TOO_LONG, ""),
        ("cash * 10%", FormulaFault.SYNTAX, "cash * 10%"),
        ("cash = 3", FormulaFault.SYNTAX, "= 3"),
        ("max(0, cash * 0,5)", FormulaFault.AMBIGUOUS_NUMBER, "0,5"),
        ("cash - 1.000", FormulaFault.AMBIGUOUS_NUMBER, "1.000"),
        ("10 % cash", FormulaFault.NOT_ALLOWED, "10 % cash"),
        ("cash ^ 2", FormulaFault.NOT_ALLOWED, "cash ^ 2"),
        ("1 if 1 else cash.real", FormulaFault.NOT_ALLOWED, "cash.real"),
        ("'a' * 9", FormulaFault.NOT_ALLOWED, "'a'"),
        ("1e999", FormulaFault.NOT_ALLOWED, "1e999"),
        ("max(1, 2, key=min)", FormulaFault.NOT_ALLOWED, "max(1, 2, key=min)"),
        ("5 # + 3", FormulaFault.NOT_ALLOWED, "#"),
        ("1 if 1 else csh", FormulaFault.UNKNOWN_NAME, "csh"),
        ("open(1)", FormulaFault.UNKNOWN_NAME, "open"),
        ("max", FormulaFault.UNKNOWN_NAME, "max"),
        ("round(cash, 2)", FormulaFault.ARGUMENTS, "round(cash, 2)"),
        ("1 / (tier - 2)", FormulaFault.DIVISION_BY_ZERO, ""),
        ("9 ** 9 ** 9", FormulaFault.POWER, ""),
        ("2 ** 0.5", FormulaFault.POWER, ""),
        ("((9 ** 9) ** 9) ** 9", FormulaFault.TOO_LARGE, ""),
        ("1000000001", FormulaFault.TOO_LARGE, ""),
        ("die(0)", FormulaFault.DIE, ""),
    ],
)
def test_a_wrong_or_costly_formula_says_what_is_wrong_and_where(formula, fault, part):
    with pytest.raises(FormulaError) as raised:
        value(formula)
    assert (raised.value.fault, raised.value.part) == (fault, part)


SIGNS = "cash tier 0 7 2.5 ( ) , + - * / // ** < == if else and not min( die( round( . [ ] ' ² \0"


@settings(max_examples=400)
@given(st.lists(st.sampled_from(SIGNS.split()), max_size=9))
def test_any_text_gives_a_whole_number_or_a_formula_error(words):
    with suppress(FormulaError):
        result = value(" ".join(words))
        assert type(result) is int
        assert abs(result) <= LARGEST_RESULT
