"""Runs work that needs the mail password, and asks for the password if it is unknown or wrong."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from PySide6.QtWidgets import QCheckBox

from gui.base.context import Context
from gui.base.jobs import ProgressCallback
from gui.shared.mail.account import mail_account
from gui.shared.mail.settings_dialog import password_field
from gui.widgets.dialogs import FormDialog
from model.errors import Refusal
from model.mail_log.settings import ServerLogin
from reports.mail.passwords import has_keyring, store_password, stored_password
from reports.mail.servers import WrongPassword
from resources.i18n import _

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class LoginWording:
    title: str
    verb: str
    text: str  # It names the server, so that the GM sees where his password goes.
    while_running: str
    warning: str = ""


class LoginDialog(FormDialog):
    def __init__(self, context: Context, words: LoginWording, user: str, *, ask: bool) -> None:
        super().__init__(context.window, words.title, words.verb, words.text)
        self._ask, self.password = ask, password_field()
        self.keep = QCheckBox(_("Keep it in this computer's keyring"))
        if ask:
            self.add_field(_("Password"), self.password)
            self.password.setPlaceholderText(_("password|for {user}", user=user))
            if has_keyring():
                self.form.addRow("", self.keep)
        (self.password if ask else self.ok_button).setFocus()

    def submit(self) -> None:
        if self._ask and not self.password.text():
            raise Refusal(_("Enter the password."))


@dataclass(frozen=True)
class MailTask(Generic[T]):
    context: Context
    settings: ServerLogin
    words: LoginWording
    work: Callable[[str, ProgressCallback], T]  # It is given the password.
    then: Callable[[T | Refusal], object]
    confirm: bool = False  # The dialog is shown even if the password is known.

    def start(self, rejected: str = "") -> None:
        """`rejected` is the server's answer if it has refused the previous password."""
        account, settings = mail_account(self.context), self.settings
        known = None if rejected else account.password(settings)
        password, keep = known or "", False
        if known is None or self.confirm:
            dialog = LoginDialog(self.context, self.words, settings.user, ask=known is None)
            dialog.keep.setChecked(bool(rejected and stored_password(settings)))
            dialog.notice.set(rejected or self.words.warning, "danger" if rejected else "warning")
            if not dialog.ask():
                return
            password, keep = password or dialog.password.text(), dialog.keep.isChecked()

        def work(progress: ProgressCallback) -> T | Refusal:
            try:
                return self.work(password, progress)
            except Refusal as refusal:
                return refusal

        def finished(outcome: T | Refusal) -> None:
            if isinstance(outcome, WrongPassword):
                self.start(str(outcome))
                return
            if not isinstance(outcome, Refusal):
                account.remember(settings, password)
            self.then(outcome)
            if keep and not isinstance(outcome, Refusal):
                store_password(settings, password)

        self.context.run_long(self.words.while_running, work, then=finished)
