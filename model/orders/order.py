"""An order as understood: one club's instructions for one round, with players named by id."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.match.setup import Lineup
from engine.players import Row


@dataclass(frozen=True, slots=True)
class Talent:
    row: Row
    name: str


@dataclass(frozen=True, slots=True)
class Bid:
    lot: int  # the lot's published number
    amount: int


@dataclass(frozen=True, slots=True)
class Order:
    """A section that is None was not mentioned; an empty one withdraws what was ordered before."""

    lineups: Mapping[str, Lineup] = field(default_factory=dict)  # by slot
    train: tuple[int, ...] | None = None
    sell: tuple[int, ...] | None = None
    listed: tuple[int, ...] | None = None
    talents: tuple[Talent, ...] | None = None
    bids: tuple[Bid, ...] | None = None
    press: str | None = None
