"""A season's figures as they stood after a round: scorers, cards and places."""

from collections import defaultdict
from dataclasses import dataclass

from sqlalchemy import func
from sqlmodel import Session, col, select

from engine.competitions.table import Score, standings
from model import tables as t
from model.competitions.standings import season_rules
from model.league.calendar import season_row
from model.names import fold
from model.store.league_file import query
from model.tables.states import ResultSource


@dataclass(frozen=True, slots=True)
class Tally:
    """One player's matches for one club in one competition."""

    player_id: int
    player: str
    club_id: int
    division_id: int | None  # It is None for matches outside the league.
    kind: str
    matches: int
    goals: int
    yellow: int
    red: int


@query
def tallies(db: Session, season: int, up_to_round: int) -> list[Tally]:
    """Each player's totals up to this round. If he has changed clubs, his newest club comes last."""
    a, f = t.Appearance, t.Fixture
    keys = (col(a.player_id), col(t.Player.name), col(a.club_id), col(f.division_id), col(f.kind))
    rows = (
        select(a)
        .join(f, col(f.id) == a.fixture_id)
        .join(t.Round, col(t.Round.id) == f.round_id)
        .join(t.Player, col(t.Player.id) == a.player_id)
        .where(f.season_id == season_row(db, season).id, t.Round.number <= up_to_round)
        .with_only_columns(*keys, func.count(), func.sum(a.goals), func.sum(a.yellow), func.sum(a.red))
    )
    db.flush()
    return [
        Tally(*row) for row in db.connection().execute(rows.group_by(*keys).order_by(func.max(f.round_id)))
    ]


@query
def places_by_matchday(db: Session, season: int, up_to_round: int) -> dict[int, dict[int, list[int]]]:
    """The club ids in table order, by division id and matchday.

    Deducted points count from the first matchday on.
    """
    row, f = season_row(db, season), t.Fixture
    played = (
        select(f)
        .join(t.Round)
        .where(f.season_id == row.id, col(f.division_id) > 0, f.result != ResultSource.NONE)
    )
    results: dict[int, dict[int, list[Score]]] = defaultdict(lambda: defaultdict(list))
    db.flush()
    for x in db.connection().execute(played.where(t.Round.number <= up_to_round).order_by(col(f.matchday))):
        results[x.division_id][x.matchday].append(Score(x.home_id, x.away_id, x.home_goals, x.away_goals))
    entries = sorted(db.exec(select(t.Entry).where(t.Entry.season_id == row.id)), key=lambda e: fold(e.name))
    rules = season_rules(db, row)
    places: dict[int, dict[int, list[int]]] = defaultdict(dict)
    for division, matchdays in results.items():
        deducted = {entry.club_id: entry.deducted for entry in entries if entry.division_id == division}
        so_far: list[Score] = []
        for matchday, scores in matchdays.items():
            so_far += scores
            places[division][matchday] = [s.club for s in standings(list(deducted), so_far, rules, deducted)]
    return places
