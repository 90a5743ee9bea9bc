"""Asks a manager about his order, or answers his message. The modules for mail are imported only then."""

from collections.abc import Callable

from gui.base.context import Context
from model.inbox.actions import decide
from model.inbox.messages import Decision
from model.inbox.questions import answer_to_todo, question_for_manager
from model.inbox.todos import tick_todo
from model.mail_log.questions import question_letter, reply_letter
from resources.i18n import _


def ask_manager(context: Context, message_id: int, line: int, then: Callable[[], object]) -> None:
    """Once the question has left, the order waits for the manager's answer, and `then` is called."""
    from gui.shared.mail.writing import write_to_manager

    league = context.league
    note = question_for_manager(league, message_id, line)
    title = _("Ask the manager of {club}", club=note.club)
    letter = question_letter(league, message_id, note.text)

    def asked() -> None:
        decide(league, message_id, Decision.ASKED)
        then()

    write_to_manager(context, letter, title, asked)


def answer_todo(context: Context, todo_id: int) -> None:
    from gui.shared.mail.writing import write_to_manager

    league = context.league
    note = answer_to_todo(league, todo_id)
    title = _("Answer the manager of {club}", club=note.club)
    letter = reply_letter(league, note.message_id, note.text)
    write_to_manager(context, letter, title, lambda: tick_todo(league, todo_id))
