"""Reading the records of played matches."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from sqlmodel import Session, col, select

from engine.amateurs import is_amateur_player
from engine.match.record import Match, Outcome
from engine.match.rolls import Roll
from engine.match.setup import MatchSetup, Side
from engine.odds.values import Odds
from engine.rules import Rules
from model import tables as t
from model.competitions.fixtures import FixtureView, Result, fixture_views
from model.league.settings import rules_version
from model.matches.codec import unpack_record, unpack_rolls
from model.store.league_file import query
from model.tables.states import LineupSource, ResultSource


@dataclass(frozen=True, slots=True)
class PlayedMatch:
    fixture: FixtureView  # The fixture holds the result that counts, which an award may have changed.
    setup: MatchSetup  # This holds the names, squads and line-ups as they were then.
    match: Match
    rules: Rules
    engine_version: int
    hand_rolled: bool
    sources: Mapping[Side, LineupSource]
    odds: Odds  # These are the odds from the line-ups, before any card.
    odds_after_cards: Odds
    edited: bool = False  # The GM has corrected the events, so they no longer follow from the rolls.


@query
def played_matches(db: Session, fixture_ids: Iterable[int]) -> list[PlayedMatch]:
    """Return the records in playing order.

    A fixture that is unplayed, imported or only awarded has none and is left out.
    """
    stored = db.exec(select(t.MatchRecord).where(col(t.MatchRecord.fixture_id).in_(list(fixture_ids))))
    rows = {row.fixture_id: row for row in stored}
    return [_played(db, view, rows[view.id]) for view in fixture_views(db, list(rows))]


def _played(db: Session, view: FixtureView, row: t.MatchRecord) -> PlayedMatch:
    setup, match = unpack_record(row.record)
    sources = {Side.HOME: LineupSource(row.home_source), Side.AWAY: LineupSource(row.away_source)}
    rules = rules_version(db, row.rule_set_id)
    return PlayedMatch(
        view,
        setup,
        match,
        rules,
        row.engine_version,
        row.hand_rolled,
        sources,
        *unpack_odds(row.odds),
        edited=row.edited,
    )


def unpack_odds(stored: str) -> tuple[Odds, Odds]:
    before, after = json.loads(stored)
    return Odds(*before), Odds(*after)


@query
def played_match(db: Session, fixture_id: int) -> PlayedMatch | None:
    return next(iter(played_matches(db, [fixture_id])), None)


@query
def match_rolls(db: Session, fixture_id: int) -> tuple[Roll, ...]:
    packed = db.exec(select(t.MatchRecord.rolls).where(t.MatchRecord.fixture_id == fixture_id)).first()
    return unpack_rolls(packed) if packed else ()


def result_of_match(match: Match) -> Result:
    shootout = match.shootout
    penalties = (shootout.goals(Side.HOME), shootout.goals(Side.AWAY)) if shootout else None
    winner = shootout.winner if shootout else None
    return Result(
        ResultSource.PLAYED, match.home.goals, match.away.goals, match.extra_time, penalties, winner
    )


_COUNTED_AS = {
    Outcome.GOAL: "goals",
    Outcome.MISSED: "misses",
    Outcome.YELLOW: "yellow",
    Outcome.RED: "red",
    Outcome.SECOND_YELLOW: "red",
}


def appearances_of(fixture: t.Fixture, match: Match) -> list[dict[str, object]]:
    """Return the rows of `t.Appearance` that follow from this match."""
    counts = {
        fielded.player: dict.fromkeys(_COUNTED_AS.values(), 0)
        for side in Side
        for fielded in match.team(side).players
    }
    for event in match.events:
        if event.player is not None and event.outcome in _COUNTED_AS:
            counts[event.player][_COUNTED_AS[event.outcome]] += 1
    return [
        {
            "fixture_id": fixture.id,
            "season_id": fixture.season_id,
            "club_id": club,
            "player_id": fielded.player,
        }
        | {"row": fielded.row, "level": fielded.level, **counts[fielded.player]}
        for side, club in ((Side.HOME, fixture.home_id), (Side.AWAY, fixture.away_id))
        for fielded in match.team(side).players
        if not is_amateur_player(fielded.player)
    ]
