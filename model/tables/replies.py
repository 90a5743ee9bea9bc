"""The tables of the texts that a reply may quote, and of the GM's to-do list."""

from sqlalchemy import Index

import model.tables.inbox  # noqa: F401 (defines the table that `message_id` refers to)
from model.tables.base import BaseTable, foreign_key_to


class SentText(BaseTable, table=True):
    """A form, letter or receipt that a club was given. Only a club's latest ones are kept."""

    __tablename__ = "sent_text"
    __table_args__ = (Index(None, "club_key"),)
    club_key: str
    text: str


class Todo(BaseTable, table=True):
    """A manager's message to the GM. It stays on the to-do list until it is done."""

    message_id: int = foreign_key_to("message", cascade=True)
    line: int
    text: str
    done: bool = False
