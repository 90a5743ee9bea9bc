"""The sections of an order, each of which a later order replaces without touching the others."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from engine.match.setup import Lineup
from engine.players import Row
from model.orders.keywords import LINEUP_KEYS, Key, key_of_kind
from model.orders.kinds import ORDER_KINDS
from model.orders.order import Order
from model.orders.slots import slot_order, slot_title

NOTHING = "-"
KEY_OF_SECTION = {section: key_of_kind(kind) for section, kind in ORDER_KINDS.items()}


def section_names(order: Order) -> list[str]:
    """The slots of an order's line-ups, followed by the sections of the other kinds that it gives."""
    return [*sorted(order.lineups, key=slot_order), *(kind.section for kind in order.given_kinds())]


def section_title(section: str) -> str:
    return KEY_OF_SECTION[section].word if section in KEY_OF_SECTION else slot_title(section)


def names_text(ids: Iterable[int], labels: Mapping[int, str]) -> str:
    """The players' names, separated by commas. Players who have left the club are left out."""
    return ", ".join(labels[id_] for id_ in ids if id_ in labels) or NOTHING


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
    """Combine an order with a later one.

    A line-up in `changes` replaces only the lines that are named there.
    """
    lineups = dict(earlier.lineups)
    for slot, lineup in later.lineups.items():
        before = lineups.get(slot, Lineup())
        # Only the GM grants bonuses, so a manager's order never removes them.
        lineups[slot] = (
            amend(before, lineup, changes[slot])
            if slot in changes
            else replace(lineup, bonuses=before.bonuses)
        )
    return replace(earlier, lineups=lineups).with_kinds(later.given_kinds())


def differing_parts(one: Lineup, other: Lineup) -> list[Key]:
    return [key for key in LINEUP_KEYS if amend(Lineup(), one, [key]) != amend(Lineup(), other, [key])]
