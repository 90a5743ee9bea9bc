"""The outbox for a round's report, from which corrected editions can be sent too."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QComboBox, QPlainTextEdit

from gui.base.context import Context
from gui.screens.mail.outbox import Outbox
from gui.shared.dialogs.deadline import DeadlineNotice
from gui.shared.dialogs.press import PressButton
from gui.widgets.buttons import button
from gui.widgets.dialogs import FormDialog
from gui.widgets.labels import BadgeLabel
from model.errors import Refusal
from model.league.calendar import rounds_so_far
from model.mail_log.archive import editions
from model.mail_log.notes import letter_notes, set_letter_note
from model.report_data.round_snapshot import closed_round
from model.store.league_file import League, Progress
from reports.mail.editions import changes_since, correction, report_mailing
from reports.mail.letters import Delivery, Mailing
from reports.publish import report_warnings
from resources.i18n import _, plural

_CLUBS_NAMED = 3


class _Correction(NamedTuple):
    edition: int
    note: str


def _mailing(league: League, round_id: int | None, planned: _Correction | None) -> Mailing:
    round_id = round_id or closed_round(league).id
    mailing = report_mailing(league, round_id)
    if planned and planned.edition > mailing.edition:
        return correction(league, round_id, planned.note)
    return mailing


def _changes(league: League, round_id: int, sent: Mailing, progress: Progress) -> str:
    report, clubs = changes_since(league, round_id, sent)
    if report:
        return _("The report has changed since edition {n} went out.", n=sent.edition)
    names = ", ".join(clubs[:_CLUBS_NAMED] + ["…"] * (len(clubs) > _CLUBS_NAMED))
    changed = plural(
        "{n} club sheet has changed since edition {edition} went out: {clubs}",
        "{n} club sheets have changed since edition {edition} went out: {clubs}",
        len(clubs),
        edition=sent.edition,
        clubs=names,
    )
    return changed if clubs else ""


class CorrectionDialog(FormDialog):
    def __init__(self, context: Context, edition: int) -> None:
        text = _(
            "Every manager gets the report and his sheet anew. Your note stands at the top, for all to read."
        )
        super().__init__(context.window, _("Edition {n}", n=edition), _("Show the preview"), text)
        self.note = QPlainTextEdit(tabChangesFocus=True)
        self.note.setFixedHeight(90)
        self.add_field(_("What was wrong"), self.note)
        self.note.setFocus()

    def submit(self) -> None:
        if not self.note.toPlainText().strip():
            raise Refusal(_("Tell the managers what has been corrected."))


class ReportOutbox(Outbox):
    def __init__(self, context: Context) -> None:
        super().__init__(context, partial(_mailing, round_id=None, planned=None), _("Nobody."))
        self._wanted: int | None = None
        self._planned: _Correction | None = None
        self.rounds, self.edition = QComboBox(), BadgeLabel()
        self.rounds.setAccessibleName(_("Round"))
        self.rounds.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.rounds.activated.connect(lambda: self.choose(self.rounds.currentData()))
        self.top.insertWidget(0, self.rounds)
        self.top.insertWidget(1, self.edition)
        self.correct_action = self.more.addAction(_("Send a correction…"), self._plan_correction)
        self.drop_action = self.more.addAction(_("Drop the correction"), partial(self._plan, None))
        self.correct_button = button(_("Send a correction…"), self._plan_correction, role="quiet")
        self.texts_button = button(_("Show the texts"), self._go_to_texts, role="quiet")
        self.advice.body.addWidget(self.correct_button)
        self.advice.body.addWidget(self.texts_button)
        self.advice.body.setContentsMargins(11, 3, 6, 3)
        self.press_button = PressButton(context)
        self.advice.body.insertWidget(2, self.press_button)
        self.note_button = button(_("Personal note…"), self._edit_note)
        self.recipients.add_tool(self.note_button)
        self.deadline = DeadlineNotice(context)
        self.body.insertWidget(1, self.deadline)

    def choose(self, round_id: int | None) -> None:
        """Show the report of this round. None means the last closed round."""
        if round_id != self._wanted:
            self._wanted, self._planned = round_id, None
            self.trouble.set("")
        self.context.remember(round_id)
        self.invalidate()

    def refresh(self) -> None:
        rounds = [each for each in rounds_so_far(self.context.league) if each.closed and not each.imported]
        shown = self.rounds.currentData()
        self.rounds.clear()
        for each in rounds:
            self.rounds.addItem(each.title, each.id)
        self.rounds.setCurrentIndex(max(0, self.rounds.findData(self._wanted)))
        self.rounds.setVisible(bool(rounds))
        if self.rounds.currentData() != shown:
            self._planned = None
        self.make = partial(_mailing, round_id=self.rounds.currentData(), planned=self._planned)
        super().refresh()

    def show_mailing(self, made: Mailing | Refusal) -> None:
        with self.context.league.read():
            super().show_mailing(made)
            self._show_advice()

    def _show_advice(self) -> None:
        league, mailing, round_id = self.context.league, self.mailing, self.rounds.currentData()
        issued = editions(league, (mailing.topic.season, mailing.topic.round)) if mailing else []
        archived = mailing is not None and len(issued) >= mailing.edition
        name = _("Edition {n}", n=mailing.edition) if mailing else ""
        self.edition.set(
            name, "good" if archived else "muted", _("In the archive") if archived else _("Not out yet")
        )
        self.correct_action.setEnabled(archived)
        self.drop_action.setVisible(bool(issued) and not archived)
        self.correct_button.setVisible(archived)
        self.texts_button.setVisible(not archived)
        ends = " ".join(report_warnings(league, round_id)) if mailing and round_id and not archived else ""
        self.advice.set(ends, "warning")
        self.press_button.check(None if archived else round_id)
        self.note_button.setVisible(not archived)
        self.deadline.check(None if archived else round_id)
        if mailing and archived:
            self._planned = None

            def advise(changes: str) -> None:
                if self.mailing is mailing:
                    self.advice.set(changes, "warning")

            self.context.compute(self.advice, partial(_changes, league, round_id, mailing), advise)

    def _warning(self, chosen: Sequence[Delivery]) -> str:
        return f"{self.deadline.text()} {super()._warning(chosen)}".strip()

    def _plan_correction(self) -> None:
        if self.mailing:
            edition = self.mailing.edition + 1
            dialog = CorrectionDialog(self.context, edition)
            if dialog.ask():
                self._plan(_Correction(edition, dialog.note.toPlainText()))

    def _plan(self, planned: _Correction | None) -> None:
        self._planned = planned
        self.trouble.set("")
        self.invalidate()

    def _edit_note(self) -> None:
        league, round_id, one = self.context.league, self.rounds.currentData(), self.recipients.table.current
        if one is None or (club_id := one.club_id) is None:
            return
        note = QPlainTextEdit(letter_notes(league, round_id).get(club_id, ""), tabChangesFocus=True)
        dialog = FormDialog(
            self.context.window,
            _("Personal note for {club}", club=one.letter.club),
            _("Save"),
            _("It stands at the top of his letter. Nobody else sees it."),
            submit=lambda: set_letter_note(league, round_id, club_id, note.toPlainText()),
        )
        dialog.add_field(_("mail|Text"), note)
        note.setFocus()
        dialog.ask()

    def _go_to_texts(self) -> None:
        self.context.go("reports", self.rounds.currentData())
