"""Sends a mailing once the GM has confirmed it, or writes it as drafts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from gui.base.context import Context
from gui.base.jobs import ProgressCallback
from gui.shared.mail.login import LoginWording, MailTask
from gui.shared.mail.settings_dialog import MailSettingsDialog
from model.errors import Refusal
from model.mail_log.providers import provider_of
from model.mail_log.settings import mail_settings
from reports.mail.dispatch import SendOutcome, send, write_drafts
from reports.mail.letters import Mailing
from reports.mail.servers import NoPasswordLogin
from resources.i18n import _, plural


def send_verb(count: int) -> str:
    return plural("Send {n} mail", "Send {n} mails", count)


def sent_text(outcome: SendOutcome) -> str:
    return plural("{n} mail sent.", "{n} mails sent.", outcome.sent)


def sending_trouble(outcome: SendOutcome | Refusal) -> str:
    """Say what went wrong. The text is empty if all went well."""
    if isinstance(outcome, Refusal):
        return str(outcome)
    left = plural(
        "{n} is missing; sending again takes only that one.",
        "{n} are missing; sending again takes only those.",
        outcome.missing,
    )
    parts = (outcome.stopped, sent_text(outcome), left) if outcome.missing else ()
    return " ".join(filter(None, (*parts, outcome.copy_trouble)))


@dataclass(frozen=True, slots=True)
class SendCommand:
    context: Context
    mailing: Mailing
    club_keys: Sequence[str]
    then: Callable[[SendOutcome | Refusal], object]
    warning: str = ""
    confirmed: bool = False  # The GM has just pressed a button that sends.
    drafted: Callable[[], object] = lambda: None  # This is called in place of `then` if drafts were written.

    def start(self) -> None:
        context, league = self.context, self.context.league
        settings = mail_settings(league)
        provider = provider_of(settings.address)
        if not settings.host and (provider is None or provider.takes_password):
            if not MailSettingsDialog(context).ask():
                return
            settings = mail_settings(league)
            provider = provider_of(settings.address)
        if not settings.host:
            without = _("Without a mail server, write drafts and send them from your mail program.")
            self._offer_drafts(provider.advice if provider and not provider.takes_password else without)
            return
        text = _(
            "From {address}, through {server}. A mail cannot be called back.",
            address=settings.address,
            server=settings.smtp,
        )
        words = LoginWording(
            self.mailing.title, send_verb(len(self.club_keys)), text, _("Sending mail"), self.warning
        )

        def work(password: str, progress: ProgressCallback) -> SendOutcome:
            return send(league, self.mailing, settings, password, self.club_keys, progress)

        MailTask(context, settings, words, work, self._finished, confirm=not self.confirmed).start()

    def _finished(self, outcome: SendOutcome | Refusal) -> None:
        if isinstance(outcome, NoPasswordLogin):
            self._offer_drafts(str(outcome))
        else:
            self.then(outcome)

    def _offer_drafts(self, reason: str) -> None:
        if self.context.confirm(self.mailing.title, f"{reason} {self.warning}".strip(), _("Write drafts…")):
            self.write_drafts()

    def write_drafts(self) -> None:
        context, league = self.context, self.context.league

        def written(paths: list[Path]) -> None:
            context.toast(_("Saved in {folder}.", folder=paths[0].parent))
            self.drafted()

        if folder := context.ask_folder(_("Choose a folder for the drafts")):
            context.run_long(
                _("Writing drafts"),
                lambda progress: write_drafts(league, self.mailing, folder, self.club_keys, progress),
                then=written,
            )


def announce_sent(context: Context, outcome: SendOutcome | Refusal) -> None:
    """Tell the outcome on a screen that does not list the recipients."""
    if trouble := sending_trouble(outcome):
        refused = [] if isinstance(outcome, Refusal) else [f"{club}: {why}" for club, why in outcome.refused]
        context.refuse("\n".join([trouble, *refused, _("What was not sent waits on the Mail screen.")]))
    elif isinstance(outcome, SendOutcome):
        context.toast(sent_text(outcome))
