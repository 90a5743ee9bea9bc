"""Updates a club's stored order when its messages change.

For each section, the latest message counts. What the GM has entered by hand stays until a message arrives
that gives the same section again.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from sqlmodel import Session

from engine.match.setup import Lineup
from model.competitions.charity import arrange_requested_charity
from model.inbox.messages import (
    counts,
    encode_understood,
    understood_of,
)
from model.inbox.round_inbox import RoundInbox, find_holds, read_message
from model.orders.kinds import CHARITY
from model.orders.order import Order
from model.orders.parser.parse import Reading
from model.orders.sections import amend, differing_parts, overlay, section_names
from model.orders.store import (
    STANDING,
    conditions_section,
    drop_section,
    is_conditions_section,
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


def apply_message(inbox: RoundInbox, message: Message, *, anew: bool = False, **changes: Any) -> Reading:
    """Make these changes to a message, read it again, and bring the orders that it touches up to date.

    With `anew` it is taken as having just arrived, even if it counted before.
    """
    db, now, former_club_id = inbox.db, inbox.now, message.club_id
    reading = read_message(inbox, Message(**{**message.model_dump(), **changes}) if changes else message)
    counted = counts(message) and message.round_id == now.id and message.club_id == reading.club_id
    club_ids = {club_id for club_id in (former_club_id, reading.club_id) if club_id is not None}
    before = {club_id: _combine(inbox.messages_of(club_id)) for club_id in club_ids}
    message.sqlmodel_update(changes)
    message.round_id, message.club_id, message.for_round = now.id, reading.club_id, reading.round
    message.holds = " ".join(find_holds(inbox, message, reading))
    message.faults, message.understood = len(reading.faults), encode_understood(reading)
    db.add(message)
    db.flush()
    inbox.note_saved(message, former_club_id)
    concerns_charity = False
    for club_id in club_ids:
        after = _combine(inbox.messages_of(club_id))
        _store(db, now.id, club_id, before[club_id], after, message if anew or not counted else None)
        concerns_charity |= CHARITY.section in before[club_id].sections | after.sections
    if concerns_charity and arrange_requested_charity(db):
        inbox.has_new_fixtures = True
    return reading


def _store(
    db: Session,
    round_id: int,
    club_id: int,
    before: _CombinedOrder,
    after: _CombinedOrder,
    arrival: Message | None,
) -> None:
    stored = stored_order(db, round_id, club_id)
    sources = section_sources(db, round_id, club_id) if stored != Order() else {}
    if after.standing is None and before.standing is not None:
        drop_section(db, round_id, club_id, STANDING)
    elif after.standing is not None and after.standing != before.standing:
        store_standing(db, round_id, club_id, after.standing, source_name(after.last_message_ids[STANDING]))
    arrived, changed = {}, []
    if arrival is not None:
        understood = understood_of(arrival)
        arrived = sections_of(overlay(stored, understood.order, understood.changes))
    # Conditions come last, because dropping a section drops its conditions too.
    conditional = [conditions_section(section) for section in stored.conditions]
    names = dict.fromkeys([*before.sections, *after.sections, *conditional])
    for section in sorted(names, key=is_conditions_section):
        old, new, message_id = (
            before.sections.get(section),
            after.sections.get(section),
            after.last_message_ids.get(section),
        )
        by_hand = sources.get(section) == ""
        if arrival is not None and message_id == arrival.id:
            value = arrived.get(section)
        elif old == new or (by_hand and new is None):
            continue
        elif isinstance(old or new, Lineup):
            value = _changed_lineup(stored.lineups.get(section), old, new)
        else:
            value = new
        changed.append((section, value, "" if message_id is None else source_name(message_id)))
    _write(db, round_id, club_id, changed)


def _write(db: Session, round_id: int, club_id: int, changed: list[tuple[str, Any, str]]) -> None:
    """Store each section with its value and its source, or drop it if the value is None."""
    alike = groupby(changed, key=lambda each: (each[1] is None, each[2], is_conditions_section(each[0])))
    for (is_dropped, source, _are_conditions), group in alike:
        sections = {section: value for section, value, _source in group}
        if is_dropped:
            for section in sections:
                drop_section(db, round_id, club_id, section)
        else:
            store_order(db, round_id, club_id, order_of_sections(sections), source)


def _changed_lineup(stored: Lineup | None, old: Lineup | None, new: Lineup | None) -> Lineup | None:
    """Apply only the lines that have changed, so that a correction keeps the GM's own edits."""
    if stored is None or stored == old:
        return new
    return amend(stored, new or Lineup(), differing_parts(old or Lineup(), new or Lineup()))
