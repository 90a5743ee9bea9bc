"""Asks the GM to confirm a mailing and to give his password, and then sends it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtWidgets import QCheckBox

from gui.base.context import Context
from gui.screens.mail.settings_dialog import MailSettingsDialog, password_field
from gui.widgets.dialogs import FormDialog
from model.errors import Refusal
from model.mail_log.settings import MailSettings, mail_settings
from model.store.league_file import Progress
from reports.mail.dispatch import SendOutcome, send
from reports.mail.letters import Mailing
from reports.mail.passwords import has_keyring, store_password, stored_password
from reports.mail.smtp import WrongPassword
from resources.i18n import _, plural


def send_verb(count: int) -> str:
    return plural("Send {n} mail", "Send {n} mails", count)


class SendDialog(FormDialog):
    """Asks for confirmation, and names the server so that the GM sees where his password goes."""

    def __init__(
        self, context: Context, title: str, count: int, settings: MailSettings, *, ask: bool
    ) -> None:
        text = _(
            "From {address}, through {server}. A mail cannot be called back.",
            address=settings.address,
            server=settings.server,
        )
        super().__init__(context.window, title, send_verb(count), text)
        self._ask, self.password = ask, password_field()
        self.keep = QCheckBox(_("Keep it in this computer's keyring"))
        if ask:
            self.add_field(_("Password"), self.password)
            self.password.setPlaceholderText(_("password|for {user}", user=settings.user))
            if has_keyring():
                self.form.addRow("", self.keep)
        (self.password if ask else self.ok_button).setFocus()

    def submit(self) -> None:
        if self._ask and not self.password.text():
            raise Refusal(_("Enter the password."))


@dataclass(frozen=True, slots=True)
class SendCommand:
    context: Context
    mailing: Mailing
    club_keys: Sequence[str]
    warning: str
    then: Callable[[SendOutcome | Refusal], object]

    def start(self, rejected: str = "") -> None:
        """Ask and send. `rejected` is the server's answer if it has refused the previous password."""
        context, league = self.context, self.context.league
        if not mail_settings(league).host and not MailSettingsDialog(context).ask():
            return
        settings = mail_settings(league)
        if not settings.host:
            self.then(Refusal(_("Without a mail server, write drafts and send them from your mail program.")))
            return
        kept = stored_password(settings) if settings.user else ""
        ask = bool(rejected) or kept is None
        dialog = SendDialog(context, self.mailing.title, len(self.club_keys), settings, ask=ask)
        dialog.keep.setChecked(bool(rejected and kept))
        dialog.notice.set(rejected or self.warning, "danger" if rejected else "warning")
        if not dialog.ask():
            return
        password, keep = dialog.password.text() if ask else kept or "", dialog.keep.isChecked()

        def work(progress: Progress) -> SendOutcome | Refusal:
            try:
                return send(league, self.mailing, settings, password, self.club_keys, progress)
            except Refusal as refusal:
                return refusal

        def finished(outcome: SendOutcome | Refusal) -> None:
            if isinstance(outcome, WrongPassword):
                self.start(str(outcome))
                return
            self.then(outcome)
            if keep and isinstance(outcome, SendOutcome):
                store_password(settings, password)

        context.run_long(_("Sending mail"), work, then=finished)
