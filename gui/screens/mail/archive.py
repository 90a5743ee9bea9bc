"""The Archive tab: every edition of the report as it was sent, and who got it."""

from PySide6.QtWidgets import QComboBox, QStackedWidget

from gui.base.context import Context
from gui.base.screen import Panel
from gui.screens.mail.recipients import Recipients
from gui.widgets.cards import EmptyState
from gui.widgets.layout import boxed, column, row
from model.inbox.text import moment_text
from model.mail_log.archive import EditionLine, editions
from reports.mail.editions import archived_mailing, edition_title
from reports.mail.letters import logged_deliveries
from resources.i18n import _


class ArchivePanel(Panel):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._lines: list[EditionLine] = []
        self.editions = QComboBox()
        self.editions.setAccessibleName(_("Archive"))
        self.editions.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.editions.activated.connect(self._show_edition)
        self.recipients = Recipients(context)
        text = _("Each report is kept here as it went out, with every club sheet and letter.")
        self.pages = QStackedWidget()
        self.pages.addWidget(EmptyState(_("No report has gone out yet."), text, icon="mail"))
        self.pages.addWidget(boxed(column(row(self.editions, None), self.recipients)))
        self.body.addWidget(self.pages)
        self.setFocusProxy(self.editions)

    def refresh(self) -> None:
        lines = editions(self.context.league)
        if lines != self._lines:
            self._lines = lines
            self.editions.clear()
            for line in lines:
                title = edition_title(line.season, line.round, line.number)
                self.editions.addItem(f"{title} · {moment_text(line.at)}")
        self.pages.setCurrentIndex(int(bool(lines)))
        if lines:
            self._show_edition()

    def _show_edition(self) -> None:
        league, line = self.context.league, self._lines[self.editions.currentIndex()]
        self.recipients.hide()
        with self.context.attempt():
            self.recipients.show_envelopes(logged_deliveries(league, archived_mailing(league, line)))
            self.recipients.show()
