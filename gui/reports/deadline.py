"""A word of warning before a report goes out that names no deadline."""

from gui.inbox.dialogs import edit_deadline
from gui.shell.context import Context
from gui.widgets.buttons import button
from gui.widgets.cards import Notice
from model.calendar import last_closed_round, open_round
from resources.i18n import _


class DeadlineNotice(Notice):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.button = button(
            _("Deadline…"), lambda: context.run(lambda: edit_deadline(context)), role="quiet"
        )
        self.body.addWidget(self.button)
        self.body.setContentsMargins(11, 3, 6, 3)

    def check(self, round_id: int | None) -> None:
        """Only the newest report announces the open round's deadline."""
        last, now = last_closed_round(self._context.league), open_round(self._context.league)
        missing = last and last.id == round_id and now and not now.deadline
        self.set(_("The report names no deadline for the next round yet.") if missing else "")
