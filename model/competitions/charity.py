"""Charity matches, which the GM adds to the open round."""

from sqlmodel import Session

from engine.match.setup import MatchKind
from model import tables as t
from model.competitions.fixtures import round_fixtures
from model.competitions.schedule import arrange_fixtures
from model.errors import Refusal
from model.league.calendar import require_open_round
from model.league.settings import current_rules
from model.store.league_file import action
from model.store.validation import existing
from resources.i18n import _


@action("Add charity match")
def add_charity_match(db: Session, home_id: int, away_id: int) -> int:
    now, most = require_open_round(db), current_rules(db).charity_matches_per_round
    if home_id == away_id:
        raise Refusal(_("A club cannot play itself."))
    for club in (existing(db, t.Club, home_id), existing(db, t.Club, away_id)):
        if not club.active:
            raise Refusal(_("{club} has left the league.", club=club.name))
        if sum(fixture.kind == MatchKind.CHARITY for fixture in round_fixtures(db, now.id, club.id)) >= most:
            raise Refusal(_("{club} may play no more charity matches in this round.", club=club.name))
    for fixture in round_fixtures(db, now.id, home_id):
        # A match's dice follow from its round and its clubs, so the same pairing would only repeat the first
        # match.
        if fixture.kind == MatchKind.CHARITY and (fixture.home.id, fixture.away.id) == (home_id, away_id):
            raise Refusal(_("{pairing} is a charity match of this round already.", pairing=fixture.pairing))
    row = t.Fixture(
        season_id=now.season_id,
        round_id=now.id,
        kind=MatchKind.CHARITY,
        matchday=now.number,
        home_id=home_id,
        away_id=away_id,
    )
    db.add(row)
    db.flush()
    return row.id


@action("Remove charity match")
def remove_charity_match(db: Session, fixture_id: int) -> None:
    row = existing(db, t.Fixture, fixture_id)
    if row.kind != MatchKind.CHARITY or row.result:
        raise Refusal(_("Only a charity match that has not been played can be removed."))
    db.delete(row)
    arrange_fixtures(db)
