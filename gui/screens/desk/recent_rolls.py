"""The list of the rolls made so far, the latest first."""

from collections.abc import Sequence

from PySide6.QtGui import QFont, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from gui.widgets.theme import colours
from model.matches.log_text import LogLine
from resources.i18n import _


class RecentRolls(QPlainTextEdit):
    """The rolls are shown as wrapping text, because a table or list would cut their sentences short."""

    def __init__(self) -> None:
        super().__init__()
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setTabChangesFocus(True)
        self.setAccessibleName(_("Latest rolls"))
        self.setPlaceholderText(_("No die has been thrown yet."))

    def set(self, lines: Sequence[LogLine]) -> None:
        outcome, question = QTextCharFormat(), QTextCharFormat()
        outcome.setFontWeight(QFont.Weight.DemiBold)
        question.setForeground(colours().tone("muted"))
        self.clear()
        cursor = self.textCursor()
        cursor.beginEditBlock()
        for line in reversed(lines):
            cursor.insertText(f"{line.value_text} → {line.outcome}\n", outcome)
            cursor.insertText(f"{line.text}\n", question)
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)
