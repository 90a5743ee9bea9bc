"""The orders that count, section by section."""

from collections import defaultdict
from dataclasses import fields
from functools import cache
from typing import Any, get_type_hints

from pydantic import TypeAdapter
from sqlalchemy import delete
from sqlmodel import Session, col, select

from engine.match.setup import Lineup, MatchKind
from model import tables as t
from model.orders.order import Order
from model.orders.slots import slot_of
from model.store.league_file import query
from model.tables.states import ResultSource

# Every other section is a line-up, named by its slot.
PLAIN_SECTIONS = tuple(field.name for field in fields(Order) if field.name != "lineups")


@cache
def _adapter(section: str | None) -> TypeAdapter[Any]:
    return TypeAdapter(get_type_hints(Order)[section] if section else Lineup)


def _adapter_for(section: str) -> TypeAdapter[Any]:
    return _adapter(section if section in PLAIN_SECTIONS else None)


def sections_of(order: Order) -> dict[str, Any]:
    plain = {name: getattr(order, name) for name in PLAIN_SECTIONS}
    return {**order.lineups, **{name: value for name, value in plain.items() if value is not None}}


def _played_slots(db: Session, round_id: int, club_id: int) -> set[str]:
    its_own = (col(t.Fixture.home_id) == club_id) | (col(t.Fixture.away_id) == club_id)
    played = select(t.Fixture.kind, t.Fixture.matchday).where(
        t.Fixture.round_id == round_id, t.Fixture.result != ResultSource.NONE
    )
    return {slot_of(MatchKind(kind), matchday) for kind, matchday in db.exec(played.where(its_own))}


def store_order(db: Session, round_id: int, club_id: int, order: Order, source: str = "") -> list[str]:
    """Replace the sections that `order` contains. Returns the slots left alone because their match is played."""
    played = _played_slots(db, round_id, club_id)
    stored = select(t.OrderSection).where(
        t.OrderSection.round_id == round_id, t.OrderSection.club_id == club_id
    )
    rows = {row.section: row for row in db.exec(stored)}
    for section, value in sections_of(order).items():
        if section not in played:
            row = rows.get(section) or t.OrderSection(
                round_id=round_id, club_id=club_id, section=section, data=""
            )
            row.data, row.source = (
                _adapter_for(section).dump_json(value, exclude_defaults=True).decode(),
                source,
            )
            db.add(row)
    return [slot for slot in order.lineups if slot in played]


def drop_section(db: Session, round_id: int, club_id: int, section: str) -> None:
    row = t.OrderSection
    db.exec(
        delete(row).where(
            col(row.round_id) == round_id, col(row.club_id) == club_id, col(row.section) == section
        )
    )


@query
def stored_orders(db: Session, round_id: int, club_id: int | None = None) -> dict[int, Order]:
    """By club id. A club that has sent nothing is absent."""
    row = t.OrderSection
    stored = select(row.club_id, row.section, row.data).where(row.round_id == round_id).order_by(col(row.id))
    by_club: dict[int, dict[str, Any]] = defaultdict(dict)
    for club, section, data in db.exec(stored if club_id is None else stored.where(row.club_id == club_id)):
        by_club[club][section] = _adapter_for(section).validate_json(data)
    return {club: _order(sections) for club, sections in by_club.items()}


def _order(sections: dict[str, Any]) -> Order:
    plain = {name: sections.pop(name) for name in PLAIN_SECTIONS if name in sections}
    return Order(lineups=sections, **plain)


@query
def stored_order(db: Session, round_id: int, club_id: int) -> Order:
    return stored_orders(db, round_id, club_id).get(club_id, Order())


@query
def section_sources(db: Session, round_id: int, club_id: int) -> dict[str, str]:
    row = t.OrderSection
    return dict(
        db.exec(select(row.section, row.source).where(row.round_id == round_id, row.club_id == club_id)).all()
    )
