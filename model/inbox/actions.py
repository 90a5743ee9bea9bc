"""What the GM does in the inbox."""

import json
import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from itertools import groupby
from typing import Any

from sqlmodel import Session, col, select

from model import tables as t
from model.clubs.clubs import club, edit_club
from model.clubs.codes import clubs_with_code_in
from model.errors import Refusal
from model.inbox.apply_messages import apply_message
from model.inbox.known_texts import compare_reply
from model.inbox.mail_files import Mail
from model.inbox.messages import (
    Decision,
    Hold,
    authors_of,
    corrections_of,
    counts,
    decisions_of,
    holds_of,
    round_messages,
)
from model.inbox.replies import LineAuthor
from model.inbox.round_inbox import RoundInbox, read_message
from model.inbox.todos import update_todos
from model.league.calendar import RoundRef, require_open_round
from model.league.journal import write_journal
from model.orders.name_matching import nickname_key
from model.orders.parser.club_and_round import (
    club_and_round_lines,
    join_club_and_round_values,
    named_clubs,
    split_orders,
)
from model.orders.parser.lines import read_lines, with_origins
from model.orders.parser.notes import FaultAnswer
from model.orders.parser.parse import Reading
from model.store.league_file import Progress, action, no_progress
from model.store.validation import existing
from model.tables.inbox import Message, Nickname
from resources.i18n import N_, _

MOST_ORDERS_IN_A_TEXT = 200
_WRITERS = (LineAuthor.MANAGER, LineAuthor.UNKNOWN)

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
    return receive_into(RoundInbox(db, require_open_round(db)), mails, progress)


def receive_into(
    inbox: RoundInbox, mails: Sequence[Mail], progress: Progress, most_of_a_club: float = math.inf
) -> list[Arrival]:
    db, now = inbox.db, inbox.now
    present = round_messages(db, now.id)
    known = {_identity(message): message for message in present}
    earlier = _in_earlier_rounds(db, now, mails)
    latest = max((datetime.fromisoformat(message.at) for message in present), default=datetime.now(UTC))
    arrivals, new, counting = [], [], Counter[int | None]()
    for done, mail in enumerate(mails):
        progress(done, len(mails))
        # A text without a date is placed after all other messages, even those dated in the future.
        at = mail.sent or max(datetime.now(UTC), latest + timedelta(microseconds=1))
        for message in _messages(inbox, mail, _utc_text(at)):
            message.at, latest = _utc_text(at), max(latest, at)
            at += timedelta(microseconds=0 if mail.sent else 1)
            original = known.get(_identity(message)) or earlier.get(_mail_identity(message)) or message
            known[_identity(message)] = original
            if original is message:
                _take_in(inbox, message)
                new.append(message)
                counting[message.club_id] += counts(message)
                if counting[message.club_id] > most_of_a_club:
                    text = _(
                        "{source}: These are more than {n} orders of one club for one round, "
                        "which is the limit. Nothing was read.",
                        source=mail.source,
                        n=most_of_a_club,
                    )
                    raise Refusal(text)
            elif not original.dated:
                decisions = " ".join(sorted(decisions_of(original) - {Decision.DISCARD}))
                _apply(inbox, original, anew=True, at=message.at, decisions=decisions)
            arrivals.append(Arrival(original.id, mail.source, original is message))
    _compare_later_replies(inbox, new)
    return arrivals


def _apply(inbox: RoundInbox, message: Message, **changes: Any) -> Reading:
    is_new = message not in inbox.db
    reading = apply_message(inbox, message, **changes)
    if reading.messages or not is_new:
        update_todos(inbox.db, message, reading.messages)
    return reading


def _take_in(inbox: RoundInbox, message: Message) -> None:
    """An order for a coming round is kept for it without asking the GM (T1)."""
    now, reading = inbox.now, _apply(inbox, message, anew=True)
    season = now.season if reading.other_season is None else reading.other_season
    is_coming = season == now.season + 1 or (
        season == now.season and now.number < reading.round <= inbox.last_round
    )
    if is_coming and Hold.ROUND in holds_of(message):
        message.decisions = Decision.KEEP


def _compare_later_replies(inbox: RoundInbox, new: Sequence[Message]) -> None:
    """Compare a reply again if a mail that was sent before it has come in after it."""
    new_ids = {message.id for message in new}
    for club_id in dict.fromkeys(message.club_id for message in new):
        last_new_id = 0  # This is the highest id among the new messages that were sent before the reply.
        for _at, group in groupby(inbox.messages_of(club_id), key=lambda message: message.at):
            replies = list(group)
            for reply in replies:
                if last_new_id > reply.id and reply.authors and reply.first_line == 1:
                    _apply(inbox, reply, authors=compare_reply(inbox.db, reply, club_id))
            last_new_id = max([last_new_id, *(each.id for each in replies if each.id in new_ids)])


def _identity(message: Message) -> tuple[object, ...]:
    return message.text, message.address, message.club_above_id, message.at if message.dated else None


def _mail_identity(message: Message) -> tuple[object, ...]:
    return message.text, message.address, message.at, message.dated


def _in_earlier_rounds(
    db: Session, now: RoundRef, mails: Sequence[Mail]
) -> dict[tuple[object, ...], Message]:
    """The messages of other rounds that may be among these mails."""
    dates = [_utc_text(mail.sent) for mail in mails if mail.sent]
    if not dates:
        return {}
    others = select(Message).where(
        Message.round_id != now.id, Message.dated, col(Message.at).between(min(dates), max(dates))
    )
    return {_mail_identity(each): each for each in db.exec(others.order_by(col(Message.id).desc()))}


def _messages(inbox: RoundInbox, mail: Mail, at: str) -> list[Message]:
    """Compare a mail with what it may quote, and cut it into its orders."""
    db, context, codes = inbox.db, inbox.context, inbox.codes
    with_code = clubs_with_code_in(f"{mail.subject}\n{mail.text}", codes)
    lines = join_club_and_round_values(read_lines(mail.text, {}))
    whole = Message(
        round_id=inbox.now.id,
        source=mail.source.encode("utf-8", "replace").decode(),
        text=mail.text,
        address=mail.address,
        sender=mail.sender,
        subject=mail.subject,
        at=at,
        dated=mail.sent is not None,
        codes=" ".join(codes[club_id] for club_id in with_code),
    )
    names = {club.name: club.id for club in context.clubs}
    typed = (parts.club for _line, parts in club_and_round_lines(lines, list(names)) if parts.club)
    named = [names[name] for name in named_clubs(next(typed, ""), list(names))]
    senders = [club.id for club in context.clubs if mail.address in club.addresses]
    likely_club_id = next(iter(named or with_code or senders), None)
    whole.authors = compare_reply(db, whole, likely_club_id, is_new=True)
    if whole.text != mail.text:
        lines = join_club_and_round_values(read_lines(whole.text, {}))
    authors = authors_of(whole)
    read = with_origins(lines, {n: author.origin(read_quotes=False) for n, author in authors.items()})
    # Only the lines that the manager wrote can begin another order.
    own = [line if authors.get(line.number) in _WRITERS else replace(line, text="") for line in read]
    starts = split_orders(own, context)[:MOST_ORDERS_IN_A_TEXT]
    ends = [*(start for start, _club in starts[1:]), len(lines)]
    letters = whole.authors
    messages = [whole, *(Message(**whole.model_dump(exclude={"id"})) for _start in starts[1:])]
    for message, (start, club_above), end in zip(messages, starts, ends, strict=True):
        message.text = "".join(f"{line.original}\n" for line in lines[start:end])
        message.authors, message.first_line, message.club_above_id = letters[start:end], start + 1, club_above
        message.club_id = None if start else likely_club_id  # A right guess saves reading the order twice.
    return messages


def _open_message(db: Session, message_id: int) -> tuple[Message, RoundRef]:
    message, now = existing(db, Message, message_id), require_open_round(db)
    if message.round_id != now.id:
        raise Refusal(_("This order belongs to a round that is not open."))
    return message, now


def _change(db: Session, message_id: int, **changes: Any) -> Message:
    message, now = _open_message(db, message_id)
    _apply(RoundInbox(db, now), message, **changes)
    return message


def _corrected(message: Message, texts: Mapping[int, str | None]) -> str:
    merged = {**corrections_of(message), **texts}
    return json.dumps({line: text for line, text in merged.items() if text is not None})


@action("Correct order")
def correct_line(db: Session, message_id: int, line: int, text: str | None) -> None:
    """Read a line as this text. An empty text skips the line, and None restores it. The original is kept."""
    correct_lines(db, message_id, {line: text})


@action("Correct order")
def correct_lines(db: Session, message_id: int, texts: Mapping[int, str | None]) -> None:
    """Like `correct_line`, for several line numbers. A text may itself have several lines."""
    _change(db, message_id, corrections=_corrected(existing(db, Message, message_id), texts))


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
        inbox = RoundInbox(db, now)
        texts = read_message(inbox, message).corrected_by(choice.edits)
        if choice.nickname and message.club_id is not None:
            _remember(db, message.club_id, *choice.nickname)
            inbox = RoundInbox(db, now)
            for other in round_messages(db, now.id, message.club_id):
                if other.faults and other is not message:
                    _apply(inbox, other)
        _apply(inbox, message, corrections=_corrected(message, texts))


@action("Assign order")
def assign_club(db: Session, message_id: int, club_id: int) -> None:
    message, _now = _open_message(db, message_id)
    club_id = existing(db, t.Club, club_id).id
    _change(db, message_id, chosen_club_id=club_id, authors=compare_reply(db, message, club_id))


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
    inbox = RoundInbox(db, now)
    for message in round_messages(db, now.id):
        if message.dated:
            _apply(inbox, message)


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
    inbox = RoundInbox(db, now)
    for message in round_messages(db, now.id, nickname.club_id):
        _apply(inbox, message)
