"""One message as the GM reviews it: the original, what was understood, and what there is to decide."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from sqlmodel import Session, col, select

from model import tables as t
from model.competitions.fixtures import club_fixtures
from model.inbox.apply_messages import source_name
from model.inbox.messages import (
    Hold,
    MessageState,
    authors_of,
    corrections_of,
    counts,
    encode_understood,
    holds_of,
    state_of,
    understood_of,
)
from model.inbox.replies import LineAuthor
from model.inbox.round_inbox import RoundInbox, find_holds, overruled_by_quote, read_message
from model.inbox.rule_warnings import rule_warnings
from model.inbox.senders import UNKNOWN_SENDER
from model.inbox.text import moment_text
from model.league.calendar import RoundRef, last_closed_round, open_round
from model.matches.standing_orders import standing_orders
from model.orders.format import named_players, print_order
from model.orders.name_matching import labels
from model.orders.parser.context import ClubFacts
from model.orders.parser.lines import read_lines
from model.orders.parser.parse import Reading
from model.orders.sections import overlay, section_names, section_title
from model.orders.store import section_sources, stored_order
from model.store.league_file import query
from model.store.read_cache import only_reading
from model.store.validation import existing
from model.tables.inbox import Message
from resources.i18n import _


@dataclass(frozen=True, slots=True)
class Question:
    hold: Hold
    line: int
    text: str


@dataclass(frozen=True, slots=True)
class Review:
    id: int
    state: MessageState
    source: str
    address: str
    sender: str
    subject: str
    at: datetime
    reading: Reading
    printed: str  # This is the order as it was understood.
    club: ClubFacts | None = None
    questions: tuple[Question, ...] = ()
    notes: tuple[str, ...] = ()  # These concern the whole message, not one line.
    is_open: bool = False  # True while the message can still be changed.
    is_stale: bool = False  # True if the league has changed so that it would be read differently now.
    can_be_kept: bool = False
    authors: Mapping[int, LineAuthor] = field(default_factory=dict)  # The keys are line numbers.


@query
def review(db: Session, message_id: int) -> Review:
    message = existing(db, Message, message_id)
    return reviews(db, [message_id], message.club_id)[0]


@query
def reviews(db: Session, message_ids: Sequence[int], likely_club_id: int | None = None) -> list[Review]:
    now = open_round(db)
    if now is None:
        return [_review_of_earlier_round(db, existing(db, Message, each)) for each in message_ids]
    return reviews_in(RoundInbox(db, now, likely_club_id), message_ids)


def reviews_in(inbox: RoundInbox, message_ids: Sequence[int]) -> list[Review]:
    inbox = RoundInbox(inbox.db, inbox.now) if inbox.has_new_fixtures else inbox
    with only_reading(inbox.db):
        return [
            _review_of_open_round(inbox, message)
            if message.round_id == inbox.now.id
            else _review_of_earlier_round(inbox.db, message)
            for message in (existing(inbox.db, Message, each) for each in message_ids)
        ]


def _basic_review(message: Message, reading: Reading, printed: str) -> Review:
    sent = (message.source, message.address, message.sender, message.subject)
    at = datetime.fromisoformat(message.at)
    return Review(message.id, state_of(message), *sent, at, reading, printed, authors=authors_of(message))


def _review_of_earlier_round(db: Session, message: Message) -> Review:
    """Review a message of an earlier round. It is not read again, because the squad has changed since."""
    understood = understood_of(message)
    order, printed = understood.order, ""
    if message.club_id is not None:
        ids = named_players(order)
        names = dict(db.exec(select(t.Player.id, t.Player.name).where(col(t.Player.id).in_(ids))).all())
        club = db.get_one(t.Club, message.club_id).name
        printed = print_order(order, club, message.for_round, names, understood.changes)
    lines = tuple(read_lines(message.text, corrections_of(message), message.first_line))
    return _basic_review(
        message, Reading(lines, {}, (), message.club_id, message.for_round, 1, order), printed
    )


def _review_of_open_round(inbox: RoundInbox, message: Message) -> Review:
    db, now, reading = inbox.db, inbox.now, read_message(inbox, message)
    club, holds = inbox.context.club(reading.club_id), find_holds(inbox, message, reading)
    is_stale = (reading.club_id, holds, len(reading.faults), encode_understood(reading)) != (
        message.club_id,
        holds_of(message),
        message.faults,
        message.understood,
    )
    if club is None:
        return replace(_basic_review(message, reading, ""), is_open=True, is_stale=is_stale)
    printed = print_order(reading.order, club.name, reading.round, labels(club.squad), reading.changes)
    notes = list(_replacement_notes(inbox, message)) if counts(message) else []
    # While a name is in doubt the team lacks a player, and a warning would only repeat the fault.
    if reading.round == now.number and state_of(message) not in (MessageState.FAULTS, MessageState.ASKED):
        lineups = dict(reading.order.lineups)
        if reading.changes:  # A partial line-up is checked together with the line-up that it changes.
            lineups = dict(overlay(stored_order(db, now.id, club.id), reading.order, reading.changes).lineups)
        judged = replace(reading.order, lineups={slot: lineups[slot] for slot in reading.order.lineups})
        notes += rule_warnings(db, now.id, club.id, club.squad, judged)
    if reading.order.standing and counts(message) and (standing := standing_orders(db, now.id).get(club.id)):
        notes.append(standing.text)
    return replace(
        _basic_review(message, reading, printed),
        club=replace(club, squad=tuple(club.squad), matches=dict(club.matches)),  # It outlives the read.
        questions=tuple(_question(inbox, hold, message, reading, club) for hold in holds),
        notes=tuple(dict.fromkeys(notes)),
        is_open=True,
        is_stale=is_stale,
        can_be_kept=_is_ahead(reading, now, now.number == inbox.last_round),
    )


def _is_ahead(reading: Reading, now: RoundRef, is_last_round: bool) -> bool:
    if reading.other_season is not None:
        return reading.other_season > now.season
    return reading.round > now.number or (reading.round == 1 and is_last_round)


def _question(inbox: RoundInbox, hold: Hold, message: Message, reading: Reading, club: ClubFacts) -> Question:
    now = inbox.now
    if hold == Hold.ROUND and reading.other_season is not None:
        text = _(
            "This order is for season {its}, but this is season {n}.", its=reading.other_season, n=now.season
        )
        return Question(hold, reading.round_line, text)
    if hold == Hold.ROUND:
        text = _(
            "This order is for round {its}, but round {open} is open.", its=reading.round, open=now.number
        )
        return Question(hold, reading.round_line, text)
    if hold == Hold.EARLY:
        return Question(hold, reading.round_line, _("This order came ahead of its round, which is now open."))
    if hold == Hold.QUOTED:
        sections = ", ".join(map(section_title, overruled_by_quote(inbox, message, reading)))
        text = _("This mail quotes an order that would replace: {sections}.", sections=sections)
    elif hold == Hold.ONLY_EARLIER:
        text = _(
            "This mail only quotes an earlier order, and no other order of {club} counts.", club=club.name
        )
    elif hold == Hold.CODE:
        text = _("This order lacks the code of {club}, so somebody else may have written it.", club=club.name)
    elif hold == Hold.SENDER and message.address == UNKNOWN_SENDER:
        text = _(
            "This mail names no sender, so somebody other than the manager of {club} may have written it.",
            club=club.name,
        )
    elif hold == Hold.SENDER:
        text = _(
            "This mail comes from {address}, but the address of {club} is {own}.",
            address=message.address,
            club=club.name,
            own=club.addresses[0],
        )
    else:
        text = _(
            "This mail was sent {sent}, after the deadline of {deadline}.",
            sent=moment_text(datetime.fromisoformat(message.at)),
            deadline=moment_text(datetime.fromisoformat(now.deadline or message.at)),
        )
    return Question(hold, message.first_line, text)


def _replacement_notes(inbox: RoundInbox, message: Message) -> Iterator[str]:
    """Notes on what this message replaces, and on which of its sections no longer count."""
    assert message.club_id is not None
    db, now, own = inbox.db, inbox.now, section_names(understood_of(message).order)
    is_earlier = True
    for other in filter(counts, inbox.messages_of(message.club_id)):
        is_earlier = is_earlier and other.id != message.id
        earlier, later = map(understood_of, (other, message) if is_earlier else (message, other))
        shared = [
            section for section in section_names(earlier.order) if section in section_names(later.order)
        ]
        if other.id == message.id or not shared:
            continue
        titles = ", ".join(
            section_title(s)
            + (f" ({', '.join(k.word for k in later.changes[s])})" if s in later.changes else "")
            for s in shared
        )
        sent = moment_text(datetime.fromisoformat(other.at))
        if is_earlier:
            yield _("Replaces from the order of {sent}: {sections}.", sent=sent, sections=titles)
        else:
            yield _("Replaced by the order of {sent}: {sections}.", sent=sent, sections=titles)
    sources = section_sources(db, now.id, message.club_id)
    if edited := [section_title(section) for section in own if sources.get(section) == ""]:
        yield _("Edited by the GM since: {sections}.", sections=", ".join(edited))
    for fixture in club_fixtures(db, now.id, message.club_id):
        if fixture.result and fixture.slot in own and sources.get(fixture.slot) != source_name(message.id):
            yield _("{match} has been played with another line-up.", match=section_title(fixture.slot))
    before = last_closed_round(db)
    if message.dated and before and before.closed_on and message.at[:10] < before.closed_on:
        yield _("This mail is older than the last round's evaluation.")
