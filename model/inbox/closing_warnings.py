"""Warns of the parts of an order that closing will refuse, while the manager can still send another."""

from typing import Any

from sqlmodel import Session

from model.closing.rehearsal import RefusedPart, rehearse_closing
from model.clubs.causes import Reason
from model.league.calendar import open_round
from model.ledger.text import refusal_text
from model.orders.kinds import ORDER_KINDS, TALENT, TRAIN, OrderKind
from model.orders.order import Order
from model.store.league_file import once_per_read

# The GM enters levels only after the matches, and the parser has already remarked on an unknown lot.
_WITHOUT_WARNING = (Reason.ENTERED_BY_GM, Reason.NO_SUCH_LOT)
# Warnings about the squad come before those about the market.
_WARNING_ORDER = tuple(dict.fromkeys((TRAIN, TALENT, *ORDER_KINDS.values())))


def foreseen_refusals(db: Session, club_id: int, order: Order) -> list[str]:
    """The warnings for the open round. They reveal nothing of other clubs' orders or of the results."""
    given = order.given_kinds()
    if not any(kind.refusal and value for kind, value in given.items()):
        return []
    refused = _refused_parts(db, club_id, tuple(given.items()))
    return [
        refusal_text(kind.section, part.subject, part.reason, is_closed=False) + "."
        for kind in _WARNING_ORDER
        for part in refused
        if part.kind == kind and part.reason not in _WITHOUT_WARNING
    ]


@once_per_read
def _refused_parts(db: Session, club_id: int, values: tuple[tuple[OrderKind, Any], ...]) -> list[RefusedPart]:
    """A receipt asks for the message and for the stored order, which are usually the same."""
    now = open_round(db)
    return rehearse_closing(db, now, club_id, Order().with_kinds(dict(values))) if now else []
