"""The Mail screen, with tabs for the report, the receipts, the reminders and the archive."""

from PySide6.QtWidgets import QTabWidget

from gui.base.context import Context
from gui.base.screen import Screen
from gui.screens.mail.archive import ArchivePanel
from gui.screens.mail.outbox import Outbox
from gui.screens.mail.report_outbox import ReportOutbox
from gui.screens.mail.settings_dialog import MailSettingsDialog
from gui.widgets.buttons import button
from model.mail_log.log import MailKind
from model.mail_log.settings import mail_settings
from reports.mail.order_letters import receipts, reminders
from resources.i18n import _


class MailScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Mail"))
        self.settings_button = button(_("Mail settings…"), lambda: MailSettingsDialog(context).ask())
        self.header.add(self.settings_button)
        self.report = ReportOutbox(context)
        self.receipts = Outbox(context, receipts, _("No order has come in yet."))
        self.reminders = Outbox(context, reminders, _("No order is missing."))
        self.archive = ArchivePanel(context)
        self.tabs = QTabWidget()
        for panel, title in (
            (self.report, _("mail|Report")),
            (self.receipts, _("Receipts")),
            (self.reminders, _("Reminders")),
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
        }
        self.tabs.setCurrentWidget(outboxes[MailKind(kind)])
        if kind == MailKind.REPORT:
            self.report.choose(round_id)

    def refresh(self) -> None:
        settings = mail_settings(self.context.league)
        way = _("From {address}, through {server}", address=settings.address, server=settings.server)
        self.header.set(_("Mail"), way if settings.host else _("No mail server has been entered yet."))
