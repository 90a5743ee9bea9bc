"""Stores the order that counts for each club, with one row for each section."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any, NamedTuple, get_type_hints

from pydantic import TypeAdapter
from sqlalchemy import delete
from sqlmodel import Session, col, select

from engine.match.setup import Lineup, MatchKind
from model import tables as t
from model.orders.conditions import SectionConditions
from model.orders.kinds import ORDER_KINDS, TRAIN
from model.orders.order import Order
from model.orders.slots import slot_of
from model.store.league_file import query
from model.store.raw_sql import fetch

_IF = "if "  # The conditions of a section are stored under its name with this before it.
# This row holds a whole order: the club's standing order from this round on. It is no part of the round's order.
STANDING = "standing"

# These run several times for every order, and the ORM would take much longer than SQLite.
_ROWS = (
    "SELECT section, data, source FROM order_section WHERE round_id = :round AND club_id = :club ORDER BY id"
)
_PLAYED = """SELECT kind, matchday, competition FROM fixture
    WHERE round_id = :round AND result != '' AND :club IN (home_id, away_id)"""
_WRITE = """INSERT INTO order_section (round_id, club_id, section, data, source) VALUES (?, ?, ?, ?, ?)
    ON CONFLICT (round_id, club_id, section) DO UPDATE SET data = excluded.data, source = excluded.source
    WHERE (data, source) != (excluded.data, excluded.source)"""


class _Row(NamedTuple):
    data: str
    source: str


@cache
def _adapter(value_type: Any) -> TypeAdapter[Any]:
    return TypeAdapter(value_type)


@cache
def _adapter_for(section: str) -> TypeAdapter[Any]:
    if section in ORDER_KINDS:
        return _adapter(get_type_hints(Order)[section])
    return _adapter(
        Order if section == STANDING else SectionConditions if section.startswith(_IF) else Lineup
    )


def conditions_section(section: str) -> str:
    """The name under which the conditions of a section are stored."""
    return _IF + section


def is_conditions_section(section: str) -> bool:
    return section.startswith(_IF)


def is_lineup_section(section: str) -> bool:
    return section not in ORDER_KINDS and section != STANDING and not is_conditions_section(section)


def sections_of(order: Order) -> dict[str, Any]:
    """The line-ups by slot, the other values by the section of their kind, and then their conditions."""
    return {
        **order.lineups,
        **{kind.section: value for kind, value in order.given_kinds().items()},
        **{conditions_section(section): each for section, each in order.conditions.items()},
    }


def order_of_sections(sections: Mapping[str, Any]) -> Order:
    """The reverse of `sections_of`."""
    return Order(
        {name: value for name, value in sections.items() if isinstance(value, Lineup)},
        conditions={
            name.removeprefix(_IF): value for name, value in sections.items() if name.startswith(_IF)
        },
        **{name: value for name, value in sections.items() if name in ORDER_KINDS},
    )


def _played_slots(db: Session, round_id: int, club_id: int) -> set[str]:
    played = fetch(db, _PLAYED, round=round_id, club=club_id)
    return {slot_of(MatchKind(kind), day, name) for kind, day, name in played}


def _rows(db: Session, round_id: int, club_id: int) -> dict[str, _Row]:
    return {section: _Row(*rest) for section, *rest in fetch(db, _ROWS, round=round_id, club=club_id)}


def _write(db: Session, round_id: int, club_id: int, section: str, value: object, source: str) -> None:
    db.connection().exec_driver_sql(
        _WRITE, (round_id, club_id, section, section_json(section, value), source)
    )


def store_order(db: Session, round_id: int, club_id: int, order: Order, source: str = "") -> list[str]:
    """Replace the sections that `order` contains.

    A section keeps its conditions unless `order` has others, or empty ones, for it. Returns the slots that were
    skipped because their match is played.
    """
    played, rows = _played_slots(db, round_id, club_id), _rows(db, round_id, club_id)
    values = sections_of(order)
    for kind, value in order.given_kinds().items():
        name = conditions_section(kind.section)
        if name in rows and name not in values:
            values[name] = section_value(name, rows[name].data).only_for(value)
    for section, value in values.items():
        if section.removeprefix(_IF) in played:
            continue
        if value == SectionConditions():
            drop_section(db, round_id, club_id, section)
        else:
            _write(db, round_id, club_id, section, value, source)
    return [slot for slot in order.slots() if slot in played]


def standing_part(order: Order) -> Order:
    """What an order with the mark of a standing order hands on to later rounds. A withdrawal hands on nothing."""
    if not order.standing:
        return Order(standing=False)
    lineups = {slot: replace(lineup, bonuses=()) for slot, lineup in order.lineups.items()}
    conditions = {name: each for name, each in order.conditions.items() if name in (*lineups, TRAIN.section)}
    return Order(lineups, order.train, conditions=conditions, standing=bool(lineups or order.train))


def store_standing(db: Session, round_id: int, club_id: int, order: Order, source: str = "") -> None:
    drop_section(db, round_id, club_id, STANDING)
    _write(db, round_id, club_id, STANDING, standing_part(order), source)


def section_json(section: str, value: object) -> str:
    return _adapter_for(section).dump_json(value, exclude_defaults=True).decode()


@lru_cache(maxsize=4096)  # Playing a round reads each of its orders several times.
def section_value(section: str, data: str) -> Any:
    return _adapter_for(section).validate_json(data)


def drop_section(db: Session, round_id: int, club_id: int, section: str) -> None:
    """Remove a section together with its conditions."""
    row, names = t.OrderSection, (section, conditions_section(section))
    db.exec(
        delete(row).where(
            col(row.round_id) == round_id, col(row.club_id) == club_id, col(row.section).in_(names)
        )
    )


@query
def stored_orders(
    db: Session, round_id: int, club_id: int | None = None, *, only: str = ""
) -> dict[int, Order]:
    """The orders of a round by club id. A club that has sent nothing is left out.

    With `only`, nothing but that section is read.
    """
    row = t.OrderSection
    stored = select(row.club_id, row.section, row.data).where(row.round_id == round_id).order_by(col(row.id))
    stored = stored.where(row.section == only) if only else stored
    by_club: dict[int, dict[str, Any]] = defaultdict(dict)
    for club, section, data in db.exec(stored if club_id is None else stored.where(row.club_id == club_id)):
        if section != STANDING:
            by_club[club][section] = section_value(section, data)
    return {club: order_of_sections(sections) for club, sections in by_club.items()}


@query
def stored_order(db: Session, round_id: int, club_id: int) -> Order:
    rows = _rows(db, round_id, club_id)
    return order_of_sections(
        {name: section_value(name, row.data) for name, row in rows.items() if name != STANDING}
    )


@query
def section_sources(db: Session, round_id: int, club_id: int) -> dict[str, str]:
    return {section: row.source for section, row in _rows(db, round_id, club_id).items()}
