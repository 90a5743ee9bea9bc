"""Shows one message: its sender, its lines, and the next question for the GM."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from engine.players import Row
from gui.base.context import Context
from gui.screens.inbox import dialogs
from gui.screens.inbox.line_table import LineTable
from gui.screens.inbox.prompt_bar import PromptBar
from gui.screens.inbox.prompts import Answer, answer_with_role, prompt_for
from gui.shared.write_to_manager import ask_manager
from gui.widgets.buttons import button
from gui.widgets.cards import Notice
from gui.widgets.labels import ElidedLabel, plain_tip
from gui.widgets.layout import column, row
from model.inbox import actions as inbox
from model.inbox.messages import Decision, MessageState
from model.inbox.review import Review
from model.inbox.text import moment_text
from model.orders.keywords import ROW_KEYS, keyword_at
from model.orders.parser.headings import read_heading
from model.orders.parser.notes import AnswerRole, for_later
from resources.i18n import _

_MOST_NOTES = 3
_MOST_LINES_OF_A_LINEUP = 40


class MessageView(QWidget):
    settled = Signal()  # This is emitted when the GM has answered the message's last question.
    editor_wanted = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.review: Review | None = None
        self.about = ElidedLabel(tone="muted")
        self.notes = Notice()
        self.lines = LineTable()
        self.menu = QMenu(self)
        self.retype = self._command(_("Retype the line…"), self._retype, "F2", _("key|Retype"))
        self.pass_over = self._command(_("Pass over this line"), self._skip, "Del", _("key|Skip"))
        self.later = self._command(_("Put the line on the to-do list"), self._put_off, "F3", _("key|Later"))
        self.ask_manager = self._command(_("Ask the manager…"), self._ask_manager, "F4", _("key|Ask"))
        self.restore = self._command(_("Restore the line as sent"), partial(self._correct, None))
        self.bar = PromptBar(self._answer, (self.retype, self.pass_over, self.later, self.ask_manager))
        self.menu.addSeparator()
        self.leave = self._command(
            _("Leave the faults as they are"), partial(self._decide, Decision.LEAVE_FAULTS)
        )
        self._command(_("Another club…"), lambda review: dialogs.pick_club(context, review))
        self.discard = self._command(_("Set it aside"), partial(self._decide, Decision.DISCARD))
        self.change = button(_("verb|Change"), icon="edit")
        self.change.setMenu(self.menu)
        self.editor_button = button(_("Line-up (F7)"), self.editor_wanted.emit, icon="pitch")
        self.editor_button.setToolTip(_("Finish the order by hand, with the editor beside the mail"))
        top = row(self.about, self.editor_button, self.change, spacing=6)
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
        self.bar.line_keys.setVisible(review.is_open)
        self.editor_button.setVisible(review.is_open and review.club is not None and not self.bar.is_narrow)
        self.lines.show_review(review)
        faults = [fault.line for fault in review.reading.faults] if review.state != MessageState.READ else []
        self.lines.select_line(
            next(iter([q.line for q in review.questions] or faults), line.number if line else 0)
        )
        self._ask()

    def set_narrow(self, is_narrow: bool) -> None:
        """Make room for the editor. It shows what was understood, so the table need not."""
        self.bar.is_narrow = self.lines.is_narrow = is_narrow
        if self.review:
            self.show_review(self.review)

    @property
    def current_slot(self) -> str:
        """The match under whose heading the selected line stands, if any."""
        if (line := self.lines.current_line) is None or self.review is None:
            return ""
        above = (each for each in reversed(self.review.reading.lines) if each.number <= line.number)
        headings = (read_heading(each.text[:200]) for each in islice(above, _MOST_LINES_OF_A_LINEUP))
        return next((heading.slots[0] for heading in headings if heading and heading.slots), "")

    @property
    def current_row(self) -> Row:
        """The row that the selected line gives, or else the goal."""
        keyword = keyword_at(line.text) if (line := self.lines.current_line) else None
        return Row(keyword.key.value) if keyword and keyword.key in ROW_KEYS else Row.T

    def _command(
        self, text: str, act: Callable[[Review], object], keys: str = "", short: str = ""
    ) -> QAction:
        def run() -> None:
            if review := self.review:
                self._answer(Answer(text, lambda: act(review)))

        action = self.menu.addAction(text)
        action.setShortcut(QKeySequence(keys))
        action.setAutoRepeat(False)
        action.setIconText(short)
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
        self.leave.setEnabled(review.is_open and review.state in (MessageState.FAULTS, MessageState.ASKED))
        for action in (self.later, self.ask_manager):
            action.setEnabled(review.is_open and review.club is not None)
        self.discard.setEnabled(review.is_open and review.state != MessageState.DISCARDED)

    def _answer(self, answer: Answer) -> None:
        before = self.review
        self.context.run(answer.act)
        self.lines.setFocus()
        if before and self.review and before.state.needs_gm and not self.review.state.needs_gm:
            self.settled.emit()

    def _retype(self, review: Review) -> None:
        if lines := self.lines.selected_lines:
            dialogs.retype_lines(self.context, review, lines)

    def _correct(self, text: str | None, review: Review) -> None:
        texts = {line.number: text for line in self.lines.selected_lines}
        inbox.correct_lines(self.context.league, review.id, texts)

    def _skip(self, review: Review) -> None:
        if not self._answer_by_role(review, AnswerRole.SKIP):
            self._correct("", review)

    def _put_off(self, review: Review) -> None:
        lines = self.lines.selected_lines
        if lines and not self._answer_by_role(review, AnswerRole.LATER):
            edits = [
                for_later(line.number, line.text or line.original.lstrip("> ")).edits[0] for line in lines
            ]
            inbox.correct_lines(self.context.league, review.id, {edit.line: edit.text for edit in edits})
        self.context.toast(_("It is on the to-do list of the Round screen."))

    def _answer_by_role(self, review: Review, role: AnswerRole) -> bool:
        lines = self.lines.selected_lines
        choice = answer_with_role(review.reading.faults, lines[0].number, role) if len(lines) == 1 else None
        if choice:
            inbox.accept_choice(self.context.league, review.id, choice)
        return choice is not None

    def _ask_manager(self, review: Review) -> None:
        def asked() -> None:
            # A server takes the question only after this method has returned.
            if review.state.needs_gm and self.review and self.review.id == review.id:
                self.settled.emit()

        if line := self.lines.current_line:
            ask_manager(self.context, review.id, line.number, asked)

    def _decide(self, decision: Decision, review: Review) -> None:
        inbox.decide(self.context.league, review.id, decision)
