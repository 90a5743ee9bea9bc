"""The GM's vetoes on the orders of club life. A veto holds for one round, even if the order is sent again."""

import json
from collections.abc import Collection
from typing import Any, NamedTuple

from sqlmodel import Session, select

from model import tables as t
from model.clubs.books import Books
from model.clubs.causes import Cause
from model.orders.conditions import items_of
from model.orders.kinds import CLUB_LIFE_KINDS, OrderKind
from model.orders.order import Deal, LowestPrice, Order, OtherClub
from model.store.read_cache import once_per_read


class Veto(NamedTuple):
    club_id: int
    section: str
    key: str


def partner_of(part: Any) -> OtherClub | None:
    """The other club of a deal or a charity match. `part` is a value with one item, as `items_of` gives it."""
    item = part[0] if isinstance(part, tuple) else part
    return item.club if isinstance(item, Deal) else item if isinstance(item, OtherClub) else None


def veto_on(club_id: int, kind: OrderKind, part: Any) -> Veto:
    """A veto on a deal covers all that the two clubs order in the round, so that another price cannot escape it."""
    item = part[0] if isinstance(part, tuple) else part
    partner = partner_of(part)
    key = partner.id if partner else item.player if isinstance(item, LowestPrice) else item
    return Veto(club_id, kind.section, str(key))


def _veto_rows(db: Session, round_id: int) -> dict[Veto, t.ClubEvent]:
    rows = select(t.ClubEvent).where(t.ClubEvent.round_id == round_id, t.ClubEvent.cause == Cause.VETO)
    return {Veto(row.club_id, **json.loads(row.detail)): row for row in db.exec(rows)}


@once_per_read
def round_vetoes(db: Session, round_id: int) -> set[Veto]:
    return set(_veto_rows(db, round_id))


def with_other_side(veto: Veto) -> list[Veto]:
    """A veto on something that two clubs agree on is recorded for both."""
    is_mutual = next(kind.is_mutual for kind in CLUB_LIFE_KINDS if kind.section == veto.section)
    return [veto, *([Veto(int(veto.key), veto.section, str(veto.club_id))] if is_mutual else ())]


def store_veto(db: Session, round_id: int, veto: Veto, *, stands: bool) -> None:
    rows = _veto_rows(db, round_id)
    with Books(db, round_id) as books:
        for each in with_other_side(veto):
            if stands and each not in rows:
                books.club_event(each.club_id, Cause.VETO, section=each.section, key=each.key)
            elif not stands and each in rows:
                db.delete(rows[each])


def club_life_parts(order: Order) -> list[tuple[OrderKind, Any]]:
    """Each item that the GM could veto, as a value of its kind."""
    given = order.given_kinds()
    return [(kind, part) for kind in CLUB_LIFE_KINDS for part in items_of(given.get(kind)).values()]


def without_vetoed(club_id: int, order: Order, vetoes: Collection[Veto]) -> Order:
    for kind, part in club_life_parts(order) if vetoes else ():
        if veto_on(club_id, kind, part) in vetoes:
            value = order.given_kinds()[kind]
            rest = tuple(item for item in value if (item,) != part) if isinstance(value, tuple) else None
            order = order.with_kinds({kind: rest})
    return order
