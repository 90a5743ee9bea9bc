"""The dialog that sets a round's deadline, and the warning that a report names none."""

from datetime import UTC, datetime

from PySide6.QtCore import QDate, QDateTime, QTime
from PySide6.QtWidgets import QCheckBox, QDateTimeEdit

from gui.base.context import Context
from gui.widgets.buttons import button
from gui.widgets.cards import Notice
from gui.widgets.dialogs import FormDialog
from gui.widgets.times import local_time
from model.inbox.actions import set_deadline
from model.league.calendar import current_round, last_closed_round, open_round
from model.league.rhythm import proposed_deadline
from resources.i18n import _


def edit_deadline(context: Context) -> None:
    deadline = current_round(context.league).deadline
    proposal = proposed_deadline(context.league, datetime.now(UTC))
    at = datetime.fromisoformat(deadline).astimezone() if deadline else proposal
    moment = QDateTimeEdit(QDateTime(QDate(at.year, at.month, at.day), QTime(at.hour, at.minute)))
    moment.setCalendarPopup(True)
    moment.setDisplayFormat(_("yyyy-MM-dd HH:mm"))
    wanted = QCheckBox(_("This round has a deadline"))
    wanted.setChecked(True)
    wanted.toggled.connect(moment.setEnabled)

    def submit() -> None:
        # An order that arrives within the chosen minute is still in time.
        chosen = datetime.fromtimestamp(moment.dateTime().toSecsSinceEpoch()).replace(second=59)
        set_deadline(context.league, chosen if wanted.isChecked() else None)

    text = _("A mail that is dated later waits for your decision.")
    dialog = FormDialog(context.window, _("Deadline"), _("Set deadline"), text, submit=submit)
    dialog.add_field("", wanted)
    dialog.add_field(_("Deadline"), moment)
    moment.setFocus()
    dialog.ask()


class DeadlineNotice(Notice):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.button = button(
            _("Deadline…"), lambda: context.run(lambda: edit_deadline(context)), role="quiet"
        )
        self._proposal: datetime | None = None
        self.take_button = button(
            "",
            lambda: context.run(lambda: set_deadline(context.league, self._proposal)),
            icon="clock",
            tip=_("This follows the league's rhythm."),
        )
        self.body.addWidget(self.take_button)
        self.body.addWidget(self.button)
        self.body.setContentsMargins(11, 3, 6, 3)

    def check(self, round_id: int | None) -> None:
        """Show the warning if this is the newest report, since only that one announces the open round's deadline."""
        last, now = last_closed_round(self._context.league), open_round(self._context.league)
        missing = last and last.id == round_id and now and not now.deadline
        self.set(_("The report names no deadline for the next round yet.") if missing else "")
        if missing:
            self._proposal = proposed_deadline(self._context.league, datetime.now(UTC))
            self.take_button.setText(_("Take {when}", when=local_time(self._proposal, _("ddd d MMM, HH:mm"))))
