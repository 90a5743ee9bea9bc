import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from gui.screens.desk.screen import DeskScreen
from gui.screens.match.page import MatchPage
from model.clubs.squads import player_view
from model.competitions.fixtures import fixture_view, season_fixtures
from model.desk.position import DeskMove
from model.matches.evaluate import evaluate_match
from model.matches.records import match_rolls, played_match
from model.report_data.club_articles import set_club_article
from model.report_data.german_articles import ClubArticle
from resources.i18n import set_language
from tests.gui.cells import cell_texts
from tests.model.desk.matches import cup_replay, due, first_fixture, visitors_miss


@pytest.fixture
def fixture(league):
    return first_fixture(league)


@pytest.fixture
def desk(gui, league, fixture):
    return gui.open(league, "desk", fixture.id)


def press(gui, key, text=""):
    """Type the text and press the key on the widget that has the focus."""
    gui.qtbot.keyClicks(QApplication.focusWidget(), text)
    gui.qtbot.keyClick(QApplication.focusWidget(), key)


def test_a_cup_replay_is_played_through_to_a_hoeness_flag_by_typing_dice(gui, league):
    replay = cup_replay(league)
    desk = gui.open(league, "desk", replay.id)
    press(gui, Qt.Key.Key_Space)
    while roll := due(league, replay):
        assert f"W{roll.sides}" in desk.card.question.text()
        press(gui, Qt.Key.Key_Return, str(visitors_miss(roll)))
    assert desk.tabs.currentWidget() is desk.shootout
    assert desk.card.question.text().endswith("0:0 aet, 3:0 pens")
    assert [line[2].endswith("Wide") for line in cell_texts(desk.shootout.table)[:4]] == [
        True,
        True,
        True,
        False,
    ]
    assert "will never take a penalty again" in desk.shootout.verdict.text()

    press(gui, Qt.Key.Key_Return)
    shootout = played_match(league, replay.id).match.shootout
    assert shootout.hoeness.player == shootout.kicks[-1].player
    assert player_view(league, shootout.hoeness.player).player.hoeness
    page = gui.window.current
    assert isinstance(page, MatchPage)
    assert "will never take a penalty again" in page.notice.text()
    page.tabs.setCurrentIndex(1)
    assert cell_texts(page.tabs.currentWidget().findChild(type(desk.shootout)).table)[2][2].endswith(
        "Wide Hoeneß"
    )
    assert gui.refusals == []


@pytest.mark.parametrize("text", ["101", "0", "-3", "six", "²"])
def test_what_the_die_cannot_show_is_refused_beside_the_field(gui, league, fixture, desk, text):
    press(gui, Qt.Key.Key_Space)
    roll = due(league, fixture)
    desk.card.field.setText(text)
    press(gui, Qt.Key.Key_Return)
    assert text in desk.card.hint.text()
    assert (due(league, fixture), desk.card.field.selectedText()) == (roll, text)


def test_two_zeros_on_percentile_dice_are_a_hundred(gui, league, fixture, desk):
    for box in desk.kinds.boxes.values():
        box.setChecked(False)
    while due(league, fixture).sides != 100:
        press(gui, Qt.Key.Key_P)
    press(gui, Qt.Key.Key_Return, "00")
    assert desk.recent.toPlainText().startswith("100 by hand → ")


def test_single_keys_roll_on_and_step_back(gui, league, fixture, desk):
    first = desk.card.question.text()
    press(gui, Qt.Key.Key_Space)
    shot = desk.card.question.text()
    press(gui, Qt.Key.Key_Return, "1")
    assert "→ 1" in desk.latest.text()
    press(gui, Qt.Key.Key_Backspace)
    assert (desk.card.question.text(), desk.card.roll_button.text()) == (shot, "Keep 1")
    press(gui, Qt.Key.Key_C)
    assert desk.timeline.table.rows
    press(gui, Qt.Key.Key_E)
    assert desk.card.roll_button.text() == "Enter the result"
    press(gui, Qt.Key.Key_Home)
    assert (desk.card.question.text(), desk.timeline.table.rows) == (first, [])


def test_undo_takes_back_the_whole_run_of_rolls(gui, league, fixture, desk):
    roll = due(league, fixture)
    press(gui, Qt.Key.Key_Space)
    press(gui, Qt.Key.Key_Return, "1")
    gui.qtbot.keyClick(desk.card.field, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    gui.settle()
    assert due(league, fixture) == roll


def test_a_match_is_marked_and_finished_by_mouse_alone(gui, league, fixture, desk):
    desk.marked.click()
    assert fixture_view(league, fixture.id).on_desk
    for control in (desk.card.roll_button, desk.moves[DeskMove.END], desk.card.roll_button):
        gui.qtbot.mouseClick(control, Qt.MouseButton.LeftButton)
    assert fixture_view(league, fixture.id).result.source == "played"


def test_the_chosen_kinds_are_remembered(gui, league, fixture, desk):
    desk.kinds.boxes["shots"].click()
    desk.kinds.boxes["chances"].click()
    assert DeskScreen(gui.context).kinds.chosen == ["shootout", "chances"]
    desk.card.roll_button.click()
    assert due(league, fixture).purpose == "kind"


def test_a_played_match_is_replayed_without_changing_the_league(gui, league, fixture):
    evaluate_match(league, fixture.id)
    desk = gui.open(league, "desk", fixture.id)
    assert desk.scoreboard.score.text() == "0 : 0"
    press(gui, Qt.Key.Key_Return, "1")
    press(gui, Qt.Key.Key_E)
    match = played_match(league, fixture.id).match
    assert desk.scoreboard.score.text() == f"{match.home.goals} : {match.away.goals}"
    shown = [int(line.split()[0]) for line in desk.recent.toPlainText().splitlines()[::2]]
    assert shown[::-1] == [roll.value for roll in match_rolls(league, fixture.id)]
    assert league.undo_name() == "Evaluate match"


def test_a_match_of_a_later_round_says_why_it_cannot_be_rolled(gui, league):
    desk = gui.open(league, "desk", season_fixtures(league)[-1].id)
    assert "not open yet" in desk.obstacle.text.text()
    assert not desk.card.isVisible()


def test_a_jump_reports_goals_and_not_the_roll_it_began_with(gui, league, fixture, desk):
    press(gui, Qt.Key.Key_E)
    assert "scores" in desk.latest.text()
    assert "→" not in desk.latest.text()


def test_in_german_the_desk_gives_a_club_its_article(gui, league, fixture):
    for club in (fixture.home, fixture.away):
        set_club_article(league, club.id, ClubArticle.FEMININE)
    desk = gui.open(league, "desk", fixture.id)
    set_language("de")
    press(gui, Qt.Key.Key_Space)
    desk.moves[DeskMove.PHASE].click()
    desk.moves[DeskMove.PHASE].click()
    text = desk.recent.toPlainText()
    assert re.search(f"(für die|von der) ({fixture.home.name}|{fixture.away.name})", text)
    assert not re.search(f"(für|von) ({fixture.home.name}|{fixture.away.name})", text)


def test_a_second_leg_shows_the_aggregate_as_it_stands(gui, make_league):
    league = make_league(4, rounds=2, cup_legs=2)
    leg = next(each for each in season_fixtures(league) if each.first_leg and each.result)
    desk, first = gui.open(league, "desk", leg.id), f"{leg.first_leg.home}:{leg.first_leg.away}"
    assert desk.header.subtitle.text().endswith(f"first leg {first} · {first} on aggregate")
    desk.moves[DeskMove.END].click()
    assert leg.aggregate != (leg.first_leg.home, leg.first_leg.away)
    assert "· {}:{} on aggregate".format(*leg.aggregate) in desk.header.subtitle.text()
