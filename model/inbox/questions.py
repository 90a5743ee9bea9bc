"""Words the GM's question to a manager, and the frame of his answer to one, in the league's language."""

from dataclasses import dataclass

from sqlmodel import Session

from model.clubs.clubs import club
from model.errors import Refusal
from model.inbox.review import Review, review
from model.league.settings import league_info
from model.store.league_file import query
from model.store.validation import existing
from model.tables.inbox import Message
from model.tables.replies import Todo
from resources.i18n import _, in_language


@dataclass(frozen=True, slots=True)
class NoteToManager:
    message_id: int
    club: str
    text: str  # It has neither a greeting nor closing words.


@query
def question_for_manager(db: Session, message_id: int, line: int) -> NoteToManager:
    """Ask about every fault of a message at once, or else about this line."""
    with in_language(league_info(db).language):
        shown = review(db, message_id)
        return _note(db, existing(db, Message, message_id), _questions(shown, line))


def _questions(shown: Review, selected: int) -> list[str]:
    if shown.questions:
        return [*(each.text for each in shown.questions), _("Is this order yours, and should it count now?")]
    written = {line.number: line.original.lstrip("> ") for line in shown.reading.lines}
    asked: dict[int, list[str]] = {}
    for fault in shown.reading.faults:
        asked.setdefault(fault.line, []).append(fault.sentence)
    asked = asked or {selected: [_("What do you mean by this?")]}
    paragraphs = ["\n".join([f"> {written.get(line, '')}", *texts]) for line, texts in asked.items()]
    return [
        _("letter|I have a question about your order."),
        *paragraphs,
        _("Please reply with each of these lines as you mean it."),
    ]


@query
def answer_to_todo(db: Session, todo_id: int) -> NoteToManager:
    """The manager's words as a quote, with room for the answer below."""
    todo = existing(db, Todo, todo_id)
    with in_language(league_info(db).language):
        quote = "\n".join(f"> {line}" for line in todo.text.splitlines())
        return _note(db, existing(db, Message, todo.message_id), [quote, ""])


def _note(db: Session, message: Message, paragraphs: list[str]) -> NoteToManager:
    if message.club_id is None:
        raise Refusal(_("The order does not say whose it is."))
    return NoteToManager(message.id, club(db, message.club_id).name, "\n\n".join(paragraphs))
