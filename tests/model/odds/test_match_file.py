import json
from dataclasses import replace

import pytest

from engine.match.setup import Ending, FirstLeg
from engine.players import Row
from model.errors import Refusal
from model.league.rule_sets import load_rules
from model.odds.match_file import match_file_text, read_match_file
from model.odds.team_sheets import parse_levels
from tests.engine.odds.samples import CASES


def _written(tmp_path, place, value):
    match = target = json.loads((CASES / "plain.json").read_text())
    *parents, key = place.split(".")
    for parent in parents:
        target = target[parent]
    target[key] = value
    path = tmp_path / "match.json"
    path.write_text(json.dumps(match))
    return path


@pytest.mark.parametrize(
    ("place", "value", "message"),
    [
        ("kind", "friendly", 'kind cannot be "friendly": it takes one of league, cup'),
        ("kind", [], "kind cannot be []"),
        ("neutral", 1, "neutral cannot be 1"),
        ("ending", "golden goal", "it takes one of draw, replay, shootout"),
        ("ending", "draw", "only a cup match"),
        ("first_leg", {"home": 1}, "first_leg.away cannot be null"),
        ("first_leg", [1, 0], "first_leg cannot be [1, 0]"),
        ("rules", "unitd", "Did you mean united?"),
        ("rules", None, "rules cannot be null"),
        ("set", {"red_rat": 1}, "Did you mean red_rate?"),
        ("set", 3, "set cannot be 3"),
        ("away", [], "away cannot be []"),
        ("home.hardnes", {}, "Did you mean hardness?"),
        ("home.V", [7, "7"], 'home.V cannot be [7, "7"]: it takes a list of levels'),
        ("home.V", [7, -1], "home.V cannot be"),
        ("home.V", [7, 6.5], "home.V cannot be"),
        ("home.V", [7, True], "home.V cannot be"),
        ("home.V", [7, float("nan")], "home.V cannot be"),
        ("home.T", 8, "home.T cannot be 8"),
        ("home.T", [8, 8], "home: T takes one player at most."),
        ("away.S", [9] * 5, "away: 13 players are named, but a side has 11."),
        ("away.hardness", {"V": 6, "M": 5}, "away: Hardness is 11, but the rules allow 10."),
        ("away.hardness", {"V": -1}, "away.hardness.V cannot be -1"),
        ("away.hardness", {"v": 1}, "Did you mean V?"),
        ("home.home", {"T": 2}, "not to T"),
        ("home", {"V": [5], "hardness": {"A": 2}}, "home: A has points but no player."),
    ],
)
def test_a_fault_is_refused_with_its_place(tmp_path, place, value, message):
    path = _written(tmp_path, place, value)
    with pytest.raises(Refusal) as refusal:
        read_match_file(path)
    assert message in str(refusal.value)
    assert all(reason.startswith(f"{path}: ") for reason in refusal.value.reasons)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: this is no JSON"),
        ('{\n"home": {},\n}', "this is no JSON"),
        ("[]", 'an object with "home" and "away"'),
        ('{"home": {}}', 'an object with "home" and "away"'),
        ('{"home": {"V": [1], "V": [2]}, "away": {}}', '"V" is given twice'),
        ("[" * 9000, "no match file"),
    ],
    ids=["empty", "comma", "list", "one side", "twice", "deep"],
)
def test_what_is_no_match_file_is_refused(tmp_path, text, message):
    (tmp_path / "m.json").write_text(text)
    with pytest.raises(Refusal, match=message):
        read_match_file(tmp_path / "m.json")


def test_a_rule_file_is_found_beside_the_match_file(tmp_path):
    (tmp_path / "house.toml").write_text("keeper_bonus = 4")
    assert read_match_file(_written(tmp_path, "rules", "house.toml"))[1].keeper_bonus == 4


def test_a_written_match_file_carries_its_house_rules(tmp_path):
    pairing = read_match_file(CASES / "cup.json")[0]
    pairing = replace(pairing, neutral=True, away=replace(pairing.away, bonuses={Row.M: -2}))
    rules = load_rules("united", {"keeper_bonus": "1", "tiebreakers": "goal_ratio"})
    (tmp_path / "m.json").write_text(match_file_text(pairing, rules), encoding="utf-16")
    assert read_match_file(tmp_path / "m.json") == (pairing, rules)


@pytest.mark.parametrize(("ending", "leg"), [(Ending.DRAW, None), (Ending.SHOOTOUT, FirstLeg(0, 2, True))])
def test_a_written_match_file_keeps_the_leg_of_a_tie(tmp_path, ending, leg):
    pairing, rules = read_match_file(CASES / "cup.json")
    pairing = replace(pairing, ending=ending, first_leg=leg)
    (tmp_path / "m.json").write_text(match_file_text(pairing, rules), encoding="utf-8")
    assert read_match_file(tmp_path / "m.json") == (pairing, rules)


def test_levels_are_typed_with_spaces_commas_or_plus_signs():
    assert parse_levels(" 8+10, 0  7;") == (8, 10, 0, 7)
    with pytest.raises(Refusal, match='"877" is no level'):
        parse_levels("9 877")
