import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QListWidget, QPlainTextEdit

from engine.players import Row
from gui.widgets.table import Table
from model.clubs.clubs import clubs
from model.inbox.actions import receive
from model.inbox.mail_message import Mail
from model.inbox.overview import nicknames
from model.league.calendar import require_open_round
from model.matches.evaluate import evaluate_round
from model.rounds.close import close_round
from tests.gui.cells import cell_texts
from tests.model.inbox.posting import Manager


@pytest.fixture
def tom(league):
    return Manager(league)


def press(gui, key, modifier=Qt.KeyboardModifier.NoModifier):
    gui.window.activateWindow()  # The tests have no window manager to do this after a dialog.
    gui.qtbot.waitUntil(gui.window.isActiveWindow)
    gui.qtbot.keyClick(gui.window.focusWidget(), key, modifier)
    gui.settle()


def badges(screen):
    return [row[1] for row in cell_texts(screen.table)]


def choose(menu, text):
    next(action for action in menu.actions() if action.text() == text).trigger()


def test_one_key_settles_each_order_and_leads_to_the_next(gui, league, tmp_path):
    managers = [Manager(league, place) for place in range(3)]
    folder = tmp_path / "mails"
    folder.mkdir()
    edits = [("Hardness:", "Hardness: 3"), ("", ""), ("Round: 1", "Round: 77")]
    for manager, edit in zip(managers, edits, strict=True):
        (folder / f"{manager.club.id}.txt").write_text(manager.form.replace(*edit, 1), encoding="utf-8")
    screen = gui.open(league, "inbox")
    screen.drop_files([folder])
    gui.settle()
    assert badges(screen) == ["1 fault", "read", "decide", "missing"]
    press(gui, Qt.Key.Key_2)
    assert managers[0].order.lineups["matchday 1"].hardness == {Row.M: 3}
    assert "round 77" in screen.message.bar.notice.text()
    press(gui, Qt.Key.Key_2)
    assert badges(screen) == ["read", "read", "read", "missing"]
    assert QApplication.focusWidget() is screen.done_button
    assert "3 of 4 clubs" in screen.header.subtitle.text()


def test_a_pasted_order_stands_beside_what_was_understood(gui, league, tom):
    screen = gui.open(league, "inbox")
    QApplication.clipboard().setText(tom.text(f"# Hi <b>Kai</b>\ntraining {tom.players[0].name.lower()}"))
    press(gui, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    lines = screen.message.lines
    assert [lines.item(row, 1).text() for row in (1, 2)] == [
        "# Hi <b>Kai</b>",
        f"training {tom.players[0].name.lower()}",
    ]
    assert [lines.item(row, 2).text() for row in (1, 2)] == ["", f"Train: {tom.players[0].name}"]
    assert gui.toasts == ["1 order read."]


def test_the_mouse_picks_any_player_and_the_nickname_can_be_forgotten(gui, league, tom):
    def pick(dialog):
        dialog.findChild(QListWidget).setCurrentRow(2)
        dialog.accept()

    def forget(dialog):
        assert cell_texts(dialog.findChild(Table)) == [[tom.club.name, "xyzzy", tom.players[2].name]]
        dialog.buttons.itemAt(0).widget().click()

    tom.send("Train: Xyzzy")
    screen = gui.open(league, "inbox")
    gui.dialogs.expect(pick)
    gui.qtbot.mouseClick(screen.message.bar.buttons[0], Qt.MouseButton.LeftButton)
    assert tom.order.train == (tom.players[2].id,)
    gui.dialogs.expect(forget)
    choose(screen.more, "Nicknames…")
    assert nicknames(league) == []


def test_a_line_can_be_retyped_passed_over_and_restored(gui, league, tom):
    def retype(dialog):
        dialog.findChild(QPlainTextEdit).setPlainText("Bid: 1 500")
        dialog.accept()

    tom.send("Press: Hello\nBid: five hundred")
    screen = gui.open(league, "inbox")
    screen.message.setFocus()
    gui.dialogs.expect(retype)
    press(gui, Qt.Key.Key_F2)
    assert tom.order.bids[0].amount == 500
    screen.message.setFocus()
    press(gui, Qt.Key.Key_Delete)
    assert tom.order.bids is None
    screen.message.restore.trigger()
    assert badges(screen)[0] == "1 fault"


def test_an_order_by_post_is_typed_into_the_form_and_gets_a_receipt(gui, league, tom):
    def fill(dialog):
        box = dialog.findChild(QPlainTextEdit)
        box.setPlainText(box.toPlainText().replace("Press:", "Press: By post"))
        dialog.accept()

    screen = gui.open(league, "inbox", tom.club.id)
    gui.dialogs.expect(fill)
    screen.type_button.click()
    gui.settle()
    screen.tabs.setCurrentWidget(screen.receipt)
    screen.receipt.copy_button.click()
    assert "Press: By post" in QApplication.clipboard().text()


def test_a_form_is_saved_and_a_deadline_is_set(gui, league, tom, tmp_path):
    screen = gui.open(league, "inbox", tom.club.id)
    gui.dialogs.expect()
    choose(screen.more, "Deadline…")
    assert require_open_round(league).deadline
    screen.tabs.setCurrentWidget(screen.form)
    gui.dialogs.choose_file(tmp_path / "form.txt")
    screen.form.save_button.click()
    assert "# Due by" in (tmp_path / "form.txt").read_text(encoding="utf-8")


def test_a_file_that_cannot_be_read_is_named(gui, league, tmp_path):
    gui.open(league, "inbox").drop_files([tmp_path / "gone.eml"])
    gui.settle()
    assert "gone.eml" in gui.refusals[0]


def test_the_originals_of_an_earlier_round_can_be_looked_up(gui, league, tom):
    tom.send("Press: Long ago")
    evaluate_round(league)
    close_round(league)
    gui.open(league, "inbox")
    screen = gui.prefer(language="de")
    gui.qtbot.keyClick(screen.rounds, Qt.Key.Key_Down)
    assert screen.message.lines.item(1, 1).text() == "Press: Long ago"
    assert not screen.paste_button.isEnabled()


def test_coming_back_opens_an_order_that_has_come_to_need_the_gm(gui, league):
    first, second = clubs(league)[:2]
    receive(league, [Mail("a", f"Club: {first.name}\nPress: Hello.")])
    screen = gui.open(league, "inbox")
    assert screen.table.current.name == first.name
    gui.context.go("round")
    receive(league, [Mail("b", f"Club: {second.name}\nTrain: Xyzzy")])
    gui.context.go("inbox")
    assert screen.table.current.name == second.name
