"""An order as understood: one club's instructions for one round, with players named by id."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from engine.club.staff import StaffRole
from engine.match.setup import Lineup
from engine.players import Row
from model.orders.conditions import Condition, SectionConditions, items_of
from model.orders.kinds import ORDER_KINDS, OrderKind
from model.orders.slots import slot_order


@dataclass(frozen=True, slots=True)
class Talent:
    row: Row
    name: str


@dataclass(frozen=True, slots=True)
class Bid:
    lot: int  # This is the number under which the lot was published.
    amount: int


@dataclass(frozen=True, slots=True)
class OtherClub:
    id: int
    name: str  # This is the name that it had when the order was read.


@dataclass(frozen=True, slots=True)
class Deal:
    """A private deal as one of its two clubs orders it (N1)."""

    club: OtherClub
    gives: tuple[int, ...] = ()
    # The other club's players are kept as they were written, so that a receipt reveals nothing of its squad.
    takes: tuple[str, ...] = ()
    price: int = 0  # The club gets this much, or pays it if it is negative.


@dataclass(frozen=True, slots=True)
class LowestPrice:
    player: int
    amount: int


@dataclass(frozen=True, slots=True)
class Order:
    """Each field but `lineups`, `conditions` and `standing` has an entry in `ORDER_KINDS`.

    A field that is None was not mentioned. An empty one withdraws what was ordered before.
    """

    lineups: Mapping[str, Lineup] = field(default_factory=dict)  # The keys are slots, such as `matchday 3`.
    train: tuple[int, ...] | None = None
    sell: tuple[int, ...] | None = None
    listed: tuple[int, ...] | None = None
    talents: tuple[Talent, ...] | None = None
    bids: tuple[Bid, ...] | None = None
    press: str | None = None
    amateurs: tuple[int, ...] | None = None  # These are the row values of T, A, V, M and S (O3).
    conditions: Mapping[str, SectionConditions] = field(default_factory=dict)  # The keys are sections.
    standing: bool | None = None  # True marks a standing order, and False withdraws the club's (T2).
    sell_early: tuple[int, ...] | None = None
    sell_late: tuple[int, ...] | None = None
    lowest_prices: tuple[LowestPrice, ...] | None = None
    deals: tuple[Deal, ...] | None = None
    charity_against: tuple[OtherClub, ...] | None = None
    police: tuple[str, ...] | None = None  # These are slots.
    hire: tuple[StaffRole, ...] | None = None
    dismiss: tuple[StaffRole, ...] | None = None
    save_wp: bool | None = None

    def conditions_of(self, section: str) -> SectionConditions:
        return self.conditions.get(section, SectionConditions())

    def slots(self) -> list[str]:
        """The matches for which it gives a line-up, with or without a condition, in playing order."""
        return sorted({*self.lineups, *self.conditions.keys() - ORDER_KINDS.keys()}, key=slot_order)

    def given_kinds(self) -> dict[OrderKind, Any]:
        """The value of each kind that this order mentions, in the order of the table of kinds."""
        return {
            kind: value for name, kind in ORDER_KINDS.items() if (value := getattr(self, name)) is not None
        }

    def with_kinds(self, values: Mapping[OrderKind, Any]) -> "Order":
        changed = {k.section: value for k, value in values.items() if value is not getattr(self, k.section)}
        return replace(self, **changed) if changed else self

    def with_items(self, keep: Callable[[str, str, Condition], bool]) -> "Order":
        """The order without conditions, and of its conditional items only those that `keep` chooses.

        `keep` is given the section, the item key and the condition.
        """
        if not self.conditions:
            return self
        values = {}
        for kind, value in self.given_kinds().items():
            if conditions := self.conditions_of(kind.section).items:
                parts = [
                    part
                    for key, part in items_of(value).items()
                    if key not in conditions or keep(kind.section, key, conditions[key])
                ]
                values[kind] = sum(parts, ()) if isinstance(value, tuple) else next(iter(parts), None)
        return replace(self, conditions={}).with_kinds(values)
