"""The Mail tab of a club's page: what the GM and the manager have written to each other."""

from PySide6.QtWidgets import QPlainTextEdit

from gui.base.context import Context
from gui.screens.clubs.history.club_panel import ClubPanel
from gui.shared.mail.statuses import status_badge
from gui.widgets.buttons import button
from gui.widgets.cards import Notice
from gui.widgets.labels import Badge
from gui.widgets.layout import row
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from model.inbox.text import moment_text
from model.mail_log.archive import editions
from model.mail_log.correspondence import ReceivedMail, SentMail, correspondence
from model.mail_log.fetched import FetchedKind
from model.mail_log.log import MailKind
from model.mail_log.written import OwnLetter
from model.store.league_file import League
from resources.i18n import _

ExchangedMail = ReceivedMail | SentMail


def _subject(mail: ExchangedMail) -> str:
    if isinstance(mail, ReceivedMail):
        return mail.subject or _("(no subject)")
    # The first release did not log subjects.
    titles = {MailKind.REPORT: _("Report of round {n}"), MailKind.RECEIPT: _("Receipt for round {n}")}
    title = titles.get(mail.topic.kind, _("Your order for round {n} is missing"))
    return mail.subject or title.format(n=mail.topic.round)


def _badge(mail: ExchangedMail) -> Badge:
    if isinstance(mail, SentMail):
        return status_badge(mail.status, mail.at, mail.detail)
    return {
        FetchedKind.ORDER: Badge(_("mail|received"), "info"),
        FetchedKind.AUTO_REPLY: Badge(_("mail|automatic reply")),
        FetchedKind.BOUNCE: Badge(_("mail|bounce"), "danger"),
        FetchedKind.UNREADABLE: Badge(_("mail|unreadable"), "warning"),
    }[mail.kind]


def _text(league: League, mail: ExchangedMail) -> str:
    if isinstance(mail, ReceivedMail) or mail.topic.kind is not MailKind.REPORT:
        return mail.text
    from reports.mail.editions import archived_mailing

    lines = [
        e for e in editions(league, (mail.topic.season, mail.topic.round)) if str(e.number) == mail.version
    ]
    letters = (letter for line in lines for letter in archived_mailing(league, line).letters)
    return next((letter.body for letter in letters if letter.club_key == mail.club_key), "")


class CorrespondencePanel(ClubPanel):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        columns: list[Column[ExchangedMail]] = [
            Column(
                _("Date"),
                lambda mail: mail.at.timestamp(),
                text=lambda mail: moment_text(mail.at),
                align="left",
            ),
            Column(_("mail|Subject"), _subject, tip=lambda mail: mail.address, stretch=True),
            Column(
                _("mail|Status"), lambda m: _badge(m).text, text=lambda m: "", badges=lambda m: [_badge(m)]
            ),
        ]
        self.table = Table(
            context, columns, name=_("Correspondence"), empty=_("No mail has been exchanged yet.")
        )
        self.table.row_selected.connect(self._show)
        self.state, self.text = Notice(), QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName(_("mail|Text"))
        self.write_button = button(_("Write to the manager…"), self._write, icon="mail")
        self.reply_button = button(_("Reply…"), self._reply)
        self.order_button = button(_("Read it as an order"), self._read_as_order)
        self.body.setContentsMargins(0, 10, 0, 0)
        self.body.setSpacing(8)
        self.body.addLayout(row(self.write_button, self.reply_button, self.order_button, None))
        self.body.addWidget(self.table, 1)
        self.body.addWidget(self.state)
        self.body.addWidget(self.text, 1)

    def refresh(self) -> None:
        self.table.set_rows(correspondence(self.context.league, self.club_id) if self.club_id else ())
        if self.table.current is None:
            self.table.select(lambda mail: True)
        self._show()

    def _show(self) -> None:
        mail = self.table.current
        received = mail if isinstance(mail, ReceivedMail) else None
        self.reply_button.setVisible(bool(received and received.message_id))
        self.order_button.setVisible(bool(received and received.kind is FetchedKind.AUTO_REPLY))
        badge = _badge(mail) if mail else Badge("")
        self.state.set(badge.tip if badge.tone in ("danger", "warning") else "", badge.tone)
        self.text.setVisible(mail is not None)
        with self.context.attempt():
            self.text.setPlainText(_text(self.context.league, mail) if mail else "")

    def _write(self) -> None:
        from gui.shared.mail.writing import write_to_manager

        write_to_manager(self.context, OwnLetter("", "", [self.club_id]))

    def _reply(self) -> None:
        from gui.shared.mail.writing import write_to_manager
        from model.mail_log.questions import reply_letter

        if isinstance(mail := self.table.current, ReceivedMail) and mail.message_id:
            with self.context.attempt():
                write_to_manager(self.context, reply_letter(self.context.league, mail.message_id))

    def _read_as_order(self) -> None:
        from model.mail_log.take_in import read_as_order  # It loads the parser.

        if isinstance(mail := self.table.current, ReceivedMail) and (fetched_id := mail.fetched_id):
            self.context.run(lambda: read_as_order(self.context.league, fetched_id))
