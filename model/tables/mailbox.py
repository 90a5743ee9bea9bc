"""The tables of the mails that were fetched from the GM's mailbox."""

from sqlmodel import Field

import model.tables.inbox  # noqa: F401 (defines the table that `message_id` refers to)
from model.tables.base import BaseTable, foreign_key_to


class MailboxCursor(BaseTable, table=True):
    """How far the mailbox has been read. The table has at most one row."""

    __tablename__ = "mailbox_cursor"
    basis: str  # This is a digest of the folder, its UIDVALIDITY, and the marks of the league's mail.
    last_uid: int
    # The remaining columns are ISO dates.
    since: str | None = None  # Older mails are passed over. It is None once the folder has been read through.
    first_day: str  # The first fetch began at this day, and no later one goes further back by itself.
    fetched_on: str


class FetchedMail(BaseTable, table=True):
    """A mail that concerns the league. Undo leaves it alone, so that it can be taken in again."""

    __tablename__ = "fetched_mail"
    key: str = Field(unique=True)  # This is a digest of the mail, which is the same in any folder.
    kind: str  # This is a value of `FetchedKind`.
    at: int  # This is the Unix time at which it was fetched.
    address: str
    subject: str
    parent_id: str = ""  # This is the Message-ID of the mail that it answers.
    thread: str = ""  # This is the References header for a reply to it.
    club_key: str = ""  # This is the club whose manager sent it, if his address is known.
    wants_receipt: bool = False  # This is false for a mail that a program has sent.
    names_league: bool = False  # It has the league's tag or a code in its subject, or it answers our mail.
    detail: str = ""  # This says why a mail bounced, or why it cannot be read.
    content: bytes | None = None  # This is a list of `Mail` as compressed JSON. Old content is removed.


class TakenMail(BaseTable, table=True):
    """Notes that a fetched mail is in the inbox. Undo removes this row together with the message."""

    __tablename__ = "taken_mail"
    key: str = Field(index=True)  # This is the key of the `FetchedMail`.
    message_id: int | None = foreign_key_to("message", optional=True, cascade=True)
    is_answer: bool = False  # The mail did not become a message, but settled a question about this one.
