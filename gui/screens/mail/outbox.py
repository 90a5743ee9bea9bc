"""The tab for one mailing. It previews the letters, shows their statuses, and sends them or writes drafts."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QMenu, QStackedWidget

from gui.base.context import Context
from gui.base.screen import Panel
from gui.screens.mail.recipients import Recipients
from gui.shared.dialogs.club_dialog import ClubDialog
from gui.shared.mail.sending import SendCommand, send_verb, sending_trouble, sent_text
from gui.widgets.buttons import button, primary_button
from gui.widgets.cards import EmptyState, Notice
from gui.widgets.labels import escape_ampersands
from gui.widgets.layout import row
from model.errors import Refusal
from model.mail_log.log import MailStatus
from model.store.league_file import League, Progress
from reports.mail.dispatch import SendOutcome, mark_delivered
from reports.mail.letters import Delivery, Mailing, deliveries
from resources.i18n import _, plural


def _club_keys(chosen: Sequence[Delivery]) -> list[str]:
    return [each.letter.club_key for each in chosen]


class Outbox(Panel):
    """Sends exactly the mailing that it shows. While a new one is being made, nothing can be sent."""

    def __init__(self, context: Context, make: Callable[[League], Mailing], empty_text: str) -> None:
        super().__init__(context)
        self.make, self._empty_text = make, empty_text
        self.mailing: Mailing | None = None
        self.envelopes: list[Delivery] = []
        self._ready = self._dispatching = False
        self.advice, self.trouble = Notice(), Notice()
        self.more = QMenu(self)
        self.more.addAction(_("Mark all as delivered…"), self._mark_all)
        self.again_action = self.more.addAction(_("Send to all again…"), self._send_all_again)
        self.more_button = button(_("More"))
        self.more_button.setMenu(self.more)
        self.drafts_button = button(
            _("Write drafts…"),
            lambda: self._write_drafts(self.missing),
            icon="export",
            tip=_("An .eml file for each manager, to send from your mail program"),
        )
        self.send_button = primary_button("", lambda: self._send(self.missing), icon="mail")
        self.top = row(None, self.more_button, self.drafts_button, self.send_button)
        self.one_menu = QMenu(self)
        self.send_one = self.one_menu.addAction(_("Send only this mail…"), lambda: self._send(self._chosen))
        self.draft_one = self.one_menu.addAction(
            _("Write only this draft…"), lambda: self._write_drafts(self._chosen)
        )
        self.mark_one = self.one_menu.addAction(_("Mark as delivered"), lambda: self._mark(self._chosen))
        self.one_button = button(_("This mail"))
        self.one_button.setMenu(self.one_menu)
        self.manager_button = button(_("Edit manager…"), self._edit_manager, icon="edit")
        self.recipients = Recipients(context, self.one_button, self.manager_button)
        self.recipients.table.row_selected.connect(self._enable)
        self.empty, self.pages = EmptyState("", icon="mail"), QStackedWidget()
        self.pages.addWidget(self.empty)
        self.pages.addWidget(self.recipients)
        self.body.setSpacing(8)
        self.body.addLayout(self.top)
        self.body.addWidget(self.advice)
        self.body.addWidget(self.trouble)
        self.body.addWidget(self.pages, 1)
        self.setFocusProxy(self.recipients)
        self.shortcut("Ctrl+Return", self.send_button.click)
        self._enable()

    @property
    def missing(self) -> list[Delivery]:
        return [each for each in self.envelopes if each.missing]

    @property
    def _chosen(self) -> list[Delivery]:
        return [current] if (current := self.recipients.table.current) else []

    def refresh(self) -> None:
        self._dispatching &= self.context.busy
        if self._dispatching:
            # Each sent mail changes only the mail log, so the letters need not be made again.
            self._show_statuses()
            return
        league, make = self.context.league, self.make

        def work(progress: Progress) -> Mailing | Refusal:
            try:
                return make(league)
            except Refusal as refusal:
                return refusal

        self._ready = False
        self._enable()
        if self.mailing is None:
            self.empty.set(_("Writing the letters…"))
        self.context.compute(self, work, self.show_mailing)

    def show_mailing(self, made: Mailing | Refusal) -> None:
        self.mailing = made if isinstance(made, Mailing) else None
        self.empty.set(self._empty_text if self.mailing else str(made))
        self._ready = self.mailing is not None
        self._show_statuses()

    def _show_statuses(self) -> None:
        self.envelopes = deliveries(self.context.league, self.mailing) if self.mailing else []
        self.recipients.show_envelopes(self.envelopes)
        self.pages.setCurrentWidget(self.recipients if self.envelopes else self.empty)
        if not self.missing:
            self.trouble.set("")
        self._enable()

    def _enable(self) -> None:
        missing, one = len(self.missing), self.recipients.table.current
        verb = send_verb(missing) if missing else _("Nothing to send")
        if missing and any(each.status.delivered for each in self.envelopes):
            verb = plural("Send the {n} missing mail", "Send the {n} missing mails", missing)
        self.send_button.setText(escape_ampersands(verb + "…" * bool(missing)))
        for control in (self.send_button, self.drafts_button):
            control.setEnabled(self._ready and bool(missing))
        for control in (self.more_button, self.one_button):
            control.setEnabled(self._ready and bool(self.envelopes))
        self.again_action.setEnabled(any(e.status.delivered and e.manager.email for e in self.envelopes))
        self.manager_button.setEnabled(one is not None and one.club_id is not None)
        if one is not None:
            self.send_one.setEnabled(bool(one.manager.email))
            self.draft_one.setEnabled(bool(one.manager.email))
            self.mark_one.setEnabled(not one.status.delivered and one.status is not MailStatus.NO_MANAGER)

    def _warning(self, chosen: Sequence[Delivery]) -> str:
        words = [self.advice.text()]
        if drafts := sum(each.status is MailStatus.DRAFT for each in chosen):
            words.append(
                plural("{n} of them was written as a draft.", "{n} of them were written as drafts.", drafts)
            )
        if twice := sum(each.status.delivered for each in chosen):
            words.append(plural("{n} manager has it already.", "{n} managers have it already.", twice))
        return " ".join(filter(None, words))

    def _send(self, chosen: Sequence[Delivery]) -> None:
        if self._ready and self.mailing and chosen and not self.context.busy:
            self.trouble.set("")
            SendCommand(
                self.context, self.mailing, _club_keys(chosen), self._sent, self._warning(chosen)
            ).start()
            self._dispatching = True

    def _send_all_again(self) -> None:
        self._send([each for each in self.envelopes if each.manager.email])

    def _sent(self, outcome: SendOutcome | Refusal) -> None:
        self.trouble.set(sending_trouble(outcome), "danger")
        self._show_statuses()
        if isinstance(outcome, SendOutcome) and outcome.missing:
            failed = (MailStatus.REFUSED, MailStatus.DEFERRED, MailStatus.BROKEN_OFF)
            self.recipients.table.select(lambda each: each.status in failed)
        elif isinstance(outcome, SendOutcome):
            self.context.toast(sent_text(outcome))
            if outcome.copy_trouble:
                self.context.refuse(outcome.copy_trouble)
        self.invalidate()

    def _write_drafts(self, chosen: Sequence[Delivery]) -> None:
        context, mailing = self.context, self.mailing
        if not (self._ready and mailing and chosen):
            return
        if not (advice := self.advice.text()) or context.confirm(mailing.title, advice, _("Write drafts…")):
            SendCommand(context, mailing, _club_keys(chosen), self._sent).write_drafts()

    def _mark(self, chosen: Sequence[Delivery]) -> None:
        if self._ready and (mailing := self.mailing):
            self.context.run(lambda: mark_delivered(self.context.league, mailing, _club_keys(chosen)))

    def _mark_all(self) -> None:
        text = _("Do this once you have sent the drafts, or reached the managers in another way.")
        if self.mailing and self.context.confirm(self.mailing.title, text, _("Mark as delivered")):
            self._mark(self.envelopes)

    def _edit_manager(self) -> None:
        if (one := self.recipients.table.current) and one.club_id is not None:
            with self.context.attempt():
                dialog = ClubDialog(self.context, one.club_id)
                (dialog.email if dialog.manager.text() else dialog.manager).setFocus()
                dialog.ask()
