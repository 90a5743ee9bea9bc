"""The transfers of a closing round: sales, then last round's lots in order, then the new list (M2, M3)."""

from collections import defaultdict

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, select

from engine.club.auction import Hammer, settle_lot
from engine.club.money import sale_value
from model import tables as t
from model.life.causes import Cause, Reason
from model.life.lots import LotState, due_in, next_lot_number
from model.life.moves import leave_league, move_to_club
from model.life.settlement import Settlement
from model.squads import as_player
from model.tables.life import Lot


def settle_transfers(s: Settlement, cash: dict[int, int]) -> None:
    """`cash` is kept up to date, since each purchase depends on the sales and purchases before it."""
    due = list(s.db.exec(select(Lot).where(due_in(s.round.id)).order_by(col(Lot.number))))
    if s.rules.money == "off":
        _refuse_everything(s)
    else:
        _sell(s, cash, {lot.player_id for lot in due})
    bids = _bids(s, due)
    for lot in due:
        _settle(s, lot, bids[lot.number], cash)
    if s.rules.money != "off":
        _publish(s)


def _refuse_everything(s: Settlement) -> None:
    for club_id, order in s.orders():
        for section, players in (("sell", order.sell), ("listed", order.listed)):
            for player_id in players or ():
                s.refuse(club_id, section, s.name_of(player_id), Reason.SWITCHED_OFF)


def _own(s: Settlement, club_id: int, section: str, player_id: int) -> t.Player | None:
    player = s.players.get(player_id)
    if player is None or player.club_id != club_id:
        just_sold = player is not None and player.club_id is None and player in s.squads[club_id]
        s.refuse(
            club_id, section, s.name_of(player_id), Reason.JUST_SOLD if just_sold else Reason.NOT_IN_SQUAD
        )
        return None
    return player


def _value(s: Settlement, player: t.Player) -> int:
    return sale_value(as_player(player), player.discipline, s.rules)


def _sell(s: Settlement, cash: dict[int, int], on_offer: set[int]) -> None:
    for club_id, order in s.orders():
        for player_id in dict.fromkeys(order.sell or ()):
            player = _own(s, club_id, "sell", player_id)
            if player and player_id in on_offer:
                s.refuse(club_id, "sell", player.name, Reason.ON_THE_LIST)
            elif player:
                cash[club_id] += _value(s, player)
                leave_league(s.books, player, Cause.SALE, _value(s, player))


def _bids(s: Settlement, due: list[Lot]) -> defaultdict[int, dict[int, int]]:
    """By lot number and club. Of two bids by one club for one lot, the first counts."""
    sellers = {lot.number: lot.seller_id for lot in due}
    bids: defaultdict[int, dict[int, int]] = defaultdict(dict)
    for club_id, order in s.orders():
        for bid in order.bids or ():
            if s.rules.money == "off":
                s.refuse(club_id, "bids", bid.lot, Reason.SWITCHED_OFF)
            elif bid.lot not in sellers:
                s.refuse(club_id, "bids", bid.lot, Reason.NO_SUCH_LOT)
            elif sellers[bid.lot] == club_id:
                s.refuse(club_id, "bids", bid.lot, Reason.OWN_LOT)
            else:
                bids[bid.lot].setdefault(club_id, bid.amount)
    return bids


def _settle(s: Settlement, lot: Lot, bids: dict[int, int], cash: dict[int, int]) -> None:
    player = s.db.get_one(t.Player, lot.player_id)
    lot.settled_round_id = s.round.id
    gone = player.club_id != lot.seller_id or player.status not in ("active", "listed")
    if gone or (lot.seller_id and s.rules.money == "off"):
        lot.state = LotState.VOID
        for club_id in bids:
            s.refuse(club_id, "bids", lot.number, Reason.NO_SUCH_LOT)
        return
    if lot.seller_id:
        lot.minimum = _value(s, player)
    hammer = settle_lot(bids, cash, lot.minimum, s.rules, s.dice("auction", lot.number))
    _tell_the_losers(s, lot, player, bids, hammer)
    if hammer.buyer:
        lot.state, lot.buyer_id, lot.price, lot.by_lot = (
            LotState.BOUGHT,
            hammer.buyer,
            hammer.price,
            hammer.by_lot,
        )
        cash[hammer.buyer] -= lot.price
        position = max((each.position for each in s.squads[hammer.buyer]), default=0) + 1
        move_to_club(s.books, player, hammer.buyer, position, lot.price, Cause.AUCTION)
        s.squads[hammer.buyer].append(player)
        s.players[player.id] = player
    elif lot.seller_id:
        lot.state, lot.price = LotState.SOLD_OUT, lot.minimum
        leave_league(s.books, player, Cause.SALE, lot.price)
    else:
        lot.state = LotState.UNSOLD
        leave_league(s.books, player, Cause.UNSOLD)
    if lot.seller_id:
        cash[lot.seller_id] += lot.price


def _tell_the_losers(s: Settlement, lot: Lot, player: t.Player, bids: dict[int, int], hammer: Hammer) -> None:
    for club_id, amount in bids.items():
        if amount < lot.minimum:
            s.refuse(club_id, "bids", lot.number, Reason.BELOW_MINIMUM)
        elif club_id in hammer.could_not_pay:
            s.refuse(club_id, "bids", lot.number, Reason.CANNOT_PAY)
        elif club_id != hammer.buyer:
            s.books.club_event(club_id, Cause.OUTBID, name=player.name, bid=amount, price=hammer.price)


def _listed_by_clubs(round_id: int) -> ColumnElement[bool]:
    return (col(Lot.round_id) == round_id) & col(Lot.seller_id).is_not(None)


def _publish(s: Settlement) -> None:
    """Before the round was reopened, a player may have had a number already, or have been withdrawn."""
    earlier = {lot.player_id: lot for lot in s.db.exec(select(Lot).where(_listed_by_clubs(s.round.id)))}
    for club_id, order in s.orders():
        for player_id in dict.fromkeys(order.listed or ()):
            if player_id in earlier and earlier[player_id].state == LotState.WITHDRAWN:
                s.refuse(club_id, "listed", s.name_of(player_id), Reason.WITHDRAWN)
            elif player := _own(s, club_id, "listed", player_id):
                lot = earlier.get(player_id) or Lot(
                    round_id=s.round.id, number=next_lot_number(s.db, s.round.id), player_id=player_id
                )
                lot.state, lot.seller_id, lot.minimum = LotState.OPEN, club_id, _value(s, player)
                s.db.add(lot)
                s.books.note(player, Cause.LISTED, amount=lot.number)


def unsettle_lots(db: Session, round_id: int) -> None:
    """The lots that this round settled are open again, and its managers' lots are off the list."""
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
