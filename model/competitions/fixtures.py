"""Reads fixtures and their results as plain values, and stores a result."""

from collections.abc import Iterable
from dataclasses import dataclass

from sqlalchemy import ColumnElement, func
from sqlmodel import Session, col, select

from engine.match.setup import MatchKind, Side
from model import tables as t
from model.clubs.clubs import club_names
from model.league.calendar import season_row
from model.orders.slots import slot_of
from model.store.league_file import query
from model.store.validation import existing
from model.tables.states import Competition, ResultSource
from resources.i18n import _

CUP_KINDS = (MatchKind.CUP, MatchKind.CUP_REPLAY)
RELEGATION_KINDS = (MatchKind.RELEGATION, MatchKind.RELEGATION_DECIDER)
_KIND_ORDER = {kind: place for place, kind in enumerate(MatchKind)}


@dataclass(frozen=True, slots=True)
class ClubRef:
    id: int
    name: str  # In a match with a result, this is the name that the club had on that day.


@dataclass(frozen=True, slots=True)
class Result:
    source: ResultSource
    home_goals: int
    away_goals: int
    extra_time: bool = False
    penalties: tuple[int, int] | None = None
    shootout_winner: Side | None = None
    note: str = ""

    @property
    def winner(self) -> Side | None:
        if self.home_goals == self.away_goals:
            return self.shootout_winner
        return Side.HOME if self.home_goals > self.away_goals else Side.AWAY

    @property
    def text(self) -> str:
        """The score as text, such as `2:1` or `2:2 aet, 4:3 pens`."""
        text = f"{self.home_goals}:{self.away_goals}"
        if self.extra_time:
            text = _("{score} aet", score=text)
        if self.penalties:
            text = _(
                "{score}, {home}:{away} pens", score=text, home=self.penalties[0], away=self.penalties[1]
            )
        return text


@dataclass(frozen=True, slots=True)
class FixtureView:
    id: int
    season: int
    round_id: int
    round: int
    round_closed: bool
    kind: MatchKind
    matchday: int  # This is the league matchday, the cup stage or the relegation leg.
    division_id: int | None
    division: str
    tie_id: int | None
    stage_size: int  # In the cup, this counts the ties of the stage, byes included. The final has 1.
    home: ClubRef
    away: ClubRef
    neutral: bool
    on_desk: bool
    result: Result | None

    def club(self, side: Side) -> ClubRef:
        return self.home if side is Side.HOME else self.away

    def side_of(self, club_id: int) -> Side:
        return Side.HOME if club_id == self.home.id else Side.AWAY

    @property
    def slot(self) -> str:
        return slot_of(self.kind, self.matchday)

    @property
    def pairing(self) -> str:
        return f"{self.home.name} – {self.away.name}"

    @property
    def occasion(self) -> str:
        """The match's place in its competition, such as `Matchday 3` or `Cup, Semi-finals`."""
        if self.kind == MatchKind.LEAGUE:
            return _("Matchday {n}", n=self.matchday)
        if self.kind in CUP_KINDS:
            stage = stage_name(self.matchday, self.stage_size)
            replay = self.kind == MatchKind.CUP_REPLAY
            return _("Cup, {stage}, replay", stage=stage) if replay else _("Cup, {stage}", stage=stage)
        if self.kind in RELEGATION_KINDS:
            decider = self.kind == MatchKind.RELEGATION_DECIDER
            return _("Relegation, decider") if decider else _("Relegation, match {n}", n=self.matchday)
        return _("Charity match")


def stage_name(stage: int, ties: int) -> str:
    names = {1: _("cup|Final"), 2: _("Semi-finals"), 4: _("Quarter-finals"), 8: _("Last sixteen")}
    return names.get(ties) or _("Stage {n}", n=stage)


def playing_order(fixture: t.Fixture) -> tuple[int, int, int, int, int]:
    """Return a sort key. Within a round, league matches come first, then cup, relegation and charity matches."""
    return (
        fixture.round_id,
        _KIND_ORDER[MatchKind(fixture.kind)],
        fixture.matchday,
        fixture.division_id or 0,
        fixture.id,
    )


def involving(club_id: int) -> ColumnElement[bool]:
    return (col(t.Fixture.home_id) == club_id) | (col(t.Fixture.away_id) == club_id)


def result_of(row: t.Fixture) -> Result | None:
    if row.home_goals is None or row.away_goals is None:
        return None
    shootout = row.home_penalties is not None
    penalties = (row.home_penalties or 0, row.away_penalties or 0) if shootout else None
    winner = Side(row.shootout_winner) if row.shootout_winner else None
    return Result(
        ResultSource(row.result), row.home_goals, row.away_goals, row.extra_time, penalties, winner, row.note
    )


def set_result(db: Session, row: t.Fixture, result: Result | None) -> None:
    """Write, replace or clear the result that counts. A first result also stores the clubs' current names."""
    if result is None:
        row.home_name = row.away_name = ""
    elif not row.result:
        row.home_name, row.away_name = (db.get_one(t.Club, club).name for club in (row.home_id, row.away_id))
    row.home_goals, row.away_goals = (result.home_goals, result.away_goals) if result else (None, None)
    row.home_penalties, row.away_penalties = result.penalties if result and result.penalties else (None, None)
    row.result, row.note, row.extra_time = (
        (result.source, result.note, result.extra_time) if result else (ResultSource.NONE, "", False)
    )
    row.shootout_winner = result.shootout_winner if result else None


def winner_of(row: t.Fixture) -> int | None:
    result = result_of(row)
    if result is None or result.winner is None:
        return None
    return row.home_id if result.winner is Side.HOME else row.away_id


def fixtures_where(db: Session, *conditions: ColumnElement[bool] | bool) -> list[FixtureView]:
    """Return the fixtures that meet these conditions on `t.Fixture`, in playing order."""
    rows = db.exec(
        select(t.Fixture, t.Round, t.Season.number, t.Division.name)
        .select_from(t.Fixture)
        .join(t.Round, col(t.Round.id) == t.Fixture.round_id)
        .join(t.Season, col(t.Season.id) == t.Fixture.season_id)
        .outerjoin(t.Division, col(t.Division.id) == t.Fixture.division_id)
        .where(*conditions)
    ).all()
    names = club_names(db) if any(not row[0].result for row in rows) else {}
    sizes = _stage_sizes(db, {row[0].season_id for row in rows if row[0].kind in CUP_KINDS})
    return [
        FixtureView(
            id=row.id,
            season=season,
            round_id=round_.id,
            round=round_.number,
            round_closed=round_.closed,
            kind=MatchKind(row.kind),
            matchday=row.matchday,
            division_id=row.division_id,
            division=division or "",
            tie_id=row.tie_id,
            stage_size=sizes.get((row.season_id, row.matchday), 0) if row.kind in CUP_KINDS else 0,
            home=ClubRef(row.home_id, row.home_name or names[row.home_id]),
            away=ClubRef(row.away_id, row.away_name or names[row.away_id]),
            neutral=row.neutral,
            on_desk=row.on_desk,
            result=result_of(row),
        )
        for row, round_, season, division in sorted(rows, key=lambda found: playing_order(found[0]))
    ]


def _stage_sizes(db: Session, season_ids: set[int]) -> dict[tuple[int, int], int]:
    if not season_ids:
        return {}
    ties = select(t.Tie.season_id, t.Tie.stage, func.count()).where(
        col(t.Tie.season_id).in_(season_ids), t.Tie.competition == Competition.CUP
    )
    return {
        (season, stage): n
        for season, stage, n in db.exec(ties.group_by(col(t.Tie.season_id), col(t.Tie.stage)))
    }


@query
def fixture_view(db: Session, fixture_id: int) -> FixtureView:
    return fixtures_where(db, t.Fixture.id == existing(db, t.Fixture, fixture_id).id)[0]


@query
def fixture_views(db: Session, fixture_ids: Iterable[int]) -> list[FixtureView]:
    return fixtures_where(db, col(t.Fixture.id).in_(fixture_ids))


@query
def round_fixtures(db: Session, round_id: int, club_id: int | None = None) -> list[FixtureView]:
    return fixtures_where(db, t.Fixture.round_id == round_id, True if club_id is None else involving(club_id))


@query
def season_fixtures(db: Session, season: int | None = None, club_id: int | None = None) -> list[FixtureView]:
    of_season = t.Fixture.season_id == season_row(db, season).id
    return fixtures_where(db, of_season, True if club_id is None else involving(club_id))


def match_key(fixture: FixtureView, keys: dict[int, str]) -> str:
    """Return a key for a match that stays the same after undo, a repeated draw or the renaming of a club.

    The match's seed is made from it.
    """
    home, away = keys[fixture.home.id], keys[fixture.away.id]
    return f"{fixture.season}|{MatchKind(fixture.kind)}|{fixture.matchday}|{home}|{away}"
