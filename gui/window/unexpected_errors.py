"""Catches unexpected errors, and shows them in a dialog with a bug report to copy."""

import platform
import sys
import traceback
from pathlib import Path
from types import TracebackType

import PySide6
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from gui.base.context import Context
from gui.widgets.buttons import button
from gui.widgets.dialogs import FormDialog
from gui.window.about import APP_NAME
from model.errors import ChangedOutside, Refusal
from resources import VERSION
from resources.i18n import _, current_language


def bug_report(error: BaseException, place: str) -> str:
    lines = [
        f"{APP_NAME} {VERSION}, language {current_language()}, screen {place}",
        f"Python {platform.python_version()}, PySide {PySide6.__version__}, {platform.platform()}",
        "",
        "".join(traceback.format_exception(error)),
    ]
    home = Path.home()
    return "\n".join(lines).replace(str(home), "~") if home.name else "\n".join(lines)


class CrashDialog(FormDialog):
    def __init__(self, parent: QWidget, report: str) -> None:
        text = _(
            "This is a fault in the program. A step is stored whole or not at all, so your league is intact. "
            "Please send this text to the developers, with a word on what you were doing."
        )
        super().__init__(parent, _("Something went wrong"), _("Carry on"), text)
        self.report = QPlainTextEdit(report, readOnly=True, tabChangesFocus=True)
        self.report.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.body.addWidget(self.report, 1)
        self.cancel_button.hide()
        self.copy_button = button(
            _("Copy the text"), lambda: QGuiApplication.clipboard().setText(report), icon="copy"
        )
        self.buttons.insertWidget(0, self.copy_button)
        self.resize(760, 480)


class UnexpectedErrorHandler(QObject):
    """Install `handle` as `sys.excepthook`. It shows one dialog at a time, and each error only once."""

    _raised = Signal(object)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context
        self._showing = False
        self._seen: set[str] = set()
        # The connection is queued, because the error may come from another thread or from a paint event.
        self._raised.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def handle(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if not isinstance(error, Refusal) and sys.stderr is not None:
            traceback.print_exception(error)
        self._raised.emit(error)

    def _show(self, error: BaseException) -> None:
        if isinstance(error, ChangedOutside):  # The window already offers to open the file again.
            return
        if isinstance(error, Refusal):
            self._context.refuse(str(error))
            return
        report = bug_report(error, self._context.visit.place)
        if report in self._seen:
            self._context.toast(_("The same fault has happened again."))
        elif not self._showing:
            self._seen.add(report)
            self._showing = True
            CrashDialog(QApplication.activeModalWidget() or self._context.window, report).ask()
            self._showing = False
