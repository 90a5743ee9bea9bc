import pytest

from engine.dice import Dice
from engine.rules.formulas import FORMULA_EXAMPLES
from model.errors import Refusal
from model.league.formulas import VALUE_MEANINGS, formula_result
from model.league.rule_sets import load_rules, rules_from_toml, rules_to_toml


def test_a_formula_is_set_like_any_rule_and_survives_a_rule_file():
    rules = load_rules("united", {"win_premium": "50", "wealth_tax": " max(0,  cash - 1000) / 4"})
    assert (rules.win_premium, rules.wealth_tax) == ("50", "max(0, cash - 1000) / 4")
    assert rules_from_toml(rules_to_toml(rules)) == rules
    assert rules_from_toml("draw_premium = 20").draw_premium == "20"


def test_a_formula_is_tried_when_it_is_set():
    with pytest.raises(
        Refusal, match=r'wealth_tax: This formula knows no "csh".*squad_value.*Did you mean cash\?'
    ):
        load_rules("united", {"wealth_tax": "csh / 4"})


def test_a_formula_that_fails_later_names_itself_and_the_club():
    rules, values = load_rules("united", {"wealth_tax": "1000 / cash"}), FORMULA_EXAMPLES["wealth_tax"]
    assert formula_result(rules, "wealth_tax", {**values, "cash": 8}, Dice(""), "Aue") == 125
    with pytest.raises(
        Refusal, match=r"wealth_tax = 1000 / cash fails for Aue\. The formula divides by zero"
    ):
        formula_result(rules, "wealth_tax", {**values, "cash": 0}, Dice(""), "Aue")


def test_every_value_has_its_meaning():
    assert set(VALUE_MEANINGS) == {name for values in FORMULA_EXAMPLES.values() for name in values}
