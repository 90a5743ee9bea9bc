"""Shows each club's accounts and its ordered training, sales, talents and bids, and lets the GM change these
orders.
"""

from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum

from sqlmodel import Session

from engine.club.money import sale_value
from engine.club.training import Training, half_wp_for_level
from engine.players import NO_ROW, Player, Row
from model import tables as t
from model.closing.talents import about_to_be_played_in, check_talent, practice_of, talents_left
from model.closing.training import club_training
from model.clubs.books import Account, balance, balances
from model.clubs.clubs import ClubView, clubs
from model.clubs.squads import as_player, squad_rows, squads
from model.errors import Refusal
from model.league.calendar import open_round, require_open_round
from model.league.settings import current_rules
from model.ledger.accounts import LARGEST_AMOUNT, nmr_counts
from model.ledger.text import REASONS
from model.market.lots import lots_on_offer
from model.matches.conditional_lineups import player_labels
from model.matches.standing_orders import orders_in_force, standing_orders
from model.office.squad_warnings import squad_warnings
from model.orders import kinds as order_kinds
from model.orders.conditions import item_key
from model.orders.order import Bid, Order, Talent
from model.orders.store import (
    drop_section,
    order_of_sections,
    sections_of,
    store_order,
    stored_orders,
)
from model.orders.verdicts import instruction_text, item_instruction
from model.store.league_file import action, query
from model.store.validation import checked_name, checked_number, existing
from resources.i18n import _


class PlayerOrder(StrEnum):
    """The kinds of order that the GM can give or withdraw for a single player."""

    TRAIN = order_kinds.TRAIN.section
    SELL = order_kinds.SELL.section
    SELL_EARLY = order_kinds.SELL_EARLY.section
    SELL_LATE = order_kinds.SELL_LATE.section
    LIST = order_kinds.LIST.section

    @property
    def kind(self) -> order_kinds.OrderKind:
        return order_kinds.ORDER_KINDS[self]


@dataclass(frozen=True, slots=True)
class ClubOffice:
    club: ClubView
    players: int
    half_wp: int
    cash: int
    popularity: int
    talents_left: int
    nmr: int  # This counts the season's rounds without an order.
    warnings: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Trainee:
    player: Player
    cost: float  # One level costs this many WP.
    trained: int  # He has gained this many levels this season.
    practice: str  # His appearances towards a first level or a new row, such as `M 4/6`.
    value: int
    ordered: frozenset[PlayerOrder]  # The open round's order asks this for him.
    conditions: tuple[str, ...]  # These instructions for him have a condition.
    gains: int  # He would gain this many levels if the round were closed now.
    obstacle: str  # This says why his ordered training will not happen.


@dataclass(frozen=True, slots=True)
class TrainingOutlook:
    squad: tuple[Trainee, ...]
    talents: tuple[Talent, ...]  # These talents are ordered for the open round.
    lapsing_half_wp: int


@query
def club_offices(db: Session) -> list[ClubOffice]:
    rules, players, talents, nmr = current_rules(db), squads(db), talents_left(db), nmr_counts(db)
    held = [balances(db, account) for account in (Account.HALF_WP, Account.CASH, Account.POPULARITY)]
    offices = []
    for club in clubs(db):
        half_wp, cash, popularity = (each[club.id] for each in held)
        squad = players[club.id]
        warnings = tuple(squad_warnings(squad, rules))
        offices.append(
            ClubOffice(club, len(squad), half_wp, cash, popularity, talents[club.id], nmr[club.id], warnings)
        )
    return offices


@query
def training_outlook(db: Session, club_id: int) -> TrainingOutlook:
    rules, now, squad = current_rules(db), open_round(db), squad_rows(db, [club_id])[club_id]
    order = orders_in_force(db, now.id, club_id).get(club_id, Order()) if now else Order()
    labels = player_labels(db, order) if order.conditions else {}
    training = Training((), (), 0)
    if now and rules.training == "automatic":
        played_in = about_to_be_played_in(db, club_id, squad) if order.train else ()
        training = club_training(squad, order, balance(db, club_id, Account.HALF_WP), rules, played_in)
    gains, obstacles = Counter(session.player for session in training.sessions), dict(training.refused)
    trainees = []
    for row in squad:
        player = as_player(row)
        needed = rules.talent_appearances if player.is_new_talent else rules.qualifying_appearances
        towards = [
            f"{player.rows if player.rows == NO_ROW and player.is_new_talent else each} {n}/{needed}"
            for each, n in practice_of(row).items()
            if player.is_new_talent or (n and each not in player.rows)
        ]
        trainees.append(
            Trainee(
                player=player,
                cost=half_wp_for_level(player, rules) / 2,
                trained=row.trained,
                practice=", ".join(towards),
                value=sale_value(player, row.discipline, rules),
                ordered=frozenset(each for each in PlayerOrder if row.id in (getattr(order, each) or ())),
                conditions=tuple(
                    instruction_text(item_instruction(order, each.kind, item_key(row.id)), labels)
                    for each in PlayerOrder
                    if item_key(row.id) in order.conditions_of(each).items
                ),
                gains=gains[row.id],
                obstacle=_(REASONS[obstacles[row.id]]) if row.id in obstacles else "",
            )
        )
    return TrainingOutlook(tuple(trainees), order.talents or (), training.lapsed_half_wp)


@query
def open_round_bids(db: Session) -> dict[int, dict[int, int]]:
    """The open round's sealed bids, by lot number and club id."""
    now = open_round(db)
    bids: dict[int, dict[int, int]] = {}
    for club_id, order in stored_orders(db, now.id).items() if now else ():
        for bid in order.bids or ():
            bids.setdefault(bid.lot, {}).setdefault(club_id, bid.amount)
    return bids


def _order_of(db: Session, club_id: int) -> Order:
    return orders_in_force(db, require_open_round(db).id, existing(db, t.Club, club_id).id).get(
        club_id, Order()
    )


def _amend(db: Session, club_id: int, amendment: Order) -> None:
    """Store the changed sections.

    An empty one is removed, so that the club does not seem to have sent an order. Empty training stays if it
    overrides that of a standing order.
    """
    round_id = require_open_round(db).id
    if amendment.train is not None and (standing := standing_orders(db, round_id).get(club_id)):
        conditions = _order_of(db, club_id).conditions_of(PlayerOrder.TRAIN).only_for(amendment.train)
        store_order(
            db, round_id, club_id, replace(amendment, conditions={PlayerOrder.TRAIN.value: conditions})
        )
        if standing.order.train:
            return
    store_order(db, round_id, club_id, amendment)
    for section, value in sections_of(amendment).items():
        if not value:
            drop_section(db, round_id, club_id, section)


@action("Change order")
def set_player_order(db: Session, player_id: int, player_order: PlayerOrder, wanted: bool) -> None:
    """Put a player into, or take him out of, his club's Train, Sell or List line."""
    player = existing(db, t.Player, player_id)
    if player.club_id is None:
        raise Refusal(_("{player} plays for no club.", player=player.name))
    others = [
        each for each in getattr(_order_of(db, player.club_id), player_order) or () if each != player_id
    ]
    players = (*others, player_id) if wanted else tuple(others)
    _amend(db, player.club_id, order_of_sections({player_order: players}))


@action("Change order")
def order_talent(db: Session, club_id: int, row: Row, name: str) -> None:
    ordered = _order_of(db, club_id).talents or ()
    talent = Talent(row, checked_name(name, _("Name")))
    check_talent(db, club_id, talent.name, [each.name for each in ordered])
    _amend(db, club_id, Order(talents=(*ordered, talent)))


@action("Change order")
def withdraw_talents(db: Session, club_id: int) -> None:
    _amend(db, club_id, Order(talents=()))


@action("Change order")
def place_bid(db: Session, club_id: int, number: int, amount: int | None) -> None:
    """Set a club's bid for a lot, or withdraw it with None.

    Whether the club can pay is checked at closing.
    """
    bids = [bid for bid in _order_of(db, club_id).bids or () if bid.lot != number]
    if amount is not None:
        lot = next((lot for lot in lots_on_offer(db) if lot.number == number), None)
        if lot is None:
            raise Refusal(_("Lot {n} is not open.", n=number))
        if lot.seller_id == club_id and not current_rules(db).blocking_bids:
            raise Refusal(_("A club cannot bid for its own player."))
        bids.append(Bid(number, checked_number(amount, _("The bid"), 0, LARGEST_AMOUNT)))
    _amend(db, club_id, Order(bids=tuple(bids)))
