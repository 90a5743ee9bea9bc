"""Keeps the cup and relegation fixtures consistent with the results that they depend on."""

from sqlalchemy import update
from sqlmodel import Session, col, select

from model import tables as t
from model.competitions.cup import arrange_cups
from model.competitions.relegation import arrange_relegation
from model.league.calendar import season_row
from model.tables import whole_schema


def arrange_fixtures(db: Session, *, keep_empty_rounds: bool = False) -> None:
    """Add the replays, draws, ties and closing rounds that are due, and remove those that no longer are.

    Call it after anything that may change a winner or a final table. It refuses, with the reason, if a match that
    has a result would have to be removed. Reopening a round passes `keep_empty_rounds`, so that orders already
    received for a closing round are not lost.
    """
    season = season_row(db)
    arrange_cups(db, season)
    arrange_relegation(db, season)
    if not keep_empty_rounds:
        _drop_empty_closing_rounds(db, season)


def _drop_empty_closing_rounds(db: Session, season: t.Season) -> None:
    rounds = list(
        db.exec(select(t.Round).where(t.Round.season_id == season.id).order_by(col(t.Round.number)))
    )
    to_come = [row for row in rounds if not row.closed]
    with_a_match = select(t.Fixture.id).where(col(t.Fixture.round_id).in_([row.id for row in to_come]))
    if not all(row.closing for row in to_come) or db.exec(with_a_match.limit(1)).first():
        return
    for row in to_come:
        _move_rows_to_round(db, row.id, rounds[-len(to_come) - 1].id)
        db.delete(row)
        db.flush()


def _move_rows_to_round(db: Session, round_id: int, to_round_id: int) -> None:
    """Move what the GM did during a round that is about to be deleted to the round `to_round_id`."""
    db.flush()
    for table in whole_schema().tables.values():
        for key in table.foreign_keys:
            if key.target_fullname == "round.id" and key.ondelete is None:
                db.connection().execute(
                    update(table).where(key.parent == round_id).values({key.parent: to_round_id})
                )
