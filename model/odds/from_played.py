"""Offers played matches as the starting point of a what-if. Line-ups that are still unplayed are never offered."""

from dataclasses import dataclass

from sqlmodel import Session, col, select

from engine.odds.pairing import Pairing, TeamSheet
from engine.rules import Rules
from model import tables as t
from model.competitions.fixtures import FixtureView, fixtures_where
from model.errors import Refusal
from model.league.calendar import season_row
from model.matches.records import played_match
from model.store.league_file import query
from resources.i18n import _


@dataclass(frozen=True, slots=True)
class PlayedPairing:
    fixture: FixtureView
    pairing: Pairing  # These are the line-ups as they played, after repairs.
    rules: Rules


@query
def played_pairing(db: Session, fixture_id: int) -> PlayedPairing:
    played = played_match(db, fixture_id)
    if played is None:
        raise Refusal(_("Only the line-ups of a played match can be taken over."))
    sheets = TeamSheet.of(played.match.home), TeamSheet.of(played.match.away)
    return PlayedPairing(
        played.fixture,
        Pairing(
            played.setup.kind, *sheets, played.setup.neutral, played.setup.ending, played.setup.first_leg
        ),
        played.rules,
    )


@query
def recorded_fixtures(db: Session, season: int) -> list[FixtureView]:
    """Return the season's matches that were played in this file and so have line-ups, the latest first."""
    recorded = col(t.Fixture.id).in_(select(t.MatchRecord.fixture_id))
    return fixtures_where(db, t.Fixture.season_id == season_row(db, season).id, recorded)[::-1]
