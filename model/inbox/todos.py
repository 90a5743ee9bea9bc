"""The GM's to-do list, which holds the managers' messages to him until he has ticked or answered them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING

from sqlmodel import Session, col, select

from model import tables as t
from model.inbox.messages import Decision, decisions_of
from model.store.league_file import action, query
from model.store.validation import existing
from model.tables.inbox import Message
from model.tables.replies import Todo
from resources.i18n import _

if TYPE_CHECKING:  # Evaluating a round needs this module, but not the parser.
    from model.orders.parser.notes import GmMessage


@dataclass(frozen=True, slots=True)
class TodoLine:
    id: int
    message_id: int
    round_id: int  # The message is in this round's inbox.
    club_id: int | None
    club: str
    at: datetime
    text: str


def update_todos(db: Session, message: Message, found: Sequence["GmMessage"]) -> None:
    """List what a message now says to the GM. What he has ticked does not come back."""
    wanted = {} if Decision.DISCARD in decisions_of(message) else {each.text: each.lines[0] for each in found}
    for todo in db.exec(select(Todo).filter_by(message_id=message.id)).all():
        if wanted.pop(todo.text, None) is None and not todo.done:
            db.delete(todo)
    db.add_all(Todo(message_id=message.id, line=line, text=text) for text, line in wanted.items())


@query
def open_todos(db: Session) -> list[TodoLine]:
    """The open items of all rounds, with the oldest first."""
    rows = (
        select(Todo, Message, t.Club.name)
        .join(Message, col(Message.id) == Todo.message_id)
        .outerjoin(t.Club, col(t.Club.id) == Message.club_id)
        .where(~col(Todo.done))
        .order_by(col(Message.at), col(Todo.line))
    )
    return [
        TodoLine(
            todo.id,
            mail.id,
            mail.round_id,
            mail.club_id,
            club or "",
            datetime.fromisoformat(mail.at),
            todo.text,
        )
        for todo, mail, club in db.exec(rows)
    ]


@query
def unticked_warning(db: Session, round_id: int, club_ids: Collection[int] | None = None) -> str:
    """Name the clubs whose messages of this round are still open, if there are any. `club_ids` limits it to these."""
    todos = (each for each in open_todos(db) if each.round_id == round_id)
    names = ", ".join(
        dict.fromkeys(each.club for each in todos if club_ids is None or each.club_id in club_ids)
    )
    text = _("Messages that may change an order are not ticked off yet, from: {clubs}.", clubs=names)
    return text if names else ""


@action("Tick off")
def tick_todo(db: Session, todo_id: int) -> None:
    existing(db, Todo, todo_id).done = True
