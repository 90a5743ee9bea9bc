"""A message in the inbox: its states, and how its row is read."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from pydantic import TypeAdapter
from sqlmodel import Session, col, select
from sqlmodel.sql.expression import SelectOfScalar

from model.orders.keywords import Key
from model.orders.order import Order
from model.tables.inbox import Message

# Closing a round asks only for the states of messages. It must not load the parser, which is slow to import.
if TYPE_CHECKING:
    from model.inbox.replies import LineAuthor
    from model.orders.parser.parse import Reading


class Hold(StrEnum):
    """Why a message does not count until the GM has decided."""

    CLUB = "club"  # The club is unknown.
    SENDER = "sender"
    CODE = "code"  # The league requires the club's code, and the mail lacks it.
    ROUND = "round"  # It names another round or another season.
    EARLY = "early"  # It came early and its round is now open, but the GM never chose to keep it.
    LATE = "late"
    QUOTED = "quoted"  # It only quotes an old order, which would replace a newer one.
    ONLY_EARLIER = "only-earlier"  # It only quotes an earlier order, and no other order of the club counts.


class Decision(StrEnum):
    TRUST_SENDER = "trust-sender"
    ACCEPT_LATE = "accept-late"
    ACCEPT_QUOTED = "accept-quoted"
    USE_NOW = "use-now"  # Use it for the open round, whichever round it names.
    KEEP = "keep"  # Keep it until the round that it names opens.
    READ_QUOTES = "read-quotes"
    LEAVE_FAULTS = "leave-faults"  # Use what was understood, and stop asking about the rest.
    ASKED = "asked"  # The GM has asked the manager about a fault.
    DISCARD = "discard"


class MessageState(StrEnum):
    """The states of a message, with the most urgent first."""

    HELD = "held"
    FAULTS = "faults"
    ASKED = "asked"  # Its faults wait for the manager's answer.
    READ = "read"
    KEPT = "kept"
    DISCARDED = "discarded"

    @property
    def needs_gm(self) -> bool:
        return self in (MessageState.HELD, MessageState.FAULTS)

    @property
    def is_waiting(self) -> bool:
        """Whether a part of the message may still come to count in this round."""
        return self.needs_gm or self == MessageState.ASKED


@dataclass(frozen=True, slots=True)
class Understood:
    order: Order = field(default_factory=Order)
    changes: Mapping[str, tuple[Key, ...]] = field(default_factory=dict)


@cache
def _codec() -> TypeAdapter[Understood]:
    return TypeAdapter(Understood)


def encode_understood(reading: "Reading") -> str:
    changes = {slot: tuple(sorted(parts)) for slot, parts in reading.changes.items()}
    return _codec().dump_json(Understood(reading.order, changes), exclude_defaults=True).decode()


def understood_of(message: Message) -> Understood:
    return _decoded(message.understood)


@lru_cache(maxsize=512)
def _decoded(understood: str) -> Understood:
    return _codec().validate_json(understood)


def decisions_of(message: Message) -> set[Decision]:
    return set(map(Decision, message.decisions.split()))


def holds_of(message: Message) -> list[Hold]:
    return list(map(Hold, message.holds.split()))


def corrections_of(message: Message) -> dict[int, str]:
    return {int(line): text for line, text in json.loads(message.corrections).items()}


def state_of(message: Message) -> MessageState:
    decisions, holds = decisions_of(message), holds_of(message)
    if Decision.DISCARD in decisions:
        return MessageState.DISCARDED
    if holds:
        return (
            MessageState.KEPT if holds == [Hold.ROUND] and Decision.KEEP in decisions else MessageState.HELD
        )
    if not message.faults or Decision.LEAVE_FAULTS in decisions:
        return MessageState.READ
    return MessageState.ASKED if Decision.ASKED in decisions else MessageState.FAULTS


def counts(message: Message) -> bool:
    counting = (MessageState.READ, MessageState.FAULTS, MessageState.ASKED)
    return message.club_id is not None and state_of(message) in counting


def authors_of(message: Message) -> dict[int, "LineAuthor"]:
    """Who wrote each line, by its number. A message of format 0001 is not compared with any form."""
    from model.inbox.replies import LineAuthor, line_authors

    authors = message.authors or line_authors(message.text, message.address, None, is_reply=False)
    return dict(enumerate(map(LineAuthor, authors), start=message.first_line))


def messages_query(round_id: int) -> SelectOfScalar[Message]:
    return select(Message).where(Message.round_id == round_id).order_by(col(Message.at), col(Message.id))


def round_messages(db: Session, round_id: int, club_id: int | None = None) -> list[Message]:
    """The messages of a round or of one club in it, with the oldest first."""
    found = messages_query(round_id)
    return list(db.exec(found if club_id is None else found.where(Message.club_id == club_id)))


def waiting_club_ids(db: Session, round_id: int) -> set[int]:
    """The clubs with a message that waits for the GM or for the manager's answer."""
    return {
        each.club_id for each in round_messages(db, round_id) if each.club_id and state_of(each).is_waiting
    }
