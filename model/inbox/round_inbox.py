"""Reads the messages of the open round, and finds out why one does not count yet."""

from bisect import insort
from collections import defaultdict
from dataclasses import replace
from datetime import datetime
from functools import cached_property

from sqlmodel import Session

from model.clubs.clubs import club as club_view
from model.clubs.codes import club_codes, clubs_with_code_in, is_code_required
from model.inbox.messages import (
    Decision,
    Hold,
    authors_of,
    corrections_of,
    counts,
    decisions_of,
    round_messages,
    understood_of,
)
from model.inbox.parser_context import parser_context
from model.inbox.replies import LineAuthor
from model.league.calendar import RoundRef, season_rounds
from model.orders.order import Order
from model.orders.parser.context import ClubFacts, ParserContext
from model.orders.parser.parse import OrderText, Reading, read_order
from model.orders.sections import overlay, section_names
from model.orders.store import sections_of
from model.tables.inbox import Message


class RoundInbox:
    """The round's messages and the facts that reading them needs, each fetched once for any number of messages.

    Make a new one after a change to the league, such as a new nickname. `apply_message` keeps it up to date.
    """

    def __init__(self, db: Session, now: RoundRef, likely_club_id: int | None = None) -> None:
        """With `likely_club_id`, what concerns other clubs is fetched only if it is needed. It is only for reading."""
        self.db, self.now, self._likely_club_id = db, now, likely_club_id
        self.has_new_fixtures = False  # Orders have added or removed a charity match, which `context` lacks.
        self._readings: dict[str, tuple[OrderText, Reading]] = {}

    @cached_property
    def context(self) -> ParserContext:
        return parser_context(self.db, self.now, self._likely_club_id)

    @cached_property
    def codes(self) -> dict[int, str]:
        return club_codes(self.db)

    @cached_property
    def is_code_required(self) -> bool:
        return is_code_required(self.db)

    @cached_property
    def last_round(self) -> int:
        """The number of the season's last round."""
        return season_rounds(self.db)[-1].number

    @cached_property
    def _by_club(self) -> defaultdict[int | None, list[Message]]:
        by_club = defaultdict(list)
        for message in round_messages(self.db, self.now.id):
            by_club[message.club_id].append(message)
        return by_club

    @cached_property
    def _of_likely_club(self) -> list[Message]:
        return round_messages(self.db, self.now.id, self._likely_club_id)

    def messages_of(self, club_id: int | None) -> list[Message]:
        """A club's messages, with the oldest first."""
        if club_id is None:
            return []
        return list(self._of_likely_club if club_id == self._likely_club_id else self._by_club[club_id])

    def note_saved(self, message: Message, former_club_id: int | None) -> None:
        for club_id in (former_club_id, message.club_id):
            self._by_club[club_id] = [other for other in self._by_club[club_id] if other is not message]
        insort(self._by_club[message.club_id], message, key=lambda each: (each.at, each.id))

    def read(self, source: OrderText) -> Reading:
        known = self._readings.get(source.text)
        if known is None or known[0] != source:
            known = self._readings[source.text] = source, read_order(source, self.context)
        return known[1]


def _order_before(inbox: RoundInbox, message: Message, club_id: int | None) -> Order:
    """What the club's earlier messages of this round add up to."""
    before = Order()
    for other in inbox.messages_of(club_id):
        if other.at < message.at and other.id != message.id and counts(other):
            understood = understood_of(other)
            before = overlay(before, understood.order, understood.changes)
    return before


def read_message(inbox: RoundInbox, message: Message) -> Reading:
    coded = clubs_with_code_in(message.codes, inbox.codes) if message.codes else []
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
        _order_before(inbox, message, message.club_id or code_club),
    )
    reading = inbox.read(source)
    # Only the reading tells for certain whose earlier order this one may change.
    if reading.club_id != (message.club_id or code_club):
        earlier = _order_before(inbox, message, reading.club_id)
        return reading if earlier == source.earlier else inbox.read(replace(source, earlier=earlier))
    return reading


def find_holds(inbox: RoundInbox, message: Message, reading: Reading) -> list[Hold]:
    now, club, decisions = inbox.now, inbox.context.club(reading.club_id), decisions_of(message)
    if club is None:
        return [Hold.CLUB]
    # Text without a date is never late: the GM takes most orders in after the deadline.
    is_late = (
        message.dated
        and now.deadline is not None
        and datetime.fromisoformat(message.at) > datetime.fromisoformat(now.deadline)
    )
    holds = [] if Decision.TRUST_SENDER in decisions else _doubts_about_sender(inbox, message, club)
    if reading.round != now.number or reading.other_season is not None:
        return [*holds, Hold.ROUND]
    if message.early and not decisions & {Decision.KEEP, Decision.USE_NOW}:
        holds.append(Hold.EARLY)
    if is_late and Decision.ACCEPT_LATE not in decisions:
        holds.append(Hold.LATE)
    if Decision.ACCEPT_QUOTED not in decisions and overruled_by_quote(inbox, message, reading):
        holds.append(Hold.QUOTED)
    if not decisions & {Decision.ACCEPT_QUOTED, Decision.READ_QUOTES} and _only_repeats(
        inbox, message, reading
    ):
        holds.append(Hold.ONLY_EARLIER)
    return holds


def _doubts_about_sender(inbox: RoundInbox, message: Message, club: ClubFacts) -> list[Hold]:
    if message.codes and inbox.codes[club.id] in message.codes.split():
        return []
    if message.address and club.addresses and message.address not in club.addresses:
        return [Hold.SENDER]
    if inbox.is_code_required and (message.address or not club_view(inbox.db, club.id).manager.by_post):
        return [Hold.CODE]
    return []


def _only_repeats(inbox: RoundInbox, message: Message, reading: Reading) -> bool:
    """A manager without an order who sends an earlier one as a quote probably wants it to count."""
    if reading.order != Order() or LineAuthor.EARLIER not in message.authors:
        return False
    others = (other for other in inbox.messages_of(reading.club_id) if other.id != message.id)
    return not any(counts(other) and understood_of(other).order != Order() for other in others)


def overruled_by_quote(inbox: RoundInbox, message: Message, reading: Reading) -> list[str]:
    """The sections of the club's earlier orders that would be changed by a quote of an unknown text."""
    if not (message.dated and LineAuthor.UNKNOWN in authors_of(message).values()):
        return []
    before = _order_before(inbox, message, reading.club_id)
    old, new = sections_of(before), sections_of(overlay(before, reading.order, reading.changes))
    return [section for section in section_names(before) if old[section] != new[section]]
