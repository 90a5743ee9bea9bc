"""Keeps the fetched mails outside undo, and knows which of them are not in the inbox."""

import time
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING

from pydantic import TypeAdapter
from sqlalchemy import update
from sqlmodel import Session, col, select

from model.store.league_file import action, query
from model.tables.mailbox import FetchedMail, TakenMail

# The Round screen only counts the waiting mails. It must not load the mail reader, which is slow to import.
if TYPE_CHECKING:
    from model.inbox.mail_message import Mail

_KEPT_SECONDS = 90 * 24 * 3600  # After this time, the inbox alone holds the text of a mail that it has taken.


class FetchedKind(StrEnum):
    ORDER = "order"  # The mail is for the inbox.
    BOUNCE = "bounce"
    AUTO_REPLY = "auto-reply"
    UNREADABLE = "unreadable"


@dataclass(frozen=True, slots=True)
class IncomingMail:
    """The fields are described in `FetchedMail`."""

    key: str
    kind: FetchedKind
    address: str
    subject: str
    parent_id: str = ""
    thread: tuple[str, ...] = ()
    club_key: str = ""
    wants_receipt: bool = False
    names_league: bool = False
    detail: str = ""
    mails: Sequence["Mail"] = ()  # This is the mail itself, and those that it forwards.


@cache
def _codec() -> TypeAdapter[list["Mail"]]:
    from model.inbox.mail_message import Mail

    return TypeAdapter(list[Mail])


def mails_of(row: FetchedMail) -> list["Mail"]:
    return _codec().validate_json(zlib.decompress(row.content)) if row.content else []


@query
def is_fetched(db: Session, key: str) -> bool:
    return db.exec(select(FetchedMail.id).where(FetchedMail.key == key)).first() is not None


@action("Fetch mail")
def store_fetched(db: Session, mail: IncomingMail) -> None:
    content = _codec().dump_json(list(mail.mails), exclude_defaults=True)
    db.add(
        FetchedMail(
            key=mail.key,
            kind=mail.kind,
            at=int(time.time()),
            address=mail.address,
            subject=mail.subject,
            parent_id=mail.parent_id,
            thread=" ".join(mail.thread),
            club_key=mail.club_key,
            wants_receipt=mail.wants_receipt,
            names_league=mail.names_league,
            detail=mail.detail,
            content=zlib.compress(content) if mail.mails else None,
        )
    )


def waiting_mails(db: Session) -> list[FetchedMail]:
    """The orders that were fetched while no round was open, or that undo has taken out of the inbox."""
    rows = select(FetchedMail).where(
        FetchedMail.kind == FetchedKind.ORDER,
        col(FetchedMail.content).is_not(None),
        col(FetchedMail.key).not_in(select(TakenMail.key)),
    )
    return list(db.exec(rows.order_by(col(FetchedMail.id))))


@query
def count_waiting(db: Session) -> int:
    return len(waiting_mails(db))


def remove_old_content(db: Session) -> None:
    in_inbox = select(TakenMail.key).where(~col(TakenMail.is_answer))
    old = col(FetchedMail.at) < time.time() - _KEPT_SECONDS, col(FetchedMail.content).is_not(None)
    db.exec(update(FetchedMail).where(*old, col(FetchedMail.key).in_(in_inbox)).values(content=None))
