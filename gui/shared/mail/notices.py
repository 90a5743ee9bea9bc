"""The notices about mail on the Round screen: reminders that are due, mails that wait, and bounces."""

from datetime import UTC, datetime
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QPushButton, QWidget

from gui.base.context import Context
from gui.base.jobs import ProgressCallback
from gui.shared.mail.account import mail_account
from gui.widgets.buttons import button
from gui.widgets.cards import Notice
from gui.widgets.layout import column
from model.league.rhythm import deadline_is_near
from model.mail_log.bounces import clubs_not_reached
from model.mail_log.fetched import count_waiting
from model.rounds.checklist import Checklist
from model.store.league_file import League
from resources.i18n import _, plural

if TYPE_CHECKING:
    from reports.mail.letters import Mailing


def _due_reminders(league: League, progress: ProgressCallback) -> "tuple[Mailing, list[str]]":
    from reports.mail.letters import deliveries
    from reports.mail.order_letters import reminders

    mailing = reminders(league)
    unreminded = (
        each for each in deliveries(league, mailing) if each.missing and not each.status.may_have_left
    )
    return mailing, [each.letter.club_key for each in unreminded]


def _notice_with(command: QPushButton) -> Notice:
    notice = Notice()
    notice.body.addWidget(command)
    notice.body.setContentsMargins(11, 3, 6, 3)
    return notice


class MailNotices(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context, self._account = context, mail_account(context)
        self._due: tuple[Mailing, list[str]] | None = None
        self._bounced_club = 0
        self.remind_button = button("", self._remind, icon="mail")
        self.take_button = button(_("Take them in"), self._take_in, icon="inbox")
        show = button(_("Show the club"), lambda: context.go("club", self._bounced_club, True), role="quiet")
        self.reminder, self.waiting = _notice_with(self.remind_button), _notice_with(self.take_button)
        self.bounces, self.trouble = _notice_with(show), Notice()
        self._notices = (self.trouble, self.bounces, self.waiting, self.reminder)
        self.setLayout(column(*self._notices))
        self._account.trouble_changed.connect(self._show_trouble)

    def show_round_state(self, state: Checklist) -> None:
        league, now = self.context.league, state.round
        waiting, bounced = count_waiting(league), clubs_not_reached(league)
        if now:
            text = plural(
                "{n} fetched mail is not in the inbox.", "{n} fetched mails are not in the inbox.", waiting
            )
        else:
            text = plural("{n} mail waits for the next round.", "{n} mails wait for the next round.", waiting)
        self.waiting.set(text if waiting else "", "warning" if now else "info")
        self.take_button.setVisible(now is not None)
        self._bounced_club = next(iter(bounced), 0)
        text = _("Your mail did not reach: {clubs}.", clubs=", ".join(bounced.values()))
        self.bounces.set(text if bounced else "", "danger")
        self._due = None
        if now and state.missing and not state.begun and deadline_is_near(now.deadline, datetime.now(UTC)):
            self.remind_button.setEnabled(False)
            self.context.compute(self, partial(_due_reminders, league), self._offer_reminders)
        else:
            # This replaces a job that may still be looking for reminders.
            self.context.compute(self, lambda progress: None, self._offer_reminders)
            self.reminder.set("")
        self._show_trouble()

    def _offer_reminders(self, due: "tuple[Mailing, list[str]] | None") -> None:
        self._due, count = due, len(due[1]) if due else 0
        text = plural(
            "Time is short, and {n} manager has neither sent an order nor been reminded.",
            "Time is short, and {n} managers have neither sent an order nor been reminded.",
            count,
        )
        self.reminder.set(text if count else "")
        self.remind_button.setText(_("Send reminders…"))
        self.remind_button.setEnabled(True)
        self._show_trouble()

    def _show_trouble(self) -> None:
        trouble = self._account.trouble
        self.trouble.set(trouble and _("Fetching every few minutes: {trouble}", trouble=trouble), "warning")
        self.setVisible(any(notice.text() for notice in self._notices))

    def _remind(self) -> None:
        from gui.shared.mail.sending import SendCommand, announce_sent

        if self._due and not self.context.busy:
            mailing, keys = self._due
            clubs = ", ".join(letter.club for letter in mailing.letters if letter.club_key in keys)
            then, warning = partial(announce_sent, self.context), _("To: {clubs}", clubs=clubs)
            SendCommand(self.context, mailing, keys, then, warning).start()

    def _take_in(self) -> None:
        from model.mail_log.take_in import take_in

        self.context.run_long(_("Fetching mail"), partial(take_in, self.context.league))
