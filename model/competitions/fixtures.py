"""Reads fixtures and their results as plain values, and stores a result."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, func
from sqlmodel import Session, col, select

from engine.competitions.format import CompetitionFormat, CountsFor
from engine.match.setup import Ending, FirstLeg, MatchKind, Side, leader
from model import tables as t
from model.clubs.clubs import club_names
from model.competitions.editions import LEAGUE_CUP, formats_of
from model.league.calendar import season_row
from model.orders.slots import slot_of
from model.store.league_file import query
from model.store.raw_sql import plain_rows
from model.store.read_cache import once_per_read
from model.store.validation import existing
from model.tables.states import ResultSource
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


def side_going_through(result: Result | None, ending: Ending, first_leg: FirstLeg | None) -> Side | None:
    """Return the side that wins its tie with this result. A group match or a first leg decides no tie."""
    if result is None or ending == Ending.DRAW:
        return None
    return leader(result.home_goals, result.away_goals, first_leg) or result.shootout_winner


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
    # This counts the ties of a knock-out stage, byes included. The final has 1. It is 0 in a group, in the match
    # for third place, and in a competition that has no final.
    stage_size: int
    home: ClubRef
    away: ClubRef
    neutral: bool
    on_desk: bool
    result: Result | None
    competition_key: str = ""  # This is the key of its cup competition, or empty for any other match.
    competition: str = ""  # This is that competition's name. It is empty for the league's cup.
    group: int = 0  # Groups are counted from 1.
    leg: int = 0  # This is 1 or 2 in a tie of two legs, and the matchday in a group.
    third_place: bool = False
    ending: Ending = Ending.USUAL
    first_leg: FirstLeg | None = None  # A second leg has this once the first has a result.
    counts: CountsFor = field(default_factory=CountsFor)

    def club(self, side: Side) -> ClubRef:
        return self.home if side is Side.HOME else self.away

    def side_of(self, club_id: int) -> Side:
        return Side.HOME if club_id == self.home.id else Side.AWAY

    @property
    def slot(self) -> str:
        return slot_of(self.kind, self.matchday, self.competition)

    @property
    def competition_name(self) -> str:
        """The name of its cup competition in the current language, or "" for any other match."""
        return self.competition or (_("Cup") if self.kind in CUP_KINDS else "")

    @property
    def stage(self) -> str:
        """The stage of a cup match, such as `Group B` or `Semi-finals`."""
        if self.group:
            return group_name(self.group)
        return _("Match for third place") if self.third_place else stage_name(self.matchday, self.stage_size)

    @property
    def goes_through(self) -> Side | None:
        """The side that has won a knock-out tie with this match, on aggregate if it is a second leg."""
        return (
            side_going_through(self.result, self.ending, self.first_leg) if self.kind in CUP_KINDS else None
        )

    @property
    def aggregate(self) -> tuple[int, int] | None:
        """The goals of both legs for the sides of a second leg that has a result."""
        if self.first_leg is None or self.result is None:
            return None
        return self.first_leg.home + self.result.home_goals, self.first_leg.away + self.result.away_goals

    @property
    def pairing(self) -> str:
        return f"{self.home.name} – {self.away.name}"

    @property
    def occasion(self) -> str:
        """The match's place in its competition, such as `Matchday 3` or `Cup, Semi-finals`."""
        if self.kind == MatchKind.LEAGUE:
            return _("Matchday {n}", n=self.matchday)
        if self.kind in CUP_KINDS:
            return ", ".join(filter(None, (self.competition_name, self.stage, self._part_of_stage())))
        if self.kind in RELEGATION_KINDS:
            decider = self.kind == MatchKind.RELEGATION_DECIDER
            return _("Relegation, decider") if decider else _("Relegation, match {n}", n=self.matchday)
        return _("Charity match")

    def _part_of_stage(self) -> str:
        if self.group:
            return _("group|match {n}", n=self.leg)
        if self.leg:
            return _("first leg") if self.leg == 1 else _("second leg")
        return _("cup|replay") if self.kind == MatchKind.CUP_REPLAY else ""


def group_name(number: int) -> str:
    return _("Group {name}", name=chr(ord("A") + number - 1) if number <= 26 else number)


def stage_name(stage: int, ties: int) -> str:
    names = {1: _("cup|Final"), 2: _("Semi-finals"), 4: _("Quarter-finals"), 8: _("Last sixteen")}
    return names.get(ties) or _("Stage {n}", n=stage)


def playing_order(fixture: t.Fixture) -> tuple[int, int, str, int, int, int, int]:
    """Return a sort key. A round has league matches, the cup, other competitions by name, relegation and charity."""
    return (
        fixture.round_id,
        _KIND_ORDER[MatchKind.CUP if fixture.kind in CUP_KINDS else MatchKind(fixture.kind)],
        fixture.competition,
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


@cache
def _with_round_and_division() -> Any:
    labels = {
        "season": t.Season.number,
        "round": t.Round.number,
        "round_closed": t.Round.closed,
        "division": t.Division.name,
    }
    return (
        select(t.Fixture)
        .add_columns(*(col(column).label(name) for name, column in labels.items()))
        .select_from(t.Fixture)
        .join(t.Round, col(t.Round.id) == t.Fixture.round_id)
        .join(t.Season, col(t.Season.id) == t.Fixture.season_id)
        .outerjoin(t.Division, col(t.Division.id) == t.Fixture.division_id)
    )


def fixtures_where(db: Session, *conditions: ColumnElement[bool] | bool) -> list[FixtureView]:
    """Return the fixtures that meet these conditions on `t.Fixture`, in playing order."""
    rows = plain_rows(db, _with_round_and_division().where(*conditions))
    names = club_names(db) if any(not row.result for row in rows) else {}
    in_cup = _cup_fields(db, [row for row in rows if row.kind in CUP_KINDS])
    return [
        FixtureView(
            id=row.id,
            season=row.season,
            round_id=row.round_id,
            round=row.round,
            round_closed=row.round_closed,
            kind=MatchKind(row.kind),
            matchday=row.matchday,
            division_id=row.division_id,
            division=row.division or "",
            tie_id=row.tie_id,
            home=ClubRef(row.home_id, row.home_name or names[row.home_id]),
            away=ClubRef(row.away_id, row.away_name or names[row.away_id]),
            neutral=row.neutral,
            on_desk=row.on_desk,
            result=result_of(row),
            **in_cup.get(row.id, {"stage_size": 0}),
        )
        for row in sorted(rows, key=playing_order)
    ]


def first_leg_of(row: t.Fixture | None, format_: CompetitionFormat) -> FirstLeg | None:
    """Return what this first leg means for the second, in which the sides have changed places."""
    if row is None or row.home_goals is None or row.away_goals is None:
        return None
    return FirstLeg(row.away_goals, row.home_goals, format_.away_goals)


def _cup_fields(db: Session, rows: list[t.Fixture]) -> dict[int, dict[str, Any]]:
    """Return the fields of `FixtureView` that only a cup match has, by fixture id."""
    if not rows:
        return {}
    seasons, usual = {row.season_id for row in rows}, CompetitionFormat()
    formats = formats_of(db, seasons)
    columns = select(t.Tie.id, t.Tie.competition, t.Tie.group_number, t.Tie.third_place)
    ties = {
        tie: rest for tie, *rest in db.exec(columns.where(col(t.Tie.id).in_({row.tie_id for row in rows})))
    }
    stage = (col(t.Tie.season_id), col(t.Tie.competition), col(t.Tie.stage))
    counted = (
        select(*stage, func.count()).where(stage[0].in_(seasons), ~col(t.Tie.third_place)).group_by(*stage)
    )
    sizes = {(season, key, number): n for season, key, number, n in db.exec(counted)}
    second = {row.tie_id for row in rows if row.leg == 2 and row.ending == Ending.SHOOTOUT}
    first = select(t.Fixture).where(col(t.Fixture.tie_id).in_(second), t.Fixture.leg == 1)
    first_legs = {row.tie_id: row for row in db.exec(first)} if second else {}
    fields = {}
    for row in rows:
        key, group, third_place = ties[row.tie_id or 0]
        format_ = formats.get((row.season_id, str(key)), usual)
        leads_to_final = not group and not third_place and format_.places == 1
        fields[row.id] = {
            "stage_size": sizes[row.season_id, str(key), row.matchday] if leads_to_final else 0,
            "competition_key": key,
            "competition": row.competition,
            "group": group,
            "leg": row.leg,
            "third_place": third_place,
            "ending": Ending(row.ending),
            "first_leg": first_leg_of(first_legs.get(row.tie_id), format_) if row.leg == 2 else None,
            "counts": format_.counts,
        }
    return fields


@query
def fixture_view(db: Session, fixture_id: int) -> FixtureView:
    return fixtures_where(db, t.Fixture.id == existing(db, t.Fixture, fixture_id).id)[0]


@query
def fixture_views(db: Session, fixture_ids: Iterable[int]) -> list[FixtureView]:
    return fixtures_where(db, col(t.Fixture.id).in_(fixture_ids))


@query
def round_fixtures(db: Session, round_id: int, club_id: int | None = None) -> list[FixtureView]:
    return list(_round_fixtures(db, round_id, club_id))


@once_per_read
def _round_fixtures(db: Session, round_id: int, club_id: int | None) -> Sequence[FixtureView]:
    return fixtures_where(db, t.Fixture.round_id == round_id, True if club_id is None else involving(club_id))


def club_fixtures(db: Session, round_id: int, club_id: int) -> Sequence[FixtureView]:
    """Return a club's fixtures in a round. Once a read asks for a second club, those of all clubs are fetched."""
    asked = _clubs_asked_for(db, round_id)
    asked.add(club_id)
    if len(asked) == 1:
        return _round_fixtures(db, round_id, club_id)
    return _fixtures_by_club(db, round_id).get(club_id, ())


@once_per_read
def _clubs_asked_for(db: Session, round_id: int) -> set[int]:
    return set()


@once_per_read
def _fixtures_by_club(db: Session, round_id: int) -> Mapping[int, Sequence[FixtureView]]:
    found: dict[int, list[FixtureView]] = {}
    for fixture in round_fixtures(db, round_id):
        for side in Side:
            found.setdefault(fixture.club(side).id, []).append(fixture)
    return found


@query
def season_fixtures(db: Session, season: int | None = None, club_id: int | None = None) -> list[FixtureView]:
    of_season = t.Fixture.season_id == season_row(db, season).id
    return fixtures_where(db, of_season, True if club_id is None else involving(club_id))


def match_key(fixture: FixtureView, keys: dict[int, str]) -> str:
    """Return a key for a match that stays the same after undo, a repeated draw or the renaming of a club.

    The match's seed is made from it.
    """
    home, away = keys[fixture.home.id], keys[fixture.away.id]
    key = f"{fixture.season}|{MatchKind(fixture.kind)}|{fixture.matchday}|{home}|{away}"
    if fixture.leg or fixture.competition_key not in ("", LEAGUE_CUP):
        return f"{fixture.competition_key}|{fixture.leg}|{key}"
    return key
