"""The archive of the reports that were sent. An edition in it is never changed or removed."""

import time
from dataclasses import dataclass
from datetime import datetime

from sqlmodel import Session, col, select

from model.store.league_file import action, query
from model.tables.mail import Edition


@dataclass(frozen=True, slots=True)
class EditionLine:
    season: int
    round: int
    number: int
    at: datetime
    note: str


@query
def editions(db: Session, of_round: tuple[int, int] | None = None) -> list[EditionLine]:
    """List the editions, the latest first. `of_round` limits them to one season number and round number."""
    order = (col(Edition.season).desc(), col(Edition.round).desc(), col(Edition.number).desc())
    rows = select(Edition.season, Edition.round, Edition.number, Edition.at).add_columns(col(Edition.note))
    if of_round:
        rows = rows.where(col(Edition.season) == of_round[0], col(Edition.round) == of_round[1])
    db.flush()
    return [
        EditionLine(row.season, row.round, row.number, datetime.fromtimestamp(row.at), row.note)
        for row in db.connection().execute(rows.order_by(*order))
    ]


@query
def edition_content(db: Session, season: int, round_number: int, number: int) -> bytes | None:
    return db.exec(
        select(Edition.content).filter_by(season=season, round=round_number, number=number)
    ).first()


@action("Archive report")
def archive_edition(
    db: Session, season: int, round_number: int, number: int, note: str, content: bytes
) -> None:
    at = int(time.time())
    db.add(Edition(season=season, round=round_number, number=number, at=at, note=note, content=content))
