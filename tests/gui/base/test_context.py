import threading
from threading import Event

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.base.progress import ProgressDialog
from gui.base.screen import Panel
from model.clubs.clubs import clubs, edit_club
from model.errors import Refusal


class RecordingPanel(Panel):
    def __init__(self, context):
        super().__init__(context)
        self.threads = []

    def refresh(self):
        self.threads.append(threading.current_thread())


@pytest.fixture
def rename(gui, league):
    gui.open(league)
    club_id = clubs(league)[0].id
    return lambda name: edit_club(league, club_id, name=name)


def test_a_hidden_panel_refreshes_once_when_it_is_shown(gui, rename):
    panel = gui.show(RecordingPanel(gui.context))
    panel.hide()
    rename("Eins")
    rename("Zwei")
    assert len(panel.threads) == 1
    panel.show()
    assert len(panel.threads) == 2


def test_a_write_on_the_worker_refreshes_on_the_gui_thread(gui, rename):
    panel, workers = gui.show(RecordingPanel(gui.context)), []

    def work(progress):
        rename("Eins")
        return threading.current_thread()

    gui.context.run_long("Renaming", work, then=workers.append, done="Done")
    gui.settle()
    assert panel.threads == [threading.main_thread()] * 2
    assert workers[0] is not threading.main_thread()
    assert gui.toasts == ["Done"]


def test_long_work_cannot_start_twice_and_a_cancellation_rolls_it_back(gui, league, rename, qtbot):
    started, go_on = [], threading.Event()

    def work(progress):
        with league.step("Edit club"):
            rename("Halb")
            progress(1, 2)
            started.append(True)
            go_on.wait(30)
            progress(2, 2)

    for _click in range(2):
        gui.context.run_long("Renaming", work, done="Done")
    gui.context.run(lambda: rename("Dazwischen"))
    dialog = gui.window.findChild(ProgressDialog)
    qtbot.waitUntil(lambda: dialog.isVisible() and dialog.bar.value() == 1)
    dialog.cancel_button.click()
    go_on.set()
    gui.settle()
    assert (started, gui.toasts[-1], league.undo_name()) == ([True], "Cancelled.", None)
    assert QApplication.activeModalWidget() is None


def test_a_refusal_is_shown_as_text_and_skips_what_would_follow(gui):
    def refuse():
        raise Refusal("No <b>Nord</b> here.")

    gui.context.run(refuse, then=pytest.fail, done="Done")
    assert gui.window.refusal.isVisible()
    assert (gui.window.refusal.notice.text(), gui.toasts) == ("No <b>Nord</b> here.", [])


def test_a_file_error_names_the_file(gui, tmp_path):
    gui.context.run(lambda: (tmp_path / "missing" / "x.csv").write_text(""))
    assert "x.csv" in gui.refusals[0]


def test_only_the_latest_background_result_is_delivered(gui):
    results = []
    for number in range(5):
        gui.context.compute(gui.window, lambda progress, number=number: number, results.append)
    gui.settle()
    assert results == [4]


def test_a_file_is_saved_beside_the_league_and_not_where_orders_were_read(gui, league, tmp_path):
    gui.open(league, "round")
    (tmp_path / "mails").mkdir()
    gui.context.settings.setValue("folder", str(tmp_path / "mails"))
    gui.dialogs.expect(lambda dialog: dialog.accept())
    assert gui.context.ask_save_path("Save", "round.pdf") == league.path.parent / "round.pdf"


def test_a_dialog_cannot_be_closed_while_it_waits_for_long_work(gui):
    def answer(dialog):
        may_end = Event()
        gui.context.run_long("Working", lambda _progress: may_end.wait(10))
        QTest.keyClick(dialog.windowHandle(), Qt.Key.Key_Escape)
        may_end.set()
        assert dialog.isVisible()
        gui.settle()
        QTest.keyClick(dialog.windowHandle(), Qt.Key.Key_Escape)
        assert not dialog.isVisible()

    gui.dialogs.expect(answer)
    assert not gui.context.confirm("A question", "", "Do it")
