"""The GM's to-do list, which holds the managers' messages to him until he has ticked or answered them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlmodel import Session, col, select

from model import tables as t
from model.inbox.messages import Decision, decisions_of
from model.orders.parser.notes import GmMessage
from model.store.league_file import action, query
from model.store.validation import existing
from model.tables.inbox import Message
from model.tables.replies import Todo


@dataclass(frozen=True, slots=True)
class TodoLine:
    id: int
    message_id: int
    club_id: int | None
    club: str
    at: datetime
    text: str


def update_todos(db: Session, message: Message, found: Sequence[GmMessage]) -> None:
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
        select(Todo, Message.club_id, Message.at, t.Club.name)
        .join(Message, col(Message.id) == Todo.message_id)
        .outerjoin(t.Club, col(t.Club.id) == Message.club_id)
        .where(~col(Todo.done))
        .order_by(col(Message.at), col(Todo.line))
    )
    return [
        TodoLine(todo.id, todo.message_id, club_id, club or "", datetime.fromisoformat(at), todo.text)
        for todo, club_id, at, club in db.exec(rows)
    ]


@action("Tick off")
def tick_todo(db: Session, todo_id: int) -> None:
    existing(db, Todo, todo_id).done = True
