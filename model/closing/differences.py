"""What is different for each club once a reopened round is closed again."""

import json
from collections import Counter
from dataclasses import dataclass

from sqlmodel import Session, select

from model.competitions.fixtures import round_fixtures
from model.league.calendar import round_ref
from model.ledger.changes import Change, ChangeTopic, describe_lines
from model.ledger.lines import BookLine, round_lines
from model.store.league_file import query
from model.tables.office import EarlierClosing

_RESULT = "result"


@dataclass(frozen=True, slots=True)
class BookDifference:
    change: Change
    added: bool  # False means that the change no longer happens.


def _results_and_lines(db: Session, round_id: int) -> list[BookLine]:
    results = []
    for fixture in round_fixtures(db, round_id):
        if result := fixture.result:
            text = f"{fixture.pairing} {result.home_goals}:{result.away_goals}"
            text += " ({}:{})".format(*result.penalties) if result.penalties else ""
            for club in (fixture.home, fixture.away):
                results.append(
                    BookLine(round_id, _RESULT, club.id, text=json.dumps(text), fixture_id=fixture.id)
                )
    return results + round_lines(db, round_id, closing_only=True)


def _earlier_closing(db: Session, round_id: int) -> EarlierClosing | None:
    return db.exec(select(EarlierClosing).where(EarlierClosing.round_id == round_id)).first()


def remember_closing(db: Session, round_id: int) -> None:
    kept = _earlier_closing(db, round_id) or EarlierClosing(round_id=round_id, lines="")
    kept.lines = json.dumps(_results_and_lines(db, round_id))
    db.add(kept)


@query
def closing_differences(db: Session, round_id: int) -> list[BookDifference] | None:
    """Compare a round's closing with the one before its last reopening.

    Returns None if it is open or was never reopened.
    """
    kept = _earlier_closing(db, round_id)
    if kept is None or not round_ref(db, round_id).closed:
        return None
    before, after = (
        Counter(BookLine(*line) for line in json.loads(kept.lines)),
        Counter(_results_and_lines(db, round_id)),
    )
    differences = [
        BookDifference(change, added)
        for added, lines in ((False, before - after), (True, after - before))
        for change in describe_lines(db, lines.elements())
    ]
    return sorted(
        differences, key=lambda each: (list(ChangeTopic).index(each.change.topic), each.change.player)
    )
