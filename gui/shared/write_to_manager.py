"""The dialog in which the GM asks a manager about his order, or answers his message."""

from collections.abc import Callable
from urllib.parse import quote

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QKeySequence, QShortcut, QTextCursor
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from gui.base.context import Context
from gui.widgets.buttons import button
from gui.widgets.dialogs import FormDialog
from gui.widgets.labels import shortcut_text
from model.inbox.actions import decide
from model.inbox.known_texts import keep_sent_text
from model.inbox.messages import Decision
from model.inbox.questions import NoteToManager, answer_to_todo, question_for_manager
from model.inbox.todos import tick_todo
from resources.i18n import _


def ask_manager(context: Context, message_id: int, line: int) -> None:
    note = question_for_manager(context.league, message_id, line)
    title = _("Ask the manager of {club}", club=note.club)
    _write(context, title, note, lambda: decide(context.league, message_id, Decision.ASKED))


def answer_todo(context: Context, todo_id: int) -> None:
    note = answer_to_todo(context.league, todo_id)
    title = _("Answer the manager of {club}", club=note.club)
    _write(context, title, note, lambda: tick_todo(context.league, todo_id))


def _write(context: Context, title: str, note: NoteToManager, written: Callable[[], object]) -> None:
    box = QPlainTextEdit(note.text)
    box.setAccessibleName(title)
    box.setTabChangesFocus(True)
    box.moveCursor(QTextCursor.MoveOperation.End)

    def copy() -> None:
        QApplication.clipboard().setText(box.toPlainText())
        keep_sent_text(context.league, note.club_id, box.toPlainText())
        written()

    def draft() -> None:
        fields = f"subject={quote(note.subject)}&body={quote(box.toPlainText().replace(chr(10), chr(13) + chr(10)))}"
        if QDesktopServices.openUrl(QUrl(f"mailto:{quote(note.address, safe='@')}?{fields}")):
            dialog.accept()
        else:
            dialog.notice.set(_("No mail program could be opened. Copy the text instead."), "danger")

    dialog = FormDialog(context.window, title, _("Copy"), note.address, submit=copy)
    dialog.ok_button.setToolTip(shortcut_text("Ctrl+Return"))
    QShortcut(QKeySequence("Ctrl+Return"), dialog).activated.connect(dialog.accept)
    dialog.body.addWidget(box, 1)
    if note.address:
        dialog.buttons.insertWidget(0, button(_("Open in my mail program"), draft))
    dialog.resize(640, 440)
    box.setFocus()
    if dialog.ask():
        context.toast(_("Copied."))
