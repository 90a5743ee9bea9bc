"""Closing a round, and reopening it or one of its matches."""

from datetime import date

from sqlmodel import Session, col, delete, select

from model import tables as t
from model.closing.steps import prepare_reopening, settle_round
from model.clubs.books import take_back_closing
from model.competitions.fixtures import FixtureView, fixture_view, fixtures_where, round_fixtures
from model.competitions.schedule import arrange_fixtures
from model.errors import Refusal
from model.inbox.early_orders import carry_over_early_orders
from model.inbox.messages import waiting_club_ids
from model.league.backup import back_up
from model.league.calendar import RoundRef, last_closed_round, open_round, require_open_round, season_row
from model.league.journal import write_journal
from model.matches.corrected_results import remove_result
from model.matches.evaluate import evaluate_round
from model.matches.play_order import played_since, reasons_to_wait
from model.store.backups import BackupOccasion
from model.store.league_file import Progress, action, no_progress, query
from model.tables.states import ResultSource
from resources.i18n import N_, _


@action("Close round")
def close_round(db: Session, round_id: int | None = None) -> RoundRef:
    """Run the steps of closing the open round (S7), and open the next.

    With `round_id` it refuses any other round, so that a double click cannot close two.
    """
    now = require_open_round(db)
    if round_id not in (None, now.id):
        raise Refusal(_("This round is closed already."))
    if unplayed := [fixture for fixture in round_fixtures(db, now.id) if not fixture.result]:
        waiting = reasons_to_wait(db, unplayed)
        raise Refusal(
            _("Round {n} cannot be closed yet.", n=now.number),
            *(waiting.get(each.id) or _why_unplayed(each) for each in unplayed),
        )
    back_up(db, BackupOccasion.CLOSE)
    settle_round(db, now.id, waiting_club_ids(db, now.id))
    row = db.get_one(t.Round, now.id)
    row.closed, row.closed_on = True, date.today().isoformat()
    # Closing a round again calls for a new report, so its steps are no longer ticked off.
    db.exec(delete(t.Tick).filter_by(season=now.season, round=now.number))
    arrange_fixtures(db)
    if open_round(db):
        carry_over_early_orders(db)
    return now


def _why_unplayed(fixture: FixtureView) -> str:
    if fixture.on_desk:
        return _("{pairing} waits on the dice desk.", pairing=fixture.pairing)
    return _("{pairing} has not been evaluated.", pairing=fixture.pairing)


@action("Play round")
def play_round(db: Session, progress: Progress = no_progress) -> RoundRef:
    """Evaluate and close the open round. If all the season's rounds are closed, the season is ended first."""
    if open_round(db) is None:
        from model.rounds.season_end import end_season

        end_season(db)
    evaluate_round(db, progress)
    return close_round(db)


@query
def obstacle_to_reopening(db: Session) -> str | None:
    """Say why the last closed round cannot be reopened, or return None if it can."""
    last = last_closed_round(db)
    if last is None or last.imported:
        return _("No round has been closed in this file yet.")
    if last.season_id != season_row(db).id:
        return _(
            "Season {n} has ended, and ageing, promotion and the new fixtures depend on its last round.",
            n=last.season,
        )
    f = t.Fixture
    if played := fixtures_where(
        db, f.round_id > last.id, col(f.result).in_((ResultSource.PLAYED, ResultSource.AWARDED))
    ):
        reason = N_(
            "Round {n} cannot be reopened: {pairing} in round {next} has a result that depends on it."
        )
        return _(reason, n=last.number, pairing=played[0].pairing, next=played[0].round)
    if moved := _player_moved_since(db, last):
        reason = N_(
            "Round {n} cannot be reopened: {player} came with its closing, and has changed clubs since."
        )
        return _(reason, n=last.number, player=moved)
    return None


def _player_moved_since(db: Session, last: RoundRef) -> str | None:
    e = t.PlayerEvent
    arrival = (col(e.field) == "club_id") | ((col(e.field) == "level") & col(e.before).is_(None))
    events = db.exec(select(e).where(e.round_id >= last.id, arrival).order_by(col(e.id))).all()
    arrived = set()
    for event in events:
        if event.closing:
            arrived.add(event.player_id)
        elif event.player_id in arrived:
            return db.get_one(t.Player, event.player_id).name
    return None


@action("Reopen round")
def reopen_round(db: Session, note: str = "") -> list[str]:
    """Take back everything that closing the last round did. Its results, later orders and the GM's edits stay.

    Returns warnings about what the GM should check.
    """
    if obstacle := obstacle_to_reopening(db):
        raise Refusal(obstacle)
    last = last_closed_round(db)
    assert last is not None
    prepare_reopening(db, last.id)
    row = db.get_one(t.Round, last.id)
    row.closed, row.closed_on = False, None
    edited = take_back_closing(db, last.id)
    arrange_fixtures(db, keep_empty_rounds=True)
    write_journal(db, N_("The GM reopened round {n}."), note=note, n=last.number)
    warning = N_(
        "{player} was changed by hand after the round was closed. The edit is kept: check him after closing."
    )
    return [_(warning, player=player.name) for player in edited]


@query
def obstacle_to_correcting(db: Session, fixture_id: int) -> str | None:
    """Say why this match cannot be reopened, or return None if it can."""
    fixture = fixture_view(db, fixture_id)
    last = last_closed_round(db)
    if fixture.result is None:
        return _("{pairing} has not been evaluated.", pairing=fixture.pairing)
    if not fixture.round_closed:
        return None
    if last is None or last.imported or fixture.round_id != last.id:
        return _(
            "Only the open round and the last closed one can be reopened. You can award a result instead."
        )
    return obstacle_to_reopening(db)


@action("Reopen match")
def reopen_match(db: Session, fixture_id: int, note: str = "") -> list[str]:
    """Remove a result with its record and its Hoeneß flag. If its round is closed, reopen the round first.

    The dice stay the same, so evaluating it again changes only what depends on a correction.
    """
    if obstacle := obstacle_to_correcting(db, fixture_id):
        raise Refusal(obstacle)
    fixture = fixture_view(db, fixture_id)
    warnings = reopen_round(db, note) if fixture.round_closed else []
    since = N_("{pairing} was played after it. If a Hoeneß flag comes or goes, reopen that match too.")
    warnings += [_(since, pairing=each.pairing) for each in played_since(db, fixture)]
    remove_result(db, fixture_id)
    write_journal(
        db,
        N_("The GM reopened {pairing} (round {round})."),
        note=note,
        pairing=fixture.pairing,
        round=fixture.round,
    )
    return warnings
