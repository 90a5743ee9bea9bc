"""The sections of an order, each of which a later order replaces without touching the others."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from engine.match.setup import Lineup
from engine.players import Row
from model.orders.keywords import LINEUP_KEYS, Key
from model.orders.order import Order
from model.orders.slots import slot_order, slot_title

NOTHING = "-"
BUSINESS = {
    "train": Key.TRAIN,
    "sell": Key.SELL,
    "listed": Key.LIST,
    "talents": Key.TALENT,
    "bids": Key.BID,
    "press": Key.PRESS,
}


def section_names(order: Order) -> list[str]:
    """The slots of its line-ups, and the names of the other fields that it gives."""
    return [*sorted(order.lineups, key=slot_order), *(n for n in BUSINESS if getattr(order, n) is not None)]


def section_title(section: str) -> str:
    return BUSINESS[section].word if section in BUSINESS else slot_title(section)


def points_text(points: Mapping[Row, int]) -> str:
    return ", ".join(f"{row} {points[row]}" for row in Row if points.get(row)) or NOTHING


def amend(lineup: Lineup, change: Lineup, parts: Collection[Key]) -> Lineup:
    """A line-up with some of its lines taken from another."""
    kept = [(row, player) for row, player in lineup.players if Key(row) not in parts]
    return replace(
        lineup,
        players=(*kept, *((row, player) for row, player in change.players if Key(row) in parts)),
        hardness=(change if Key.HARDNESS in parts else lineup).hardness,
        home=(change if Key.HOME in parts else lineup).home,
        captain=(change if Key.CAPTAIN in parts else lineup).captain,
        specialists=(change if Key.SPECIALISTS in parts else lineup).specialists,
        doped=(change if Key.DOPING in parts else lineup).doped,
    )


def overlay(earlier: Order, later: Order, changes: Mapping[str, Collection[Key]]) -> Order:
    """What holds after a later order. Its line-ups in `changes` replace only the lines named there."""
    lineups = dict(earlier.lineups)
    for slot, lineup in later.lineups.items():
        before = lineups.get(slot, Lineup())
        # Bonuses are the GM's to grant, so no order takes them away.
        lineups[slot] = (
            amend(before, lineup, changes[slot])
            if slot in changes
            else replace(lineup, bonuses=before.bonuses)
        )
    given = {name: getattr(later, name) for name in BUSINESS if getattr(later, name) is not None}
    return replace(earlier, lineups=lineups, **given)


def differing_parts(one: Lineup, other: Lineup) -> list[Key]:
    return [key for key in LINEUP_KEYS if amend(Lineup(), one, [key]) != amend(Lineup(), other, [key])]
