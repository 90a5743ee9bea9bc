"""What was known when each match of a round kicked off, and what the match did to the table.

Nothing here reads a later round, so the background of a match stays the same as the league plays on.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from heapq import nlargest
from itertools import takewhile
from typing import NamedTuple

from sqlmodel import Session

from engine.match.setup import MatchKind, Side
from model.clubs.clubs import amateur_parents
from model.competitions.fixtures import CUP_KINDS, RELEGATION_KINDS, FixtureView
from model.competitions.relegation import relegation_ties
from model.competitions.standings import DivisionTable
from model.report_data.matchday_places import TablePlace, matchday_places
from model.store.league_file import query
from model.store.raw_sql import fetch, stream
from model.tables.states import ResultSource

RESULTS_FOR_A_RECORD = 150  # A league with fewer results has no records worth mentioning.


class MatchStake(StrEnum):
    """What a match is played for."""

    POINTS = "points"
    NEXT_STAGE = "next-stage"
    PLACE_IN_FINAL = "place-in-final"
    TROPHY = "trophy"
    FIRST_LEG = "first-leg"
    PLACING = "placing"  # A group match, or the match for third place.
    DIVISION = "division"
    NOTHING = "nothing"

    @property
    def is_knockout(self) -> bool:
        return self in (MatchStake.NEXT_STAGE, MatchStake.PLACE_IN_FINAL, MatchStake.TROPHY)


def stake_of(fixture: FixtureView) -> MatchStake:
    if fixture.group or fixture.third_place:
        return MatchStake.PLACING
    if fixture.leg == 1:
        return MatchStake.FIRST_LEG
    if fixture.kind in CUP_KINDS:
        return {1: MatchStake.TROPHY, 2: MatchStake.PLACE_IN_FINAL}.get(
            fixture.stage_size, MatchStake.NEXT_STAGE
        )
    if fixture.kind in RELEGATION_KINDS:
        return MatchStake.DIVISION
    return MatchStake.POINTS if fixture.kind == MatchKind.LEAGUE else MatchStake.NOTHING


class PastResult(NamedTuple):
    id: int
    season: int
    in_league: bool
    home: int
    away: int
    home_goals: int
    away_goals: int
    awarded: bool
    shootout: bool

    def goals(self, club_id: int) -> tuple[int, int]:
        """The goals of this club and of its opponent."""
        if club_id == self.home:
            return self.home_goals, self.away_goals
        return self.away_goals, self.home_goals


@dataclass(frozen=True, slots=True)
class ClubBackground:
    id: int = 0
    manager: str = ""
    division_level: int = 0  # It is 0 for a club that has no division.
    form: str = ""  # This is its `league_form` before the match.
    season_matches: int = 0  # It has played this many league matches in this season before.
    before: TablePlace | None = None  # These two are None if there is no such table.
    after: TablePlace | None = None
    round_start: TablePlace | None = None  # These two are the places in the last report and in this one.
    round_end: TablePlace | None = None
    last_of_round: bool = False  # This is its last league match in the round.


@dataclass(frozen=True, slots=True)
class ScorerBackground:
    career_goals: int = 0  # These two count the goals before this match.
    season_league_goals: int = 0
    former_clubs: frozenset[int] = frozenset()


@dataclass(frozen=True, slots=True)
class MatchBackground:
    stake: MatchStake = MatchStake.POINTS
    season: int = 1
    home: ClubBackground = ClubBackground()
    away: ClubBackground = ClubBackground()
    meetings: Sequence[PastResult] = ()  # The oldest comes first.
    scorers: Mapping[int, ScorerBackground] = field(default_factory=dict)
    # The highest margin and the most goals in any other match up to the end of this round.
    record_margin: int | None = None
    record_goals: int | None = None
    # This is set if the match ends a relegation tie.
    promoted: Side | None = None
    stays_up: Side | None = None
    competition: str = ""  # This is the name of a competition that the GM has set up.

    def club(self, side: Side) -> ClubBackground:
        return self.home if side is Side.HOME else self.away


class ResultHistory:
    """All results up to the end of a round, in playing order. Charity matches are left out."""

    def __init__(self, results: Sequence[PastResult]) -> None:
        self._by_club: dict[int, list[PastResult]] = defaultdict(list)
        for result in results:
            self._by_club[result.home].append(result)
            self._by_club[result.away].append(result)
        played = [r for r in results if not r.awarded] if len(results) >= RESULTS_FOR_A_RECORD else []
        self.best_margins = nlargest(2, ((abs(r.home_goals - r.away_goals), r.id) for r in played))
        self.most_goals = nlargest(2, ((r.home_goals + r.away_goals, r.id) for r in played))

    def of_club(self, club_id: int, before_fixture: int | None = None) -> list[PastResult]:
        results = self._by_club[club_id]
        latest_first = range(len(results) - 1, -1, -1)
        return results[: next((n for n in latest_first if results[n].id == before_fixture), None)]

    def meetings(self, one: int, other: int, before_fixture: int | None = None) -> list[PastResult]:
        return [result for result in self.of_club(one, before_fixture) if other in (result.home, result.away)]


def league_form(club_id: int, results: Sequence[PastResult]) -> str:
    """The latest league results as W, D or L, the oldest first. They go back until every run has an end."""
    form = ""
    for own, other in (result.goals(club_id) for result in reversed(results) if result.in_league):
        form = ("W" if own > other else "L" if own < other else "D") + form
        if "W" in form and "L" in form:
            break
    return form


@query
def result_history(db: Session, round_id: int) -> ResultHistory:
    rows = stream(
        db,
        f"""SELECT f.id, s.number, f.kind = '{MatchKind.LEAGUE}' AS in_league, home_id, away_id, home_goals,
            away_goals, result = '{ResultSource.AWARDED}', shootout_winner IS NOT NULL
        FROM fixture f JOIN season s ON s.id = f.season_id
        WHERE result != '' AND kind != '{MatchKind.CHARITY}' AND round_id <= {round_id:d}
        ORDER BY round_id, in_league DESC, iif(in_league, matchday, 0), f.id""",
    )
    return ResultHistory(list(map(PastResult._make, rows)))


@query
def division_levels_by_club(db: Session, tables: Sequence[DivisionTable]) -> dict[int, int]:
    """An amateur side counts as one level below the lowest division."""
    levels = {line.club.id: table.level for table in tables for line in table.lines}
    return dict.fromkeys(amateur_parents(db), max(levels.values(), default=0) + 1) | levels


@query
def match_backgrounds(
    db: Session, fixtures: Sequence[FixtureView], tables: Sequence[DivisionTable], history: ResultHistory
) -> dict[int, MatchBackground]:
    """The backgrounds by fixture id. `fixtures` are all of one round, and `tables` are those after it."""
    if not fixtures:
        return {}
    places = matchday_places(db, fixtures, tables)
    managers = {line.club.id: line.manager for table in tables for line in table.lines}
    levels = division_levels_by_club(db, tables)
    last = {club.id: f.id for f in fixtures if stake_of(f) is MatchStake.POINTS for club in (f.home, f.away)}
    scorers, (promoted, stay_up) = _scorers(db, fixtures), _decided_ties(db, fixtures)

    def club(fixture: FixtureView, club_id: int) -> ClubBackground:
        earlier = history.of_club(club_id, fixture.id)
        this_season = takewhile(lambda result: result.season == fixture.season, reversed(earlier))
        day = fixture.matchday if stake_of(fixture) is MatchStake.POINTS else 0
        days = [f.matchday for f in fixtures if day and f.division_id == fixture.division_id] or [0]
        return ClubBackground(
            club_id,
            managers.get(club_id, ""),
            levels.get(club_id, 0),
            form=league_form(club_id, earlier),
            season_matches=sum(result.in_league for result in this_season),
            before=places.get((club_id, day - 1)),
            after=places.get((club_id, day)),
            round_start=places.get((club_id, min(days) - 1)),
            round_end=places.get((club_id, max(days))),
            last_of_round=last.get(club_id) == fixture.id,
        )

    return {
        f.id: MatchBackground(
            stake_of(f),
            f.season,
            club(f, f.home.id),
            club(f, f.away.id),
            history.meetings(f.home.id, f.away.id, f.id),
            scorers[f.id],
            next((value for value, holder in history.best_margins if holder != f.id), None),
            next((value for value, holder in history.most_goals if holder != f.id), None),
            promoted.get(f.id),
            stay_up.get(f.id),
            f.competition,
        )
        for f in fixtures
        if f.result
    }


def _decided_ties(db: Session, fixtures: Sequence[FixtureView]) -> tuple[dict[int, Side], dict[int, Side]]:
    """The challengers and the defenders who won a relegation tie, by the id of its last match."""
    promoted: dict[int, Side] = {}
    stay_up: dict[int, Side] = {}
    if any(stake_of(fixture) is MatchStake.DIVISION for fixture in fixtures):
        for tie in relegation_ties(db, fixtures[0].season):
            if tie.winner:
                last = tie.fixtures[-1]
                (promoted if tie.winner == tie.home else stay_up)[last.id] = last.side_of(tie.winner.id)
    return promoted, stay_up


def _scorers(db: Session, fixtures: Sequence[FixtureView]) -> dict[int, dict[int, ScorerBackground]]:
    """The background of each scorer, by fixture id and player id."""
    now = {"round": fixtures[0].round_id}
    goals = fetch(
        db,
        """SELECT a.fixture_id, a.player_id, a.goals FROM fixture f JOIN appearance a ON a.fixture_id = f.id
        WHERE f.round_id = :round AND a.goals > 0""",
        **now,
    )
    players = ", ".join(str(row.player_id) for row in goals)
    career: Counter[int] = Counter()
    season: Counter[int] = Counter()
    for player, in_all, this_season in fetch(
        db,
        f"""SELECT a.player_id, sum(a.goals),
            sum(a.goals * (f.kind = '{MatchKind.LEAGUE}' AND f.season_id = r.season_id))
        FROM appearance a JOIN fixture f ON f.id = a.fixture_id JOIN round r ON r.id = :round
        WHERE a.player_id IN ({players}) AND a.goals > 0 AND f.round_id < :round GROUP BY a.player_id
        UNION ALL SELECT id, earlier_goals, 0 FROM player WHERE id IN ({players})
        UNION ALL SELECT player_id, 0, goals FROM earlier_goals g JOIN round r ON r.id = :round
        WHERE g.season_id = r.season_id AND player_id IN ({players})""",
        **now,
    ):
        career[player] += in_all
        season[player] += this_season
    former = defaultdict(set)
    for player, club in fetch(
        db,
        f"""SELECT player_id, "before" FROM player_event
        WHERE player_id IN ({players}) AND field = 'club_id' AND "before" > 0 AND round_id < :round""",
        **now,
    ):
        former[player].add(club)
    found: dict[int, dict[int, ScorerBackground]] = defaultdict(dict)
    by_id = {fixture.id: (place, fixture) for place, fixture in enumerate(fixtures)}
    for fixture_id, player, scored in sorted(goals, key=lambda row: by_id[row.fixture_id][0]):
        found[fixture_id][player] = ScorerBackground(
            career[player], season[player], frozenset(former[player])
        )
        career[player] += scored
        season[player] += scored * (stake_of(by_id[fixture_id][1]) is MatchStake.POINTS)
    return found
