"""Finds the league's records, each with its runners-up. Of equal values, the earlier comes first."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from heapq import nsmallest

from sqlmodel import Session

from engine.match.setup import MatchKind
from model.clubs.career_totals import BEST_KEPT, record_candidates_sql
from model.competitions.fixtures import ClubRef, FixtureView, fixture_views
from model.history.lists import ranked
from model.store.league_file import query
from model.store.raw_sql import RESULTS_BY_CLUB, fetch, stream
from model.tables.states import ResultSource
from resources.i18n import N_


class RecordHolder(StrEnum):
    """What holds a record, which decides the columns that its list needs."""

    MATCH = "match"
    RUN = "run"
    SEASON = "season"
    PLAYER = "player"
    PLAYER_MATCH = "player-match"


@dataclass(frozen=True, slots=True)
class RecordEntry:
    """One entry in the list of a record: its value, and who achieved it when."""

    value: int
    season: int
    club: ClubRef | None = None
    player: tuple[int, str] | None = None
    fixture: FixtureView | None = None  # This is the match, or the last match of a run.
    since: FixtureView | None = None  # This is the first match of a run.
    running: bool = False
    division: str = ""
    rank: int = 0


@dataclass(frozen=True, slots=True)
class Record:
    title: str
    unit: str
    holder: RecordHolder
    find: Callable[[Session], list[RecordEntry]]


def _views(db: Session, ids: Sequence[int]) -> dict[int, FixtureView]:
    return {view.id: view for view in fixture_views(db, ids)}


def _match_records(value: str, condition: str, db: Session) -> list[RecordEntry]:
    """Find the matches with the highest `value`. A result that the GM awarded sets no record."""
    rows = fetch(
        db,
        f"""SELECT id, {value} AS value FROM fixture
        WHERE result IN ('{ResultSource.PLAYED}', '{ResultSource.IMPORTED}') AND {condition}
        ORDER BY value DESC, round_id, id LIMIT {BEST_KEPT}""",
    )
    views = _views(db, [row.id for row in rows])
    return [RecordEntry(row.value, views[row.id].season, fixture=views[row.id]) for row in rows]


def _run_records(holds: str, db: Session) -> list[RecordEntry]:
    """Find the longest runs of league matches, across seasons.

    `holds` is the SQL condition that continues a run, in which {own} and {other} stand for the goals.
    """
    home = holds.format(own="home_goals", other="away_goals")
    away = holds.format(own="away_goals", other="home_goals")
    sql = f"""SELECT id, home_id, {home}, away_id, {away} FROM fixture
        WHERE kind = '{MatchKind.LEAGUE}' AND result != '' ORDER BY round_id, matchday"""
    running: dict[int, list[int]] = defaultdict(list)
    ended = []
    for fixture, home_id, home_holds, away_id, away_holds in stream(db, sql):
        for club, goes_on in ((home_id, home_holds), (away_id, away_holds)):
            if goes_on:
                running[club].append(fixture)
            elif club in running and len(run := running.pop(club)) > 1:
                ended.append((-len(run), run[-1], run[0], club, False))
    ended += [(-len(run), run[-1], run[0], club, True) for club, run in running.items() if len(run) > 1]
    best = nsmallest(BEST_KEPT, ended)
    views = _views(db, [fixture for run in best for fixture in run[1:3]])
    active = {row.id for row in fetch(db, "SELECT id FROM club WHERE active")}
    marks = []
    for length, last_id, first_id, club, open_ended in best:
        last = views[last_id]
        mark = RecordEntry(
            -length, last.season, last.club(last.side_of(club)), fixture=last, since=views[first_id]
        )
        marks.append(replace(mark, running=open_ended and club in active))
    return marks


def _season_records(value: str, order: str, db: Session) -> list[RecordEntry]:
    """Find the clubs' best seasons by their league matches. Only ended seasons count."""
    rows = fetch(
        db,
        f"""SELECT o.value, s.number, o.club_id, e.name, d.name FROM (
            SELECT season_id, club_id, {value} AS value FROM {RESULTS_BY_CLUB} WHERE kind = '{MatchKind.LEAGUE}'
            GROUP BY season_id, club_id) o
        JOIN entry e ON e.season_id = o.season_id AND e.club_id = o.club_id
        JOIN season s ON s.id = o.season_id JOIN division d ON d.id = e.division_id
        WHERE e.final_rank > 0 ORDER BY o.value {order}, s.number, o.club_id LIMIT {BEST_KEPT}""",
    )
    return [
        RecordEntry(n, season, ClubRef(club, name), division=division)
        for n, season, club, name, division in rows
    ]


def _player_records(feat: str, db: Session) -> list[RecordEntry]:
    rows = fetch(
        db,
        f"""SELECT b.*, p.name FROM ({record_candidates_sql(feat)}) b JOIN player p ON p.id = player_id
        JOIN fixture f ON f.id = fixture_id
        ORDER BY value DESC, f.round_id, f.id, player_id LIMIT {BEST_KEPT}""",
    )
    views = _views(db, [row.fixture_id for row in rows])
    return [
        RecordEntry(
            row.value, view.season, view.club(view.side_of(row.club_id)), (row.player_id, row.name), view
        )
        for row in rows
        for view in [views[row.fixture_id]]
    ]


_GOALS, _MATCHES = N_("Goals"), N_("Matches")
_SUM, _MARGIN = "home_goals + away_goals", "abs(home_goals - away_goals)"
RECORDS = {
    "win": Record(
        N_("Biggest win"),
        N_("Margin"),
        RecordHolder.MATCH,
        partial(_match_records, _MARGIN, "home_goals != away_goals"),
    ),
    "away-win": Record(
        N_("Biggest away win"),
        N_("Margin"),
        RecordHolder.MATCH,
        partial(_match_records, _MARGIN, "away_goals > home_goals AND NOT neutral"),
    ),
    "goals": Record(
        N_("Most goals in a match"), _GOALS, RecordHolder.MATCH, partial(_match_records, _SUM, f"{_SUM} > 0")
    ),
    "shootout": Record(
        N_("Most goals in a shootout"),
        _GOALS,
        RecordHolder.MATCH,
        partial(_match_records, "home_penalties + away_penalties", "home_penalties >= 0"),
    ),
    "wins": Record(
        N_("League wins in a row"), _MATCHES, RecordHolder.RUN, partial(_run_records, "{own} > {other}")
    ),
    "unbeaten": Record(
        N_("League matches unbeaten"), _MATCHES, RecordHolder.RUN, partial(_run_records, "{own} >= {other}")
    ),
    "clean-sheets": Record(
        N_("League matches without conceding"),
        _MATCHES,
        RecordHolder.RUN,
        partial(_run_records, "{other} = 0"),
    ),
    "winless": Record(
        N_("League matches without a win"),
        _MATCHES,
        RecordHolder.RUN,
        partial(_run_records, "{own} <= {other}"),
    ),
    "season-wins": Record(
        N_("Most wins in a season"),
        N_("Wins"),
        RecordHolder.SEASON,
        partial(_season_records, "sum(scored > conceded)", "DESC"),
    ),
    "attack": Record(
        N_("Best attack of a season"),
        _GOALS,
        RecordHolder.SEASON,
        partial(_season_records, "sum(scored)", "DESC"),
    ),
    "defence": Record(
        N_("Best defence of a season"),
        N_("Conceded"),
        RecordHolder.SEASON,
        partial(_season_records, "sum(conceded)", "ASC"),
    ),
    "match-goals": Record(
        N_("Player: goals in a match"),
        _GOALS,
        RecordHolder.PLAYER_MATCH,
        partial(_player_records, "match-goals"),
    ),
    "season-goals": Record(
        N_("Player: league goals in a season"),
        _GOALS,
        RecordHolder.PLAYER,
        partial(_player_records, "season-goals"),
    ),
    "season-misses": Record(
        N_("Player: misses in a season"),
        N_("Misses"),
        RecordHolder.PLAYER,
        partial(_player_records, "season-misses"),
    ),
    "season-cards": Record(
        N_("Player: cards in a season"),
        N_("Cards"),
        RecordHolder.PLAYER,
        partial(_player_records, "season-cards"),
    ),
}


@query
def record_entries(db: Session, key: str) -> list[RecordEntry]:
    """Return the entries of one record, the best first."""
    return [replace(mark, rank=rank) for rank, mark in ranked(RECORDS[key].find(db), lambda mark: mark.value)]
