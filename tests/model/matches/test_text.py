from dataclasses import replace
from itertools import product

import pytest

from engine.dice import Dice
from engine.match.play import play_match
from engine.match.record import Event, Outcome, Play, Repair, RepairCode
from engine.match.rolls import Purpose
from engine.match.setup import MatchKind, MatchSetup, Side
from engine.players import Row
from model.matches.change_text import MatchDifference, match_differences
from model.matches.log_text import dice_log
from model.matches.text import event_text, player_names, repair_text, score_text
from resources.i18n import in_language
from tests.engine.match.scripted import RULES, Script, team, visitors

ROUGH = MatchSetup(
    MatchKind.CUP_REPLAY, team(V=[6], M=[4] * 5, hardness={"T": 4}), visitors(hardness={"T": 9})
)


def test_a_score_names_extra_time_the_shootout_and_the_lot():
    assert (score_text(2, 1), score_text(2, 2, True, (4, 3))) == ("2:1", "2:2 aet, 4:3 pens")
    with in_language("de"):
        assert score_text(2, 2, True, (4, 3)) == "2:2 n.V., 4:3 i.E."
        assert score_text(0, 0, True, (35, 35)) == "0:0 n.V., 35:35 i.E., Losentscheid"


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_repair_has_its_own_sentence_and_names_stay_text(language):
    with in_language(language):
        texts = {repair_text(Repair(fault, 1, Row.M, Row.V, 2), {1: "{row} <b>"}) for fault in RepairCode}
    assert len(texts) == len(RepairCode)
    assert any(text.startswith("{row} <b> ") for text in texts)


def test_a_corner_that_its_taker_scores_went_in_directly():
    corner, names = Event(3, 0, Side.HOME, Play.CORNER, Outcome.GOAL, 1, taker=2), {1: "Roth", 2: "Beck"}
    assert event_text(corner, names) == "Roth scores from a corner by Beck"
    assert event_text(replace(corner, taker=1), names) == "Roth scores directly from a corner"


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_kind_of_roll_and_event_is_worded(language):
    level = {"*/offside/*": 1, "shootout/home/9/kick/*": 1}
    scripts = [level, {"*/kind/*": 1, "*/keeper/*": 1}, {"*/card/[38]/*": 1, "time/*": 1}]
    worded = set()
    variant = RULES.model_copy(update={"cards_from_matrix": True, "direct_corner_die": 10})
    every_dice = [*map(Script, scripts), *(Dice(str(seed)) for seed in range(12))]
    for rules, dice in product((RULES, variant), every_dice):
        match, rolls = play_match(ROUGH, rules, dice)
        with in_language(language):
            texts = [f"{line.section} {line.text} {line.outcome}" for line in dice_log(ROUGH, rolls)]
            texts += [event_text(event, player_names(ROUGH)) for event in match.events]
        assert not [text for text in texts if "None" in text or "unknown" in text or "unbekannt" in text]
        worded |= {roll.purpose for roll in rolls}
    assert worded == set(Purpose)


def test_the_log_says_what_is_decided():
    setup = MatchSetup(MatchKind.LEAGUE, team(), visitors(T=[7]))
    script = Script({"both/*": 1, "*/kind/*": 1})
    log = dice_log(setup, play_match(setup, RULES, script, {"home/M/1/keeper/W16": 9})[1])
    [line] = [line for line in log if line.by_hand]
    assert line.text == "Corner for Nordstern: keeper Player 101 saves on 1–9 of a W16"
    assert (line.section, line.value_text, line.outcome) == (
        "90′ Nordstern · Midfield 1",
        "9 by hand",
        "Saved",
    )


def test_a_managers_log_is_the_same_whatever_the_other_clubs_figures():
    def log(away, viewer):
        setup = MatchSetup(MatchKind.LEAGUE, team(S=[9, 9, 9]), away)
        return dice_log(setup, play_match(setup, RULES, Script({"away/*/shooter/106/*": 1}))[1], viewer)

    one = visitors(T=[3], A=[5], V=[6, 6, 6], M=[7, 8, 9], hardness={"V": 2})
    other = visitors(T=[8], A=[4], V=[7, 7, 6], M=[6, 7, 9], hardness={"V": 1, "M": 1})
    assert log(one, Side.HOME) == log(other, Side.HOME)
    assert log(one, None) != log(other, None)
    assert any("Player 1 saves on 1–7" in line.text for line in log(one, Side.HOME))


def test_differences_name_the_result_the_cause_and_the_events():
    setups = [MatchSetup(MatchKind.LEAGUE, team(home=home), visitors()) for home in ({}, {"M": 2})]
    before, after = ((setup, play_match(setup, RULES, Script({"*-lot/*": 1}))[0]) for setup in setups)
    found = match_differences(before, after)
    assert found[:2] == [
        MatchDifference("", "Result", "0:1", "1:0"),
        MatchDifference("Nordstern", "Home advantage", "–", "M 2"),
    ]
    assert MatchDifference("Südwind", "Minute 90", "Player 106 scores", "–") in found
    assert match_differences(after, after) == []
