"""The round's last step, which writes the league's website and publishes it."""

from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QCheckBox, QLineEdit, QSpinBox

from gui.base.context import Context
from gui.base.jobs import ProgressCallback
from gui.shared.mail.login import LoginWording, MailTask
from gui.widgets.buttons import button
from gui.widgets.dialogs import FormDialog
from gui.widgets.layout import row
from model.errors import Refusal
from model.league.calendar import last_closed_round
from model.rounds.checklist import RoundStep, tick
from model.website.settings import SiteSettings, checked_site_settings, set_site_settings, site_settings
from reports.site.folder import SiteChanges
from resources.i18n import _, plural


class WebsiteDialog(FormDialog):
    def __init__(self, context: Context) -> None:
        text = _(
            "The website shows all closed rounds, and nothing that is secret. Enter your host's FTPS server to "
            "publish it from here, or leave that empty and upload the folder yourself."
        )
        super().__init__(context.window, _("The league's website"), "", text)
        self._context, league = context, context.league
        settings = site_settings(league)
        self.uploads = True
        beside_the_league = league.path.absolute().with_name(f"{league.path.stem}-website")
        self.folder = QLineEdit(settings.folder or str(beside_the_league))
        self.folder.setAccessibleName(_("site|Folder"))
        self.host = QLineEdit(settings.host, placeholderText="ftp.example.org")
        self.port = QSpinBox(minimum=1, maximum=65535, value=settings.port)
        self.user = QLineEdit(settings.user)
        self.remote_folder = QLineEdit(settings.remote_folder, placeholderText="httpdocs/league")
        self.show_it = QCheckBox(_("Open it in the browser afterwards"))
        self.folder_only = button(_("Write the folder only"), self._accept_without_upload)
        self.add_field(_("site|Folder"), row(self.folder, button(_("Choose…"), self._choose)))
        self.add_field(_("FTPS server"), self.host)
        self.add_field(_("Port"), self.port)
        self.add_field(_("User name"), self.user)
        self.add_field(_("Folder on the server"), self.remote_folder)
        self.form.addRow("", self.show_it)
        self.buttons.insertWidget(0, self.folder_only)
        self.host.textChanged.connect(self._follow_host)
        self._follow_host()
        self.ok_button.setFocus()

    def _follow_host(self) -> None:
        has_server = bool(self.host.text().strip())
        self.ok_button.setText(_("site|Publish") if has_server else _("Write the website"))
        self.folder_only.setVisible(has_server)
        for field in (self.port, self.user, self.remote_folder):
            field.setEnabled(has_server)

    def _choose(self) -> None:
        if folder := self._context.ask_folder(_("Folder for the website")):
            self.folder.setText(str(folder))

    def _accept_without_upload(self) -> None:
        self.uploads = False
        self.accept()
        self.uploads = self.result() != self.DialogCode.Accepted

    def submit(self) -> None:
        league, typed = self._context.league, self.folder.text().strip()
        if not typed:
            raise Refusal(_("Choose a folder for the website."))
        folder = league.path.absolute().parent / Path(typed).expanduser()
        fields = (self.host.text(), self.port.value(), self.user.text(), self.remote_folder.text())
        settings = checked_site_settings(SiteSettings(str(folder), *fields))
        if settings != site_settings(league):
            set_site_settings(league, settings)


def update_website(context: Context) -> None:
    dialog = WebsiteDialog(context)
    if not dialog.ask():
        return
    settings, uploads, show_it = site_settings(context.league), dialog.uploads, dialog.show_it.isChecked()
    folder = Path(settings.folder)

    def write(progress: ProgressCallback) -> SiteChanges:
        from reports.site.build import write_site

        return write_site(context.league, folder, progress)

    def written(changes: SiteChanges) -> None:
        if show_it:
            QDesktopServices.openUrl(QUrl.fromLocalFile(folder / "index.html"))
        if settings.host and uploads:
            _upload(context, settings)
            return
        if not settings.host:
            _tick_off(context)
        context.toast(
            plural(
                "The website is written: {n} file has changed.",
                "The website is written: {n} files have changed.",
                changes.written,
            )
        )

    context.run_long(_("Write the website"), write, then=written)


def _tick_off(context: Context) -> None:
    if last := last_closed_round(context.league):
        tick(context.league, last.id, RoundStep.WEBSITE)


def _upload(context: Context, settings: SiteSettings) -> None:
    from reports.site.upload import upload_site

    def uploaded(outcome: SiteChanges | Refusal) -> None:
        if isinstance(outcome, Refusal):
            raise outcome
        _tick_off(context)
        context.toast(
            plural(
                "The website is published: {n} file was uploaded.",
                "The website is published: {n} files were uploaded.",
                outcome.written,
            )
        )

    text = _("The files that have changed are uploaded to {server}.", server=settings.server)
    words = LoginWording(_("Publish the website"), _("site|Publish"), text, _("Uploading the website"))
    MailTask(
        context,
        settings,
        words,
        lambda password, progress: upload_site(Path(settings.folder), settings, password, progress),
        uploaded,
    ).start()
