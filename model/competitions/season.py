"""Starting a season: its divisions, rounds, fixtures and the first draws of its cup competitions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from sqlmodel import Session, col, select

from engine.competitions.fixtures import home_and_away, round_of
from engine.match.setup import MatchKind
from model import tables as t
from model.clubs.books import insert_rows
from model.clubs.clubs import club_keys, club_names, clubs
from model.competitions.definitions import draw_cup, start_competitions
from model.errors import Refusal
from model.league.settings import current_rules, league_dice, league_row
from model.names import fold
from model.store.validation import checked_name, checked_number
from model.tables.states import ResultSource
from resources.i18n import _


@dataclass(frozen=True, slots=True)
class DivisionPlan:
    name: str
    level: int
    club_ids: Sequence[int]


@dataclass(frozen=True, slots=True)
class PlannedFixture:
    """A league fixture that is given instead of drawn, with its result if it was played outside this file."""

    matchday: int
    home_id: int
    away_id: int
    goals: tuple[int, int] | None = None


def start_season(
    db: Session,
    number: int,
    divisions: Sequence[DivisionPlan],
    fixtures: Sequence[PlannedFixture] | None = None,
    *,
    cup: bool = True,
    first_open_round: int = 1,
) -> t.Season:
    """Create a season with its divisions, rounds and fixtures.

    Rounds before `first_open_round` count as closed outside this file. Fixtures are drawn for each division that
    `fixtures` does not mention. The cup starts in the first open round.
    """
    _check_divisions(divisions)
    for ended in db.exec(select(t.Season).where(col(t.Season.rule_set_id).is_(None))):
        ended.rule_set_id = league_row(db).rule_set_id
    season = t.Season(number=checked_number(number, _("The season"), 1, 9999))
    db.add(season)
    db.flush()
    division_of = _enter_clubs(db, season, divisions)
    planned = list(fixtures or ())
    given = {division_of[fixture.home_id] for fixture in planned}
    for plan in divisions:
        if division_of[plan.club_ids[0]] not in given:
            planned += drawn_fixtures(db, number, plan.club_ids)
    _add_fixtures(db, season, planned, division_of, first_open_round)
    if cup:
        draw_cup(db, season, list(division_of), first_open_round)
    start_competitions(db, season, first_open_round)
    return season


def _check_divisions(divisions: Sequence[DivisionPlan]) -> None:
    faults = [
        _("{division} needs at least two clubs.", division=plan.name)
        for plan in divisions
        if len(plan.club_ids) < 2
    ]
    if not divisions:
        faults.append(_("A league needs at least one division."))
    if len({fold(plan.name) for plan in divisions}) < len(divisions):
        faults.append(_("Two divisions have the same name."))
    if any(n > 1 for n in Counter(club for plan in divisions for club in plan.club_ids).values()):
        faults.append(_("A club can play in one division only."))
    if faults:
        raise Refusal(*faults)


def _enter_clubs(db: Session, season: t.Season, divisions: Sequence[DivisionPlan]) -> dict[int, int]:
    """Create the divisions and enter the clubs in them. Returns each club's division id."""
    known = {club.id: club for club in clubs(db, include_former=True)}
    division_of: dict[int, int] = {}
    for position, plan in enumerate(sorted(divisions, key=lambda plan: plan.level)):
        name = checked_name(plan.name, _("The division's name"))
        division = t.Division(season_id=season.id, name=name, level=plan.level, position=position)
        db.add(division)
        db.flush()
        division_of |= dict.fromkeys(plan.club_ids, division.id)
    entries = (
        {"season_id": season.id, "club_id": club, "division_id": division}
        | {"name": known[club].name, "manager": known[club].manager.name}
        for club, division in division_of.items()
    )
    insert_rows(db, t.Entry, entries)
    return division_of


def drawn_fixtures(db: Session, season: int, club_ids: Sequence[int]) -> list[PlannedFixture]:
    drawn = league_dice(db, season, "fixtures").shuffled("place", club_ids, club_keys(db).__getitem__)
    return [PlannedFixture(day, *pair) for day, pairs in enumerate(home_and_away(drawn), 1) for pair in pairs]


def _add_fixtures(
    db: Session, season: t.Season, planned: list[PlannedFixture], division_of: dict[int, int], first_open: int
) -> None:
    per_round = current_rules(db).matchdays_per_round
    last = round_of(max(fixture.matchday for fixture in planned), per_round)
    rounds = [
        t.Round(season_id=season.id, number=number, closed=number < first_open, imported=number < first_open)
        for number in range(1, last + 1)
    ]
    db.add_all(rounds)
    db.flush()
    names = club_names(db)
    rows = []
    for fixture in sorted(planned, key=lambda fixture: fixture.matchday):
        home, away = names[fixture.home_id], names[fixture.away_id]
        # A match that is left over from a closed round is played in the first open round.
        number = max(round_of(fixture.matchday, per_round), 0 if fixture.goals else min(first_open, last))
        row: dict[str, object] = {
            "season_id": season.id,
            "round_id": rounds[number - 1].id,
            "kind": MatchKind.LEAGUE,
            "matchday": fixture.matchday,
            "division_id": division_of[fixture.home_id],
            "home_id": fixture.home_id,
            "away_id": fixture.away_id,
        }
        if fixture.goals:
            row |= {
                "result": ResultSource.IMPORTED,
                "home_goals": fixture.goals[0],
                "away_goals": fixture.goals[1],
            }
            row |= {"home_name": home, "away_name": away}
        elif rounds[number - 1].closed:
            raise Refusal(
                _("{home} – {away} has no result, but every round is closed.", home=home, away=away)
            )
        rows.append(row)
    insert_rows(db, t.Fixture, rows)
