"""What the sample's managers order only under the rules of the Oberfoul family."""

from dataclasses import replace

from engine.amateurs import default_amateurs
from engine.dice import Dice
from engine.rules import Rules
from model.orders.order import Bid, Order
from model.sample.situation import ManagerSituation

BLOCKING_PERCENT = 50  # So often a seller bids on his own player.


def with_market_rules(order: Order, situation: ManagerSituation, dice: Dice) -> Order:
    """Time the sales, and sometimes block the sale of the club's own lot."""
    rules = situation.rules
    if rules.sale_times and order.sell:
        playing = {player for lineup in order.lineups.values() for _row, player in lineup.players}
        early = tuple(player for player in order.sell if player not in playing)
        others = tuple(player for player in order.sell if player in playing)
        trained = tuple(player for player in order.train or () if player not in early)
        order = replace(order, train=trained or None)
        late, plain = ((), others) if dice.percent("plain sale", 50) else (others, ())
        order = replace(order, sell_early=early or None, sell=plain or None, sell_late=late or None)
    own = [lot for lot in situation.lots if lot.seller_id == situation.club_id]
    if rules.blocking_bids and own and dice.percent("blocking", BLOCKING_PERCENT):
        order = replace(order, bids=(*(order.bids or ()), Bid(own[0].number, own[0].minimum * 5 // 4)))
    return order


def amateur_entry(dice: Dice, rules: Rules) -> tuple[int, ...] | None:
    """Most managers enter a side, and move a few points of the default from one field row to another."""
    values = list(default_amateurs(rules))
    moved = dice.roll("moved", values[2] // 3 + 1) - 1
    values[dice.pick("from", (2, 3, 4))] -= moved
    values[dice.pick("to", (2, 3, 4))] += moved
    return tuple(values) if dice.percent("enters", 85) else None
