"""Who has sent an order, who has faults, and who is missing."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from sqlmodel import Session, col, select

from model import tables as t
from model.clubs.clubs import clubs
from model.inbox.messages import MessageState, messages_query, state_of
from model.league.calendar import RoundRef, current_round, round_ref, rounds_so_far
from model.matches.standing_orders import standing_orders
from model.names import fold
from model.orders.kinds import ORDER_KINDS
from model.orders.store import STANDING, conditions_section
from model.store.league_file import query
from model.store.raw_sql import plain_rows
from model.tables.inbox import Message, Nickname

_NO_LINEUPS = {*ORDER_KINDS, *map(conditions_section, ORDER_KINDS)}  # These stored sections are no line-ups.


class OrderStatus(StrEnum):
    """The states of a club's order, with the most urgent first."""

    HELD = "held"  # A message waits for the GM's decision.
    FAULTS = "faults"
    MISSING = "missing"
    SENT = "sent"  # The manager sent an order, or the GM entered one.
    FREE = "free"  # The club has no match in this round, so it needs no order.


@dataclass(frozen=True, slots=True)
class MessageLine:
    id: int
    state: MessageState
    faults: int
    at: datetime
    title: str  # The sender, or else the name of the file.
    is_empty: bool  # True if nothing in it was read as an order.


@dataclass(frozen=True, slots=True)
class ClubOrders:
    club_id: int
    name: str
    status: OrderStatus
    messages: tuple[MessageLine, ...]  # The oldest comes first.
    lacks_lineup: bool  # True if the club has a match but no line-up at all.
    standing: str = (
        ""  # If a standing order plays instead of a new one, this says for how long that is no NMR.
    )


@dataclass(frozen=True, slots=True)
class Overview:
    round: RoundRef
    clubs: tuple[ClubOrders, ...]
    without_club: tuple[MessageLine, ...]  # The club of these messages is not known.

    def with_status(self, status: OrderStatus) -> list[ClubOrders]:
        return [club for club in self.clubs if club.status == status]

    @property
    def open_messages(self) -> list[MessageLine]:
        """The messages that wait for the GM."""
        every = (*self.without_club, *(message for club in self.clubs for message in club.messages))
        return [message for message in every if message.state.needs_gm]

    @property
    def waiting_clubs(self) -> list[ClubOrders]:
        """The clubs with a message that waits for the GM or for the manager's answer."""
        return [club for club in self.clubs if any(message.state.is_waiting for message in club.messages)]


@dataclass(frozen=True, slots=True)
class NicknameLine:
    id: int
    club: str
    typed: str
    player: str


def _line(message: Message) -> MessageLine:
    title = message.sender or message.address or message.source.replace("\\", "/").rpartition("/")[2]
    return MessageLine(
        message.id,
        state_of(message),
        message.faults,
        datetime.fromisoformat(message.at),
        title,
        message.understood == "{}",
    )


@query
def order_overview(db: Session, round_id: int | None = None) -> Overview:
    """The state of every club's order in the current round, or in the given one."""
    now = current_round(db) if round_id is None else round_ref(db, round_id)
    messages: dict[int | None, list[MessageLine]] = defaultdict(list)
    for message in plain_rows(db, messages_query(now.id)):
        messages[message.club_id].append(_line(message))
    sections: dict[int, list[str]] = defaultdict(list)
    stored = select(t.OrderSection.club_id, t.OrderSection.section).where(t.OrderSection.round_id == now.id)
    for club_id, section in db.exec(stored):
        if section != STANDING:
            sections[club_id].append(section)
    standing = standing_orders(db, now.id)
    pairings = select(t.Fixture.home_id, t.Fixture.away_id).where(t.Fixture.round_id == now.id)
    playing = {club_id for pairing in db.exec(pairings) for club_id in pairing}
    found = []
    for club in clubs(db, include_former=True):
        states = {message.state for message in messages[club.id]}
        holding = standing.get(club.id) if club.id in playing else None
        if MessageState.HELD in states:
            status = OrderStatus.HELD
        elif states & {MessageState.FAULTS, MessageState.ASKED}:
            status = OrderStatus.FAULTS
        elif sections[club.id] or (holding and not holding.is_nmr):
            status = OrderStatus.SENT
        else:
            status = OrderStatus.MISSING if club.id in playing else OrderStatus.FREE
        has_lineup = not _NO_LINEUPS.issuperset(sections[club.id]) or (holding and holding.order.lineups)
        lacks_lineup = club.id in playing and not has_lineup
        note = holding.text if holding and not sections[club.id] else ""
        if club.active or states:
            found.append(ClubOrders(club.id, club.name, status, tuple(messages[club.id]), lacks_lineup, note))
    return Overview(now, tuple(found), tuple(messages[None]))


@query
def rounds_with_messages(db: Session) -> list[RoundRef]:
    """The current round and every round that has messages, with the latest first."""
    ids = {current_round(db).id, *db.exec(select(Message.round_id).distinct())}
    so_far = {each.id: each for each in rounds_so_far(db)}  # A reopened round may have later ones.
    return [so_far.get(each) or round_ref(db, each) for each in sorted(ids, reverse=True)]


@query
def round_of_message(db: Session, message_id: int) -> int | None:
    return db.exec(select(Message.round_id).where(Message.id == message_id)).first()


@query
def nicknames(db: Session) -> list[NicknameLine]:
    rows = (
        select(Nickname.id, t.Club.name, Nickname.typed, t.Player.name)
        .join(t.Club, col(t.Club.id) == Nickname.club_id)
        .join(t.Player, col(t.Player.id) == Nickname.player_id)
        .where(t.Player.club_id == Nickname.club_id)
    )
    return sorted((NicknameLine(*row) for row in db.exec(rows)), key=lambda n: (fold(n.club), n.typed))
