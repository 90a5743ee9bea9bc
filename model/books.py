"""Changes to players and clubs, each written down with its round and cause so that it can be taken back."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from enum import StrEnum
from types import TracebackType
from typing import Any, Self

from sqlalchemy import delete, func, insert
from sqlmodel import Session, SQLModel, col, select

from model import tables as t
from model.calendar import current_round
from model.league import query
from model.tables.base import Table

TEXT_FIELDS = ("name", "rows", "status")
# Reopening subtracts what closing added to these. Any other field gets its former value back.
COUNTERS = (
    "level", "discipline", "banned", "injured", "trained", "talent_matches", "matches_v", "matches_m", "matches_s",
)  # fmt: skip


class Account(StrEnum):
    CASH = "cash"  # in kKj
    HALF_WP = "half_wp"  # in halves, since a draw earns 0.5
    POPULARITY = "popularity"


def insert_rows(db: Session, table: type[Table], rows: Iterable[Mapping[str, Any]]) -> None:
    """Many rows at once, some 15 times quicker than through the ORM. Missing columns take their defaults."""
    fields = table.model_fields.items()
    defaults = {name: field.default for name, field in fields if name != "id" and not field.is_required()}
    filled = [{**defaults, **row} for row in rows]
    if filled:
        db.flush()
        db.connection().execute(insert(SQLModel.metadata.tables[str(table.__tablename__)]), filled)


class Books:
    """Use in a `with` block: the lines are written together at its end, or by `flush`."""

    def __init__(self, db: Session, round_id: int | None = None, *, closing: bool = False) -> None:
        self._db = db
        self._dated = {"round_id": current_round(db).id if round_id is None else round_id, "closing": closing}
        self._lines: dict[type[Table], list[dict[str, Any]]] = defaultdict(list)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, error: object, trace: TracebackType | None) -> None:
        if kind is None:
            self.flush()

    def flush(self) -> None:
        for table, lines in self._lines.items():
            insert_rows(self._db, table, lines)
        self._lines.clear()

    def note(self, player: t.Player, cause: str, **columns: Any) -> None:
        """A line in a player's history. `columns` are those of PlayerEvent: fixture_id, amount, note."""
        line = {**self._dated, "player_id": player.id, "club_id": player.club_id, "cause": cause, **columns}
        self._lines[t.PlayerEvent].append(line)

    def change(
        self, player: t.Player, field: str, value: int | str | None, cause: str, **columns: Any
    ) -> None:
        """Set a field of a player and write it down. The same value again is no change."""
        before = getattr(player, field)
        if before == value:
            return
        suffix = "_text" if field in TEXT_FIELDS else ""
        self.note(
            player, cause, field=field, **{f"before{suffix}": before, f"after{suffix}": value}, **columns
        )
        setattr(player, field, value)

    def add_players(
        self, players: Iterable[t.Player], cause: str = "joined", **columns: Any
    ) -> list[t.Player]:
        """Each gets a first line with the level he starts at. Use the rows returned.

        Closing a round gives its players an `origin`: one whom reopening made unborn returns with his id.
        """
        added = [self._reborn(player) for player in players]
        self._db.add_all(added)
        self._db.flush()
        for player in added:
            self.note(player, cause, field="level", after=player.level, **columns)
        return added

    def _reborn(self, player: t.Player) -> t.Player:
        if player.origin is None:
            return player
        unborn = self._db.exec(select(t.Player).where(t.Player.origin == player.origin)).first()
        return player if unborn is None else unborn.sqlmodel_update(player.model_dump(exclude={"id"}))

    def book(
        self,
        club_id: int,
        account: Account,
        amount: int,
        cause: str,
        *,
        player_id: int | None = None,
        note: str = "",
    ) -> None:
        if amount:
            line = {"club_id": club_id, "account": account, "amount": amount, "cause": cause}
            self._lines[t.Booking].append({**self._dated, **line, "player_id": player_id, "note": note})

    def club_event(self, club_id: int, cause: str, *, note: str = "", **detail: object) -> None:
        line = {"club_id": club_id, "cause": cause, "detail": json.dumps(detail), "note": note}
        self._lines[t.ClubEvent].append({**self._dated, **line})


@query
def balances(db: Session, account: Account) -> defaultdict[int, int]:
    """By club id; a club without bookings has 0."""
    sums = select(t.Booking.club_id, func.sum(t.Booking.amount)).where(t.Booking.account == account)
    return defaultdict(int, db.exec(sums.group_by(col(t.Booking.club_id))).all())


def take_back(db: Session, events: Iterable[t.PlayerEvent]) -> list[t.Player]:
    """Remove these events and their effect, keeping what was changed by hand since.

    Returns the players in whom a hand edit and a removed event touched the same field.
    """
    touched: dict[tuple[int, str], t.Player] = {}
    clashing: dict[int, t.Player] = {}
    events = sorted(events, key=lambda event: -event.id)
    players = db.exec(select(t.Player).where(col(t.Player.id).in_({event.player_id for event in events})))
    by_id = {player.id: player for player in players}
    for event in events:
        player = touched[event.player_id, event.field] = by_id[event.player_id]
        if event.field and not _revert(player, event):
            clashing[player.id] = player
        db.delete(event)
    with Books(db) as books:
        for (_id, field), player in touched.items():
            if field in COUNTERS and getattr(player, field) < 0:
                books.change(player, field, 0, "reopened")
    return list(clashing.values())


def _revert(player: t.Player, event: t.PlayerEvent) -> bool:
    """Returns whether the field was still as the event left it."""
    is_text = event.field in TEXT_FIELDS
    before, after = (event.before_text, event.after_text) if is_text else (event.before, event.after)
    now = getattr(player, event.field)
    if event.field in COUNTERS:
        setattr(player, event.field, now - (event.after or 0) + (event.before or 0))
        if event.field == "level" and before is None:
            player.status, player.club_id = "unborn", None
    elif now == after:
        setattr(player, event.field, bool(before) if isinstance(now, bool) else before)
    return bool(now == after)


def take_back_closing(db: Session, round_id: int) -> list[t.Player]:
    """Remove all that closing this round wrote into the books."""
    for table in (t.Booking, t.ClubEvent):
        db.exec(delete(table).where(col(table.round_id) == round_id, col(table.closing)))
    return take_back(
        db, db.exec(select(t.PlayerEvent).where(t.PlayerEvent.round_id == round_id, t.PlayerEvent.closing))
    )
