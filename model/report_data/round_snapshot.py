"""Finds the round that a report is about, and the squads and balances at the end of that round."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from sqlalchemy import func
from sqlmodel import Session, col, select

from engine.players import Player
from model import tables as t
from model.clubs.books import TEXT_FIELDS, Account
from model.clubs.squads import PLAYER_FIELDS
from model.errors import Refusal
from model.league.calendar import (
    RoundRef,
    current_round,
    last_closed_round,
    open_round,
    round_ref,
    season_rounds,
)
from model.ledger.lines import BookLine, booking_lines
from model.store.league_file import query
from model.store.raw_sql import plain_rows
from model.tables.states import PlayerStatus, ResultSource
from resources.i18n import _

_MEMBER_FIELDS = ("club_id", "discipline", "trained", "talent_matches", "yellows_league", "yellows_cup")


@dataclass(frozen=True, slots=True)
class SquadMember:
    player: Player
    club_id: int | None
    discipline: int
    trained: int
    talent_matches: int
    yellows_league: int = 0
    yellows_cup: int = 0


@query
def round_to_report(db: Session) -> RoundRef:
    """The open round if it has a result already, and otherwise the last closed round."""
    now, last = current_round(db), last_closed_round(db)
    begun = (
        select(t.Fixture.id)
        .where(t.Fixture.round_id == now.id, t.Fixture.result != ResultSource.NONE)
        .limit(1)
    )
    return now if last is None or db.exec(begun).first() else last


@query
def closed_round(db: Session, number: int | None = None) -> RoundRef:
    """The last closed round or, if `number` is given, the closed round of that number in the same season."""
    last = last_closed_round(db)
    if last is None:
        raise Refusal(_("No round has been closed yet, so there is nothing to report."))
    if number is None:
        return last
    if found := next(
        (each for each in season_rounds(db, last.season) if each.number == number and each.closed), None
    ):
        return found
    raise Refusal(
        _(
            "Round {n} of season {season} has not been closed. The last closed one is round {last}.",
            n=number,
            season=last.season,
            last=last.number,
        )
    )


@query
def round_after(db: Session, round_id: int) -> RoundRef | None:
    following = db.exec(
        select(t.Round.id).where(t.Round.id > round_id).order_by(col(t.Round.id)).limit(1)
    ).first()
    return None if following is None else round_ref(db, following)


@query
def issue_number(db: Session, round_id: int) -> int:
    """The round's number if the rounds are counted through all seasons."""
    return db.exec(select(func.count()).where(t.Round.id <= round_id)).one()


def _is_latest(db: Session, round_id: int) -> bool:
    """Whether no later round has been closed.

    The report of such a round includes what the GM has changed since closing it, because the managers' next
    orders depend on that.
    """
    last = last_closed_round(db) or open_round(db)
    return last is None or round_id >= last.id


@query
def players_after(db: Session, round_id: int) -> dict[int, SquadMember]:
    """The players who were in a squad or on the GM's auction list after this round, by id in squad order."""
    e = t.PlayerEvent
    later = (col(e.round_id) > round_id) & (col(e.field) != "")
    # Those who came later are left out first, or an old round would replay every season since.
    is_creation = (col(e.field) == "level") & col(e.before).is_(None)
    # Without the addition, SQLite would read all events by the index of players.
    by_player = select(e.player_id, func.max(is_creation)).where(later).group_by(col(e.player_id) + 0)
    changed = [] if _is_latest(db, round_id) else db.exec(by_player).all()
    unborn = {player for player, created in changed if created}
    earlier = [player for player, created in changed if not created]
    wanted = col(t.Player.status).in_((PlayerStatus.ACTIVE, PlayerStatus.LISTED)) | col(t.Player.id).in_(
        earlier
    )
    fields = (*PLAYER_FIELDS, *_MEMBER_FIELDS, "status", "position")
    rows = plain_rows(
        db, select(t.Player).where(wanted).with_only_columns(*(getattr(t.Player, f) for f in fields))
    )
    states: dict[int, dict[str, Any]] = {
        row.id: dict(zip(fields, row, strict=True)) for row in rows if row.id not in unborn
    }
    if earlier:
        events = select(e.player_id, e.field, e.before, e.before_text).where(
            later, col(e.player_id).in_(earlier)
        )
        for player, field, before, text in plain_rows(db, events.order_by(col(e.id).desc())):
            states[player][field] = text if field in TEXT_FIELDS else before
    return {
        state["id"]: SquadMember(
            Player(*(state[field] for field in PLAYER_FIELDS)),
            *(state[field] for field in _MEMBER_FIELDS),
        )
        for state in sorted(states.values(), key=lambda state: (state["position"], state["id"]))
        if state["status"] in (PlayerStatus.ACTIVE, PlayerStatus.LISTED)
    }


@query
def balances_after(db: Session, round_id: int) -> defaultdict[tuple[int, str], int]:
    """The balances at the end of this round, by club id and account."""
    b = t.Booking
    sums = select(b.club_id, b.account, func.sum(b.amount)).group_by(col(b.club_id), b.account)
    rows = db.exec(sums if _is_latest(db, round_id) else sums.where(b.round_id <= round_id))
    return defaultdict(int, {(club, Account(account)): amount for club, account, amount in rows})


@query
def round_bookings(db: Session, round_id: int) -> list[BookLine]:
    """Every club's ledger lines of this round, oldest first. They end at the balances of `balances_after`."""
    dated = col(t.Booking.round_id)
    return booking_lines(db, dated >= round_id if _is_latest(db, round_id) else dated == round_id)
