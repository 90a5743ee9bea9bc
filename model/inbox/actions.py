"""What the GM does in the inbox."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlmodel import Session, select

from model import tables as t
from model.clubs.clubs import club, edit_club
from model.errors import Refusal
from model.inbox.apply_messages import apply_message
from model.inbox.mail_files import Mail
from model.inbox.messages import (
    Decision,
    corrections_of,
    decisions_of,
    read_message,
    round_messages,
)
from model.inbox.parser_context import parser_context
from model.league.calendar import RoundRef, require_open_round
from model.league.journal import write_journal
from model.orders.name_matching import nickname_key
from model.orders.parser.club_and_round import join_club_and_round_values, split_orders
from model.orders.parser.context import ParserContext
from model.orders.parser.lines import read_lines
from model.orders.parser.notes import FaultAnswer
from model.store.league_file import Progress, action, no_progress
from model.store.validation import existing
from model.tables.inbox import Message, Nickname
from resources.i18n import N_, _

MOST_ORDERS_IN_A_TEXT = 200

_JOURNALED = {
    Decision.ACCEPT_LATE: N_("The GM accepted a late order from {club}."),
    Decision.DISCARD: N_("The GM set aside an order from {club}."),
}


@dataclass(frozen=True, slots=True)
class Arrival:
    message_id: int
    source: str
    is_new: bool  # This is false for a message that was already in the inbox.


def _utc_text(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="microseconds")


@action("Read orders")
def receive(db: Session, mails: Sequence[Mail], progress: Progress = no_progress) -> list[Arrival]:
    """Take mails into the inbox.

    Each order in a mail becomes a message. A mail that comes twice counts once.
    """
    now = require_open_round(db)
    context = parser_context(db, now)
    present = round_messages(db, now.id)
    known = {_identity(message): message for message in present}
    latest = max((datetime.fromisoformat(message.at) for message in present), default=datetime.now(UTC))
    arrivals, replies = [], []
    for done, mail in enumerate(mails):
        progress(done, len(mails))
        for message in _messages(mail, context, now):
            # A text without a date is placed after all other messages, even those dated in the future.
            at = mail.sent or max(datetime.now(UTC), latest + timedelta(microseconds=1))
            message.at, latest = _utc_text(at), max(latest, at)
            original = known.setdefault(_identity(message), message)
            if original is message:
                if apply_message(db, message, context, now).is_quoted:
                    replies.append(message)
            elif not original.dated:
                decisions = " ".join(sorted(decisions_of(original) - {Decision.DISCARD}))
                apply_message(db, original, context, now, anew=True, at=message.at, decisions=decisions)
            arrivals.append(Arrival(original.id, mail.source, original is message))
    if len(arrivals) > 1:  # Read replies again, since the mail that they quote may have come later.
        for message in sorted(replies, key=lambda message: message.at):
            apply_message(db, message, context, now)
    return arrivals


def _identity(message: Message) -> tuple[object, ...]:
    return message.text, message.address, message.club_above_id, message.at if message.dated else None


def _messages(mail: Mail, context: ParserContext, now: RoundRef) -> list[Message]:
    lines = join_club_and_round_values(read_lines(mail.text, {}))
    starts = split_orders(lines, context)[:MOST_ORDERS_IN_A_TEXT]
    ends = [*(start for start, _club in starts[1:]), len(lines)]
    return [
        Message(
            round_id=now.id,
            source=mail.source.encode("utf-8", "replace").decode(),
            text="".join(f"{line.original}\n" for line in lines[start:end]),
            address=mail.address,
            sender=mail.sender,
            subject=mail.subject,
            at="",
            dated=mail.sent is not None,
            first_line=start + 1,
            club_above_id=club_above,
        )
        for (start, club_above), end in zip(starts, ends, strict=True)
    ]


def _open_message(db: Session, message_id: int) -> tuple[Message, RoundRef]:
    message, now = existing(db, Message, message_id), require_open_round(db)
    if message.round_id != now.id:
        raise Refusal(_("This order belongs to a round that is not open."))
    return message, now


def _change(db: Session, message_id: int, **changes: Any) -> Message:
    message, now = _open_message(db, message_id)
    apply_message(db, message, parser_context(db, now), now, **changes)
    return message


def _corrected(message: Message, texts: Mapping[int, str | None]) -> str:
    merged = {**corrections_of(message), **texts}
    return json.dumps(
        {line: " ".join(text.splitlines()) for line, text in merged.items() if text is not None}
    )


@action("Correct order")
def correct_line(db: Session, message_id: int, line: int, text: str | None) -> None:
    """Read a line as this text. An empty text skips the line, and None restores it. The original is kept."""
    _change(db, message_id, corrections=_corrected(existing(db, Message, message_id), {line: text}))


@action("Correct order")
def accept_choice(db: Session, message_id: int, choice: FaultAnswer) -> None:
    """Apply the GM's answer to a fault.

    A new nickname also applies to the club's other lines and messages.
    """
    message, now = _open_message(db, message_id)
    if choice.club_id is not None:
        assign_club(db, message_id, choice.club_id)
    elif choice.read_quotes:
        decide(db, message_id, Decision.READ_QUOTES)
    else:
        context = parser_context(db, now)
        texts = read_message(message, context).corrected_by(choice.edits)
        if choice.nickname and message.club_id is not None:
            _remember(db, message.club_id, *choice.nickname)
            context = parser_context(db, now)
            for other in round_messages(db, now.id, message.club_id):
                if other.faults and other is not message:
                    apply_message(db, other, context, now)
        apply_message(db, message, context, now, corrections=_corrected(message, texts))


@action("Assign order")
def assign_club(db: Session, message_id: int, club_id: int) -> None:
    _change(db, message_id, chosen_club_id=existing(db, t.Club, club_id).id)


@action("Decide on order")
def decide(db: Session, message_id: int, decision: Decision, *, take_back: bool = False) -> None:
    decisions = decisions_of(existing(db, Message, message_id))
    decisions = decisions - {decision} if take_back else decisions | {decision}
    message = _change(db, message_id, decisions=" ".join(sorted(decisions)))
    if decision in _JOURNALED and message.club_id is not None and not take_back:
        write_journal(db, _JOURNALED[decision], club=club(db, message.club_id).name)


@action("Decide on order")
def adopt_address(db: Session, message_id: int) -> None:
    """Trust the sender, and make his address the club's."""
    message = existing(db, Message, message_id)
    if message.club_id is None:
        raise Refusal(_("The order does not say whose it is."))
    edit_club(db, message.club_id, manager=replace(club(db, message.club_id).manager, email=message.address))
    decide(db, message_id, Decision.TRUST_SENDER)


@action("Read order again")
def read_again(db: Session, message_id: int) -> None:
    """Read a message again, because a squad, an address or the fixtures have changed."""
    _change(db, message_id)


@action("Set deadline")
def set_deadline(db: Session, deadline: datetime | None) -> None:
    """Set the open round's deadline, also for mails that are already in. A time without a zone is local."""
    row = db.get_one(t.Round, require_open_round(db).id)
    row.deadline = deadline.astimezone().isoformat(timespec="seconds") if deadline else None
    now = require_open_round(db)
    context = parser_context(db, now)
    for message in round_messages(db, now.id):
        if message.dated:
            apply_message(db, message, context, now)


def _remember(db: Session, club_id: int, typed: str, player_id: int) -> None:
    key = nickname_key(typed)
    row = db.exec(select(Nickname).where(Nickname.club_id == club_id, Nickname.typed == key)).first()
    row = row or Nickname(club_id=club_id, player_id=player_id, typed=key)
    row.player_id = existing(db, t.Player, player_id).id
    db.add(row)


@action("Forget nickname")
def forget_nickname(db: Session, nickname_id: int) -> None:
    """Delete a nickname, and read the club's orders for the open round again without it."""
    nickname, now = existing(db, Nickname, nickname_id), require_open_round(db)
    db.delete(nickname)
    context = parser_context(db, now)
    for message in round_messages(db, now.id, nickname.club_id):
        apply_message(db, message, context, now)
