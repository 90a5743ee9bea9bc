"""Warns of the parts of an order that closing will refuse, while the manager can still send another."""

from typing import Any

from sqlmodel import Session

from model.closing.rehearsal import RefusedPart, rehearse_closing
from model.clubs.causes import Reason
from model.league.calendar import open_round
from model.ledger.text import refusal_text
from model.matches.conditional_lineups import player_labels
from model.orders.conditions import Condition
from model.orders.kinds import ORDER_KINDS, TALENT, TRAIN, OrderKind
from model.orders.order import Order
from model.orders.parser.shapes import shape_of
from model.store.read_cache import once_per_read

# The GM enters levels only after the matches, and the parser has already remarked on an unknown lot.
_WITHOUT_WARNING = (Reason.ENTERED_BY_GM, Reason.NO_SUCH_LOT)
# Warnings about the squad come before those about the market.
_WARNING_ORDER = tuple(dict.fromkeys((TRAIN, TALENT, *ORDER_KINDS.values())))
_MOST_CONDITIONS_REHEARSED = 12


def foreseen_refusals(db: Session, club_id: int, order: Order) -> list[str]:
    """The warnings for the open round. They reveal nothing of other clubs' orders or of the results."""
    refused = _certain_refusals(db, club_id, order)
    return [
        refusal_text(kind.section, part.subject, part.reason, is_closed=False) + "."
        for kind in _WARNING_ORDER
        for part in refused
        if part.kind == kind and part.reason not in _WITHOUT_WARNING
    ]


def _certain_refusals(db: Session, club_id: int, order: Order) -> list[RefusedPart]:
    """What is refused however the conditions come out, if the instruction itself is carried out at all."""
    refused = _refused_in(db, club_id, order.with_items(lambda *_item: True))
    conditions = dict.fromkeys(one for each in order.conditions.values() for one in each.items.values())
    if not (refused and conditions):
        return refused
    plain = order.with_items(lambda *_item: False)
    certain = set(_refused_in(db, club_id, plain))
    for condition in list(conditions)[:_MOST_CONDITIONS_REHEARSED]:
        with_it = _if_only(order, condition)
        added = _subjects(db, with_it) - _subjects(db, plain)
        certain |= {part for part in _refused_in(db, club_id, with_it) if (part.kind, part.subject) in added}
    return [part for part in refused if part in certain]


def _if_only(order: Order, met: Condition) -> Order:
    return order.with_items(lambda _section, _key, condition: condition == met)


def _subjects(db: Session, order: Order) -> set[tuple[OrderKind, object]]:
    names = player_labels(db, order)
    return {
        (kind, subject)
        for kind, value in order.given_kinds().items()
        for subject in shape_of(kind).subjects(value, lambda id_: names.get(id_, "?"))
    }


def _refused_in(db: Session, club_id: int, order: Order) -> list[RefusedPart]:
    given = order.given_kinds()
    if not any(kind.refusal and value for kind, value in given.items()):
        return []
    return _refused_parts(db, club_id, tuple(given.items()))


@once_per_read
def _refused_parts(db: Session, club_id: int, values: tuple[tuple[OrderKind, Any], ...]) -> list[RefusedPart]:
    """A receipt asks for the message and for the stored order, which are usually the same."""
    now = open_round(db)
    return rehearse_closing(db, now, club_id, Order().with_kinds(dict(values))) if now else []
