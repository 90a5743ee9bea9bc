"""The dialog in which the GM writes to managers: a letter, a circular, a reply or a question."""

from collections.abc import Callable
from dataclasses import replace
from urllib.parse import quote

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QKeySequence, QShortcut, QTextCursor
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QPlainTextEdit

from gui.base.context import Context
from gui.shared.mail.sending import SendCommand, announce_sent
from gui.widgets.buttons import button
from gui.widgets.dialogs import FormDialog
from gui.widgets.labels import shortcut_text
from model.clubs.clubs import ClubView, club, clubs
from model.errors import Refusal
from model.mail_log.settings import mail_settings
from model.mail_log.written import OwnLetter, store_letter
from reports.mail.dispatch import SendOutcome, mark_delivered
from reports.mail.letters import Mailing, deliveries, reply_subject
from reports.mail.own_letters import own_mailing
from resources.i18n import _


class WriteDialog(FormDialog):
    """`groups` are the recipients to choose from. A letter to one manager is copied if it cannot be sent."""

    def __init__(
        self, context: Context, title: str, letter: OwnLetter, groups: dict[str, list[ClubView]]
    ) -> None:
        self._one = next(iter(groups.values()))[0].manager if len(groups) == 1 else None
        self.copies = self._one is not None and not (self._one.email and mail_settings(context.league).host)
        sent = _("The greeting and your name are added. A mail cannot be called back.")
        text = _("The greeting and your name are added.") if self.copies else sent
        super().__init__(context.window, title, _("Copy") if self.copies else _("mail|Send"), text)
        self.context, self._letter, self._groups = context, letter, list(groups.values())
        self.mailing: Mailing | None = None
        self.opens_mail_program = False
        self.to, self.subject = QComboBox(), QLineEdit(reply_subject(letter.thread.subject) or letter.subject)
        self.to.addItems(list(groups))
        self.subject.setReadOnly(bool(letter.thread.subject))
        self.words = QPlainTextEdit(letter.text, tabChangesFocus=True)
        self.words.moveCursor(QTextCursor.MoveOperation.End)
        self.words.setMinimumSize(560, 200)
        for name, field in (
            (_("mail|To"), self.to),
            (_("mail|Subject"), self.subject),
            (_("mail|Text"), self.words),
        ):
            self.add_field(name, field)
        if letter.ending:
            ending = QPlainTextEdit(letter.ending, readOnly=True, tabChangesFocus=True)
            ending.setFixedHeight(130)
            self.add_field("", ending)
        if self.copies and self._one and self._one.email:
            self.buttons.insertWidget(0, button(_("Open in my mail program"), self._open_mail_program))
        self.ok_button.setToolTip(shortcut_text("Ctrl+Return"))
        self.ok_button.setDefault(False)  # Enter in the subject must not send a letter that is half written.
        QShortcut(QKeySequence("Ctrl+Return"), self).activated.connect(self.accept)
        (self.words if letter.subject else self.subject).setFocus()

    def submit(self) -> None:
        league, recipients = self.context.league, self._groups[self.to.currentIndex()]
        if not (self.copies or any(each.manager.email for each in recipients)):
            raise Refusal(_("None of the recipients has an e-mail address."))
        subject = self._letter.subject if self._letter.thread.subject else self.subject.text()
        text, club_ids = self.words.toPlainText(), [each.id for each in recipients]
        if text.strip() == self._letter.text.strip() and not (self._letter.asked or self.copies):
            raise Refusal(_("The letter has no text."))
        letter = replace(self._letter, subject=subject, text=text, club_ids=club_ids)
        self.mailing = own_mailing(league, store_letter(league, letter))

    def _open_mail_program(self) -> None:
        self.opens_mail_program = True
        self.accept()
        self.opens_mail_program = self.mailing is not None

    def hand_over(self, mailing: Mailing) -> None:
        """Give the letter to the GM's mail program, or put it on the clipboard."""
        letter = mailing.letters[0]
        fields = f"subject={quote(letter.subject)}&body={quote(letter.body).replace('%0A', '%0D%0A')}"
        link = QUrl(f"mailto:{quote(self._one.email if self._one else '', safe='@')}?{fields}")
        if not (self.opens_mail_program and QDesktopServices.openUrl(link)):
            QApplication.clipboard().setText(letter.body)
            self.context.toast(_("The text is on the clipboard."))
        mark_delivered(self.context.league, mailing)


def _write(context: Context, dialog: WriteDialog, then: Callable[[], object]) -> None:
    def finished(outcome: SendOutcome | Refusal) -> None:
        if isinstance(outcome, SendOutcome) and outcome.sent:
            then()
        announce_sent(context, outcome)

    if not dialog.ask() or (mailing := dialog.mailing) is None:
        return
    if dialog.copies:
        dialog.hand_over(mailing)
        then()
    else:
        keys = [each.letter.club_key for each in deliveries(context.league, mailing) if each.missing]
        SendCommand(context, mailing, keys, finished, confirmed=True, drafted=then).start()


def write_to_manager(
    context: Context, letter: OwnLetter, title: str = "", then: Callable[[], object] = lambda: None
) -> None:
    """Let the GM finish a letter to one manager, and send it. `then` is called once it has left."""
    with context.attempt():
        recipient = club(context.league, letter.club_ids[0])
        groups = {" · ".join([recipient.name, *recipient.manager.mail_addresses]): [recipient]}
        _write(context, WriteDialog(context, title or _("Write to the manager"), letter, groups), then)


def write_circular(context: Context) -> None:
    with context.attempt():
        every = clubs(context.league)
        groups = {_("All managers"): every}
        for each in (each for each in every if each.division):
            groups.setdefault(_("Division: {name}", name=each.division), []).append(each)
        groups |= {_("Club: {name}", name=each.name): [each] for each in every}
        _write(
            context, WriteDialog(context, _("Write a letter"), OwnLetter("", "", ()), groups), lambda: None
        )
