"""Reads one player's whole history."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlmodel import Session

from engine.players import Player
from model import tables as t
from model.clubs.causes import Cause
from model.clubs.squads import as_player
from model.competitions.fixtures import ClubRef, FixtureView, fixture_views
from model.errors import Refusal
from model.history.past_names import names_by_season
from model.history.player_events import HistoryEvent, history_events
from model.league.calendar import current_round
from model.store.league_file import query
from model.store.raw_sql import fetch
from model.store.validation import existing
from model.tables.states import PlayerStatus
from resources.i18n import N_, _

STATUSES = {
    PlayerStatus.LISTED: N_("In the GM's auction"),
    PlayerStatus.RETIRED: N_("player|Retired"),
    PlayerStatus.SOLD: N_("player|Gone"),
}


class MatchFigures(NamedTuple):
    matches: int = 0
    goals: int = 0
    misses: int = 0
    yellow: int = 0
    red: int = 0


def total(figures: Sequence[MatchFigures]) -> MatchFigures:
    return MatchFigures(*map(sum, zip(*figures, strict=True)))


@dataclass(frozen=True, slots=True)
class MatchLine:
    fixture: FixtureView
    club: ClubRef  # Both clubs have their names of that day.
    opponent: ClubRef
    row: str
    level: int  # This is his effective level, which only his club may know.
    figures: MatchFigures


@dataclass(frozen=True, slots=True)
class SeasonLine:
    season: int
    clubs: tuple[ClubRef, ...]  # The clubs are in the order in which he played for them.
    age: int
    first_level: int
    last_level: int  # This is his level before he aged at the season's end.
    figures: MatchFigures


class LevelPoint(NamedTuple):
    time: float  # The time is in seasons: 3.0 is the start of season 3, and 3.5 is its middle.
    season: int
    round: int
    level: int


@dataclass(frozen=True, slots=True)
class PlayerHistory:
    """A player's career. Each of its lists starts with the oldest entry."""

    player: Player
    status: PlayerStatus
    club: ClubRef | None  # This is his current club.
    discipline: int
    earlier: MatchFigures  # These figures are from before the league came into this file.
    earlier_seasons: MatchFigures  # This is `earlier` without the goals that stand in a season's line.
    career: MatchFigures  # These figures include `earlier`.
    # There is a point for each change, and a last one for today or for the day he left.
    levels: tuple[LevelPoint, ...]
    seasons: tuple[SeasonLine, ...]
    matches: tuple[MatchLine, ...]
    events: tuple[HistoryEvent, ...]


@query
def player_history(db: Session, player_id: int) -> PlayerHistory:
    row = existing(db, t.Player, player_id)
    if row.status == PlayerStatus.UNBORN:
        raise Refusal(_("{name} is not in the league: what brought him in was taken back.", name=row.name))
    events = fetch(
        db,
        """SELECT e.*, s.number AS season, r.number AS round, r.closed_on
        FROM player_event e JOIN round r ON r.id = e.round_id JOIN season s ON s.id = r.season_id
        WHERE e.player_id = :player ORDER BY e.id""",
        player=player_id,
    )
    now = current_round(db)
    moves = [event for event in events if event.field in ("status", "club_id")]
    gone = moves and row.status in (PlayerStatus.RETIRED, PlayerStatus.SOLD)
    end = (moves[-1].season, moves[-1].round) if gone else (now.season, now.number)
    span = range(events[0].season if events else now.season, end[0] + 1)
    names = names_by_season(db, [*span, *(event.season for event in events)])
    matches = _matches(db, player_id)
    earlier = MatchFigures(row.earlier_matches, row.earlier_goals, 0, row.earlier_yellow, row.earlier_red)
    sql = "SELECT s.number, goals FROM earlier_goals JOIN season s ON s.id = season_id WHERE player_id = :player"
    taken_over: dict[int, int] = dict(fetch(db, sql, player=player_id))
    return PlayerHistory(
        player=as_player(row),
        status=PlayerStatus(row.status),
        club=ClubRef(row.club_id, db.get_one(t.Club, row.club_id).name) if row.club_id else None,
        discipline=row.discipline,
        earlier=earlier,
        earlier_seasons=earlier._replace(goals=max(0, earlier.goals - sum(taken_over.values()))),
        career=total([earlier, *(line.figures for line in matches)]),
        levels=_levels(db, events, end, row.level),
        seasons=_seasons(row, span, events, matches, names, taken_over),
        matches=matches,
        events=tuple(
            history_events(db, player_id, events, names, {m.fixture.id: m.fixture for m in matches})
        ),
    )


def _matches(db: Session, player_id: int) -> tuple[MatchLine, ...]:
    found = fetch(db, "SELECT * FROM appearance WHERE player_id = :player", player=player_id)
    by_fixture = {each.fixture_id: each for each in found}
    lines = []
    for fixture in fixture_views(db, list(by_fixture)):
        a = by_fixture[fixture.id]
        side = fixture.side_of(a.club_id)
        figures = MatchFigures(1, a.goals, a.misses, a.yellow, a.red)
        lines.append(
            MatchLine(fixture, fixture.club(side), fixture.club(side.other), a.row, a.level, figures)
        )
    return tuple(lines)


def _levels(db: Session, events: Sequence[Any], end: tuple[int, int], today: int) -> tuple[LevelPoint, ...]:
    sql = "SELECT s.number, max(r.number) FROM round r JOIN season s ON s.id = r.season_id GROUP BY s.id"
    rounds = dict(fetch(db, sql))

    def point(season: int, number: int, level: int, *, at_its_end: bool) -> LevelPoint:
        return LevelPoint(season + (number - (not at_its_end)) / rounds[season], season, number, level)

    points = [
        point(e.season, e.round, e.after, at_its_end=e.closing or e.cause == Cause.AGEING)
        for e in events
        if e.field == "level"
    ]
    points.append(point(*end, today, at_its_end=True))
    # A correction after a season's last closing is dated to the start of that round, but time must not run
    # backwards.
    for n in range(1, len(points)):
        points[n] = points[n]._replace(time=max(points[n].time, points[n - 1].time))
    return tuple(points)


def _seasons(
    row: t.Player,
    span: range,
    events: Sequence[Any],
    matches: Sequence[MatchLine],
    names: Mapping[int, Mapping[int, str]],
    taken_over: Mapping[int, int],
) -> tuple[SeasonLine, ...]:
    during, played = defaultdict(list), defaultdict(list)
    for event in events:
        during[event.season].append(event)
    for season, goals in taken_over.items():
        played[season].append(MatchFigures(goals=goals))
    for match in matches:
        played[match.fixture.season].append(match.figures)
    state: dict[str, Any] = {
        "age": next((e.before for e in events if e.field == "age"), row.age),
        "level": next((e.after for e in events if e.field == "level"), row.level),
        "club_id": events[0].club_id if events else row.club_id,
    }
    lines = []
    for season in span:
        first_level, clubs, before_ageing = state["level"], [state["club_id"]], None
        for event in during[season]:
            if event.cause == Cause.AGEING and before_ageing is None:
                before_ageing = dict(state)
            if event.field in state:
                state[event.field] = event.after
            if event.field == "club_id":
                clubs.append(event.after)
        last = before_ageing or state
        refs = tuple(ClubRef(club, names[season][club]) for club in clubs if club)
        lines.append(SeasonLine(season, refs, last["age"], first_level, last["level"], total(played[season])))
    return tuple(lines)
