"""The sealed auction (M3): when it is held, settling a lot, and the stand-in's bid."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.club.money import can_pay, sale_value
from engine.club.progress import is_field_player, room_for_talents
from engine.dice import Dice
from engine.players import Player
from engine.rules import Rules


@dataclass(frozen=True, slots=True)
class AuctionResult:
    buyer: int | None  # None if there was no valid bid
    price: int
    by_lot: bool = False
    could_not_pay: tuple[int, ...] = ()
    second_bid: int | None = None  # the highest of the other valid bids


def is_trading_round(number: int, rules: Rules) -> bool:
    """Whether clubs may buy in the season's round of this number (O4)."""
    return not rules.last_trading_round or number <= rules.last_trading_round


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
    second = sorted(affordable.values())[-2] if len(affordable) > 1 else None
    return AuctionResult(dice.shuffled("tie", highest)[0], price, len(highest) > 1, could_not_pay, second)


def stand_in_bid(
    squad: Sequence[Player], cash: int, lots: Mapping[int, tuple[Player, int]], rules: Rules, dice: Dice
) -> tuple[int, int] | None:
    """Return the lot and the amount that the stand-in bids for a club without a manager, if any (O6).

    `lots` holds the player and the lowest price by lot number. He draws among the field players whom he can pay
    without debt and who are stronger than the weakest of the first team.
    """
    if cash <= 0 or len(squad) >= rules.squad_limit:
        return None
    levels = sorted((p.level for p in squad if is_field_player(p) and not p.frozen), reverse=True)
    weakest = [*levels, *[0] * rules.team_size][rules.team_size - 3]
    bids = []
    for number, (player, minimum) in lots.items():
        amount = min(sale_value(player, 0, rules) * rules.stand_in_bid_percent // 100, cash)
        helps = is_field_player(player) and not player.frozen and player.level > weakest
        if helps and amount >= max(minimum, 1) and (player.age or room_for_talents(squad, rules)):
            bids.append((number, amount))
    return dice.pick("lot", bids) if bids else None
