"""The transfers at closing: first sales (M2), then the auction of last round's lots (M3), then the new list."""

from collections.abc import Iterable, Mapping
from itertools import chain

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, select

from engine.club.auction import AuctionResult, settle_lot
from engine.club.money import sale_value
from model import tables as t
from model.closing.conditions import conditional_sales, judge_waiting
from model.closing.context import ClosingContext
from model.clubs.causes import Cause, Reason
from model.clubs.squads import as_player
from model.market.lots import LotState, due_in, next_lot_number
from model.market.player_moves import leave_league, move_to_club
from model.orders.kinds import BID, LIST, SELL, OrderKind
from model.tables.office import Lot
from model.tables.states import PlayerStatus


def settle_transfers(closing: ClosingContext) -> None:
    lots = select(Lot, t.Player).join(t.Player).where(due_in(closing.round.id)).order_by(col(Lot.number))
    due = closing.db.exec(lots).all()
    # The seller of each player in the auction, by player id.
    on_offer = {player.id: lot.seller_id for lot, player in due}
    plain = [(club_id, id_) for club_id, order in closing.orders() for id_ in dict.fromkeys(order.sell or ())]
    _sell(closing, chain(plain, conditional_sales(closing, on_offer)), on_offer)
    _refuse_invalid_bids(closing, {lot.number: lot.seller_id for lot, _player in due})
    for lot, player in due:
        _settle(closing, lot, player, _bids_for(closing, lot))
    _sell(closing, conditional_sales(closing, None), on_offer)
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
            if bid.lot not in sellers:
                closing.refuse(club_id, BID, bid.lot, Reason.NO_SUCH_LOT)
            elif sellers[bid.lot] == club_id:
                closing.refuse(club_id, BID, bid.lot, Reason.OWN_LOT)


def _bids_for(closing: ClosingContext, lot: Lot) -> dict[int, int]:
    """The bids by club id, with their conditions judged now. If a club bids twice, the first bid counts."""
    judge_waiting(closing, BID, str(lot.number))
    bids: dict[int, int] = {}
    for club_id, order in closing.orders():
        for bid in order.bids or ():
            if bid.lot == lot.number and club_id != lot.seller_id:
                bids.setdefault(club_id, bid.amount)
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
        lot.minimum = _value(closing, player)
    result = settle_lot(bids, closing.cash, lot.minimum, closing.rules, closing.dice("auction", lot.number))
    _note_losing_bids(closing, lot, player, bids, result)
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
    earlier = {
        lot.player_id: lot for lot in closing.db.exec(select(Lot).where(_listed_by_clubs(closing.round.id)))
    }
    for club_id, order in closing.orders():
        for player_id in dict.fromkeys(order.listed or ()):
            if player_id in earlier and earlier[player_id].state == LotState.WITHDRAWN:
                closing.refuse(club_id, LIST, closing.name_of(player_id), Reason.WITHDRAWN)
            elif on_offer.get(player_id) == club_id:
                closing.refuse(club_id, LIST, closing.name_of(player_id), Reason.ON_THE_LIST)
            elif player := _own_player_or_refuse(closing, club_id, LIST, player_id):
                lot = earlier.get(player_id) or Lot(
                    round_id=closing.round.id,
                    number=next_lot_number(closing.db, closing.round.id),
                    player_id=player_id,
                )
                lot.state, lot.seller_id, lot.minimum = LotState.OPEN, club_id, _value(closing, player)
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
    for lot in db.exec(select(Lot).where(_listed_by_clubs(round_id), Lot.state != LotState.WITHDRAWN)):
        lot.state = LotState.UNLISTED
