"""Founds a league, or takes over a running one. Everything is checked first, and then written at once."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from sqlmodel import Session

from engine.players import NO_ROW
from engine.rules import Rules
from model import tables as t
from model.clubs.books import Books
from model.clubs.clubs import Contact, create_club
from model.clubs.squads import SPECIAL_FACTS
from model.competitions.definitions import draw_cup
from model.competitions.editions import LEAGUE_CUP
from model.competitions.schedule import arrange_fixtures
from model.competitions.season import DivisionPlan, PlannedFixture, start_season
from model.founding.competition_table import store_competitions
from model.founding.imported_books import check_titles, player_facts, store_balances, store_titles
from model.founding.imported_cup import store_cup
from model.founding.imported_history import store_records, store_scorers
from model.founding.plan.build import build_plan
from model.founding.plan.check_cup import complete_cup
from model.founding.plan.check_season import (
    assign_divisions,
    check_results,
    choose_open_round,
    complete_fixtures,
)
from model.founding.plan.cross_results import assign_matchdays
from model.founding.plan.history import check_history
from model.founding.plan.values import LeaguePlan
from model.league.settings import start_league
from model.spreadsheets.findings import CellPlace, Findings
from model.spreadsheets.header import ImportTable
from model.spreadsheets.kinds import TableKind
from model.store.league_file import League
from resources.i18n import _, in_language


@dataclass(frozen=True, slots=True)
class LeagueSetup:
    """The GM's choices for a new league. A name, season or round that he leaves open comes from the tables."""

    name: str = ""
    rules: Rules = field(default_factory=Rules)
    language: str = "de"
    seed: int | None = None
    cup: bool = True
    season: int | None = None
    round: int | None = None
    draw_rest: bool = True  # draw the fixtures that a table of results lacks


def plan_league(tables: Sequence[ImportTable], setup: LeagueSetup) -> tuple[LeaguePlan, Findings]:
    """Plans the league that these tables describe. It can be founded if the findings hold no fault."""
    findings = Findings()
    plan = build_plan(tables, findings)
    complete_plan(plan, setup, findings)
    return plan, findings


def complete_plan(plan: LeaguePlan, setup: LeagueSetup, findings: Findings) -> None:
    """Fills in what the plan leaves open, and checks it as a whole."""
    plan.name = setup.name or plan.name
    plan.round = setup.round or plan.round
    ended = [title.season for title in plan.titles] or [entry["seasons"] or 0 for entry in plan.records]
    plan.season = setup.season or plan.season or 1 + max(ended, default=0)
    with in_language(setup.language):
        only_division = _("1st Division")
    faults_before = len(findings.faults)
    assign_divisions(plan, findings, only_division)
    check_results(plan, findings)
    # A competition that lacks a faulty row is not checked as a whole, since that would report false faults.
    if (
        TableKind.RESULTS not in plan.incomplete
        and len(findings.faults) == faults_before
        and len(plan.clubs) > 1
    ):
        assign_matchdays(plan, findings)
        complete_fixtures(plan, findings, draw_rest=setup.draw_rest)
        choose_open_round(plan, setup.rules, findings)
    if TableKind.CUP not in plan.incomplete:
        complete_cup(plan, setup.rules, findings)
    if plan.cup and _has_cup_among_competitions(plan):
        findings.fault(
            plan.cup[0].place, _("The cup is in the table of competitions too. Give only one of the two.")
        )
    check_titles(plan, plan.season, findings)
    check_history(plan, plan.season, findings)
    if not findings.faults:
        _note_squads(plan, setup.rules, findings)
        if setup.cup and not (plan.cup or cup_entrants(plan, setup) or _has_cup_among_competitions(plan)):
            findings.note(CellPlace(), _("No cup table is given, so the cup begins with the next season."))
    findings.sort()


def _note_squads(plan: LeaguePlan, rules: Rules, findings: Findings) -> None:
    if not any(club.players for club in plan.clubs.values()):
        return
    for club in plan.clubs.values():
        size = len(club.players)
        if size < rules.team_size:
            text = _("{club} has fewer than {needed} players: {n}.")
            findings.note(club.place, text.format(club=club.name, needed=rules.team_size, n=size))
        elif size > rules.squad_limit:
            text = _(
                "{club} has {n} players; a squad holds {limit}.",
                club=club.name,
                n=size,
                limit=rules.squad_limit,
            )
            findings.note(club.place, text)
        for player in club.players:
            is_special = player.facts["rows"] == NO_ROW or any(map(player.facts.get, SPECIAL_FACTS))
            if is_special and not rules.special_players:
                text = _(
                    "{name} is read as a special player, although the rules have none.",
                    name=player.facts["name"],
                )
                findings.note(player.place, text)
            if player.facts["level"] > max(rules.training_ceiling, player.facts.get("ceiling") or 0):
                text = _("Level {level} is higher than training can reach.", level=player.facts["level"])
                findings.note(player.place, text)


def _has_cup_among_competitions(plan: LeaguePlan) -> bool:
    return any(each.saved.key == LEAGUE_CUP for each in plan.competitions)


def cup_entrants(plan: LeaguePlan, setup: LeagueSetup) -> list[str]:
    """Names the clubs for a new cup draw: those marked for the cup, or all if no match has been played."""
    if _has_cup_among_competitions(plan):
        return []
    if any(club.facts.get("cup") is not None for club in plan.clubs.values()):
        entrants = [club.name for club in plan.clubs.values() if club.facts.get("cup")]
    else:
        entrants = [] if any(match.goals for match in plan.results) else list(plan.clubs)
    return entrants if setup.cup and len(entrants) > 1 else []


def create_league(path: Path, plan: LeaguePlan, setup: LeagueSetup) -> None:
    """Writes a checked plan as a league file. The file appears whole or not at all."""
    with League.creating(path) as db:
        name = plan.name or path.stem[:80]
        start_league(db, name, setup.rules, language=setup.language, seed=setup.seed, has_cup=setup.cup)
        ids = _create_clubs(db, plan)
        season = _start(db, plan, ids)
        store_competitions(db, season, plan.competitions, ids)
        if plan.cup:
            store_cup(db, season, plan, ids)
        elif entrants := cup_entrants(plan, setup):
            draw_cup(db, season, [ids[club] for club in entrants], plan.round or 1)
        with Books(db) as books:
            books.add_players(
                t.Player(club_id=ids[club.name], position=position, **player_facts(player))
                for club in plan.clubs.values()
                for position, player in enumerate(club.players, 1)
            )
            store_balances(db, books, plan, ids)
        store_titles(db, plan, ids)
        store_records(db, plan, Findings())
        store_scorers(db, plan, ids, Findings())
        arrange_fixtures(db)


def _create_clubs(db: Session, plan: LeaguePlan) -> dict[str, int]:
    ids = {}
    for club in plan.clubs.values():
        row = create_club(
            db, club.name, Contact(club.facts.get("manager") or "", club.facts.get("email") or "")
        )
        row.doctor, row.masseur = bool(club.facts.get("doctor")), bool(club.facts.get("masseur"))
        row.trainer = bool(club.facts.get("has_trainer"))
        ids[club.name] = row.id
    return ids


def _start(db: Session, plan: LeaguePlan, ids: dict[str, int]) -> t.Season:
    divisions = [
        DivisionPlan(name, level, [ids[club] for club in plan.clubs_in(name)])
        for name, level in plan.levels.items()
    ]
    fixtures = [PlannedFixture(m.number, ids[m.home], ids[m.away or ""], m.goals) for m in plan.results]
    return start_season(
        db, plan.season or 1, divisions, fixtures, cup=False, first_open_round=plan.round or 1
    )
