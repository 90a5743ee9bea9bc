"""A season's figures as they stood after a round: scorers, cards and places."""

from collections import defaultdict
from dataclasses import dataclass, replace

from sqlalchemy import func
from sqlmodel import Session, col, select

from engine.competitions.table import Score, standings
from engine.match.setup import MatchKind
from model import tables as t
from model.competitions.standings import season_rules
from model.league.calendar import season_row
from model.names import fold
from model.store.league_file import query
from model.store.raw_sql import fetch, plain_rows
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
    found = [Tally(*row) for row in plain_rows(db, rows.group_by(*keys).order_by(func.max(f.round_id)))]
    return _with_earlier_goals(db, season_row(db, season).id, found)


def _with_earlier_goals(db: Session, season_id: int, found: list[Tally]) -> list[Tally]:
    """Adds the goals that were scored in this season before the league came into this file."""
    sql = """SELECT player_id, p.name, g.club_id, division_id, goals FROM earlier_goals g
        JOIN player p ON p.id = player_id JOIN entry e ON e.club_id = g.club_id AND e.season_id = g.season_id
        WHERE g.season_id = :season AND goals > 0"""
    earlier = {
        (player, club, division): Tally(player, name, club, division, MatchKind.LEAGUE, 0, goals, 0, 0)
        for player, name, club, division, goals in fetch(db, sql, season=season_id)
    }
    for index, tally in enumerate(found):
        if before := earlier.pop((tally.player_id, tally.club_id, tally.division_id), None):
            found[index] = replace(tally, goals=tally.goals + before.goals)
    return [*earlier.values(), *found]


@query
def places_by_matchday(db: Session, season: int, up_to_round: int) -> dict[int, dict[int, dict[int, int]]]:
    """The ranks by division id, matchday and club id. Clubs can share a rank.

    Deducted points count from the first matchday on.
    """
    row, f = season_row(db, season), t.Fixture
    played = (
        select(f)
        .join(t.Round)
        .where(f.season_id == row.id, col(f.division_id) > 0, f.result != ResultSource.NONE)
    )
    results: dict[int, dict[int, list[Score]]] = defaultdict(lambda: defaultdict(list))
    for x in plain_rows(db, played.where(t.Round.number <= up_to_round).order_by(col(f.matchday))):
        results[x.division_id][x.matchday].append(Score(x.home_id, x.away_id, x.home_goals, x.away_goals))
    entries = sorted(db.exec(select(t.Entry).where(t.Entry.season_id == row.id)), key=lambda e: fold(e.name))
    rules = season_rules(db, row)
    places: dict[int, dict[int, dict[int, int]]] = defaultdict(dict)
    for division, matchdays in results.items():
        deducted = {entry.club_id: entry.deducted for entry in entries if entry.division_id == division}
        so_far: list[Score] = []
        for matchday, scores in matchdays.items():
            so_far += scores
            places[division][matchday] = {
                s.club: s.rank for s in standings(list(deducted), so_far, rules, deducted)
            }
    return places
