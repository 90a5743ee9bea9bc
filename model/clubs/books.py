"""Changes players and clubs, and records each change with its round and cause so that it can be taken back."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from enum import StrEnum
from types import TracebackType
from typing import Any, Self

from sqlalchemy import delete, func, insert
from sqlmodel import Session, SQLModel, col, select

from model import tables as t
from model.clubs.causes import Cause
from model.league.calendar import current_round
from model.store.league_file import query
from model.store.raw_sql import fetch
from model.tables.base import BaseTable
from model.tables.states import PlayerStatus

TEXT_FIELDS = ("name", "rows", "status", "trait")
# Reopening subtracts what closing added to these. Any other field gets its former value back.
COUNTERS = (
    "level", "discipline", "banned", "injured", "trained", "talent_matches", "matches_v", "matches_m", "matches_s",
    "yellows_league", "yellows_cup",
)  # fmt: skip


class Account(StrEnum):
    CASH = "cash"  # Cash is counted in kKj.
    HALF_WP = "half_wp"  # WP are counted in halves, since a draw earns 0.5.
    POPULARITY = "popularity"


def insert_rows(db: Session, table: type[BaseTable], rows: Iterable[Mapping[str, Any]]) -> None:
    """Insert many rows at once, about 15 times faster than the ORM does. Missing columns get their defaults."""
    fields = table.model_fields.items()
    defaults = {name: field.default for name, field in fields if name != "id" and not field.is_required()}
    filled = [{**defaults, **row} for row in rows]
    if filled:
        db.flush()
        db.connection().execute(insert(SQLModel.metadata.tables[str(table.__tablename__)]), filled)


class Books:
    """Collects lines for the books. Use it in a `with` block: the lines are written at its end, or by `flush`."""

    def __init__(self, db: Session, round_id: int | None = None, *, closing: bool = False) -> None:
        self._db = db
        self._round_columns = {
            "round_id": current_round(db).id if round_id is None else round_id,
            "closing": closing,
        }
        self._lines: dict[type[BaseTable], list[dict[str, Any]]] = defaultdict(list)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, error: object, trace: TracebackType | None) -> None:
        if kind is None:
            self.flush()

    def flush(self) -> None:
        for table, lines in self._lines.items():
            insert_rows(self._db, table, lines)
        self._lines.clear()

    def note(self, player: t.Player, cause: Cause, **columns: Any) -> None:
        """Add a line to a player's history. `columns` sets further columns of `PlayerEvent`, such as `fixture_id`."""
        line = {
            **self._round_columns,
            "player_id": player.id,
            "club_id": player.club_id,
            "cause": cause,
            **columns,
        }
        self._lines[t.PlayerEvent].append(line)

    def clubs_noted(self, cause: Cause) -> list[int]:
        """The club of each unwritten line of a player's history that has this cause."""
        return [line["club_id"] for line in self._lines[t.PlayerEvent] if line["cause"] == cause]

    def change(
        self, player: t.Player, field: str, value: int | str | None, cause: Cause, **columns: Any
    ) -> None:
        """Set a field of a player and record the change. Nothing is recorded if the value stays the same."""
        before = getattr(player, field)
        if before == value:
            return
        suffix = "_text" if field in TEXT_FIELDS else ""
        self.note(
            player, cause, field=field, **{f"before{suffix}": before, f"after{suffix}": value}, **columns
        )
        setattr(player, field, value)

    def add_players(
        self, players: Iterable[t.Player], cause: Cause = Cause.JOINED, **columns: Any
    ) -> list[t.Player]:
        """Add players, each with a first line that records his starting level. Use the returned rows from then
        on.

        A player who is created by closing a round has an `origin`. If the round is reopened and closed again,
        that key finds his old row, so he keeps his id and later orders can still name him.
        """
        added = [self._reuse_earlier_row(player) for player in players]
        self._db.add_all(added)
        self._db.flush()
        for player in added:
            self.note(player, cause, field="level", after=player.level, **columns)
        return added

    def _reuse_earlier_row(self, player: t.Player) -> t.Player:
        if player.origin is None:
            return player
        unborn = self._db.exec(select(t.Player).where(t.Player.origin == player.origin)).first()
        if unborn is None:
            return player
        e = t.PlayerEvent
        by_hand = self._db.exec(select(e.field).where(e.player_id == unborn.id, e.cause == Cause.HAND))
        kept = {"id", *by_hand} - {*COUNTERS, "club_id", "status"}
        return unborn.sqlmodel_update(player.model_dump(exclude=kept))

    def book(
        self,
        club_id: int,
        account: Account,
        amount: int,
        cause: Cause,
        *,
        player_id: int | None = None,
        note: str = "",
    ) -> None:
        if amount:
            line = {"club_id": club_id, "account": account, "amount": amount, "cause": cause}
            self._lines[t.Booking].append(
                {**self._round_columns, **line, "player_id": player_id, "note": note}
            )

    def club_event(self, club_id: int, cause: Cause, *, note: str = "", **detail: object) -> None:
        line = {"club_id": club_id, "cause": cause, "detail": json.dumps(detail), "note": note}
        self._lines[t.ClubEvent].append({**self._round_columns, **line})


@query
def balance(db: Session, club_id: int, account: Account) -> int:
    sql = "SELECT coalesce(sum(amount), 0) FROM booking WHERE club_id = :club AND account = :account"
    return int(fetch(db, sql, club=club_id, account=account.value)[0][0])


@query
def balances(db: Session, account: Account) -> defaultdict[int, int]:
    """Return each club's balance by club id. A club without bookings has 0."""
    b = t.Booking
    # With the clubs named, SQLite can look this account up in the index. Otherwise it would read all three
    # accounts.
    sums = select(b.club_id, func.sum(b.amount)).where(
        col(b.club_id).in_(select(t.Club.id)), b.account == account
    )
    return defaultdict(int, db.exec(sums.group_by(col(b.club_id))).all())


def take_back(db: Session, events: Iterable[t.PlayerEvent]) -> list[t.Player]:
    """Delete these events and reverse their effects, but keep what the GM has changed by hand since.

    Returns the players who have a field that both a deleted event and a later edit have changed.
    """
    events = sorted(events, key=lambda event: -event.id)
    players = db.exec(select(t.Player).where(col(t.Player.id).in_({event.player_id for event in events})))
    by_id = {player.id: player for player in players}
    first: dict[tuple[int, str], t.PlayerEvent] = {}
    clashing: dict[tuple[int, str], t.Player] = {}
    for event in events:
        first[event.player_id, event.field] = event
        if event.field and not _revert(by_id[event.player_id], event):
            clashing[event.player_id, event.field] = by_id[event.player_id]
        db.delete(event)
    with Books(db) as books:
        for player in by_id.values():
            for field in COUNTERS if player.status == PlayerStatus.UNBORN else ():
                books.change(player, field, 0, Cause.SET_ASIDE)
        for (_id, field), player in clashing.items():
            _suspend_correction(books, player, first[player.id, field])
    return list({player.id: player for player in clashing.values()}.values())


def _suspend_correction(books: Books, player: t.Player, first: t.PlayerEvent) -> None:
    """Suspend the GM's correction of something that closing did, until the round is closed again.

    For example, if he lifted a ban that closing imposed, there is no ban to lift while the round is open.
    """
    if player.status == PlayerStatus.UNBORN:
        return
    if first.field == "rows":
        books.change(player, "rows", first.before_text, Cause.SET_ASIDE)
    elif first.field in COUNTERS:
        was_new_talent = first.field == "level" and not first.before
        if first.field in ("banned", "injured") or was_new_talent or getattr(player, first.field) < 0:
            books.change(player, first.field, first.before, Cause.SET_ASIDE)


def restore_corrections(db: Session, books: Books, round_id: int, cause: Cause) -> None:
    """Apply the GM's corrections that reopening the round suspended. This is the last step of closing it again."""
    e = t.PlayerEvent
    values: dict[tuple[int, str], Any] = {}
    for event in db.exec(
        select(e).where(e.round_id == round_id, e.cause == Cause.SET_ASIDE).order_by(col(e.id))
    ):
        key = event.player_id, event.field
        if event.field in COUNTERS:
            now = values.get(key, getattr(db.get_one(t.Player, event.player_id), event.field))
            values[key] = now + (event.before or 0) - (event.after or 0)
        else:
            values[key] = event.before_text
    for (player_id, field), value in values.items():
        player = db.get_one(t.Player, player_id)
        if player.status != PlayerStatus.UNBORN:
            books.change(player, field, max(value, 0) if field in COUNTERS else value, cause)


def _revert(player: t.Player, event: t.PlayerEvent) -> bool:
    """Reverse one event. Returns whether the field still had the value that the event gave it."""
    is_text = event.field in TEXT_FIELDS
    before, after = (event.before_text, event.after_text) if is_text else (event.before, event.after)
    now = getattr(player, event.field)
    if event.field in COUNTERS:
        setattr(player, event.field, now - (event.after or 0) + (event.before or 0))
        if event.field == "level" and before is None:
            player.status, player.club_id = PlayerStatus.UNBORN, None
    elif now == after:
        setattr(player, event.field, bool(before) if isinstance(now, bool) else before)
    return bool(now == after)


def take_back_closing(db: Session, round_id: int) -> list[t.Player]:
    """Remove everything that closing this round wrote into the books. Returns the same as `take_back`."""
    for table in (t.Booking, t.ClubEvent):
        db.exec(delete(table).where(col(table.round_id) == round_id, col(table.closing)))
    return take_back(
        db, db.exec(select(t.PlayerEvent).where(t.PlayerEvent.round_id == round_id, t.PlayerEvent.closing))
    )
