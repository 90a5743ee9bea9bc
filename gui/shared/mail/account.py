"""What the window knows of the mail account while it is open: typed passwords, and when to fetch next."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from gui.base.context import Context
from gui.base.jobs import ProgressCallback, Worker
from model.errors import Refusal
from model.mail_log.settings import MailSettings, ServerLogin, mail_settings
from reports.mail.passwords import stored_password
from resources.i18n import _


class MailAccount(QObject):
    """Fetches every few minutes if the settings ask for it. It does so quietly, and never asks for a password."""

    trouble_changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._worker = context, Worker(self)
        self._typed: dict[object, str] = {}
        self._login_failed = self._orders_wait = False
        self.trouble = ""  # This says why the last fetch by the timer has failed.
        self.timer = QTimer(self)
        self.timer.timeout.connect(self._fetch_quietly)
        context.changed.connect(self._set_timer)
        context.league_replaced.connect(self._start_anew)
        self._set_timer()

    @property
    def is_fetching(self) -> bool:
        return bool(self._worker.jobs)

    def password(self, settings: ServerLogin) -> str | None:
        """The password that was typed for these servers since the program started, or else the keyring's."""
        if not settings.user:
            return ""
        return self._typed.get((settings.user, *settings.servers)) or stored_password(settings)

    def remember(self, settings: ServerLogin, password: str) -> None:
        """An empty password forgets the one that was typed."""
        self._typed[settings.user, *settings.servers] = password
        self._login_failed = False
        self._set_trouble("")

    def _set_trouble(self, text: str) -> None:
        self.trouble = text
        self.trouble_changed.emit()

    def _start_anew(self) -> None:
        self._login_failed = self._orders_wait = False
        self._set_trouble("")
        self._set_timer()

    def _set_timer(self) -> None:
        with self._context.attempt():
            settings = mail_settings(self._context.league) if self._context.has_league else MailSettings()
            interval = 60_000 * settings.fetch_minutes if settings.imap_host else 0
            if not interval:
                self.timer.stop()
            elif not self.timer.isActive() or self.timer.interval() != interval:
                self.timer.start(interval)

    @property
    def _would_disturb(self) -> bool:
        return self._context.busy or QApplication.activeModalWidget() is not None

    def _start(self, work: Callable[[ProgressCallback], Any], then: Callable[[Any], object]) -> None:
        from reports.mail.servers import WrongPassword

        def finished(outcome: Future[Any]) -> None:
            try:
                then(outcome.result())
            except Refusal as refusal:
                # A provider locks an account after too many wrong passwords.
                self._login_failed = isinstance(refusal, WrongPassword)
                self._set_trouble(str(refusal))

        self._worker.start(work, finished)

    def _fetch_quietly(self) -> None:
        from model.mail_log.fetched import FetchedKind
        from reports.mail.fetch import Download, FetchOutcome, download, take_in_and_answer

        if self.is_fetching or self._login_failed or self._would_disturb:
            return
        league = self._context.league
        settings = mail_settings(league)
        if (password := self.password(settings)) is None:
            self._set_trouble(_("Fetch once by hand, so that the program has your password."))
            return

        def downloaded(new: Download) -> None:
            self._set_trouble(new.stopped)
            # Mails that the GM has taken out by undo do not come back by themselves.
            self._orders_wait |= any(mail.kind is FetchedKind.ORDER for mail in new.mails)
            if self._orders_wait and not self._would_disturb:
                self._start(
                    lambda progress: take_in_and_answer(league, settings, password, new, progress), done
                )

        def done(outcome: FetchOutcome) -> None:
            self._orders_wait = False
            self._set_trouble("\n".join(outcome.troubles))
            self._context.toast(outcome.summary)

        self._start(lambda progress: download(league, settings, password, progress), downloaded)


def mail_account(context: Context) -> MailAccount:
    return context.findChild(MailAccount) or MailAccount(context)
