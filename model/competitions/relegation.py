"""Arranges the relegation ties, and finds the moves between divisions that the results call for (S5)."""

from dataclasses import dataclass

from sqlmodel import Session, col, select

from engine.competitions.relegation import winner_of_two_legs
from engine.competitions.table import Score
from engine.match.setup import MatchKind
from engine.rules import Rules
from model import tables as t
from model.competitions.bracket import TieView, tie_views
from model.competitions.fixtures import winner_of
from model.competitions.standings import exchanges, season_rules
from model.competitions.ties import (
    add_tie_fixture,
    drop_fixtures,
    drop_ties,
    round_to_play,
    season_ties,
    tie_fixtures,
)
from model.league.calendar import season_row
from model.store.league_file import query
from model.tables.states import Competition

DECIDER = 3


@dataclass(frozen=True, slots=True)
class DivisionMove:
    club_id: int
    from_division_id: int
    to_division_id: int
    up: bool
    by_tie: bool


def _after_two_legs(fixtures: list[t.Fixture], rules: Rules) -> tuple[bool, int | None]:
    """Return whether both legs have been played, and the id of the winner if there is one."""
    legs = [
        Score(f.home_id, f.away_id, f.home_goals or 0, f.away_goals or 0) for f in fixtures[:2] if f.result
    ]
    return (True, winner_of_two_legs(legs, rules)) if len(legs) == 2 else (False, None)


def _winner(fixtures: list[t.Fixture], rules: Rules) -> int | None:
    return winner_of(fixtures[-1]) if len(fixtures) == DECIDER else _after_two_legs(fixtures, rules)[1]


def arrange_relegation(db: Session, season: t.Season) -> None:
    """Set up the relegation ties once the round of the last matchday is closed. The challenger is at home first."""
    ties = season_ties(db, season, Competition.RELEGATION)
    to_come = select(t.Round.id).where(
        t.Round.season_id == season.id, ~col(t.Round.closing), ~col(t.Round.closed)
    )
    if db.exec(to_come.limit(1)).first():
        drop_ties(db, ties)
        return
    called_for = [(level, *pair) for level, between in exchanges(db, season).items() for pair in between.ties]
    drop_ties(db, [tie for tie in ties if (tie.stage, tie.home_id, tie.away_id) not in called_for])
    standing = {(tie.stage, tie.home_id, tie.away_id) for tie in ties}
    for position, (level, challenger, defender) in enumerate(called_for):
        if (level, challenger, defender) not in standing:
            tie = t.Tie(
                season_id=season.id,
                competition=Competition.RELEGATION,
                stage=level,
                position=position,
                home_id=challenger,
                away_id=defender,
            )
            db.add(tie)
            round_id = round_to_play(db, season, 1).id
            add_tie_fixture(db, tie, round_id, MatchKind.RELEGATION, 1)
            add_tie_fixture(db, tie, round_id, MatchKind.RELEGATION, 2, swapped=True)
    arrange_deciders(db, season)


def arrange_deciders(db: Session, season: t.Season) -> None:
    """Add a decider as soon as a tie's two legs end level, since it is played in the same round (S6).

    Remove a decider that is no longer needed.
    """
    ties = season_ties(db, season, Competition.RELEGATION)
    fixtures = tie_fixtures(db, ties)
    for tie in ties:
        played, winner = _after_two_legs(fixtures[tie.id], season_rules(db, season))
        if not played or winner is not None:
            drop_fixtures(db, fixtures[tie.id][2:])
        elif len(fixtures[tie.id]) < DECIDER:
            add_tie_fixture(
                db, tie, round_to_play(db, season, 1).id, MatchKind.RELEGATION_DECIDER, DECIDER, neutral=True
            )


@query
def relegation_ties(db: Session, season: int | None = None) -> list[TieView]:
    row = season_row(db, season)
    ties = season_ties(db, row, Competition.RELEGATION)
    fixtures = tie_fixtures(db, ties)
    return tie_views(db, row, ties, [_winner(fixtures[tie.id], season_rules(db, row)) for tie in ties])


@query
def planned_moves(db: Session) -> list[DivisionMove]:
    """Return the promotions and relegations that the current results call for.

    Each relegated club takes the place of a promoted one.
    """
    season = season_row(db)
    division = dict(
        db.exec(select(t.Entry.club_id, t.Entry.division_id).where(t.Entry.season_id == season.id)).all()
    )
    swaps = [(*pair, False) for between in exchanges(db, season).values() for pair in between.direct]
    swaps += [
        (tie.home.id, tie.away.id, True) for tie in relegation_ties(db) if tie.away and tie.winner == tie.home
    ]
    return [
        move
        for up, down, by_tie in swaps
        for move in (
            DivisionMove(up, division[up], division[down], True, by_tie),
            DivisionMove(down, division[down], division[up], False, by_tie),
        )
    ]
