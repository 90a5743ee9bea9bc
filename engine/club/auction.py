"""Settling one lot of a sealed auction (M3)."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.club.money import can_pay
from engine.dice import Dice
from engine.rules import Rules


@dataclass(frozen=True, slots=True)
class AuctionResult:
    buyer: int | None  # None when no bid counted
    price: int
    by_lot: bool = False
    could_not_pay: tuple[int, ...] = ()


def settle_lot(
    bids: Mapping[int, int], cash: Mapping[int, int], minimum: int, rules: Rules, dice: Dice
) -> AuctionResult:
    """The highest bidder who can pay buys at his own bid. `bids` and `cash` are by club."""
    serious = {club: amount for club, amount in bids.items() if amount >= minimum}
    covered = {club: amount for club, amount in serious.items() if can_pay(cash[club], amount, rules)}
    short = tuple(sorted(serious.keys() - covered.keys()))
    if not covered:
        return AuctionResult(None, 0, could_not_pay=short)
    price = max(covered.values())
    highest = [club for club, amount in covered.items() if amount == price]
    return AuctionResult(dice.shuffled("tie", highest)[0], price, len(highest) > 1, short)
