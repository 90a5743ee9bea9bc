"""The lots of the sealed auction, as plain values."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import ColumnElement, func
from sqlmodel import Session, col, select

from engine.club.auction import is_trading_round
from engine.club.money import sale_value
from engine.players import DATA_FIELDS, Player
from model import tables as t
from model.clubs.causes import Cause
from model.clubs.clubs import club_names
from model.clubs.squads import as_player
from model.clubs.traits import appearances_text
from model.league.calendar import open_round, round_ref, season_row
from model.league.settings import current_rules
from model.store.league_file import query
from model.store.raw_sql import fetch
from model.store.read_cache import once_per_read
from model.tables.office import Lot
from model.tables.states import LotState


@dataclass(frozen=True, slots=True)
class LotView:
    id: int
    number: int
    player: Player  # The player as he was when the lot was settled, or as he is now if it is open.
    seller_id: int | None
    seller: str  # This is empty for the GM's new players.
    minimum: int
    state: LotState
    buyer_id: int | None
    buyer: str
    price: int
    by_lot: bool
    settled_in: int | None = None  # This is the number of the round, not its id.
    second_bid: int | None = None  # This is known only if the rules published it.
    appearances: str = ""  # An open lot's player comes with these towards new rows, such as `4*M`.

    @property
    def data(self) -> str:
        return f"{self.player.data} {self.appearances}".rstrip()


def due_in(round_id: int) -> ColumnElement[bool]:
    """The SQL condition for the lots that this round's orders bid for."""
    return (col(Lot.state) == LotState.OPEN) & (func.coalesce(Lot.round_id, 0) < round_id)


@once_per_read
def lots_to_settle(db: Session, round_id: int) -> Sequence[tuple[int, int, int | None]]:
    """The id, number and seller of each lot that is due, in the order in which they are settled."""
    gm_first = [col(Lot.seller_id).is_not(None)] if current_rules(db).gm_lots_first else []
    due = select(Lot.id, Lot.number, Lot.seller_id).where(due_in(round_id))
    return db.exec(due.order_by(*gm_first, col(Lot.number))).all()


def next_lot_number(db: Session, round_id: int | None) -> int:
    """Lots are numbered through the whole season, so that a bid that comes a round late cannot buy another
    player.
    """
    season_id = round_ref(db, round_id).season_id if round_id else season_row(db).id
    sql = """SELECT coalesce(max(number), 0) + 1 FROM lot
        WHERE round_id IN (SELECT id FROM round WHERE season_id = :season) OR round_id IS NULL AND state = :open"""
    return int(fetch(db, sql, season=season_id, open=LotState.OPEN)[0][0])


def _facts_when_settled(db: Session, lot_ids: list[int]) -> defaultdict[int, dict[str, Any]]:
    """For each lot id, the rows, age and level that its player had when it was settled, if they have changed
    since.
    """
    e = t.PlayerEvent
    # Ageing is dated with the season's last round, but happens after that round's auction.
    since = (col(e.round_id) > Lot.settled_round_id) | (
        (col(e.round_id) == Lot.settled_round_id) & (col(e.cause) == Cause.AGEING)
    )
    changes = (
        select(Lot.id, e.field, e.before, e.before_text)
        .join(e, col(e.player_id) == Lot.player_id)
        .where(
            col(Lot.id).in_(lot_ids),
            since,
            col(e.field).in_(DATA_FIELDS),
        )
    )
    facts: defaultdict[int, dict[str, Any]] = defaultdict(dict)
    for lot_id, field, number, text in db.exec(changes.order_by(col(e.id))) if lot_ids else ():
        facts[lot_id].setdefault(field, text or number)
    return facts


def lots_where(db: Session, *conditions: ColumnElement[bool] | bool) -> list[LotView]:
    shown = col(Lot.state).not_in((LotState.WITHDRAWN, LotState.UNLISTED))
    lots = (
        select(Lot, t.Player, t.Round.number)
        .select_from(Lot)
        .join(t.Player)
        .outerjoin(t.Round, col(t.Round.id) == Lot.settled_round_id)
        .where(shown, *conditions)
    )
    rows = db.exec(lots.order_by(col(Lot.round_id), col(Lot.number))).all()
    names, rules = club_names(db) if rows else {}, current_rules(db)
    then = _facts_when_settled(db, [lot.id for lot, _row, settled_in in rows if settled_in])
    views = []
    for lot, row, settled_in in rows:
        player, state = as_player(row), LotState(lot.state)
        if settled_in:
            player = replace(player, banned=0, injured=0, **then[lot.id])
        follows_value = lot.seller_id and state == LotState.OPEN
        minimum = (
            max(sale_value(player, row.discipline, rules), lot.reserve) if follows_value else lot.minimum
        )
        seller = (lot.seller_id, names.get(lot.seller_id or 0, ""))
        buyer = (lot.buyer_id, names.get(lot.buyer_id or 0, ""))
        views.append(
            LotView(
                lot.id,
                lot.number,
                player,
                *seller,
                minimum,
                state,
                *buyer,
                lot.price,
                lot.by_lot,
                settled_in,
                lot.second_bid,
                "" if lot.seller_id or settled_in else appearances_text(row),
            )
        )
    return views


@query
def lots_on_offer(db: Session) -> list[LotView]:
    """The lots that take bids in the open round. Between seasons, those for the next season's first round."""
    now = open_round(db)
    rules = current_rules(db)
    if now and not is_trading_round(now.number, rules):
        return []
    lots = _lots_due(db, now.id) if now else open_lots(db)
    return sorted(lots, key=lambda lot: rules.gm_lots_first and lot.seller_id is not None)


def names_on_offer(db: Session) -> dict[int, str]:
    """The name of the player of each lot on offer, by the lot's number. This is quicker than `lots_on_offer`."""
    now, rules = open_round(db), current_rules(db)
    if now and not is_trading_round(now.number, rules):
        return {}
    gm_first = [col(Lot.seller_id).is_not(None)] if rules.gm_lots_first else []
    names = select(Lot.number, t.Player.name).join(t.Player)
    offered = names.where(due_in(now.id) if now else Lot.state == LotState.OPEN)
    return dict(db.exec(offered.order_by(*gm_first, col(Lot.round_id), col(Lot.number))).all())


@once_per_read
def _lots_due(db: Session, round_id: int) -> list[LotView]:
    return lots_where(db, due_in(round_id))


@query
def open_lots(db: Session) -> list[LotView]:
    """The lots on offer, and those that wait for a later auction."""
    return lots_where(db, Lot.state == LotState.OPEN)


@query
def published_lots(db: Session, round_id: int) -> list[LotView]:
    """The transfer list in this round's report."""
    return lots_where(db, Lot.round_id == round_id)


@query
def season_lots(db: Session) -> list[LotView]:
    """The lots that were settled in the current season."""
    rounds = select(t.Round.id).where(t.Round.season_id == season_row(db).id).correlate(None)
    return lots_where(db, col(Lot.settled_round_id).in_(rounds))
