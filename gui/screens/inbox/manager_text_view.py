"""A text for the manager, to copy or to save: his receipt, or his order form."""

import os

from PySide6.QtWidgets import QApplication, QWidget

from gui.base.context import Context
from gui.screens.inbox.dialogs import text_box
from gui.widgets.buttons import button
from gui.widgets.labels import ElidedLabel
from gui.widgets.layout import column, row
from model.files import write_whole
from model.inbox.known_texts import keep_sent_text
from resources.i18n import _


class ManagerTextView(QWidget):
    def __init__(self, context: Context, title: str, explanation: str) -> None:
        super().__init__()
        self.context, self.title = context, title
        self._club = ""
        self._club_id = 0
        self.box = text_box(title)
        self.box.setReadOnly(True)
        self.explanation = ElidedLabel(explanation, tone="muted")
        self.copy_button = button(_("Copy"), self._copy, icon="copy")
        self.save_button = button(_("Save…"), self._save, icon="export")
        top = row(self.explanation, self.copy_button, self.save_button)
        top.setStretch(0, 1)
        self.setLayout(column(top, self.box, spacing=6))

    def show_text(self, club_id: int, club: str, text: str) -> None:
        self._club_id, self._club = club_id, club
        self.box.setPlainText(text)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.box.toPlainText())
        self.context.run(self._keep, done=_("Copied."))

    def _keep(self) -> None:
        keep_sent_text(self.context.league, self._club_id, self.box.toPlainText())

    def _save(self) -> None:
        name = f"{self.title} {self._club}.txt"
        if path := self.context.ask_save_path(self.title, name, _("Text files (*.txt)")):
            self.context.run(self._keep)
            self.context.run(
                lambda: write_whole(path, self.box.toPlainText().replace("\n", os.linesep).encode()),
                done=_("Saved."),
            )
