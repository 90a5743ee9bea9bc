"""Settling one lot of a sealed auction (M3)."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.club.money import can_pay
from engine.dice import Dice
from engine.rules import Rules


@dataclass(frozen=True, slots=True)
class AuctionResult:
    buyer: int | None  # None if there was no valid bid
    price: int
    by_lot: bool = False
    could_not_pay: tuple[int, ...] = ()


def settle_lot(
    bids: Mapping[int, int], cash: Mapping[int, int], minimum: int, rules: Rules, dice: Dice
) -> AuctionResult:
    """Sell to the highest bidder who can pay, at his own bid. The keys of `bids` and `cash` are club ids."""
    high_enough = {club: amount for club, amount in bids.items() if amount >= minimum}
    affordable = {club: amount for club, amount in high_enough.items() if can_pay(cash[club], amount, rules)}
    could_not_pay = tuple(sorted(high_enough.keys() - affordable.keys()))
    if not affordable:
        return AuctionResult(None, 0, could_not_pay=could_not_pay)
    price = max(affordable.values())
    highest = [club for club, amount in affordable.items() if amount == price]
    return AuctionResult(dice.shuffled("tie", highest)[0], price, len(highest) > 1, could_not_pay)
