import pytest

from engine.club.new_squad import Breach, check_new_squad, new_squad, squad_cost
from engine.dice import Dice
from engine.rules import Rules
from tests.engine.club.squads import squad

NAMES = [f"Name {number}" for number in range(40)]


@pytest.mark.parametrize("rules", [Rules(), Rules(new_squad_size=15, new_squad_talents=0, new_squad_wp=101)])
def test_a_generated_squad_spends_the_whole_budget_legally(rules):
    squads = {new_squad(NAMES, rules, Dice(str(seed))) for seed in range(20)}
    assert len(squads) > 10
    for players in squads:
        assert check_new_squad(players, rules) == []
        assert squad_cost(players, rules) == rules.new_squad_wp


def test_the_check_returns_every_fault():
    typed = squad("A I 10, V II 9, VM I 10, S I 12, M I 10, V nT 0, M nT 0, S nT 0, S nT 0")
    faults = check_new_squad(typed, Rules())
    assert {fault.code for fault in faults} == set(Breach)
    assert [(fault.found, fault.allowed) for fault in faults if fault.code == Breach.BUDGET] == [(61, 60)]
