"""Shows one message: its sender, its lines, and the next question for the GM."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from gui.base.context import Context
from gui.screens.inbox import dialogs
from gui.screens.inbox.line_table import LineTable
from gui.screens.inbox.prompt_bar import PromptBar
from gui.screens.inbox.prompts import Answer, prompt_for
from gui.widgets.buttons import button
from gui.widgets.cards import Notice
from gui.widgets.labels import ElidedLabel, plain_tip
from gui.widgets.layout import column, row
from model.inbox import actions as inbox
from model.inbox.messages import Decision, MessageState
from model.inbox.review import Review, moment_text
from resources.i18n import _

_MOST_NOTES = 3


class MessageView(QWidget):
    settled = Signal()  # This is emitted when the GM has answered the message's last question.

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.review: Review | None = None
        self.about = ElidedLabel(tone="muted")
        self.notes = Notice()
        self.lines = LineTable()
        self.bar = PromptBar(self._answer)
        self.menu = QMenu(self)
        self.retype = self._command(_("Retype the line…"), self._retype, "F2")
        self.pass_over = self._command(_("Pass over this line"), partial(self._correct, ""), "Del")
        self.restore = self._command(_("Restore the line as sent"), partial(self._correct, None))
        self.menu.addSeparator()
        self.leave = self._command(
            _("Leave the faults as they are"), partial(self._decide, Decision.LEAVE_FAULTS)
        )
        self._command(_("Another club…"), lambda review: dialogs.pick_club(context, review))
        self.discard = self._command(_("Set it aside"), partial(self._decide, Decision.DISCARD))
        self.change = button(_("verb|Change"), icon="edit")
        self.change.setMenu(self.menu)
        top = row(self.about, self.change)
        top.setStretch(0, 1)
        layout = column(top, self.notes, self.lines, self.bar, spacing=6)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.lines)
        self.lines.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.lines.addActions(self.menu.actions())
        self.lines.line_selected.connect(self._ask)
        self.lines.line_activated.connect(self.retype.trigger)

    def show_review(self, review: Review) -> None:
        line = self.lines.current_line if self.review and self.review.id == review.id else None
        self.review = review
        sender = f"{review.sender} <{review.address}>" if review.sender else review.address
        origin = sender or review.source.replace("\\", "/").rpartition("/")[2]
        self.about.setText(" · ".join(filter(None, (moment_text(review.at), origin, review.subject))))
        self.about.setToolTip(plain_tip(f"{self.about.text()}\n{review.source}"))
        shown, more = review.notes[:_MOST_NOTES], len(review.notes) - _MOST_NOTES
        self.notes.set("\n".join(shown) + (" " + _("(and {n} more)", n=more) if more > 0 else ""))
        self.notes.setToolTip(plain_tip("\n".join(review.notes)))
        self.change.setVisible(review.is_open)
        self.lines.show_reading(review.reading, with_meaning=review.is_open)
        faults = [fault.line for fault in review.reading.faults] if review.state != MessageState.READ else []
        self.lines.select_line(
            next(iter([q.line for q in review.questions] or faults), line.number if line else 0)
        )
        self._ask()

    def _command(self, text: str, act: Callable[[Review], object], keys: str = "") -> QAction:
        def run() -> None:
            if review := self.review:
                self._answer(Answer(text, lambda: act(review)))

        action = self.menu.addAction(text)
        action.setShortcut(QKeySequence(keys))
        action.triggered.connect(run)
        return action

    def _ask(self) -> None:
        if (review := self.review) is None:
            return
        line = self.lines.current_line
        self.bar.show_prompt(prompt_for(self.context, review, line.number if line else None))
        for action in self.menu.actions():
            action.setEnabled(review.is_open)
        self.restore.setEnabled(review.is_open and line is not None and line.corrected)
        self.leave.setEnabled(review.is_open and review.state == MessageState.FAULTS)
        self.discard.setEnabled(review.is_open and review.state != MessageState.DISCARDED)

    def _answer(self, answer: Answer) -> None:
        before = self.review
        self.context.run(answer.act)
        self.lines.setFocus()
        if before and self.review and before.state.needs_gm and not self.review.state.needs_gm:
            self.settled.emit()

    def _retype(self, review: Review) -> None:
        if line := self.lines.current_line:
            dialogs.retype_line(self.context, review, line.number)

    def _correct(self, text: str | None, review: Review) -> None:
        if line := self.lines.current_line:
            inbox.correct_line(self.context.league, review.id, line.number, text)

    def _decide(self, decision: Decision, review: Review) -> None:
        inbox.decide(self.context.league, review.id, decision)
