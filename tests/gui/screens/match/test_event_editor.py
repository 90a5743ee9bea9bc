import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from engine.match.record import Outcome
from engine.match.setup import Side
from gui.screens.desk.screen import DeskScreen
from gui.screens.match.event_editor import EventEditor
from model.competitions.charity import add_charity_match
from model.matches.evaluate import evaluate_round, mark_for_desk
from model.matches.records import played_match
from model.rounds.close import play_round
from tests.model.desk.matches import cup_replay
from tests.model.matches.test_editing import bystander, cards, first_goal


@pytest.fixture
def goal(league):
    play_round(league)
    return first_goal(league)


def choose(table, wanted):
    table.setCurrentIndex(table.model().index([wanted(row) for row in table.rows].index(True), 0))


def editor(page):
    return page.tabs.currentWidget().findChild(EventEditor)


def test_a_scorer_is_corrected_on_the_match_page(gui, qtbot, league, goal):
    played, event = goal
    other, page, refused = bystander(played, event.side), gui.open(league, "match", played.fixture.id), []

    def answer(dialog):
        dialog.player.setCurrentIndex(dialog.player.findData(other))
        dialog.ok_button.click()
        refused.append(dialog.isVisible())
        qtbot.keyClicks(dialog.note, "a slip")
        dialog.ok_button.click()

    assert not editor(page).correct_button.isEnabled()
    choose(editor(page).timeline.table, lambda line: line.event == event)
    assert not editor(page).remove_button.isEnabled()
    gui.dialogs.expect(answer)
    qtbot.mouseClick(editor(page).correct_button, Qt.MouseButton.LeftButton)
    gui.settle()
    assert refused == [True]
    table = editor(page).timeline.table
    assert (gui.window.focusWidget(), table.current.event.player) == (table, other)
    assert other in [line.event.player for line in editor(page).timeline.table.rows if line.score]
    assert played_match(league, played.fixture.id).edited


def test_a_card_is_added_and_removed_and_the_dialog_speaks_of_bans(gui, league, goal):
    played, _event = goal
    player, page, texts = bystander(played, Side.AWAY), gui.open(league, "match", played.fixture.id), []

    def add(dialog):
        dialog.club.setCurrentIndex(1)
        dialog.player.setCurrentIndex(dialog.player.findData(player))
        dialog.minute.setValue(77)
        dialog.colour.setCurrentIndex(1)
        dialog.note.setText("forgotten")
        texts.append(dialog.text.text())
        dialog.ok_button.click()

    def remove(dialog):
        dialog.findChild(QLineEdit).setText("no, it was right")
        texts.append(dialog.text.text())
        dialog.ok_button.click()

    gui.dialogs.expect(add)
    editor(page).add_button.click()
    gui.settle()
    (card,) = cards(league, played, player)
    assert (card.minute, card.outcome) == (77, Outcome.RED)
    choose(editor(page).timeline.table, lambda line: line.event == card)
    gui.dialogs.expect(remove)
    editor(page).remove_button.click()
    assert cards(league, played, player) == []
    assert ["bans and discipline points stay" in text for text in texts] == [True, True]


def test_a_match_that_must_wait_cannot_be_evaluated_from_its_page(gui, league):
    replay = cup_replay(league)
    page = gui.open(league, "match", add_charity_match(league, replay.home.id, replay.away.id))
    assert not page.evaluate_button.isEnabled()
    mark_for_desk(league, replay.id, True)
    evaluate_round(league)
    gui.go("round")._evaluate()
    assert gui.window.findChild(DeskScreen).isVisible()
