"""The list of unrelated mails, from which the GM can take one into the inbox after all."""

from PySide6.QtWidgets import QPlainTextEdit

from gui.base.context import Context
from gui.widgets.buttons import button
from gui.widgets.dialogs import FormDialog
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from model.inbox.text import moment_text
from model.inbox.unrelated import SetAsideMail, set_aside_mails, take_in_after_all
from resources.i18n import _


class SetAsideDialog(FormDialog):
    def __init__(self, context: Context) -> None:
        text = _("These mails come from no manager, and nothing in them looks like an order.")
        super().__init__(context.window, _("Unrelated mail"), _("Close"), text)
        self.context = context
        columns: list[Column[SetAsideMail]] = [
            Column(
                _("mail|From"),
                lambda row: row.mail.sender or row.mail.address,
                tip=lambda row: row.mail.address,
            ),
            Column(_("Subject"), lambda row: row.mail.subject, stretch=True),
            Column(
                _("Date"),
                lambda row: row.mail.sent.timestamp() if row.mail.sent else 0,
                text=lambda row: moment_text(row.mail.sent) if row.mail.sent else "",
            ),
        ]
        self.table = Table(context, columns, name=_("Unrelated mail"), empty=_("No mail is set aside."))
        self.mail_text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.mail_text.setAccessibleName(_("Text of the mail"))
        self.take_button = button(_("Take into the inbox"), self._take_in, icon="inbox")
        self.table.row_selected.connect(self._show_text)
        self.cancel_button.hide()
        self.body.addWidget(self.table, 3)
        self.body.addWidget(self.mail_text, 2)
        self.buttons.insertWidget(0, self.take_button)
        self.resize(820, 600)
        self._fill()
        self.table.setFocus()

    def _fill(self) -> None:
        self.table.set_rows(set_aside_mails(self.context.league))
        self.table.select(lambda row: True)
        self._show_text()

    def _show_text(self) -> None:
        self.mail_text.setPlainText(row.mail.text if (row := self.table.current) else "")
        self.take_button.setEnabled(row is not None)

    def _take_in(self) -> None:
        if row := self.table.current:
            self.context.run(lambda: take_in_after_all(self.context.league, row.id))
            self._fill()
