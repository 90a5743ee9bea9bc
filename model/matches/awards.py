"""The GM's rulings: awarded results, points deductions and the order within a shared rank.

Each is written to the journal.
"""

from collections.abc import Sequence

from sqlmodel import Session

from engine.match.play import has_shootout
from model import tables as t
from model.clubs.books import Books
from model.clubs.causes import Cause
from model.clubs.clubs import current_entry
from model.competitions.fixtures import Result, fixture_view, set_result
from model.competitions.schedule import arrange_fixtures
from model.competitions.standings import deciding_shared_ranks
from model.errors import Refusal
from model.league.calendar import season_row
from model.league.journal import write_journal
from model.league.settings import current_rules
from model.matches.corrected_results import reopen_misjudged_matches
from model.matches.records import played_match, result_of_match
from model.store.league_file import action
from model.store.validation import checked_note, checked_number, existing
from model.tables.states import ResultSource
from resources.i18n import N_, _

MOST_GOALS = 99


@action("Award result")
def award_result(db: Session, fixture_id: int, home_goals: int, away_goals: int, note: str) -> None:
    """Award a result, which counts in tables and ties. A played match keeps its record, scorers and cards."""
    row = existing(db, t.Fixture, fixture_id)
    view = fixture_view(db, fixture_id)
    for goals in (home_goals, away_goals):
        checked_number(goals, _("Goals"), 0, MOST_GOALS)
    if not view.leg and home_goals == away_goals and has_shootout(view.kind, current_rules(db), view.ending):
        raise Refusal(_("This match needs a winner."))
    _replace_result(db, row, Result(ResultSource.AWARDED, home_goals, away_goals, note=checked_note(note)))
    phrase, old = N_("The GM awarded {pairing} (round {round}) as {score}."), ""
    if view.result:
        phrase = N_("The GM awarded {pairing} (round {round}) as {score} instead of {old}.")
        old = f"{view.result.home_goals}:{view.result.away_goals}"
    score = f"{home_goals}:{away_goals}"
    write_journal(db, phrase, note=note, pairing=view.pairing, round=view.round, score=score, old=old)


@action("Withdraw award")
def withdraw_award(db: Session, fixture_id: int, note: str) -> None:
    """Withdraw an awarded result. The played result counts again, and a match that was never played has no result."""
    row = existing(db, t.Fixture, fixture_id)
    view = fixture_view(db, fixture_id)
    played = played_match(db, fixture_id)
    if row.result != ResultSource.AWARDED:
        raise Refusal(_("{pairing} has no awarded result.", pairing=view.pairing))
    if played is None and view.round_closed:
        raise Refusal(
            _(
                "{pairing} has no played result to go back to, and its round is closed. Award another result.",
                pairing=view.pairing,
            )
        )
    _replace_result(db, row, result_of_match(played.match) if played else None)
    phrase = N_("The GM withdrew the award for {pairing} (round {round}).")
    write_journal(db, phrase, note=checked_note(note), pairing=view.pairing, round=view.round)


def _replace_result(db: Session, row: t.Fixture, result: Result | None) -> None:
    before = fixture_view(db, row.id)
    ended = row.season_id != season_row(db).id
    if (
        ended
        and row.tie_id
        and before.result
        and (result is None or _may_change_tie(row, before.result, result))
    ):
        raise Refusal(
            _(
                "Season {n} has ended, and its later matches and titles depend on this winner.",
                n=before.season,
            )
        )
    set_result(db, row, result)
    if not before.round_closed:
        reopen_misjudged_matches(db, row.round_id)
    arrange_fixtures(db)


def _may_change_tie(row: t.Fixture, old: Result, new: Result) -> bool:
    """In a group or a tie of two legs, every goal can decide."""
    other_score = (old.home_goals, old.away_goals) != (new.home_goals, new.away_goals)
    return old.winner != new.winner or (bool(row.leg) and other_score)


def _entry(db: Session, club_id: int) -> t.Entry:
    entry = current_entry(db, club_id)
    if entry is None:
        raise Refusal(_("This club does not play this season."))
    return entry


@action("Deduct points")
def deduct_points(db: Session, club_id: int, points: int, note: str) -> None:
    """Set a club's points deduction. `points` is the total for this season, and 0 lifts it."""
    entry = _entry(db, club_id)
    if checked_number(points, _("The deduction"), -999, 999) == entry.deducted:
        return
    entry.deducted = points
    with Books(db) as books:
        books.club_event(club_id, Cause.DEDUCTION, note=checked_note(note), points=points)
    arrange_fixtures(db)
    write_journal(
        db, N_("The GM set the points deduction of {club} to {n}."), note=note, club=entry.name, n=points
    )


@action("Settle shared rank")
def settle_shared_rank(db: Session, club_ids: Sequence[int], note: str = "") -> None:
    """Put clubs that share a deciding rank into this order. If the GM does not, the lot decides."""
    if sorted(club_ids) not in (sorted(club.id for club in tie.clubs) for tie in deciding_shared_ranks(db)):
        raise Refusal(_("These clubs do not share a rank that decides anything."))
    entries = [_entry(db, club_id) for club_id in club_ids]
    for place, entry in enumerate(entries, 1):
        entry.settled = place
    arrange_fixtures(db)
    order = ", ".join(entry.name for entry in entries)
    write_journal(db, N_("The GM settled a shared rank in this order: {clubs}."), note=note, clubs=order)
