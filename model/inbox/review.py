"""One message as the GM reviews it: the original, what was understood, and what there is to decide."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from sqlmodel import Session, col, select

from model import tables as t
from model.competitions.fixtures import round_fixtures
from model.inbox.apply_messages import source_name
from model.inbox.messages import (
    Hold,
    MessageState,
    authors_of,
    corrections_of,
    counts,
    encode_understood,
    find_holds,
    holds_of,
    overruled_by_quote,
    read_message,
    round_messages,
    state_of,
    understood_of,
)
from model.inbox.parser_context import parser_context
from model.inbox.replies import LineAuthor
from model.inbox.rule_warnings import rule_warnings
from model.league.calendar import RoundRef, last_closed_round, open_round, season_rounds
from model.matches.standing_orders import standing_orders
from model.orders.format import named_players, print_order
from model.orders.name_matching import labels
from model.orders.parser.context import ClubFacts, ParserContext
from model.orders.parser.lines import read_lines
from model.orders.parser.parse import Reading
from model.orders.sections import overlay, section_names, section_title
from model.orders.store import section_sources, stored_order
from model.store.league_file import query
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


def moment_text(moment: datetime) -> str:
    """A date and time in the GM's own time zone."""
    try:
        local = moment.astimezone()
    except (OverflowError, OSError, ValueError):  # A mail's date can have any year.
        local = moment
    return _("{d.year}-{d.month:02}-{d.day:02} {d.hour:02}:{d.minute:02}", d=local)


@query
def review(db: Session, message_id: int) -> Review:
    return reviews(db, [message_id])[0]


@query
def reviews(db: Session, message_ids: Sequence[int]) -> list[Review]:
    now = open_round(db)
    context = parser_context(db, now) if now else None
    messages = [existing(db, Message, message_id) for message_id in message_ids]
    return [
        _review_of_open_round(db, m, context, now)
        if now and context and m.round_id == now.id
        else _review_of_earlier_round(db, m)
        for m in messages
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


def _review_of_open_round(db: Session, message: Message, context: ParserContext, now: RoundRef) -> Review:
    reading = read_message(db, message, context)
    club = context.club(reading.club_id)
    holds = find_holds(db, message, reading, context, now)
    is_stale = (reading.club_id, holds, len(reading.faults), encode_understood(reading)) != (
        message.club_id,
        holds_of(message),
        message.faults,
        message.understood,
    )
    if club is None:
        return replace(_basic_review(message, reading, ""), is_open=True, is_stale=is_stale)
    printed = print_order(reading.order, club.name, reading.round, labels(club.squad), reading.changes)
    notes = list(_replacement_notes(db, message, now)) if counts(message) else []
    # While a name is in doubt the team lacks a player, and a warning would only repeat the fault.
    if reading.round == now.number and state_of(message) not in (MessageState.FAULTS, MessageState.ASKED):
        lineups = dict(reading.order.lineups)
        if reading.changes:  # A partial line-up is checked together with the line-up that it changes.
            lineups = dict(overlay(stored_order(db, now.id, club.id), reading.order, reading.changes).lineups)
        judged = replace(reading.order, lineups={slot: lineups[slot] for slot in reading.order.lineups})
        notes += rule_warnings(db, now.id, club.id, judged)
    if reading.order.standing and counts(message) and (standing := standing_orders(db, now.id).get(club.id)):
        notes.append(standing.text)
    is_last_round = now.number == season_rounds(db)[-1].number
    return replace(
        _basic_review(message, reading, printed),
        club=club,
        questions=tuple(_question(db, hold, message, reading, club, now) for hold in holds),
        notes=tuple(dict.fromkeys(notes)),
        is_open=True,
        is_stale=is_stale,
        can_be_kept=_is_ahead(reading, now, is_last_round),
    )


def _is_ahead(reading: Reading, now: RoundRef, is_last_round: bool) -> bool:
    if reading.other_season is not None:
        return reading.other_season > now.season
    return reading.round > now.number or (reading.round == 1 and is_last_round)


def _question(
    db: Session, hold: Hold, message: Message, reading: Reading, club: ClubFacts, now: RoundRef
) -> Question:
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
        sections = ", ".join(map(section_title, overruled_by_quote(db, message, reading)))
        text = _("This mail quotes an order that would replace: {sections}.", sections=sections)
    elif hold == Hold.ONLY_EARLIER:
        text = _(
            "This mail only quotes an earlier order, and no other order of {club} counts.", club=club.name
        )
    elif hold == Hold.CODE:
        text = _("This order lacks the code of {club}, so somebody else may have written it.", club=club.name)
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


def _replacement_notes(db: Session, message: Message, now: RoundRef) -> Iterator[str]:
    """Notes on what this message replaces, and on which of its sections no longer count."""
    assert message.club_id is not None
    own = section_names(understood_of(message).order)
    is_earlier = True
    for other in filter(counts, round_messages(db, now.id, message.club_id)):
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
    for fixture in round_fixtures(db, now.id, message.club_id):
        if fixture.result and fixture.slot in own and sources.get(fixture.slot) != source_name(message.id):
            yield _("{match} has been played with another line-up.", match=section_title(fixture.slot))
    before = last_closed_round(db)
    if message.dated and before and before.closed_on and message.at[:10] < before.closed_on:
        yield _("This mail is older than the last round's evaluation.")
