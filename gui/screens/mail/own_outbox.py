"""The outbox for the letters and circulars that the GM has written himself."""

from functools import partial

from PySide6.QtWidgets import QComboBox

from gui.base.context import Context
from gui.screens.mail.outbox import Outbox
from gui.shared.mail.writing import write_circular
from gui.widgets.buttons import button
from model.errors import Refusal
from model.inbox.text import moment_text
from model.mail_log.written import StoredLetter, written_letters
from model.store.league_file import League
from reports.mail.letters import Mailing
from reports.mail.own_letters import own_mailing
from resources.i18n import _


def _mailing(league: League, letter: StoredLetter | None = None) -> Mailing:
    if letter is None:
        raise Refusal(_("You have written no letter yet."))
    return own_mailing(league, letter)


class OwnLettersOutbox(Outbox):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _mailing, _("Nobody."))
        self._stored: list[StoredLetter] = []
        self.letters = QComboBox(minimumContentsLength=30)
        self.letters.setAccessibleName(_("mail|Letters"))
        self.letters.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.letters.activated.connect(self.invalidate)
        self.write_button = button(_("Write a letter…"), lambda: write_circular(context), icon="edit")
        self.top.insertWidget(0, self.write_button)
        self.top.insertWidget(1, self.letters)

    def refresh(self) -> None:
        if (stored := written_letters(self.context.league)) != self._stored:
            self._stored, self._dispatching = stored, False
            self.letters.clear()
            self.letters.addItems([f"{moment_text(each.at)} · {each.subject}" for each in stored])
        self.letters.setVisible(bool(stored))
        self.make = partial(_mailing, letter=stored[self.letters.currentIndex()] if stored else None)
        super().refresh()
