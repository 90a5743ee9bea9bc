"""An order as understood: one club's instructions for one round, with players named by id."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from engine.match.setup import Lineup
from engine.players import Row
from model.orders.kinds import ORDER_KINDS, OrderKind


@dataclass(frozen=True, slots=True)
class Talent:
    row: Row
    name: str


@dataclass(frozen=True, slots=True)
class Bid:
    lot: int  # This is the number under which the lot was published.
    amount: int


@dataclass(frozen=True, slots=True)
class Order:
    """Each field but `lineups` has an entry in `ORDER_KINDS`.

    A field that is None was not mentioned. An empty one withdraws what was ordered before.
    """

    lineups: Mapping[str, Lineup] = field(default_factory=dict)  # The keys are slots, such as `matchday 3`.
    train: tuple[int, ...] | None = None
    sell: tuple[int, ...] | None = None
    listed: tuple[int, ...] | None = None
    talents: tuple[Talent, ...] | None = None
    bids: tuple[Bid, ...] | None = None
    press: str | None = None

    def given_kinds(self) -> dict[OrderKind, Any]:
        """The value of each kind that this order mentions, in the order of the table of kinds."""
        values = {kind: getattr(self, section) for section, kind in ORDER_KINDS.items()}
        return {kind: value for kind, value in values.items() if value is not None}

    def with_kinds(self, values: Mapping[OrderKind, Any]) -> "Order":
        return replace(self, **{kind.section: value for kind, value in values.items()})
