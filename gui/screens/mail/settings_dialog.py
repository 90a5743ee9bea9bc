"""The dialog for the sender's name and address, and for his mail server."""

from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox

from gui.base.context import Context
from gui.widgets.buttons import button
from gui.widgets.cards import separator
from gui.widgets.dialogs import FormDialog
from gui.widgets.labels import muted
from gui.widgets.layout import row
from model.errors import Refusal
from model.mail_log.settings import (
    USUAL_PORTS,
    MailSettings,
    checked_settings,
    mail_settings,
    set_mail_settings,
)
from model.store.league_file import Progress
from reports.mail.passwords import forget_password, has_keyring, store_password, stored_password
from reports.mail.smtp import check_connection
from resources.i18n import _


def password_field() -> QLineEdit:
    field = QLineEdit()
    field.setEchoMode(QLineEdit.EchoMode.Password)
    return field


class MailSettingsDialog(FormDialog):
    def __init__(self, context: Context) -> None:
        text = _("Your mail provider's help pages name its SMTP server. Drafts need none.")
        super().__init__(context.window, _("Mail settings"), _("Save"), text)
        self.context, self._has_keyring = context, has_keyring()
        now = mail_settings(context.league)
        self.name, self.address = QLineEdit(now.name), QLineEdit(now.address)
        self.host, self.security, self.port = QLineEdit(now.host), QComboBox(), QSpinBox()
        self.user, self.password = QLineEdit(now.user), password_field()
        self.user.setPlaceholderText(_("Usually your address"))
        for security in USUAL_PORTS:
            self.security.addItem(security.upper(), security)
        self.security.setCurrentIndex(max(0, self.security.findData(now.security)))
        self.security.currentIndexChanged.connect(self._follow_with_port)
        self.port.setRange(1, 65535)
        self.port.setValue(now.port)
        self.forget_button = button(_("Forget the password"), self._forget, role="quiet")
        self.check_button = button(_("Test the connection"), self._check)
        self.buttons.insertWidget(0, self.check_button)
        self._add_fields()
        for field in (self.host, self.user):
            field.editingFinished.connect(self._show_whether_kept)
        # A password that was typed for one server must not be sent to another.
        self.host.textChanged.connect(self.password.clear)
        self._show_whether_kept()
        self.name.setFocus()

    def _add_fields(self) -> None:
        self.add_field(_("Your name"), self.name)
        self.add_field(_("Your address"), self.address)
        self.form.addRow(separator())
        for name, field in (
            (_("SMTP server"), self.host),
            (_("Encryption"), self.security),
            (_("Port"), self.port),
            (_("User name"), self.user),
            (_("Password"), self.password),
        ):
            self.add_field(name, field)
        self.form.addRow("", row(self.forget_button, None))
        kept = _("A password entered here goes into this computer's keyring, never into the league file.")
        asked = _(
            "This computer has no keyring. The password serves for the test, and is asked for each time."
        )
        self.body.addWidget(muted(kept if self._has_keyring else asked))

    def typed(self) -> MailSettings:
        return checked_settings(
            MailSettings(
                self.name.text(),
                self.address.text(),
                self.host.text(),
                self.port.value(),
                self.security.currentData(),
                self.user.text(),
            )
        )

    def submit(self) -> None:
        settings = self.typed()
        if self.password.text() and not (settings.host and settings.user):
            raise Refusal(_("A password needs a server and a user name."))
        set_mail_settings(self.context.league, settings)
        if self.password.text() and self._has_keyring:
            with self.context.attempt():
                store_password(settings, self.password.text())

    def _follow_with_port(self) -> None:
        if self.port.value() in USUAL_PORTS.values():
            self.port.setValue(USUAL_PORTS[self.security.currentData()])

    def _show_whether_kept(self) -> None:
        try:
            kept = stored_password(self.typed()) is not None
        except Refusal:
            kept = False
        self.password.setPlaceholderText(_("Kept in the keyring") if kept else _("Empty: ask me each time"))
        self.form.setRowVisible(self.form.rowCount() - 1, kept)

    def _forget(self) -> None:
        try:
            forget_password(self.typed())
        except Refusal as refusal:
            self._say(str(refusal), good=False)
        self._show_whether_kept()

    def _check(self) -> None:
        try:
            settings = self.typed()
            password = self.password.text() or stored_password(settings) or ""
            if settings.user and not password:
                raise Refusal(_("Enter the password."))
        except Refusal as refusal:
            self._say(str(refusal), good=False)
            return

        def work(progress: Progress) -> str:
            try:
                check_connection(settings, password)
            except Refusal as refusal:
                return str(refusal)
            return ""

        def show(trouble: str) -> None:
            self.check_button.setEnabled(True)
            fine = _("The connection is encrypted, and the login works. Nothing was sent.")
            if not settings.user:
                fine = _("The connection is encrypted. Without a user name there is no login to test.")
            self._say(trouble or fine, good=not trouble)

        self.check_button.setEnabled(False)
        self.notice.set(_("Connecting to {server}…", server=settings.server))
        self.context.compute(self, work, show)

    def _say(self, text: str, *, good: bool) -> None:
        self.notice.set(text, "good" if good else "danger")
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))
