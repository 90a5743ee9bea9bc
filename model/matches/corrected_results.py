"""Removes results, and judges the conditions of played matches again when an earlier result has changed (C6)."""

import json
from collections.abc import Iterator, Mapping, Sequence

from sqlalchemy import delete
from sqlmodel import Session, col, select

from engine.match.setup import Side
from model import tables as t
from model.clubs.books import take_back
from model.clubs.causes import Cause
from model.competitions.fixtures import FixtureView, fixture_views, set_result
from model.competitions.relegation import arrange_deciders
from model.league.calendar import season_row
from model.league.journal import write_journal
from model.matches.round_facts import RESULT_FACTS, ClubResults
from model.orders.verdicts import ConditionOutcome, ConditionVerdict, pack_verdicts, unpack_verdicts
from model.tables.states import ResultSource
from resources.i18n import N_


def verdicts_column(verdicts: Mapping[Side, Sequence[ConditionVerdict]]) -> str:
    """The value of `t.MatchRecord.verdicts`, which is empty for a match without conditions."""
    packed = {side: pack_verdicts(each) for side, each in verdicts.items() if each}
    return json.dumps(packed) if packed else ""


def recorded_verdicts(db: Session, round_id: int) -> Iterator[tuple[FixtureView, int, ConditionVerdict]]:
    """The match, the club's id and the verdict for each condition of the round's played line-ups."""
    records = select(t.MatchRecord.fixture_id, t.MatchRecord.verdicts).join(t.Fixture)
    found = records.where(t.Fixture.round_id == round_id, t.MatchRecord.verdicts != "")
    stored = dict(db.exec(found).all())
    for fixture in sorted(fixture_views(db, list(stored)) if stored else (), key=lambda each: each.id):
        for side, packed in json.loads(stored[fixture.id]).items():
            yield from ((fixture, fixture.club(Side(side)).id, each) for each in unpack_verdicts(packed))


def remove_result(db: Session, fixture_id: int) -> None:
    """Remove a result with its record and its Hoeneß flag."""
    e = t.PlayerEvent
    take_back(db, db.exec(select(e).where(e.fixture_id == fixture_id, e.cause == Cause.SHOOTOUT)))
    for table in (t.Appearance, t.MatchRecord):
        db.exec(delete(table).where(col(table.fixture_id) == fixture_id))
    set_result(db, db.get_one(t.Fixture, fixture_id), None)
    arrange_deciders(db, season_row(db))


def reopen_misjudged_matches(db: Session, round_id: int) -> None:
    """Reopen each played match of the open round with a condition that now comes out the other way."""
    misjudged = {
        fixture.id: fixture
        for fixture, club_id, verdict in recorded_verdicts(db, round_id)
        if fixture.result
        and fixture.result.source == ResultSource.PLAYED
        and _has_turned(db, fixture, club_id, verdict)
    }
    for fixture in misjudged.values():
        # A relegation decider disappears when one of its legs is reopened.
        if db.get(t.Fixture, fixture.id):
            remove_result(db, fixture.id)
            phrase = N_("{pairing} (round {round}) was reopened, because an earlier result has changed.")
            write_journal(db, phrase, pairing=fixture.pairing, round=fixture.round)


def _has_turned(db: Session, fixture: FixtureView, club_id: int, verdict: ConditionVerdict) -> bool:
    condition = verdict.lineup_condition
    results = ClubResults(db, fixture.round_id, club_id, before=fixture.slot)
    if condition is None or results.awaited(condition):
        return False
    then = dict(zip(condition.facts, verdict.truths, strict=True))
    holds = condition.holds(lambda fact: results.is_true(fact) if fact.kind in RESULT_FACTS else then[fact])
    return holds != (verdict.outcome != ConditionOutcome.NOT_MET)
