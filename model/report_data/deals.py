"""The players who changed clubs, as they were on the day of the deal."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from typing import Any, NamedTuple

from sqlmodel import Session, col, select

from engine.players import DATA_FIELDS
from model import tables as t
from model.clubs.causes import Cause
from model.clubs.squads import as_player
from model.store.league_file import query

DEAL_CAUSES = (Cause.AUCTION, Cause.SALE, Cause.TRANSFER)


class DoneDeal(NamedTuple):
    cause: str
    player_id: int
    player: str
    data: str  # These are his rows, age, level and marks. They and the price are public only for an auction.
    seller: int | None
    buyer: int | None
    price: int


@query
def done_deals(db: Session, round_ids: Collection[int]) -> list[DoneDeal]:
    e = t.PlayerEvent
    of_rounds = select(e, t.Player).join(t.Player).where(col(e.round_id).in_(round_ids))
    moves = db.exec(
        of_rounds.where(e.field == "club_id", col(e.cause).in_(DEAL_CAUSES)).order_by(col(e.id))
    ).all()
    changes = defaultdict(list)
    of_players = select(e).where(col(e.player_id).in_({player.id for _move, player in moves}))
    for change in db.exec(of_players.where(col(e.field).in_(DATA_FIELDS)).order_by(col(e.id).desc())):
        changes[change.player_id].append(change)
    deals = []
    for move, player in moves:
        then: dict[str, Any] = {}
        for change in changes[player.id]:
            if change.id > move.id:
                then[change.field] = change.before_text if change.field == "rows" else change.before
        deals.append(
            DoneDeal(
                move.cause,
                player.id,
                player.name,
                replace(as_player(player), **then).data,
                move.before,
                move.after,
                move.amount or 0,
            )
        )
    return deals
