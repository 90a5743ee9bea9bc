"""The sections of an order, each of which a later order replaces without touching the others."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from engine.match.setup import Lineup
from engine.players import Row
from model.orders.conditions import SectionConditions
from model.orders.keywords import LINEUP_KEYS, Key, key_of_kind
from model.orders.kinds import ORDER_KINDS
from model.orders.order import Order
from model.orders.slots import slot_title

NOTHING = "-"
KEY_OF_SECTION = {section: key_of_kind(kind) for section, kind in ORDER_KINDS.items()}


def section_names(order: Order) -> list[str]:
    """The slots of an order's line-ups, followed by the sections of the other kinds that it gives."""
    return [*order.slots(), *(kind.section for kind in order.given_kinds())]


def section_title(section: str) -> str:
    return KEY_OF_SECTION[section].word if section in KEY_OF_SECTION else slot_title(section)


def names_text(ids: Iterable[int], labels: Mapping[int, str]) -> str:
    """The players' names, separated by commas. Players who have left the club are left out."""
    return ", ".join(labels[id_] for id_ in ids if id_ in labels) or NOTHING


def points_text(points: Mapping[Row, int]) -> str:
    return ", ".join(f"{row} {points[row]}" for row in Row if points.get(row)) or NOTHING


def amend(lineup: Lineup, change: Lineup, parts: Collection[str]) -> Lineup:
    """A line-up with some of its lines taken from another."""
    kept = [(row, player) for row, player in lineup.players if Key(row) not in parts]
    return replace(
        lineup,
        players=(*kept, *((row, player) for row, player in change.players if Key(row) in parts)),
        hardness=(change if Key.HARDNESS in parts else lineup).hardness,
        home=(change if Key.HOME in parts else lineup).home,
        motivation=(change if Key.MOTIVATION in parts else lineup).motivation,
        captain=(change if Key.CAPTAIN in parts else lineup).captain,
        specialists=(change if Key.SPECIALISTS in parts else lineup).specialists,
        doped=(change if Key.DOPING in parts else lineup).doped,
    )


def overlay(earlier: Order, later: Order, changes: Mapping[str, Collection[Key]]) -> Order:
    """Combine an order with a later one.

    A line-up in `changes` replaces only the lines that are named there. A section that is given whole loses its
    earlier conditions.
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
    conditions = dict(earlier.conditions)
    for section in section_names(later):
        is_whole = section in ORDER_KINDS or (section in later.lineups and section not in changes)
        kept = SectionConditions() if is_whole else earlier.conditions_of(section)
        conditions[section] = _amended_conditions(
            kept, later.conditions_of(section), changes.get(section, ())
        )
    # A new transfer list replaces the old one together with its prices.
    prices = () if earlier.lowest_prices and later.listed is not None else earlier.lowest_prices
    return replace(
        earlier,
        lineups=lineups,
        lowest_prices=prices,
        conditions={section: each for section, each in conditions.items() if each},
        standing=earlier.standing if later.standing is None else later.standing,
    ).with_kinds(later.given_kinds())


def _amended_conditions(
    earlier: SectionConditions, later: SectionConditions, parts: Collection[Key]
) -> SectionConditions:
    """The conditions of a line-up after a later order has changed only these `parts` of it, or none."""
    changed = {*parts, *(part for each in later.lineups for part in each.parts)}
    has_whole = any(not each.parts for each in later.lineups)
    lineups = []
    for each in earlier.lineups:
        left = tuple(part for part in each.parts if part not in changed)
        if left:
            lineups.append(replace(each, lineup=amend(Lineup(), each.lineup, left), parts=left))
        elif not each.parts and not has_whole:
            lineups.append(each)
    replaced = {each.replaces for each in later.substitutes}
    substitutes = [each for each in earlier.substitutes if each.replaces not in replaced]
    return SectionConditions(later.items, (*lineups, *later.lineups), (*substitutes, *later.substitutes))


def differing_parts(one: Lineup, other: Lineup) -> list[Key]:
    return [key for key in LINEUP_KEYS if amend(Lineup(), one, [key]) != amend(Lineup(), other, [key])]
