from dataclasses import asdict

import pytest
from PySide6.QtCore import Qt

from engine.match.setup import Side
from engine.players import Row
from gui.screens.what_if import odds_view
from model.competitions.fixtures import round_fixtures
from model.league.calendar import open_round
from model.league.rule_sets import with_values
from model.league.settings import current_rules, set_rules
from model.matches.records import played_match
from model.odds.from_played import recorded_fixtures
from model.odds.match_file import read_match_file
from tests.engine.odds.samples import CASES, EXPECTED
from tests.gui.cells import cell_texts


@pytest.fixture(autouse=True)
def _few_ties(monkeypatch):
    monkeypatch.setattr(odds_view, "TIES", (10, 30))


@pytest.fixture
def played(make_league):
    league = make_league(4, rounds=1)
    return league, recorded_fixtures(league, 1)[-1]


def _type(gui, field, text):
    field.selectAll()
    gui.qtbot.keyClicks(field, text)


def test_the_odds_follow_the_typing_without_a_league(gui):
    screen = gui.go("what-if")
    screen.drop_files([CASES / "plain.json"])
    assert [figure.text() for figure in screen.odds_view.figures] == ["63.2%", "30.8%", "6.0%"]
    home = screen.editors[Side.HOME]
    assert (home.values[Row.M].text(), home.chances[Row.M].text()) == ("24", "4")
    _type(gui, home.levels[Row.S], "10+10+10")
    assert screen.odds_view.odds.home_win > EXPECTED["plain"]["home_win"] + 0.1
    assert not screen.odds_view.knock_out.isVisible()
    assert not screen.take_button.isVisible()


def test_a_typing_error_is_named_and_the_old_odds_are_cleared(gui):
    screen = gui.go("what-if")
    away = screen.editors[Side.AWAY]
    _type(gui, away.levels[Row.V], "7 <b>")
    assert away.remarks.text() == 'V: "<b>" is no level from 0 to 99.'
    assert (screen.odds_view.figures[0].text(), screen.save_button.isEnabled()) == ("–", False)
    _type(gui, away.levels[Row.V], "7 7")
    assert away.remarks.text() == "One player is missing."
    assert screen.odds_view.odds is not None


def test_going_through_is_simulated_and_labelled_so(gui):
    screen = gui.go("what-if")
    screen.drop_files([CASES / "cup.json"])
    gui.qtbot.waitUntil(lambda: "30 played ties" in screen.odds_view.sample.toolTip())
    assert screen.odds_view.sample.text().startswith("Simulated")
    assert screen.odds_view.through.text().endswith("to go through: Home side")
    screen.editors[Side.HOME].hardness[Row.V].stepUp()
    assert screen.odds_view.through.text() == "Who goes through?"


def test_a_played_match_comes_with_its_own_odds_and_rules(gui, played):
    league, fixture = played
    set_rules(league, with_values(current_rules(league), {"keeper_bonus": 0, "open_keeper_die": 10}))
    screen = gui.open(league, "what-if", fixture.id)
    assert asdict(screen.odds_view.odds) == pytest.approx(
        asdict(played_match(league, fixture.id).odds), abs=1e-6
    )
    assert screen.editors[Side.AWAY].name.text() == fixture.away.name
    assert screen.odds_view.change.text() == ""
    screen.rule_set.setCurrentText("The league's rules")
    assert screen.odds_view.change.text().startswith("As played")
    assert ["Keeper", "Open play", "0", "10", "20"] in [
        line[:5] for line in cell_texts(screen.stopping.table)
    ]


def test_coming_back_keeps_the_edits(gui, played):
    league, fixture = played
    screen = gui.open(league, "what-if", fixture.id)
    _type(gui, screen.editors[Side.HOME].levels[Row.T], "17")
    gui.go("rules")
    gui.context.back()
    assert screen.editors[Side.HOME].levels[Row.T].text() == "17"


def test_an_unplayed_order_cannot_be_taken_over(gui, make_league):
    league = make_league(4, rounds=1, orders=True)
    coming = round_fixtures(league, open_round(league).id)[0]
    screen = gui.open(league, "what-if", coming.id)
    assert gui.refusals == ["Only the line-ups of a played match can be taken over."]
    offered = []
    gui.dialogs.expect(lambda picker: offered.extend(picker.table.rows))
    screen.take_button.click()
    assert {fixture.round for fixture in offered} == {1}


def test_one_side_of_a_played_match_can_meet_any_other(gui, played):
    league, fixture = played
    screen = gui.open(league, "what-if")
    visitors = screen.pairing().away

    def choose(picker):
        picker.table.select(lambda row: row.id == fixture.id)
        picker.what.setCurrentText("Its visitors, at home")
        gui.qtbot.keyClick(picker.table, Qt.Key.Key_Return)

    gui.dialogs.expect(choose)
    screen.take_button.click()
    assert screen.editors[Side.HOME].name.text() == fixture.away.name
    assert screen.pairing().home.home == {Row.V: 2, Row.M: 2, Row.S: 2}
    assert screen.pairing().away == visitors


def test_swapping_leaves_the_home_advantage_at_home(gui):
    screen = gui.go("what-if")
    before = screen.pairing()
    screen.swap_button.click()
    after = screen.pairing()
    assert (after.home.levels, after.away.levels) == (before.away.levels, before.home.levels)
    assert (sum(after.home.home.values()), after.away.home) == (6, {})


def test_a_saved_match_is_the_one_that_was_opened(gui, tmp_path):
    screen = gui.go("what-if")
    gui.dialogs.choose_file(CASES / "classic-1.json")
    screen.open_button.click()
    assert screen.rule_set.currentText() == "Classic United"
    gui.dialogs.choose_file(tmp_path / "mine.json")
    screen.save_button.click()
    assert read_match_file(tmp_path / "mine.json") == read_match_file(CASES / "classic-1.json")


def test_the_stopping_table_is_weighted_for_the_chosen_hardness(gui):
    gui.go("what-if")
    stopping = gui.prefer(language="de", theme="dark").stopping
    assert cell_texts(stopping.table)[3][-1] == "72"
    stopping.hardness.setValue(10)
    assert cell_texts(stopping.table)[3][-1] == "70"
    assert not gui.window.grab().isNull()
