"""What the sample's GM and managers do under the rules of the Oberfoul family."""

from dataclasses import replace

from sqlmodel import Session

from engine.club.auction import is_trading_round
from engine.club.progress import room_for_talents
from engine.club.rolled_lots import CLUBS_PER_LOT
from engine.dice import Dice
from engine.rules import Rules
from model.clubs.clubs import clubs
from model.league.calendar import require_open_round, season_rounds
from model.league.settings import current_rules
from model.market.actions import adjust_lot, roll_lots
from model.market.lots import published_lots
from model.orders.order import Bid, Order
from model.sample.club_business import ManagerSituation
from model.sample.styles import ManagerStyle

BLOCKING_PERCENT = 50  # So often a seller bids on his own player.


def offer_rolled_lots(db: Session) -> None:
    """Roll lots for the next auction, and halve their lowest bids. Fewer auctions get more lots each."""
    now, rules = require_open_round(db), current_rules(db)
    rounds = sum(not each.closing for each in season_rounds(db))
    if now.number < rounds and not is_trading_round(now.number + 1, rules):
        return
    auctions = min(rules.last_trading_round or rounds, rounds)
    numbers = roll_lots(db, len(clubs(db)) * rounds // (CLUBS_PER_LOT * auctions) + 1)
    for lot in published_lots(db, now.id):
        if lot.number in numbers:
            adjust_lot(db, lot.id, {}, lot.minimum // 20 * 10)


def for_a_short_market(style: ManagerStyle, cash: int) -> ManagerStyle:
    """With few auctions, a rich manager bids more and buys reserves. He also wants a better keeper and sweeper."""
    bid_percent = style.bid_percent + max(cash, 0) // 30
    return replace(
        style,
        bid_percent=bid_percent,
        keeper_level=style.keeper_level + 1,
        weak_level=7,
        least_gain=1 - max(cash, 0) // 400,
    )


def with_market_rules(
    order: Order, situation: ManagerSituation, number: int, rules: Rules, dice: Dice
) -> Order:
    """Keep to the limits, time the sales, and sometimes block the sale of the club's own lot in round `number`."""
    if not is_trading_round(number + 1, rules):
        order = replace(order, listed=None)
    if order.talents:
        order = replace(order, talents=order.talents[: room_for_talents(situation.squad, rules)] or None)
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
        bids = [bid for bid in order.bids or () if bid.lot != own[0].number]
        order = replace(order, bids=(*bids, Bid(own[0].number, own[0].minimum * 5 // 4)))
    return order
