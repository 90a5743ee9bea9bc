"""Keeps a transfer that the GM enters after a match from counting for it, even if it is evaluated again."""

import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from sqlalchemy import func, update
from sqlmodel import Session, col, select

from model import tables as t
from model.clubs.books import Books
from model.clubs.clubs import club_keys
from model.competitions.fixtures import match_key, round_fixtures
from model.league.calendar import current_round


@contextmanager
def books_for_a_move(db: Session, club_ids: Collection[int | None]) -> Iterator[Books]:
    """Yield `Books` whose lines will list the matches that these clubs have already played in the current round."""
    keys, e = club_keys(db), t.PlayerEvent
    played = [
        match_key(each, keys)
        for each in round_fixtures(db, current_round(db).id)
        if each.result and (each.home.id in club_ids or each.away.id in club_ids)
    ]
    last = db.exec(select(func.max(e.id))).one() or 0
    with Books(db) as books:
        yield books
    if played:
        db.exec(update(e).where(col(e.id) > last).values(after_matches=json.dumps(played)))


def matches_before_moves(db: Session, round_id: int) -> set[str]:
    """Return the keys of the round's matches after which a player joined or left one of the two clubs."""
    e = t.PlayerEvent
    listed = db.exec(select(e.after_matches).where(e.round_id == round_id, e.after_matches != ""))
    return {key for keys in listed for key in json.loads(keys)}
