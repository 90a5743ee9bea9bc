"""Reads what the dice desk shows for a fixture."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlmodel import Session, col, select

from engine.match.rolls import Roll
from model import tables as t
from model.clubs.clubs import club_keys
from model.competitions.fixtures import FixtureView, fixture_view, fixtures_where, match_key
from model.desk.position import DeskPosition, RecordedDice
from model.errors import Refusal
from model.matches.evaluate import prepare_match
from model.matches.prepared import PreparedMatch
from model.matches.records import match_rolls, played_match
from model.matches.shown_rolls import typed_rolls
from model.store.league_file import query
from model.tables.states import ResultSource
from resources.i18n import _


@dataclass(frozen=True, slots=True)
class Desk:
    fixture: FixtureView
    position: DeskPosition
    replay: bool  # The match has been played, so its rolls can be viewed but not changed.


def position_of(db: Session, match: PreparedMatch) -> DeskPosition:
    step = db.get_one(t.Fixture, match.fixture.id).desk_step
    return DeskPosition(match.setup, match.rules, match.dice, match.hand, step)


@query
def open_desk(db: Session, fixture_id: int) -> Desk:
    """Return a match of the open round where the GM left it, or a played match at its first roll."""
    played = played_match(db, fixture_id)
    if played is None:
        match = prepare_match(db, fixture_id)
        return Desk(match.fixture, position_of(db, match), replay=False)
    rolls = match_rolls(db, fixture_id)
    hand = {roll.key: roll.value for roll in rolls if roll.by_hand}
    position = DeskPosition(played.setup, played.rules, RecordedDice(rolls), hand)
    if [roll.key for roll in position.all_rolls] != [roll.key for roll in rolls]:
        raise Refusal(
            _("Another version of the program played this match. Its dice log is on the match page.")
        )
    return Desk(played.fixture, position, replay=True)


@query
def unused_rolls(db: Session, fixture_id: int, asked: Sequence[Roll]) -> list[Roll]:
    """Return the GM's rolls that the match no longer asks for. They count again if it asks for them later."""
    keys = {roll.key for roll in asked}
    stored = db.exec(
        select(t.HandRoll).where(t.HandRoll.fixture_id == fixture_id).order_by(col(t.HandRoll.id))
    )
    unused = [roll for roll in stored if roll.key not in keys]
    typed = typed_rolls(db, match_key(fixture_view(db, fixture_id), club_keys(db))) if unused else {}
    return [typed[roll.key]._replace(value=roll.value) for roll in unused if roll.key in typed]


@query
def begun_ties(db: Session) -> list[FixtureView]:
    """Return the cup and relegation matches without a result for which the GM has thrown a die."""
    thrown = col(t.Fixture.id).in_(select(t.HandRoll.fixture_id))
    return fixtures_where(
        db, thrown, col(t.Fixture.tie_id).is_not(None), t.Fixture.result == ResultSource.NONE
    )


@query
def flagged_players(db: Session, player_ids: Sequence[int]) -> set[int]:
    """Return those of these players who have the Hoeneß flag today."""
    return set(db.exec(select(t.Player.id).where(col(t.Player.id).in_(player_ids), col(t.Player.hoeness))))
