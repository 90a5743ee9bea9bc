"""Stores the order that counts for each club, with one row for each section."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from typing import Any, get_type_hints

from pydantic import TypeAdapter
from sqlalchemy import delete
from sqlmodel import Session, col, select

from engine.match.setup import Lineup, MatchKind
from model import tables as t
from model.orders.kinds import ORDER_KINDS
from model.orders.order import Order
from model.orders.slots import slot_of
from model.store.league_file import query
from model.tables.states import ResultSource


@cache
def _adapter(section: str | None) -> TypeAdapter[Any]:
    return TypeAdapter(get_type_hints(Order)[section] if section else Lineup)


def _adapter_for(section: str) -> TypeAdapter[Any]:
    return _adapter(section if section in ORDER_KINDS else None)


def sections_of(order: Order) -> dict[str, Any]:
    """The line-ups by slot, and the other values by the section of their kind."""
    return {**order.lineups, **{kind.section: value for kind, value in order.given_kinds().items()}}


def order_of_sections(sections: Mapping[str, Any]) -> Order:
    """The reverse of `sections_of`."""
    lineups = {name: value for name, value in sections.items() if name not in ORDER_KINDS}
    return Order(lineups, **{name: value for name, value in sections.items() if name in ORDER_KINDS})


def _played_slots(db: Session, round_id: int, club_id: int) -> set[str]:
    its_own = (col(t.Fixture.home_id) == club_id) | (col(t.Fixture.away_id) == club_id)
    played = select(t.Fixture.kind, t.Fixture.matchday).where(
        t.Fixture.round_id == round_id, t.Fixture.result != ResultSource.NONE
    )
    return {slot_of(MatchKind(kind), matchday) for kind, matchday in db.exec(played.where(its_own))}


def store_order(db: Session, round_id: int, club_id: int, order: Order, source: str = "") -> list[str]:
    """Replace the sections that `order` contains.

    Returns the slots that were skipped because their match is played.
    """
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
    """The orders of a round by club id. A club that has sent nothing is left out."""
    row = t.OrderSection
    stored = select(row.club_id, row.section, row.data).where(row.round_id == round_id).order_by(col(row.id))
    by_club: dict[int, dict[str, Any]] = defaultdict(dict)
    for club, section, data in db.exec(stored if club_id is None else stored.where(row.club_id == club_id)):
        by_club[club][section] = _adapter_for(section).validate_json(data)
    return {club: order_of_sections(sections) for club, sections in by_club.items()}


@query
def stored_order(db: Session, round_id: int, club_id: int) -> Order:
    return stored_orders(db, round_id, club_id).get(club_id, Order())


@query
def section_sources(db: Session, round_id: int, club_id: int) -> dict[str, str]:
    row = t.OrderSection
    return dict(
        db.exec(select(row.section, row.source).where(row.round_id == round_id, row.club_id == club_id)).all()
    )
