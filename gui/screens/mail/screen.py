"""The Mail screen, with tabs for the report, the receipts, the reminders, the GM's letters and the archive."""

from datetime import date

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QDateEdit, QTabWidget

from gui.base.context import Context
from gui.base.screen import Screen
from gui.screens.mail.archive import ArchivePanel
from gui.screens.mail.outbox import Outbox
from gui.screens.mail.own_outbox import OwnLettersOutbox
from gui.screens.mail.report_outbox import ReportOutbox
from gui.shared.mail.fetching import fetch_button, fetch_mail
from gui.shared.mail.settings_dialog import MailSettingsDialog
from gui.widgets.buttons import button
from gui.widgets.dialogs import FormDialog
from model.mail_log.log import MailKind
from model.mail_log.settings import mail_settings
from reports.mail.order_letters import receipts, reminders
from resources.i18n import _


class MailScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Mail"))
        self.settings_button = button(_("Mail settings…"), lambda: MailSettingsDialog(context).ask())
        self.older_button = button(_("Fetch older mail…"), self._fetch_older, role="quiet")
        self.header.add(self.older_button, fetch_button(context), self.settings_button)
        self.report = ReportOutbox(context)
        self.receipts = Outbox(context, receipts, _("No order has come in yet."))
        self.reminders = Outbox(context, reminders, _("No order is missing."))
        self.letters = OwnLettersOutbox(context)
        self.archive = ArchivePanel(context)
        self.tabs = QTabWidget()
        for panel, title in (
            (self.report, _("mail|Report")),
            (self.receipts, _("Receipts")),
            (self.reminders, _("Reminders")),
            (self.letters, _("mail|Letters")),
            (self.archive, _("Archive")),
        ):
            panel.body.setContentsMargins(0, 10, 0, 0)
            self.tabs.addTab(panel, title)
        self.body.setSpacing(8)
        self.body.addWidget(self.tabs, 1)
        self.setFocusProxy(self.tabs)

    def enter(self, round_id: int | None = None, kind: str = MailKind.REPORT) -> None:
        outboxes = {
            MailKind.REPORT: self.report,
            MailKind.RECEIPT: self.receipts,
            MailKind.REMINDER: self.reminders,
            MailKind.LETTER: self.letters,
        }
        self.tabs.setCurrentWidget(outboxes[MailKind(kind)])
        if kind == MailKind.REPORT:
            self.report.choose(round_id)

    def refresh(self) -> None:
        settings = mail_settings(self.context.league)
        way = _("From {address}, through {server}", address=settings.address, server=settings.smtp)
        self.header.set(_("Mail"), way if settings.host else _("No mail server has been entered yet."))
        self.older_button.setVisible(bool(settings.imap_host))

    def _fetch_older(self) -> None:
        day = QDateEdit(QDate.currentDate().addDays(-14))
        day.setCalendarPopup(True)
        text = _("Mails that were fetched before are not taken in again. Orders for earlier rounds may be.")
        dialog = FormDialog(self.context.window, _("Fetch older mail"), _("Fetch mail"), text)
        dialog.add_field(_("From this day on"), day)
        if dialog.ask():
            fetch_mail(self.context, date(day.date().year(), day.date().month(), day.date().day()))
