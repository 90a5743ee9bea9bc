"""The transfers at closing: first sales (M2), then the auction of last round's lots (M3), then the new list."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, count

from sqlalchemy import ColumnElement, bindparam
from sqlmodel import Session, col, select

from engine.club.auction import AuctionResult, is_trading_round, settle_lot
from engine.club.money import sale_value
from engine.club.progress import room_for_talents
from model import tables as t
from model.closing.conditions import conditional_sales, judge_waiting
from model.closing.context import ClosingContext
from model.closing.deals import settle_deals
from model.closing.stand_in_bids import present_squad, stand_in_bids
from model.clubs.causes import Cause, Reason
from model.clubs.squads import as_player
from model.market.lots import lots_to_settle, next_lot_number
from model.market.player_moves import leave_league, move_to_club
from model.orders.kinds import BID, LIST, LOWEST_PRICE, SELL, SELL_EARLY, SELL_LATE, OrderKind
from model.tables.office import Lot
from model.tables.states import LotState, PlayerStatus

# This runs for every order that is rehearsed, and building a statement takes longer than running it.
_LOTS = select(Lot, t.Player).join(t.Player).where(col(Lot.id).in_(bindparam("ids")))


def sell_before_the_matches(closing: ClosingContext) -> None:
    """Make the sales that were ordered for before the matches (O5).

    A player who has played all the same, because the order came later, is left for the usual sales.
    """
    if not (sales := _ordered_sales(closing, SELL_EARLY)):
        return
    staying = {player for match_side in closing.match_sides for player in match_side.fielded}
    staying |= {player.id for _lot, player in _due_lots(closing)}
    for club_id, player_id in sales:
        player = closing.players.get(player_id)
        if player and player.club_id == club_id and player_id not in staying:
            _sell(closing, [(club_id, player_id)], {})
            closing.squads[club_id].remove(player)


def _due_lots(closing: ClosingContext) -> Sequence[tuple[Lot, t.Player]]:
    if not is_trading_round(closing.round.number, closing.rules):
        return ()
    due = lots_to_settle(closing.db, closing.round.id)
    ids = [id_ for id_, number, seller_id in due if closing.settles_lot(number, seller_id)]
    rows = closing.db.exec(_LOTS, params={"ids": ids}).all() if ids else ()
    return sorted(rows, key=lambda row: ids.index(row[0].id))


def _ordered_sales(closing: ClosingContext, kind: OrderKind) -> list[tuple[int, int]]:
    """The club's id and the player's id for each sale of this kind."""
    return [
        (club_id, player_id)
        for club_id, order in closing.orders()
        for player_id in dict.fromkeys(getattr(order, kind.section) or ())
    ]


def settle_transfers(closing: ClosingContext) -> None:
    due = _due_lots(closing)
    # The seller of each player in the auction, by player id.
    on_offer = {player.id: lot.seller_id for lot, player in due}
    sold = {player.id for player in closing.players.values() if player.club_id is None}
    overdue = [sale for sale in _ordered_sales(closing, SELL_EARLY) if sale[1] not in sold]
    plain = overdue + _ordered_sales(closing, SELL)
    _sell(closing, chain(plain, conditional_sales(closing, on_offer)), on_offer)
    _refuse_invalid_bids(closing, {lot.number: lot.seller_id for lot, _player in due})
    stand_in = stand_in_bids(closing, due)
    for lot, player in due:
        _settle(closing, lot, player, _bids_for(closing, lot, player) | stand_in[lot.number])
    settle_deals(closing)
    _sell(closing, conditional_sales(closing, None), on_offer)
    judge_waiting(closing, SELL_LATE)
    _sell(closing, _ordered_sales(closing, SELL_LATE), on_offer)
    judge_waiting(closing, LIST)
    _list_players(closing, on_offer)


def _own_player_or_refuse(
    closing: ClosingContext, club_id: int, kind: OrderKind, player_id: int
) -> t.Player | None:
    player = closing.players.get(player_id)
    if player is None or player.club_id != club_id:
        just_sold = player is not None and player.club_id is None and player in closing.squads[club_id]
        closing.refuse(
            club_id,
            kind,
            closing.name_of(player_id),
            Reason.JUST_SOLD if just_sold else Reason.NOT_IN_SQUAD,
        )
        return None
    return player


def _value(closing: ClosingContext, player: t.Player) -> int:
    return sale_value(as_player(player), player.discipline, closing.rules)


def _sell(
    closing: ClosingContext, sales: Iterable[tuple[int, int]], on_offer: Mapping[int, int | None]
) -> None:
    for club_id, player_id in sales:
        player = _own_player_or_refuse(closing, club_id, SELL, player_id)
        if player and player_id in on_offer:
            closing.refuse(club_id, SELL, player.name, Reason.ON_THE_LIST)
        elif player:
            closing.receive(club_id, _value(closing, player))
            leave_league(closing.books, player, Cause.SALE, _value(closing, player))


def _refuse_invalid_bids(closing: ClosingContext, sellers: Mapping[int, int | None]) -> None:
    """`sellers` holds the seller of each lot by its number. Such a bid is refused whatever its condition."""
    for club_id, order in closing.orders():
        waiting = [part[0] for kind, _key, part, _condition in closing.judge.waiting(club_id) if kind == BID]
        for bid in (*(order.bids or ()), *waiting):
            if not is_trading_round(closing.round.number, closing.rules):
                closing.refuse(club_id, BID, bid.lot, Reason.TRADING_OVER)
            elif bid.lot not in sellers:
                closing.refuse(club_id, BID, bid.lot, Reason.NO_SUCH_LOT)
            elif sellers[bid.lot] == club_id and not closing.rules.blocking_bids:
                closing.refuse(club_id, BID, bid.lot, Reason.OWN_LOT)


def _bids_for(closing: ClosingContext, lot: Lot, player: t.Player) -> dict[int, int]:
    """The bids by club id, with their conditions judged now. If a club bids twice, the first bid counts."""
    judge_waiting(closing, BID, str(lot.number))
    bids: dict[int, int] = {}
    for club_id, order in closing.orders():
        for bid in order.bids or ():
            if bid.lot == lot.number and (club_id != lot.seller_id or closing.rules.blocking_bids):
                bids.setdefault(club_id, bid.amount)
    for club_id in [each for each in bids if each != lot.seller_id and player.age == 0]:
        if not room_for_talents(present_squad(closing, club_id), closing.rules):
            closing.refuse(club_id, BID, lot.number, Reason.TOO_MANY_TALENTS)
            del bids[club_id]
    return bids


def _settle(closing: ClosingContext, lot: Lot, player: t.Player, bids: dict[int, int]) -> None:
    lot.settled_round_id = closing.round.id
    gone = player.club_id != lot.seller_id or player.status not in (PlayerStatus.ACTIVE, PlayerStatus.LISTED)
    if gone or (lot.seller_id and closing.rules.money == "off"):
        lot.state = LotState.VOID
        for club_id in bids:
            closing.refuse(club_id, BID, lot.number, Reason.NO_SUCH_LOT)
        return
    if lot.seller_id:
        lot.minimum = max(_value(closing, player), lot.reserve)
    result = settle_lot(bids, closing.cash, lot.minimum, closing.rules, closing.dice("auction", lot.number))
    _note_losing_bids(closing, lot, player, bids, result)
    lot.second_bid = result.second_bid if closing.rules.publish_second_bid else None
    if result.buyer and result.buyer == lot.seller_id:
        lot.state, lot.price, lot.by_lot = LotState.KEPT, result.price, result.by_lot
        closing.books.note(player, Cause.BLOCKED, amount=result.price)
        return
    if result.buyer:
        lot.state, lot.buyer_id, lot.price, lot.by_lot = (
            LotState.BOUGHT,
            result.buyer,
            result.price,
            result.by_lot,
        )
        closing.lots_won.add((result.buyer, lot.number))
        closing.pay(result.buyer, lot.price)
        position = max((each.position for each in closing.squads[result.buyer]), default=0) + 1
        move_to_club(closing.books, player, result.buyer, position, lot.price, Cause.AUCTION)
        closing.squads[result.buyer].append(player)
        closing.players[player.id] = player
    elif lot.reserve > _value(closing, player):
        lot.state = LotState.UNSOLD
        closing.books.note(player, Cause.STAYS)
    elif lot.seller_id:
        lot.state, lot.price = LotState.SOLD_OUT, lot.minimum
        leave_league(closing.books, player, Cause.SALE, lot.price)
    else:
        lot.state = LotState.UNSOLD
        leave_league(closing.books, player, Cause.UNSOLD)
    if lot.seller_id:
        closing.receive(lot.seller_id, lot.price)


def _note_losing_bids(
    closing: ClosingContext, lot: Lot, player: t.Player, bids: dict[int, int], result: AuctionResult
) -> None:
    for club_id, amount in bids.items():
        if amount < lot.minimum:
            closing.refuse(club_id, BID, lot.number, Reason.BELOW_MINIMUM)
        elif club_id in result.could_not_pay:
            closing.refuse(club_id, BID, lot.number, Reason.CANNOT_PAY)
        elif club_id != result.buyer:
            closing.books.club_event(club_id, Cause.OUTBID, name=player.name, bid=amount, price=result.price)


def _listed_by_clubs(round_id: int) -> ColumnElement[bool]:
    return (col(Lot.round_id) == round_id) & col(Lot.seller_id).is_not(None)


def _list_players(closing: ClosingContext, on_offer: Mapping[int, int | None]) -> None:
    """Put the listed players on offer.

    After a reopening, a lot keeps its number, and a withdrawn lot stays withdrawn.
    """
    orders = [(club_id, order) for club_id, order in closing.orders() if order.listed or order.lowest_prices]
    if not orders:
        return
    numbers = count(next_lot_number(closing.db, closing.round.id))
    earlier = {
        lot.player_id: lot for lot in closing.db.exec(select(Lot).where(_listed_by_clubs(closing.round.id)))
    }
    for club_id, order in orders:
        prices = {each.player: each.amount for each in order.lowest_prices or ()}
        for player_id in prices:
            if player_id not in (order.listed or ()):
                closing.refuse(club_id, LOWEST_PRICE, closing.name_of(player_id), Reason.NOT_LISTED)
        for player_id in dict.fromkeys(order.listed or ()):
            if player_id in earlier and earlier[player_id].state == LotState.WITHDRAWN:
                closing.refuse(club_id, LIST, closing.name_of(player_id), Reason.WITHDRAWN)
            elif not is_trading_round(closing.round.number + 1, closing.rules):
                closing.refuse(club_id, LIST, closing.name_of(player_id), Reason.TRADING_OVER)
            elif on_offer.get(player_id) == club_id:
                closing.refuse(club_id, LIST, closing.name_of(player_id), Reason.ON_THE_LIST)
            elif player := _own_player_or_refuse(closing, club_id, LIST, player_id):
                lot = earlier.get(player_id) or Lot(
                    round_id=closing.round.id, number=next(numbers), player_id=player_id
                )
                lot.state, lot.seller_id, lot.reserve = LotState.OPEN, club_id, prices.get(player_id, 0)
                lot.minimum = max(_value(closing, player), lot.reserve)
                closing.db.add(lot)
                closing.books.note(player, Cause.LISTED, amount=lot.number)


def unsettle_lots(db: Session, round_id: int) -> None:
    """Reopen the lots that this round settled, and take the players that its managers listed off the list."""
    for lot in db.exec(select(Lot).where(Lot.settled_round_id == round_id)):
        lot.state, lot.settled_round_id, lot.buyer_id, lot.price, lot.by_lot = (
            LotState.OPEN,
            None,
            None,
            0,
            False,
        )
        lot.second_bid = None
    for lot in db.exec(select(Lot).where(_listed_by_clubs(round_id), Lot.state != LotState.WITHDRAWN)):
        lot.state = LotState.UNLISTED
