"""Charity matches, which the GM adds to the open round or which two clubs ask for (N2)."""

from collections.abc import Mapping

from sqlmodel import Session, select

from engine.match.setup import MatchKind
from model import tables as t
from model.clubs.clubs import club_keys
from model.competitions.fixtures import round_fixtures
from model.competitions.schedule import arrange_fixtures
from model.errors import Refusal
from model.league.calendar import RoundRef, open_round, require_open_round
from model.league.settings import current_rules, league_dice
from model.orders.kinds import CHARITY
from model.orders.order import Order
from model.orders.store import stored_orders
from model.orders.vetoes import Veto, round_vetoes, store_veto, without_vetoed
from model.store.league_file import action
from model.store.validation import existing
from resources.i18n import _


def _obstacle(db: Session, now: RoundRef, home_id: int, away_id: int) -> str | None:
    most = current_rules(db).charity_matches_per_round
    if home_id == away_id:
        return _("A club cannot play itself.")
    for club in (existing(db, t.Club, home_id), existing(db, t.Club, away_id)):
        if not club.active:
            return _("{club} has left the league.", club=club.name)
        if sum(fixture.kind == MatchKind.CHARITY for fixture in round_fixtures(db, now.id, club.id)) >= most:
            return _("{club} may play no more charity matches in this round.", club=club.name)
    for fixture in round_fixtures(db, now.id, home_id):
        # A match's dice follow from its round and its clubs, so the same pairing would only repeat the first
        # match.
        if fixture.kind == MatchKind.CHARITY and (fixture.home.id, fixture.away.id) == (home_id, away_id):
            return _("{pairing} is a charity match of this round already.", pairing=fixture.pairing)
    return None


def _add(db: Session, now: RoundRef, home_id: int, away_id: int, *, requested: bool) -> int:
    row = t.Fixture(
        season_id=now.season_id,
        round_id=now.id,
        kind=MatchKind.CHARITY,
        matchday=now.number,
        home_id=home_id,
        away_id=away_id,
        requested=requested,
    )
    db.add(row)
    db.flush()
    return row.id


@action("Add charity match")
def add_charity_match(db: Session, home_id: int, away_id: int) -> int:
    now = require_open_round(db)
    if obstacle := _obstacle(db, now, home_id, away_id):
        raise Refusal(obstacle)
    return _add(db, now, home_id, away_id, requested=False)


@action("Remove charity match")
def remove_charity_match(db: Session, fixture_id: int) -> None:
    """Removing a match that both clubs have asked for is a veto, or it would be arranged again."""
    row = existing(db, t.Fixture, fixture_id)
    if row.kind != MatchKind.CHARITY or row.result:
        raise Refusal(_("Only a charity match that has not been played can be removed."))
    if tuple(sorted((row.home_id, row.away_id))) in mutual_requests(stored_orders(db, row.round_id)):
        store_veto(db, row.round_id, Veto(row.home_id, CHARITY.section, str(row.away_id)), stands=True)
    db.delete(row)
    arrange_fixtures(db)


def mutual_requests(orders: Mapping[int, Order]) -> list[tuple[int, int]]:
    """The pairs of clubs that have each asked to play the other, with the lower id first."""
    asked = {
        (club_id, other.id) for club_id, order in orders.items() for other in order.charity_against or ()
    }
    return sorted((one, other) for one, other in asked if one < other and (other, one) in asked)


def arrange_requested_charity(db: Session) -> bool:
    """Add the matches that both clubs ask for, and remove those unplayed that they no longer ask for.

    Returns whether the fixtures have changed.
    """
    now = open_round(db)
    if now is None:
        return False
    wanted, has_changed = [], False
    if CHARITY.is_on(current_rules(db)):
        vetoes, asking = round_vetoes(db, now.id), stored_orders(db, now.id, only=CHARITY.section)
        wanted = mutual_requests({id_: without_vetoed(id_, order, vetoes) for id_, order in asking.items()})
    charity = select(t.Fixture).where(t.Fixture.round_id == now.id, t.Fixture.kind == MatchKind.CHARITY)
    for row in db.exec(charity).all():
        pair = (min(row.home_id, row.away_id), max(row.home_id, row.away_id))
        if pair in wanted:
            wanted.remove(pair)
        elif row.requested and not row.result:
            db.delete(row)
            has_changed = True
    keys = club_keys(db) if wanted else {}
    for pair in wanted:
        dice = league_dice(db, "charity host", now.season, now.number)
        home_id, away_id = dice.shuffled("host", pair, keys.__getitem__)
        if not _obstacle(db, now, home_id, away_id):
            _add(db, now, home_id, away_id, requested=True)
            has_changed = True
    return has_changed
