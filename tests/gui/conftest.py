"""Fixtures that open a real window, with the user's settings kept in a temporary folder."""

import pytest
from PySide6.QtCore import QEvent, QSettings, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit

from gui.base.progress import ProgressDialog
from gui.base.screen import Screen
from gui.window.main_window import MainWindow
from gui.window.preferences import apply_language


class Dialogs:
    """Answers modal dialogs as they open. One that nobody expected is rejected, and fails the test."""

    def __init__(self):
        self.answers = []
        self.unexpected = []
        self._timer = QTimer(interval=5)
        self._timer.timeout.connect(self._look_for_dialog)
        self._timer.start()

    def expect(self, answer=lambda dialog: dialog.accept()):
        """Let `answer(dialog)` handle the next dialog. If it leaves the dialog open, the dialog is rejected."""
        self.answers.append(answer)

    def choose_file(self, path):
        """Answer the next file or folder dialog with this path."""

        def answer(dialog):
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
            dialog.accept()

        self.expect(answer)

    def stop(self):
        self._timer.stop()

    def _look_for_dialog(self):
        dialog = QApplication.activeModalWidget()
        if (
            isinstance(dialog, QDialog)
            and not isinstance(dialog, ProgressDialog)
            and not dialog.property("met")
        ):
            dialog.setProperty("met", True)
            QTimer.singleShot(0, dialog, lambda: self._answer(dialog))

    def _answer(self, dialog):
        try:
            if self.answers:
                self.answers.pop(0)(dialog)
            else:
                self.unexpected.append(dialog.windowTitle())
        finally:
            if dialog.isVisible():
                dialog.reject()


class Gui:
    """Drives the window, and records its toasts and refusals."""

    def __init__(self, qtbot, window, dialogs):
        self.qtbot, self.window, self.context, self.dialogs = qtbot, window, window.context, dialogs
        self.toasts, self.refusals = [], []
        self.context.toasted.connect(self.toasts.append)
        self.context.refused.connect(self.refusals.append)

    def open(self, league, place=None, *arguments):
        """Hand an open league to the window, and show a place. The home screen is skipped."""
        self.context.blockSignals(True)
        self.context.set_league(league)
        self.context.go(place or "start", *arguments)
        self.context.blockSignals(False)
        self.context.league_replaced.emit()
        QApplication.processEvents()
        return self.window.current

    def go(self, place, *arguments):
        self.context.go(place, *arguments)
        QApplication.processEvents()
        return self.window.current

    def show(self, widget):
        """Put a panel or any other widget into the window."""
        screen = Screen(self.context)
        screen.body.addWidget(widget)
        self.window.present(screen)
        QApplication.processEvents()
        return widget

    def settle(self):
        """Wait until all long and background work has been delivered."""
        QApplication.processEvents()
        self.qtbot.waitUntil(lambda: self.context.idle, timeout=120_000)

    def prefer(self, **choices):
        """Change preferences, such as `language="de"` or `theme="dark"`. The screens are built again."""
        for key, value in choices.items():
            self.context.settings.setValue(key, value)
        self.window.menus.preferences_changed.emit()
        QApplication.processEvents()
        QApplication.processEvents()
        return self.window.current


@pytest.fixture
def settings(tmp_path):
    stored = QSettings(str(tmp_path / "window.ini"), QSettings.Format.IniFormat)
    folders = dict.fromkeys(("folder", "leagues", "samples"), tmp_path)
    for key, value in {"language": "en", "theme": "light", **folders}.items():
        stored.setValue(key, str(value))
    return stored


@pytest.fixture
def dialogs(qapp):
    answerer = Dialogs()
    yield answerer
    answerer.stop()
    assert not answerer.unexpected, "dialogs that the test did not expect"
    assert not answerer.answers, "an expected dialog never opened"


@pytest.fixture
def gui(qtbot, settings, dialogs):
    window = MainWindow(settings)
    window.show()
    with qtbot.waitActive(window):
        window.activateWindow()
    yield Gui(qtbot, window, dialogs)
    window.close()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    apply_language("en")
