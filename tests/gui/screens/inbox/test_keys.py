import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from engine.players import Row
from model.clubs.clubs import Contact, edit_club
from model.inbox.messages import MessageState
from model.inbox.review import review
from model.inbox.todos import open_todos
from model.names import fold
from model.orders.order import Order
from tests.gui.screens.inbox.test_screen import badges, press
from tests.model.inbox.mail_programs import gmail
from tests.model.inbox.posting import Manager

CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def tom(league):
    return Manager(league)


def opened(gui, league):
    screen = gui.open(league, "inbox")
    screen.message.setFocus()
    return screen


def test_an_order_is_finished_in_the_editor_beside_the_mail_by_keyboard(gui, league, tom):
    player = next(player for player in tom.players if player.rows[0] == Row.S)
    message = tom.send("Matchday 2\nS: Xyzzy\nHardness: S 1")
    screen = opened(gui, league)
    press(gui, Qt.Key.Key_F7)
    assert screen.message.lines.isVisible()
    assert screen.lineup.isVisible()
    gui.qtbot.keyClicks(gui.window.focusWidget(), fold(player.name))
    press(gui, Qt.Key.Key_Return)
    assert list(tom.order.lineups["matchday 2"].in_row(Row.S)) == [player.id]
    press(gui, Qt.Key.Key_F7)
    assert gui.window.focusWidget() is screen.message.lines
    press(gui, Qt.Key.Key_Return, CTRL)
    assert (review(league, message.id).state, screen.lineup.isVisible()) == (MessageState.READ, False)
    assert list(tom.order.lineups["matchday 2"].in_row(Row.S)) == [player.id]


def test_several_lines_are_retyped_at_once(gui, league, tom):
    def retype(dialog):
        box = dialog.findChild(QPlainTextEdit)
        assert box.toPlainText() == "Bid: five hundred\nBid: on the first"
        box.clear()
        gui.qtbot.keyClicks(box, "Bid: 1 500")
        gui.qtbot.keyClick(box, Qt.Key.Key_Return, SHIFT)
        gui.qtbot.keyClicks(box, "Press: Hello")
        gui.qtbot.keyClick(box, Qt.Key.Key_Return)

    tom.send("Bid: five hundred\nBid: on the first")
    opened(gui, league).message.lines.select_line(2)
    press(gui, Qt.Key.Key_Down, SHIFT)
    gui.dialogs.expect(retype)
    press(gui, Qt.Key.Key_F2)
    assert (tom.order.bids[0].amount, tom.order.press) == (500, "Hello")


def test_a_line_that_is_put_off_stands_on_the_round_screen_until_it_is_answered(gui, league, tom):
    def answer(dialog):
        dialog.findChild(QPlainTextEdit).insertPlainText("Who is he?")
        dialog.accept()

    tom.send("Train: Xyzzy")
    opened(gui, league)
    press(gui, Qt.Key.Key_F3)
    todos = gui.open(league, "round").todos
    assert [todo.text for todo in todos.table.rows] == ["Train: Xyzzy"]
    gui.dialogs.expect(answer)
    todos.answer_button.click()
    assert "> Train: Xyzzy\n\nWho is he?" in QApplication.clipboard().text()
    assert (open_todos(league), todos.isVisible()) == ([], False)


def test_the_question_to_the_manager_is_worded_and_the_order_waits_for_him(gui, league, tom):
    tom.send("Train: Xyzzy")
    screen = opened(gui, league)
    gui.dialogs.expect()
    press(gui, Qt.Key.Key_F4)
    assert '> Train: Xyzzy\nNo "Xyzzy"' in QApplication.clipboard().text()
    assert badges(screen)[0] == "asked"


def test_accepting_a_stranger_is_never_the_green_answer(gui, league, tom):
    edit_club(league, tom.club.id, manager=Contact("Tom", "tom@example.org"))
    tom.send("Bid: 1 100", address="eve@example.org")
    assert {button.property("role") for button in opened(gui, league).message.bar.buttons} == {"plain"}


def test_an_untouched_quote_is_folded_until_enter_opens_it(gui, league, tom):
    tom.send(gmail("Message: Thanks", tom.form))
    lines = opened(gui, league).message.lines
    assert (tom.order, lines.rowCount() < 8) == (Order(), True)
    lines.setCurrentCell(lines.rowCount() - 1, 1)
    press(gui, Qt.Key.Key_Return)
    assert lines.rowCount() > 40


def test_evaluating_a_match_warns_of_a_clubs_waiting_mail(gui, league, tom):
    def decline(dialog):
        assert tom.club.name in dialog.text.text()
        dialog.reject()

    tom.send("Train: Xyzzy")
    matches = gui.open(league, "round").matches
    matches.table.select(lambda fixture: tom.club.id in (fixture.home.id, fixture.away.id))
    gui.dialogs.expect(decline)
    matches.evaluate.click()
    gui.dialogs.expect(decline)
    matches.desk.click()
    assert matches.isVisible()
    assert not any(fixture.result for fixture in matches.table.rows)


def test_a_line_that_is_held_up_says_so_until_the_question_is_answered(gui, league, tom):
    tom.send(f"Sell: {tom.players[0].name}\nthe parrot disagrees")
    lines = opened(gui, league).message.lines
    assert lines.item(lines.rowCount() - 2, 2).text() == "(does not count yet)"
    press(gui, Qt.Key.Key_1)
    assert lines.item(lines.rowCount() - 2, 2).text().startswith("Sell:")
