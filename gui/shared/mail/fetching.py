"""The command that fetches mail. The modules for the network are imported only when it runs."""

from datetime import date

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPushButton

from gui.base.context import Context
from gui.base.jobs import ProgressCallback
from gui.shared.mail.account import mail_account
from gui.widgets.buttons import button
from model.errors import Refusal
from model.mail_log.settings import mail_settings
from resources.i18n import _


def fetch_button(context: Context) -> QPushButton:
    result = button(_("Fetch mail"), lambda: fetch_mail(context), icon="inbox", tip="F9")
    QShortcut(QKeySequence("F9"), result).activated.connect(result.click)
    return result


def fetch_mail(context: Context, since: date | None = None) -> None:
    from gui.shared.mail.login import LoginWording, MailTask
    from gui.shared.mail.settings_dialog import MailSettingsDialog
    from reports.mail.fetch import FetchOutcome, download, take_in_and_answer

    league = context.league
    if context.busy or mail_account(context).is_fetching:
        context.toast(_("One moment, the last step is still running."))
        return
    if not mail_settings(league).imap_host:
        MailSettingsDialog(context, for_fetching=True).ask()
    settings = mail_settings(league)
    if not settings.imap_host:
        return

    def work(password: str, progress: ProgressCallback) -> FetchOutcome:
        new = download(league, settings, password, progress, since)
        return take_in_and_answer(league, settings, password, new, progress)

    def show(outcome: FetchOutcome | Refusal) -> None:
        if isinstance(outcome, Refusal):
            context.refuse(str(outcome))
            return
        context.toast(outcome.summary)
        if outcome.troubles:
            context.refuse("\n".join(outcome.troubles))

    text = _("The password goes to {servers}.", servers=", ".join(map(str, settings.servers)))
    words = LoginWording(_("Fetch mail"), _("Fetch mail"), text, _("Fetching mail"))
    MailTask(context, settings, words, work, show).start()
