"""Conditions: what a part of an order may depend on (C1 to C4). Their field names and values are stored."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from engine.match.setup import Lineup

WHOLE_VALUE = ""  # The item key of a value that is no list, such as a text.


class FactKind(StrEnum):
    LOT_WON = "lot won"
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"
    IN_CUP = "in cup"
    CASH_AT_LEAST = "cash at least"
    CASH_BELOW = "cash below"
    OUT = "out"
    SOLD = "sold"


@dataclass(frozen=True, slots=True)
class OrderFact:
    kind: FactKind
    number: int = 0  # This is the lot or the amount of cash.
    slot: str = (
        ""  # This is the match that is won, drawn or lost. With `IN_CUP` it names another competition.
    )
    player: int | None = None
    negated: bool = False

    def is_true_of_cash(self, cash: int) -> bool:
        return (cash >= self.number) == (self.kind == FactKind.CASH_AT_LEAST)

    def opposite(self) -> "OrderFact":
        if self.kind == FactKind.CASH_AT_LEAST:
            return replace(self, kind=FactKind.CASH_BELOW)
        if self.kind == FactKind.CASH_BELOW:
            return replace(self, kind=FactKind.CASH_AT_LEAST)
        return replace(self, negated=not self.negated)


@dataclass(frozen=True, slots=True)
class Condition:
    """It holds if all its facts are true. With `unless` it holds in every other case."""

    facts: tuple[OrderFact, ...]
    unless: bool = False

    def holds(self, is_true: Callable[[OrderFact], bool]) -> bool:
        """`is_true` answers for a fact as if it were not negated."""
        return all(is_true(fact) != fact.negated for fact in self.facts) != self.unless

    def opposite(self) -> "Condition":
        """The condition of what follows `otherwise`."""
        return replace(self, unless=not self.unless)


def condition_of(facts: Iterable[OrderFact], *, unless: bool = False) -> Condition:
    """A condition in its one printed form: `if lot 1 not won` becomes `unless lot 1 won`."""
    first, *others = dict.fromkeys(facts)
    if first.negated and not others:
        return Condition((first.opposite(),), not unless)
    return Condition((first, *others), unless)


def both_conditions(one: Condition, other: Condition) -> Condition | None:
    """The condition that holds when these two do, or None if no single condition can say that."""
    facts: list[OrderFact] = []
    for each in (one, other):
        if each.unless and len(each.facts) > 1:
            return one if one == other else None
        facts += [each.facts[0].opposite()] if each.unless else each.facts
    return condition_of(facts)


@dataclass(frozen=True, slots=True)
class ConditionalLineup:
    """A line-up that replaces the plain one, or some of its lines, if the condition holds."""

    condition: Condition
    lineup: Lineup
    parts: tuple[str, ...] = ()  # The `Key`s of the lines that it changes. Without any it replaces all.


@dataclass(frozen=True, slots=True)
class Substitute:
    player: int  # He takes the place of the other.
    replaces: int  # The substitute plays only if this player is banned or injured.


@dataclass(frozen=True, slots=True)
class SectionConditions:
    """The conditions of one section. A kind of order has `items`, and a slot has the other two."""

    items: Mapping[str, Condition] = field(default_factory=dict)  # The keys come from `item_key`.
    lineups: tuple[ConditionalLineup, ...] = ()
    substitutes: tuple[Substitute, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.items or self.lineups or self.substitutes)

    def facts(self) -> Iterator[OrderFact]:
        for condition in (*self.items.values(), *(each.condition for each in self.lineups)):
            yield from condition.facts

    def only_for(self, value: object) -> "SectionConditions":
        """These conditions without those of items that a kind's value does not have."""
        keys = items_of(value)
        return replace(self, items={key: each for key, each in self.items.items() if key in keys})


def item_key(item: object) -> str:
    """What identifies an item in a kind's list: a player's id, a bid's lot, a talent's name or a role."""
    if isinstance(item, str):  # The `name` of an enum's member is not its value.
        return str(item)
    return str(getattr(item, "lot", getattr(item, "name", item)))


def items_of(value: object) -> dict[str, Any]:
    """A kind's value taken apart by item key. Each part is itself a value of that kind."""
    if isinstance(value, tuple):
        return {item_key(item): (item,) for item in value}
    return {WHOLE_VALUE: value} if value else {}
