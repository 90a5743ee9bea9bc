"""Updates a club's stored order when its messages change.

For each section, the latest message counts. What the GM has entered by hand stays until a message arrives
that gives the same section again.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from sqlmodel import Session

from engine.match.setup import Lineup
from model.competitions.charity import arrange_requested_charity
from model.inbox.messages import (
    counts,
    encode_understood,
    find_holds,
    read_message,
    round_messages,
    understood_of,
)
from model.league.calendar import RoundRef
from model.orders.order import Order
from model.orders.parser.context import ParserContext
from model.orders.parser.parse import Reading
from model.orders.sections import amend, differing_parts, overlay, section_names
from model.orders.store import (
    STANDING,
    conditions_section,
    drop_section,
    order_of_sections,
    section_sources,
    sections_of,
    store_order,
    store_standing,
    stored_order,
)
from model.tables.inbox import Message


@dataclass(frozen=True, slots=True)
class _CombinedOrder:
    """The result of applying a club's messages one after the other."""

    sections: dict[str, Any]
    last_message_ids: dict[str, int]  # This is the id of the last message that gives each section.
    standing: (
        Order | None
    )  # This is the order as it stood at the last mark or withdrawal of a standing order.


def source_name(message_id: int) -> str:
    return f"message {message_id}"


def _combine(messages: Iterable[Message]) -> _CombinedOrder:
    order, last_message_ids = Order(), dict[str, int]()
    standing = None
    for message in filter(counts, messages):
        understood = understood_of(message)
        order = overlay(order, understood.order, understood.changes)
        given = [*sections_of(understood.order), *map(conditions_section, section_names(understood.order))]
        last_message_ids |= dict.fromkeys(given, message.id)
        if understood.order.standing is not None:
            standing, last_message_ids[STANDING] = order, message.id
    return _CombinedOrder(sections_of(order), last_message_ids, standing)


def apply_message(
    db: Session,
    message: Message,
    context: ParserContext,
    now: RoundRef,
    *,
    anew: bool = False,
    **changes: Any,
) -> Reading:
    """Make these changes to a message, read it again, and bring the orders that it touches up to date.

    With `anew` it is taken as having just arrived, even if it counted before.
    """
    reading = read_message(db, Message(**{**message.model_dump(), **changes, "round_id": now.id}), context)
    counted = counts(message) and message.round_id == now.id and message.club_id == reading.club_id
    club_ids = {club_id for club_id in (message.club_id, reading.club_id) if club_id is not None}
    before = {club_id: _combine(round_messages(db, now.id, club_id)) for club_id in club_ids}
    message.sqlmodel_update(changes)
    message.round_id, message.club_id, message.for_round = now.id, reading.club_id, reading.round
    message.holds = " ".join(find_holds(db, message, reading, context, now))
    message.faults, message.understood = len(reading.faults), encode_understood(reading)
    db.add(message)
    db.flush()
    for club_id in club_ids:
        after = _combine(round_messages(db, now.id, club_id))
        _store(db, now.id, club_id, before[club_id], after, message if anew or not counted else None)
    arrange_requested_charity(db)
    return reading


def _store(
    db: Session,
    round_id: int,
    club_id: int,
    before: _CombinedOrder,
    after: _CombinedOrder,
    arrival: Message | None,
) -> None:
    stored, sources = stored_order(db, round_id, club_id), section_sources(db, round_id, club_id)
    if after.standing is None and before.standing is not None:
        drop_section(db, round_id, club_id, STANDING)
    elif after.standing is not None and after.standing != before.standing:
        store_standing(db, round_id, club_id, after.standing, source_name(after.last_message_ids[STANDING]))
    arrived = Order()
    if arrival is not None:
        understood = understood_of(arrival)
        arrived = overlay(stored, understood.order, understood.changes)
    # Conditions come last, because dropping a section drops its conditions too.
    conditional = [conditions_section(section) for section in stored.conditions]
    names = dict.fromkeys([*before.sections, *after.sections, *conditional])
    for section in sorted(names, key=lambda name: name.startswith(conditions_section(""))):
        old, new, message_id = (
            before.sections.get(section),
            after.sections.get(section),
            after.last_message_ids.get(section),
        )
        by_hand = sources.get(section) == ""
        if arrival is not None and message_id == arrival.id:
            value = sections_of(arrived).get(section)
        elif old == new or (by_hand and new is None):
            continue
        elif isinstance(old or new, Lineup):
            value = _changed_lineup(stored.lineups.get(section), old, new)
        else:
            value = new
        if value is None:
            drop_section(db, round_id, club_id, section)
        else:
            order = order_of_sections({section: value})
            store_order(db, round_id, club_id, order, "" if message_id is None else source_name(message_id))


def _changed_lineup(stored: Lineup | None, old: Lineup | None, new: Lineup | None) -> Lineup | None:
    """Apply only the lines that have changed, so that a correction keeps the GM's own edits."""
    if stored is None or stored == old:
        return new
    return amend(stored, new or Lineup(), differing_parts(old or Lineup(), new or Lineup()))
