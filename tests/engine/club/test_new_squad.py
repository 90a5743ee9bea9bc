import pytest

from engine.club.new_squad import SquadFault, SquadFaultCode, check_new_squad, new_squad, squad_cost
from engine.dice import Dice
from engine.players import Row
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
    assert {fault.code for fault in faults} == set(SquadFaultCode) - {SquadFaultCode.SPECIAL}
    assert faults == [
        SquadFault(SquadFaultCode.SIZE, 9, 11),
        SquadFault(SquadFaultCode.TALENTS, 4, 3),
        SquadFault(SquadFaultCode.BUDGET, 61, 60),
        SquadFault(SquadFaultCode.NO_KEEPER),
        SquadFault(SquadFaultCode.AGE, player=typed[1]),
        SquadFault(SquadFaultCode.ROWS, player=typed[2]),
        SquadFault(SquadFaultCode.LEVEL, 12, 10, typed[3]),
    ]


def test_a_generated_squad_is_numbered_by_row_and_strength_and_has_three_talents():
    players = new_squad(NAMES, Rules(), Dice("y"))
    assert [(player.id, player.name) for player in players] == list(enumerate(NAMES[:11], 1))
    assert list(players) == sorted(players, key=lambda player: (list(Row).index(player.rows), -player.level))
    assert sorted(player.rows for player in players if player.is_new_talent) == ["M", "S", "V"]


@pytest.mark.parametrize(("budget", "levels"), [(13, {1}), (500, {10})])
def test_every_generated_player_gets_a_level_and_none_gets_more_than_ten(budget, levels):
    players = new_squad(NAMES, Rules(new_squad_wp=budget, new_squad_talents=0), Dice("x"))
    assert {player.level for player in players} == levels
