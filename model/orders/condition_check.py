"""Checks that each fact of a condition is settled before the step that depends on it (C3)."""

from collections.abc import Collection, Sequence

from model.orders.conditions import Condition, FactKind, OrderFact
from model.orders.kinds import BID, LIST, ORDER_KINDS, SELL, SELL_EARLY, SELL_LATE, TRAIN
from model.orders.slots import slot_order, slot_title
from resources.i18n import _


def conditions_off_fault() -> str:
    return _("Conditions are switched off in this league, so an instruction that has one does not count.")


def condition_fault(
    condition: Condition,
    section: str,
    item: str = "",
    *,
    slots: Sequence[str] | None = None,
    lots: Sequence[int] | None = None,
) -> str | None:
    """Say why this item of a section cannot have this condition, or return None if it can.

    `section` is a slot or the section of a kind, and `item` is an `item_key`. `slots` are the club's matches of
    the round and `lots` are the lots on offer, in the order in which they are settled. Each is None for a round
    in which they are not known yet.
    """
    if section in ORDER_KINDS and not ORDER_KINDS[section].can_have_condition:
        return _("This part of an order cannot have a condition.")
    for fact in condition.facts:
        if fault := _unknown(fact, slots, lots) or _too_late(fact, section, item, lots or ()):
            return fault
    return None


def _unknown(fact: OrderFact, slots: Sequence[str] | None, lots: Collection[int] | None) -> str | None:
    if fact.slot and slots is not None and fact.slot not in slots:
        return _(
            "The condition names {match}, which the club does not play in this round.",
            match=slot_title(fact.slot),
        )
    if fact.kind == FactKind.LOT_WON and lots is not None and fact.number not in lots:
        return _("The condition names lot {lot}, which is not on offer.", lot=fact.number)
    return None


def _too_late(fact: OrderFact, section: str, item: str, lots: Sequence[int]) -> str | None:
    is_trade = fact.kind in (FactKind.LOT_WON, FactKind.SOLD)
    if section not in ORDER_KINDS:
        if is_trade:
            return _("A line-up cannot depend on a sale or a lot, because trade comes after the matches.")
        if fact.slot and slot_order(fact.slot) >= slot_order(section):
            return _(
                "The line-up for {match} cannot depend on {other}, but only on a match that is played before it.",
                match=slot_title(section),
                other=slot_title(fact.slot),
            )
    elif section == SELL_EARLY.section:
        return _("A sale before the matches cannot have a condition.")
    elif is_trade and section == TRAIN.section:
        return _("Training cannot depend on a sale or a lot, because trade comes after it.")
    elif is_trade and section not in (SELL.section, SELL_LATE.section, BID.section, LIST.section):
        return _("Only a sale, a bid or the transfer list can depend on a sale or a lot.")
    elif section == BID.section and fact.kind == FactKind.LOT_WON:
        return _settled_too_late(int(item), fact.number, lots)
    elif (
        section in (SELL.section, SELL_LATE.section)
        and fact.kind == FactKind.SOLD
        and str(fact.player) == item
    ):
        return _("A sale cannot depend on itself.")
    return None


def _settled_too_late(lot: int, other: int, lots: Sequence[int]) -> str | None:
    settled = lots if lot in lots and other in lots else sorted((lot, other))
    if settled.index(other) < settled.index(lot):
        return None
    if other < lot:
        return _(
            "The bid for lot {lot} cannot depend on lot {other}, because the GM's lots are settled before the clubs'.",
            lot=lot,
            other=other,
        )
    return _(
        "The bid for lot {lot} cannot depend on lot {other}, but only on a lower lot, because the lots are "
        "settled in the order of their numbers.",
        lot=lot,
        other=other,
    )
