"""Notices when a match is evaluated again and comes out differently, whether after reopening or after undo."""

from sqlalchemy import delete
from sqlmodel import Session, col, select

from engine.match.record import Match
from engine.match.setup import MatchSetup, Side
from model import tables as t
from model.clubs.clubs import club_keys
from model.competitions.fixtures import FixtureView, fixture_view, match_key
from model.league.journal import write_journal
from model.matches.codec import unpack_record
from model.matches.records import result_of_match
from model.store.league_file import query
from resources.i18n import N_


def evaluations(db: Session, keys: list[str]) -> dict[str, t.Evaluation]:
    return {row.key: row for row in db.exec(select(t.Evaluation).where(col(t.Evaluation.key).in_(keys)))}


def note_re_evaluation(db: Session, before: t.Evaluation, fixture: FixtureView, packed: bytes) -> None:
    (old_setup, old), (new_setup, new) = unpack_record(before.latest), unpack_record(packed)
    if old == new:
        return
    before.earlier, before.latest = before.latest, packed
    if any(old_setup.team(side).lineup != new_setup.team(side).lineup for side in Side):
        phrase = N_(
            "{pairing} (round {round}) was evaluated again with a changed line-up: {new}, and before {old}."
        )
    else:
        phrase = N_("{pairing} (round {round}) was evaluated again: {new}, and before {old}.")
    write_journal(db, phrase, pairing=fixture.pairing, round=fixture.round, old=_score(old), new=_score(new))


def _score(match: Match) -> str:
    """Return the score without words, because the journal is read in any language."""
    result = result_of_match(match)
    kicks = " ({}:{})".format(*result.penalties) if result.penalties else ""
    return f"{result.home_goals}:{result.away_goals}{kicks}"


@query
def earlier_version(db: Session, fixture_id: int) -> tuple[MatchSetup, Match] | None:
    """Return the last evaluation of a match that differed from the present one, if any.

    Evaluations are kept for this season and the one before.
    """
    key = match_key(fixture_view(db, fixture_id), club_keys(db))
    row = evaluations(db, [key]).get(key)
    now = db.exec(select(t.MatchRecord.record).where(t.MatchRecord.fixture_id == fixture_id)).first()
    if row is None or row.earlier is None or now is None:
        return None
    # After an undo, the present record may be the earlier of the two.
    return unpack_record(row.latest if unpack_record(now) == unpack_record(row.earlier) else row.earlier)


def forget_evaluations(db: Session, before_season: int) -> None:
    db.exec(delete(t.Evaluation).where(col(t.Evaluation.season) < before_season))
