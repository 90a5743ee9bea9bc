import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDropEvent
from PySide6.QtWidgets import QApplication, QCheckBox, QLabel, QLineEdit, QMessageBox

from gui.base.places import PLACES
from gui.base.screen import Screen
from gui.widgets.theme import DARK, colours
from gui.window.unexpected_errors import UnexpectedErrorHandler
from model.clubs.clubs import club, clubs, edit_club
from model.clubs.codes import is_code_required
from model.inbox.forms import order_form
from model.inbox.overview import OrderStatus, order_overview
from model.league.settings import league_info
from model.store.league_file import League

CTRL = Qt.KeyboardModifier.ControlModifier


def trigger(gui, text):
    next(action for action in gui.window.menus.findChildren(QAction) if action.text() == text).trigger()


def drop(gui, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    buttons, keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    gui.window.dropEvent(QDropEvent(QPointF(400, 300), Qt.DropAction.CopyAction, data, buttons, keys))
    gui.settle()


@pytest.mark.parametrize("place", PLACES)
def test_every_place_names_a_screen(place):
    assert issubclass(PLACES[place].load(), Screen)


def test_sidebar_shortcuts_back_and_forward_agree(gui, league, qtbot):
    window = gui.window
    gui.open(league)
    qtbot.mouseClick(window.sidebar.buttons["clubs"], Qt.MouseButton.LeftButton)
    qtbot.keyClick(window, Qt.Key.Key_L, CTRL)
    assert type(window.current).__name__ == "LineupsScreen"
    window.menus.back.trigger()
    assert [place for place, entry in window.sidebar.buttons.items() if entry.isChecked()] == ["clubs"]
    window.menus.forward.trigger()
    assert (gui.context.visit.place, window.menus.forward.isEnabled()) == ("lineups", False)


def test_the_sidebar_works_by_keyboard(gui, league, qtbot):
    gui.open(league, "clubs")
    for key in (Qt.Key.Key_F6, *[Qt.Key.Key_Up] * 5, Qt.Key.Key_Return):
        qtbot.keyClick(QApplication.focusWidget(), key)
    assert gui.context.visit.place == "lineups"


def test_undo_and_redo_name_their_step(gui, league, qtbot):
    first = clubs(league)[0]
    gui.open(league, "clubs")
    assert not gui.window.menus.undo.isEnabled()
    edit_club(league, first.id, name="Neu")
    assert gui.window.menus.undo.text() == "Undo: Edit club"
    qtbot.keyClick(gui.window, Qt.Key.Key_Z, CTRL)
    assert (club(league, first.id).name, gui.window.menus.redo.text()) == (first.name, "Redo: Edit club")
    qtbot.keyClick(gui.window, Qt.Key.Key_Y, CTRL)
    assert gui.window.current.title.title.text() == "Neu"


def test_language_and_theme_switch_in_place_and_qt_follows(gui, league):
    second = clubs(league)[1]
    gui.open(league, "club", second.id)
    for choice in ("Deutsch", "Dunkel"):
        trigger(gui, choice)
        gui.settle()
    assert gui.window.sidebar.buttons["clubs"].text().strip() == "Vereine"
    assert (colours(), gui.window.current.club_id) == (DARK, second.id)
    box = QMessageBox(QMessageBox.Icon.NoIcon, "", "", QMessageBox.StandardButton.Cancel)
    assert box.buttons()[0].text().replace("&", "") == "Abbrechen"


def test_a_dropped_league_opens_and_closing_the_window_releases_it(gui, league):
    league.close()
    drop(gui, league.path)
    assert (gui.context.league.path, gui.context.visit.place) == (league.path, "round")
    gui.window.close()
    League.open(league.path).close()


def test_a_file_that_is_no_league_leaves_the_open_one(gui, league, tmp_path):
    gui.open(league, "clubs")
    (tmp_path / "notes.league").write_text("Dear GM")
    drop(gui, tmp_path / "notes.league")
    assert "notes.league" in gui.refusals[0]
    assert (gui.context.league, gui.context.visit.place) == (league, "clubs")


def test_an_order_dropped_on_any_screen_reaches_the_inbox(gui, league, tmp_path):
    gui.open(league, "clubs")
    (tmp_path / "zug.txt").write_text(order_form(league, clubs(league)[0].id), encoding="utf-8")
    drop(gui, tmp_path / "zug.txt")
    assert gui.context.visit.place == "inbox"
    assert len(order_overview(league).with_status(OrderStatus.MISSING)) == 3


def test_the_league_can_be_renamed(gui, league):
    def rename(dialog):
        dialog.findChild(QLineEdit).setText("<i>Oberliga</i>")
        dialog.accept()

    gui.open(league)
    gui.dialogs.expect(rename)
    trigger(gui, "League settings…")
    assert league_info(league).name == gui.window.sidebar.league_name.text() == "<i>Oberliga</i>"


def test_the_league_settings_make_the_code_compulsory_as_one_step_of_undo(gui, league):
    def switch(dialog):
        box = next(box for box in dialog.findChildren(QCheckBox) if "code" in box.text())
        was_ticked.append(box.isChecked())
        box.click()
        dialog.ok_button.click()

    was_ticked = []
    gui.open(league)
    for required in (True, False):
        gui.dialogs.expect(switch)
        trigger(gui, "League settings…")
        assert is_code_required(league) is required
    league.undo()
    assert (was_ticked, is_code_required(league)) == ([False, True], True)


def test_the_about_box_credits_the_authors(gui):
    texts = []
    gui.dialogs.expect(lambda dialog: texts.extend(label.text() for label in dialog.findChildren(QLabel)))
    trigger(gui, "About Hyper-United GM")
    assert all(name in " ".join(texts) for name in ("Alan Parr", "Michel Johann", "Ralph Werthmann"))


def test_an_unexpected_error_gives_one_report_to_copy(gui):
    handler = UnexpectedErrorHandler(gui.context)
    gui.dialogs.expect(lambda dialog: dialog.copy_button.click())
    for _time in range(2):
        try:
            raise ValueError("odd")
        except ValueError as error:
            handler.handle(ValueError, error, error.__traceback__)
        gui.settle()
    report = QApplication.clipboard().text()
    assert all(part in report for part in ("Hyper-United GM 0.", "Python 3.", "Traceback", "ValueError: odd"))
    assert gui.toasts == ["The same fault has happened again."]


def test_the_first_window_fills_a_screen_that_is_too_small_for_it(gui):
    gui.window.hide()
    gui.window.resize(gui.window.screen().availableSize())
    gui.window.show_on_desktop()
    assert gui.window.isMaximized()
