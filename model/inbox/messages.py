"""A message in the inbox: its states, and how its row is read."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from functools import cache

from pydantic import TypeAdapter
from sqlmodel import Session, col, select

from model.clubs.clubs import club as club_view
from model.clubs.codes import club_codes, clubs_with_code_in, is_code_required
from model.inbox.replies import LineAuthor, line_authors
from model.league.calendar import RoundRef
from model.orders.keywords import Key
from model.orders.order import Order
from model.orders.parser.context import ClubFacts, ParserContext
from model.orders.parser.parse import OrderText, Reading, read_order
from model.orders.sections import overlay, section_names
from model.orders.store import sections_of
from model.tables.inbox import Message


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


def encode_understood(reading: Reading) -> str:
    changes = {slot: tuple(sorted(parts)) for slot, parts in reading.changes.items()}
    return _codec().dump_json(Understood(reading.order, changes), exclude_defaults=True).decode()


def understood_of(message: Message) -> Understood:
    return _codec().validate_json(message.understood)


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


def authors_of(message: Message) -> dict[int, LineAuthor]:
    """Who wrote each line, by its number. A message of format 0001 is not compared with any form."""
    authors = message.authors or line_authors(message.text, message.address, None, is_reply=False)
    return dict(enumerate(map(LineAuthor, authors), start=message.first_line))


def round_messages(db: Session, round_id: int, club_id: int | None = None) -> list[Message]:
    """The messages of a round or of one club in it, with the oldest first."""
    found = select(Message).where(Message.round_id == round_id).order_by(col(Message.at), col(Message.id))
    return list(db.exec(found if club_id is None else found.where(Message.club_id == club_id)))


def _order_before(db: Session, message: Message, club_id: int | None) -> Order:
    """What the club's earlier messages of this round add up to."""
    before = Order()
    for other in round_messages(db, message.round_id, club_id) if club_id is not None else ():
        if other.at < message.at and other.id != message.id and counts(other):
            understood = understood_of(other)
            before = overlay(before, understood.order, understood.changes)
    return before


def read_message(db: Session, message: Message, context: ParserContext) -> Reading:
    coded = clubs_with_code_in(message.codes, club_codes(db)) if message.codes else []
    code_club = coded[0] if len(coded) == 1 else None
    decisions = decisions_of(message)
    read_quotes = Decision.READ_QUOTES in decisions
    source = OrderText(
        message.text,
        message.address,
        message.sender,
        message.subject,
        message.first_line,
        message.club_above_id,
        corrections_of(message),
        message.chosen_club_id,
        read_quotes,
        Decision.USE_NOW in decisions,
        {line: author.origin(read_quotes=read_quotes) for line, author in authors_of(message).items()},
        code_club,
        _order_before(db, message, message.club_id or code_club),
    )
    reading = read_order(source, context)
    # Only the reading tells for certain whose earlier order this one may change.
    if reading.club_id != (message.club_id or code_club):
        earlier = _order_before(db, message, reading.club_id)
        return reading if earlier == source.earlier else read_order(replace(source, earlier=earlier), context)
    return reading


def find_holds(
    db: Session, message: Message, reading: Reading, context: ParserContext, now: RoundRef
) -> list[Hold]:
    club, decisions = context.club(reading.club_id), decisions_of(message)
    if club is None:
        return [Hold.CLUB]
    # Text without a date is never late: the GM takes most orders in after the deadline.
    is_late = (
        message.dated
        and now.deadline is not None
        and datetime.fromisoformat(message.at) > datetime.fromisoformat(now.deadline)
    )
    holds = [] if Decision.TRUST_SENDER in decisions else _doubts_about_sender(db, message, club)
    if reading.round != now.number or reading.other_season is not None:
        return [*holds, Hold.ROUND]
    if message.early and not decisions & {Decision.KEEP, Decision.USE_NOW}:
        holds.append(Hold.EARLY)
    if is_late and Decision.ACCEPT_LATE not in decisions:
        holds.append(Hold.LATE)
    if Decision.ACCEPT_QUOTED not in decisions and overruled_by_quote(db, message, reading):
        holds.append(Hold.QUOTED)
    if not decisions & {Decision.ACCEPT_QUOTED, Decision.READ_QUOTES} and _only_repeats(
        db, message, reading, now
    ):
        holds.append(Hold.ONLY_EARLIER)
    return holds


def _doubts_about_sender(db: Session, message: Message, club: ClubFacts) -> list[Hold]:
    if message.codes and club_codes(db)[club.id] in message.codes.split():
        return []
    if message.address and club.addresses and message.address not in club.addresses:
        return [Hold.SENDER]
    if is_code_required(db) and (message.address or not club_view(db, club.id).manager.by_post):
        return [Hold.CODE]
    return []


def _only_repeats(db: Session, message: Message, reading: Reading, now: RoundRef) -> bool:
    """A manager without an order who sends an earlier one as a quote probably wants it to count."""
    if reading.order != Order() or LineAuthor.EARLIER not in message.authors:
        return False
    others = (other for other in round_messages(db, now.id, reading.club_id) if other.id != message.id)
    return not any(counts(other) and understood_of(other).order != Order() for other in others)


def overruled_by_quote(db: Session, message: Message, reading: Reading) -> list[str]:
    """The sections of the club's earlier orders that would be changed by a quote of an unknown text."""
    if not (message.dated and LineAuthor.UNKNOWN in authors_of(message).values()):
        return []
    before = _order_before(db, message, reading.club_id)
    old, new = sections_of(before), sections_of(overlay(before, reading.order, reading.changes))
    return [section for section in section_names(before) if old[section] != new[section]]
