import pytest

from engine.rules import Rules
from model.errors import Refusal
from model.league.rule_sets import (
    RULE_SETS,
    export_rules,
    load_rules,
    parse_overrides,
    rules_from_toml,
    rules_to_toml,
    with_values,
)
from model.league.rule_text import CHOICES, GROUPS, all_settings, changed_settings, value_text
from resources.i18n import in_language


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("name", RULE_SETS)
def test_an_exported_rule_set_is_imported_unchanged(name, language, tmp_path):
    rules = load_rules(name, {"points_for_win": "3", "tiebreakers": "head_to_head,goal_ratio"})
    with in_language(language):
        export_rules(rules, tmp_path / "Hausregeln.toml")
    assert load_rules(tmp_path / "Hausregeln.toml") == rules


def test_an_export_explains_each_setting_with_its_mark():
    text = rules_to_toml(Rules())
    assert "# S3 [U] Points for a win." in text
    assert all(f"\n{setting.key} = " in text for setting in all_settings())


def test_a_file_needs_only_what_differs():
    changed = changed_settings(rules_from_toml("points_for_win = 3"), Rules())
    assert [setting.key for setting in changed] == ["points_for_win"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_by_notepad_is_read(encoding, tmp_path):
    path = tmp_path / "rules.toml"
    path.write_bytes("# Hausregeln für Köln\r\npoints_for_win = 3\r\n".encode(encoding))
    assert load_rules(str(path)).points_for_win == 3


def test_typed_values_become_numbers_switches_and_lists():
    typed = [
        "points_for_win = 3",
        "relegation_goals_first=yes",
        "tiebreakers=goal_ratio, goals_for",
        "money=off",
    ]
    rules = load_rules("hyper-united", parse_overrides(typed))
    assert (rules.points_for_win, rules.relegation_goals_first, rules.money) == (3, True, "off")
    assert rules.tiebreakers == ("goal_ratio", "goals_for")
    assert load_rules("united", {"tiebreakers": ""}).tiebreakers == ()


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("points_for_wn", "3", 'no setting "points_for_wn". Did you mean points_for_win?'),
        ("points_for_win", "11", 'points_for_win cannot be "11": it takes a whole number from 1 to 10.'),
        ("points_for_win", "2.5", 'points_for_win cannot be "2.5"'),
        ("points_for_win", True, 'points_for_win cannot be "true"'),
        ("points_for_win", {"a": 1}, "points_for_win cannot be"),
        ("relegation_goals_first", "maybe", "it takes true or false"),
        ("money", "automatik", "Did you mean automatic?"),
        ("tiebreakers", "goals_for,goal_rato", "Did you mean goal_ratio?"),
        ("tiebreakers", 7, 'tiebreakers cannot be "7"'),
    ],
)
def test_a_wrong_setting_is_named_with_what_it_takes(key, value, message):
    with pytest.raises(Refusal) as refusal:
        with_values(Rules(), {key: value})
    assert message in str(refusal.value)
    assert refusal.value.keys == {key}


def test_all_faults_of_a_file_are_listed_with_its_name(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text("points_for_win = 0\ncolour = 'red'\n")
    with pytest.raises(Refusal) as refusal:
        load_rules(path)
    assert [reason.startswith(f"{path}: ") for reason in refusal.value.reasons] == [True, True]


def test_broken_toml_is_refused_with_its_line():
    with pytest.raises(Refusal, match="line 2"):
        rules_from_toml("income = 5\npoints_for_win: 3\n")


def test_an_unknown_rule_set_gets_a_suggestion():
    with pytest.raises(Refusal, match=r"Did you mean hyper-united\?"):
        load_rules("hyperunited")


def test_a_folder_is_neither_read_nor_written(tmp_path):
    with pytest.raises(Refusal, match="Cannot read"):
        load_rules(tmp_path)
    with pytest.raises(Refusal, match="cannot be written: it is a folder"):
        export_rules(Rules(), tmp_path)


def test_an_override_needs_an_equals_sign():
    with pytest.raises(Refusal, match="KEY=VALUE"):
        parse_overrides(["points_for_win"])


def test_every_setting_can_be_shown_and_entered():
    for setting in all_settings():
        assert setting.group in GROUPS
        assert set(setting.choices) <= set(CHOICES), setting.key
        assert setting.shape != "number" or None not in (setting.low, setting.high), setting.key


def test_values_are_worded():
    assert value_text(("goal_ratio", "goals_for")) == "Goal ratio, Goals scored"
    assert [value_text(value) for value in (True, 1, ())] == ["Yes", "1", "None"]
