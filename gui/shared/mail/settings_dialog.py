"""The dialog for the sender's name and address, his mail servers, and what happens when mail is fetched."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSpinBox, QWidget

from gui.base.context import Context
from gui.base.jobs import ProgressCallback
from gui.shared.mail.account import mail_account
from gui.widgets.buttons import button
from gui.widgets.dialogs import FormDialog
from gui.widgets.layout import row
from gui.widgets.theme import Tone
from model.errors import Refusal
from model.mail_log.providers import provider_at, provider_of, with_provider
from model.mail_log.settings import (
    MOST_MINUTES,
    MailServer,
    MailSettings,
    checked_settings,
    mail_settings,
    set_mail_settings,
)
from reports.mail.imap import check_mailbox
from reports.mail.passwords import forget_password, has_keyring, store_password, stored_password
from reports.mail.smtp import check_connection
from resources.i18n import _


def password_field() -> QLineEdit:
    field = QLineEdit()
    field.setEchoMode(QLineEdit.EchoMode.Password)
    return field


class ServerFields(QWidget):
    def __init__(self, server: MailServer, title: str) -> None:
        super().__init__()
        self._usual_ports = server.usual_ports
        self.host, self.security, self.port = QLineEdit(), QComboBox(), QSpinBox(minimum=1, maximum=65535)
        for security in self._usual_ports:
            self.security.addItem(security.upper(), security)
        for field, name in ((self.host, title), (self.security, _("Encryption")), (self.port, _("Port"))):
            field.setAccessibleName(name)
        self.host.setMinimumWidth(250)
        self.setLayout(row(self.host, self.security, self.port))
        self.show_server(server)
        self.security.currentIndexChanged.connect(self._follow_with_port)

    def show_server(self, server: MailServer) -> None:
        self.host.setText(server.host)
        self.security.setCurrentIndex(max(0, self.security.findData(server.security)))
        self.port.setValue(server.port)

    def typed(self) -> tuple[str, int, str]:
        return self.host.text(), self.port.value(), self.security.currentData()

    def _follow_with_port(self) -> None:
        if self.port.value() in self._usual_ports.values():
            self.port.setValue(self._usual_ports[self.security.currentData()])


def _test(
    settings: MailSettings, password: str, progress: ProgressCallback
) -> tuple[list[str], bool, list[str]]:
    """Try both directions. Return a line about each, whether both work, and the names of the folders."""
    lines, good, folders = [], True, []
    for server in settings.servers:
        try:
            if server.protocol == "smtp":
                check_connection(settings, password)
                lines.append(_("Sending works. Nothing was sent."))
            else:
                folders = check_mailbox(settings, password)
                lines.append(_("Fetching works. No mail was read."))
        except Refusal as refusal:
            failed = _("Sending fails.") if server.protocol == "smtp" else _("Fetching fails.")
            cause, *remedies = refusal.reasons
            new_remedies = [remedy for remedy in remedies if remedy not in " ".join(lines)]
            lines.append(" ".join((failed, cause, *new_remedies)))
            good = False
    return lines, good, folders


class MailSettingsDialog(FormDialog):
    def __init__(self, context: Context, *, for_fetching: bool = False) -> None:
        super().__init__(context.window, _("Mail settings"), _("Save"))
        self.context, self._has_keyring = context, has_keyring()
        now = mail_settings(context.league)
        if for_fetching and (provider := provider_at(now.host)):
            now = replace(now, imap_host=provider.imap_host)
        self._address = now.address
        self.name, self.address = QLineEdit(now.name), QLineEdit(now.address)
        self.address.setPlaceholderText(_("For a well-known provider, the rest is filled in"))
        self.smtp = ServerFields(now.smtp, _("Sending (SMTP)"))
        self.imap = ServerFields(now.imap, _("Fetching (IMAP)"))
        self.smtp.host.setPlaceholderText(_("Empty: only write drafts"))
        self.imap.host.setPlaceholderText(_("Empty: fetch no mail"))
        self.user, self.password = QLineEdit(now.user), password_field()
        self.forget_button = button(_("Forget the password"), self._forget, role="quiet")
        self.folder, self.move_to = QComboBox(editable=True), QLineEdit(now.move_to)
        self.folder.setCurrentText(now.folder)
        self.move_to.setPlaceholderText(_("Empty: leave them where they are"))
        self.minutes = QSpinBox(maximum=MOST_MINUTES, singleStep=5, value=now.fetch_minutes)
        self.minutes.setSpecialValueText(_("fetch|Only when I ask"))
        self.minutes.setPrefix(_("fetch|Every") + " ")
        self.minutes.setSuffix(" " + _("fetch|minutes"))
        self.receipts = QCheckBox(_("Send a receipt as soon as an order is fetched"))
        self.keep_sent = QCheckBox(_("Put what is sent in my Sent folder"))
        self.receipts.setChecked(now.auto_receipts)
        self.keep_sent.setChecked(now.keep_sent)
        self.check_button = button(_("Test the connection"), self._check)
        self.buttons.insertWidget(0, self.check_button)
        self._add_fields()
        self.address.textChanged.connect(self._follow_address)
        for field in (self.smtp.host, self.imap.host):
            # A password that was typed for one server must not be sent to another.
            field.textChanged.connect(self.password.clear)
            field.textChanged.connect(self._enable)
        for field in (self.address, self.smtp.host, self.imap.host, self.user):
            field.editingFinished.connect(self._show_whether_kept)
        self._enable()
        self._show_whether_kept()
        self._show_advice()
        self.name.setFocus()

    def _add_fields(self) -> None:
        self.password.setAccessibleName(_("Password"))
        for name, field in (
            (_("Your name"), self.name),
            (_("Your address"), self.address),
            (_("Sending (SMTP)"), self.smtp),
            (_("Fetching (IMAP)"), self.imap),
            (_("User name"), self.user),
            (_("Password"), row(self.password, self.forget_button)),
            (_("Fetch from folder"), self.folder),
            (_("Then move to folder"), self.move_to),
            (_("fetch|Fetch"), self.minutes),
        ):
            self.add_field(name, field)
        self.form.addRow("", self.receipts)
        self.form.addRow("", self.keep_sent)

    def _as_typed(self) -> MailSettings:
        return MailSettings(
            self.name.text(),
            self.address.text(),
            *self.smtp.typed(),
            self.user.text(),
            *self.imap.typed(),
            self.folder.currentText(),
            self.move_to.text(),
            self.minutes.value(),
            self.receipts.isChecked(),
            self.keep_sent.isChecked(),
        )

    def typed(self) -> MailSettings:
        return checked_settings(self._as_typed())

    def submit(self) -> None:
        settings, password = self.typed(), self.password.text()
        if password and not (settings.servers and settings.user):
            raise Refusal(_("A password needs a server and a user name."))
        set_mail_settings(self.context.league, settings)
        if password:
            mail_account(self.context).remember(settings, password)
            if self._has_keyring:
                with self.context.attempt():
                    store_password(settings, password)

    def _follow_address(self) -> None:
        """Fill in the provider's servers, but never replace servers that the GM has typed himself."""
        typed, before, self._address = self._as_typed(), self._address, self.address.text()
        provider, earlier = provider_of(typed.address), provider_of(before)
        if all(earlier and provider_at(server.host) == earlier for server in typed.servers):
            blank = MailSettings(address=typed.address, user=typed.address.strip())
            filled = with_provider(blank, provider) if provider else blank
            self.smtp.show_server(filled.smtp)
            self.imap.show_server(filled.imap)
            self.user.setText(filled.user)
        self._show_advice()

    def _show_advice(self) -> None:
        if provider := provider_of(self.address.text()):
            self._say(provider.advice, "info" if provider.takes_password else "warning")
        else:
            self._say(_("Your mail provider's help pages name its servers. Drafts need none."), "info")

    def _enable(self) -> None:
        for field in (self.folder, self.move_to, self.minutes, self.receipts, self.keep_sent):
            field.setEnabled(bool(self.imap.host.text().strip()))

    def _show_whether_kept(self) -> None:
        try:
            kept = stored_password(self.typed()) is not None
        except Refusal:
            kept = False
        where = _("Goes into the keyring, never into the league file")
        if not self._has_keyring:
            where = _("Remembered until you close the program")
        self.password.setPlaceholderText(_("Kept in the keyring") if kept else where)
        self.forget_button.setVisible(kept)

    def _forget(self) -> None:
        try:
            mail_account(self.context).remember(self.typed(), "")
            forget_password(self.typed())
        except Refusal as refusal:
            self._say(str(refusal), "danger")
        self._show_whether_kept()

    def _check(self) -> None:
        try:
            settings = self.typed()
            if not settings.servers:
                raise Refusal(_("No mail server has been entered yet."))
            password = self.password.text() or mail_account(self.context).password(settings)
            if password is None:
                raise Refusal(_("Enter the password."))
        except Refusal as refusal:
            self._say(str(refusal), "danger")
            return
        self.check_button.setEnabled(False)
        self._say(_("Connecting to {server}…", server=", ".join(map(str, settings.servers))), "info")
        self.context.compute(self, partial(_test, settings, password), self._show_test)

    def _show_test(self, result: tuple[list[str], bool, list[str]]) -> None:
        (lines, good, folders), chosen = result, self.folder.currentText()
        self.check_button.setEnabled(True)
        self.folder.clear()
        self.folder.addItems(folders)
        self.folder.setCurrentText(chosen)
        self._say("\n".join(lines), "good" if good else "danger")

    def _say(self, text: str, tone: Tone) -> None:
        self.show_notice(text, tone)
        if self.isVisible() and (layout := self.layout()):
            layout.activate()  # Otherwise the height would be that for the previous text.
            self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))
