"""Finds the league's seasons and rounds, and says which round is open."""

from dataclasses import dataclass

from sqlmodel import Session, col, select

from model import tables as t
from model.errors import Refusal
from model.store.league_file import once_per_read, query
from model.store.validation import existing
from resources.i18n import _


@dataclass(frozen=True, slots=True)
class RoundRef:
    id: int
    season_id: int
    season: int
    number: int
    closing: bool
    closed: bool
    imported: bool
    closed_on: str | None
    deadline: str | None

    @property
    def title(self) -> str:
        return _("Season {season}, round {round}", season=self.season, round=self.number)


def _ref(row: t.Round, season: int) -> RoundRef:
    return RoundRef(
        row.id,
        row.season_id,
        season,
        row.number,
        row.closing,
        row.closed,
        row.imported,
        row.closed_on,
        row.deadline,
    )


def season_row(db: Session, number: int | None = None) -> t.Season:
    """Return the season with this number, or the current one. A season has ended once the next exists."""
    seasons = select(t.Season).order_by(col(t.Season.number).desc()).limit(1)
    row = db.exec(seasons if number is None else seasons.where(t.Season.number == number)).first()
    if row is None:
        raise Refusal(_("There is no season {n}.", n=number))
    return row


@query
def season_numbers(db: Session) -> list[int]:
    return list(db.exec(select(t.Season.number).order_by(col(t.Season.number))))


@query
def season_rounds(db: Session, season: int | None = None) -> list[RoundRef]:
    row = season_row(db, season)
    rounds = db.exec(select(t.Round).where(t.Round.season_id == row.id).order_by(col(t.Round.number)))
    return [_ref(each, row.number) for each in rounds]


@query
def rounds_so_far(db: Session) -> list[RoundRef]:
    """Return the current round and all rounds before it, the latest first."""
    rounds = select(t.Round, t.Season.number).join(t.Season).where(t.Round.id <= current_round(db).id)
    return [_ref(*found) for found in db.exec(rounds.order_by(col(t.Round.id).desc()))]


@query
def round_ref(db: Session, round_id: int) -> RoundRef:
    row = existing(db, t.Round, round_id)
    return _ref(row, db.get_one(t.Season, row.season_id).number)


@once_per_read
def _first_open_or_last_closed(db: Session, *, closed: bool) -> RoundRef | None:
    order = col(t.Round.id).desc() if closed else col(t.Round.id).asc()
    rounds = select(t.Round, t.Season.number).join(t.Season).where(t.Round.closed == closed)
    found = db.exec(rounds.order_by(order).limit(1)).first()
    return _ref(*found) if found else None


@query
def open_round(db: Session) -> RoundRef | None:
    """Return the open round, or None if all the season's rounds are closed and the season has yet to be ended."""
    return _first_open_or_last_closed(db, closed=False)


@query
def last_closed_round(db: Session) -> RoundRef | None:
    """Return the latest closed round, which may belong to the previous season."""
    return _first_open_or_last_closed(db, closed=True)


@query
def current_round(db: Session) -> RoundRef:
    """Return the round to which changes are dated now: the open round, or else the season's last."""
    found = open_round(db) or last_closed_round(db)
    assert found is not None, "a season has at least one round"
    return found


@query
def require_open_round(db: Session) -> RoundRef:
    found = open_round(db)
    if found is None:
        raise Refusal(_("The season is played out. End it to open the next round."))
    return found
