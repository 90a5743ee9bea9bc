"""What closing is going to refuse of an order, said while the manager can still send another."""

from collections.abc import Iterator

from sqlmodel import Session

from engine.club.money import can_pay
from engine.club.training import Obstacle
from engine.rules import Rules
from model.closing.talents import talents_left
from model.closing.training import club_training
from model.clubs.books import Account, balance
from model.clubs.causes import Reason
from model.clubs.squads import squad_rows
from model.competitions.fixtures import round_fixtures
from model.league.calendar import open_round
from model.league.settings import current_rules
from model.ledger.text import REASONS
from model.market.lots import lots_on_offer
from model.names import fold
from model.orders.order import Order
from resources.i18n import N_, _

_WARNINGS = {
    "train": N_("{subject} cannot be trained: {reason}"),
    "sell": N_("{subject} cannot be sold: {reason}"),
    "listed": N_("{subject} cannot be listed: {reason}"),
    "talents": N_("{subject} cannot be discovered: {reason}"),
    "bids": N_("The bid for lot {subject} cannot count: {reason}"),
}
OrderWarning = tuple[str, object, str]  # the order's section, whom or what it concerns, and the reason


def foreseen_refusals(db: Session, club_id: int, order: Order) -> list[str]:
    """As things stand in the open round. It tells nothing of other clubs' orders."""
    rules = current_rules(db)
    doubts = [
        *(_training(db, club_id, order, rules) if order.train and rules.training == "automatic" else ()),
        *(_talents(db, club_id, order) if order.talents else ()),
        *(_market(db, club_id, order, rules) if rules.money != "off" else ()),
    ]
    return [_(_WARNINGS[section], subject=who, reason=_(REASONS[why])) + "." for section, who, why in doubts]


def _training(db: Session, club_id: int, order: Order, rules: Rules) -> Iterator[OrderWarning]:
    squad = {row.id: row for row in squad_rows(db, [club_id])[club_id]}
    training = club_training(list(squad.values()), order, balance(db, club_id, Account.HALF_WP), rules)
    # A talent may be played in by this round's matches, which come before its training.
    now = open_round(db)
    matches = len(round_fixtures(db, now.id, club_id)) if now else 0
    for player_id, obstacle in training.refused:
        row = squad.get(player_id)
        if row and (
            obstacle != Obstacle.NEW_TALENT or row.talent_matches + matches < rules.talent_appearances
        ):
            yield "train", row.name, obstacle


def _talents(db: Session, club_id: int, order: Order) -> Iterator[OrderWarning]:
    left = talents_left(db)[club_id]
    taken = {fold(row.name) for row in squad_rows(db, [club_id])[club_id]}
    for talent in order.talents or ():
        if not left:
            yield "talents", talent.name, Reason.NO_TALENT_LEFT
        elif fold(talent.name) in taken:
            yield "talents", talent.name, Reason.NAME_TAKEN
        else:
            left -= 1
            taken.add(fold(talent.name))


def _market(db: Session, club_id: int, order: Order, rules: Rules) -> Iterator[OrderWarning]:
    if not (order.sell or order.listed or order.bids):
        return
    lots = {lot.number: lot for lot in lots_on_offer(db)}
    on_offer = {lot.player.id for lot in lots.values() if lot.seller_id == club_id}
    for row in squad_rows(db, [club_id])[club_id]:
        sold, listed = row.id in (order.sell or ()), row.id in (order.listed or ())
        if row.id in on_offer and (sold or listed):
            yield "sell" if sold else "listed", row.name, Reason.ON_THE_LIST
        elif sold and listed:
            yield "listed", row.name, Reason.JUST_SOLD
    # What a sale will bring is not certain yet, so a club that sells gets the benefit of the doubt.
    cash = None if order.sell or on_offer else balance(db, club_id, Account.CASH)
    for bid in order.bids or ():
        lot = lots.get(bid.lot)
        if lot and lot.seller_id == club_id:
            yield "bids", bid.lot, Reason.OWN_LOT
        elif lot and bid.amount < lot.minimum:
            yield "bids", bid.lot, Reason.BELOW_MINIMUM
        elif lot and cash is not None and not can_pay(cash, bid.amount, rules):
            yield "bids", bid.lot, Reason.CANNOT_PAY
