"""Finds the league's seasons and rounds, and says which round is open."""

from dataclasses import dataclass

from sqlmodel import Session, col, select

from model import tables as t
from model.errors import Refusal
from model.store.league_file import query
from model.store.raw_sql import fetch
from model.store.read_cache import once_per_read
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


def _rounds(db: Session, which: str, **parameters: object) -> list[RoundRef]:
    """Nearly every query and action asks for a round, so this does without the ORM."""
    sql = f"SELECT round.*, season.number AS season FROM round JOIN season ON season.id = season_id WHERE {which}"
    return [
        RoundRef(
            row.id,
            row.season_id,
            row.season,
            row.number,
            bool(row.closing),
            bool(row.closed),
            bool(row.imported),
            row.closed_on,
            row.deadline,
        )
        for row in fetch(db, sql, **parameters)
    ]


@once_per_read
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
    return _rounds(db, "season_id = :season ORDER BY round.number", season=season_row(db, season).id)


@query
def rounds_so_far(db: Session) -> list[RoundRef]:
    """Return the current round and all rounds before it, the latest first."""
    return _rounds(db, "round.id <= :now ORDER BY round.id DESC", now=current_round(db).id)


@query
def round_ref(db: Session, round_id: int) -> RoundRef:
    if found := _rounds(db, "round.id = :id", id=round_id):
        return found[0]
    raise Refusal(_("This entry no longer exists."))


@once_per_read
def _first_open_or_last_closed(db: Session, *, closed: bool) -> RoundRef | None:
    which = "closed ORDER BY round.id DESC" if closed else "NOT closed ORDER BY round.id"
    return next(iter(_rounds(db, f"{which} LIMIT 1")), None)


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
