from dataclasses import replace

import pytest

from engine.competitions.format import CompetitionFormat, Entrants, StageFormat, StageKind
from model.clubs.clubs import club_names
from model.competitions.bracket import season_brackets
from model.competitions.definitions import defined_competitions, save_competition
from model.founding.export_tables import EXPORTS, export_sheets
from model.founding.found import LeagueSetup, create_league, plan_league
from model.founding.import_tables import preview_import
from model.league.calendar import open_round
from model.league.settings import current_rules
from model.spreadsheets.open import tables_in
from model.spreadsheets.write import save_sheets
from model.store.league_file import League
from tests.model.competitions.test_knockouts import award_round

MASTERS = CompetitionFormat(
    "Masters",
    Entrants(clubs=(1, 2, 3, 4, 5, 6)),
    (StageFormat(StageKind.GROUPS, groups=2),),
    gap=1,
    third_place=True,
)


def first_name_wins(fixture):
    return (1, 0) if fixture.home.name < fixture.away.name else (0, 1)


@pytest.fixture
def running(make_league):
    league = make_league(6, cup_legs=2, cup_amateurs=True)
    save_competition(league, MASTERS)
    for _round in range(4):
        award_round(league, first_name_wins)
    return league


def exported(league, folder, change=lambda row: row):
    sheets = [
        replace(sheet, rows=list(map(change, sheet.rows))) if sheet.title == "competitions" else sheet
        for sheet in export_sheets(league, EXPORTS)
    ]
    save_sheets(folder / "out.xlsx", sheets)
    return tables_in(folder / "out.xlsx")


def matches(league):
    return sorted(
        (f.round, f.occasion, f.pairing, f.neutral, f.ending, f.result.text if f.result else "")
        for bracket in season_brackets(league)
        for f in bracket.fixtures
    )


def test_groups_legs_and_amateurs_come_through_an_export_and_are_played_on(running, tmp_path):
    tables, setup = exported(running, tmp_path), LeagueSetup(rules=current_rules(running), language="en")
    outcome = preview_import(running, tables)
    assert (outcome.changes, outcome.findings.faults) == ([], [])
    plan, findings = plan_league(tables, setup)
    assert findings.faults == []
    create_league(tmp_path / "copy.league", plan, setup)
    with League.open(tmp_path / "copy.league") as copy:
        assert matches(copy) == matches(running)
        (masters,) = defined_competitions(copy).values()
        listed = {club_names(copy)[club] for club in masters.entrants.clubs}
        assert listed == {club_names(running)[club] for club in MASTERS.entrants.clubs}
        while open_round(copy):
            award_round(copy, first_name_wins)
        assert all(bracket.winner for bracket in season_brackets(copy))


def test_a_damaged_row_is_a_fault_that_names_its_place(running, tmp_path):
    for column, value, reason in (
        (11, "{}", "exactly as an export"),
        (7, "Nobody", "no club"),
        (3, 9, "does not fit"),
    ):

        def damage(row, column=column, value=value):
            return [value if place == column and cell else cell for place, cell in enumerate(row)]

        faults = plan_league(exported(running, tmp_path, damage), LeagueSetup())[1].faults
        assert any(reason in str(fault) and "competitions" in str(fault) for fault in faults)


@pytest.mark.parametrize("seed", [1, 2])
def test_closing_rounds_and_the_lot_of_a_group_come_through_an_export(make_league, tmp_path, seed):
    league = make_league(4, matchdays_per_round=6)
    everyone = Entrants(everyone=True)
    key = save_competition(league, CompetitionFormat("Heats", everyone, MASTERS.stages, places=2, gap=1))
    save_competition(league, CompetitionFormat("Shield", Entrants(qualifier=key)))
    save_competition(league, replace(MASTERS, entrants=everyone, stages=(StageFormat(StageKind.GROUPS),)))
    while open_round(league):
        award_round(league, lambda fixture: (0, 0) if fixture.group else first_name_wins(fixture))
    setup = LeagueSetup(rules=current_rules(league), language="en", seed=seed)
    create_league(tmp_path / "copy.league", plan_league(exported(league, tmp_path), setup)[0], setup)
    with League.open(tmp_path / "copy.league") as copy:
        assert open_round(copy) is None
        assert [each[1:] for each in sorted(matches(copy), key=lambda each: each[1:])] == sorted(
            each[1:] for each in matches(league)
        )
