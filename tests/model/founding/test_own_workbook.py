"""A workbook with more in it than the program asks for: the cup, side lists, and a roll of honour."""

import pytest
from openpyxl import Workbook

from model.founding.found import LeagueSetup, plan_league
from model.history.honours import honours
from model.spreadsheets.kinds import TableKind
from model.spreadsheets.open import tables_in
from tests.model.founding.tables import RESULTS, SQUADS, exported, findings, found

CLUBS = "Verein;Manager\nWerra Aue;Ida\nElm;Udo"
SQUAD = "Name;Reihe;Alter;Stufe\nJan Berg;V;I;5"
MATCH = "Runde;Heim;Gast;Ergebnis\n1;Werra Aue;Elm;3:1"


def workbook(folder, sheets):
    book = Workbook()
    for title, text in sheets.items():
        sheet = book.create_sheet(title)
        for line in text.splitlines():
            sheet.append(line.split(";"))
    book.save(folder / "b.xlsx")
    return folder / "b.xlsx"


def planned(folder, sheets):
    return plan_league(tables_in(workbook(folder, sheets)), LeagueSetup())


@pytest.mark.parametrize(
    ("title", "text"),
    [
        ("Tabelle", "Platz;Verein;Sp;Tore;Punkte\n1;Elm;2;5:4;3"),
        ("Transferliste", SQUAD),
        ("Sperren", "Spieler;Verein;Spiele\nJan Berg;Elm;2"),
        ("Zuschauer", "Verein;Schnitt\nElm;900\nAlle;900"),
        ("Freundschaftsspiele", MATCH),
        ("Ligapokal", MATCH),
    ],
)
def test_a_side_list_is_left_out_and_that_is_said_first(tmp_path, title, text):
    plan, told = planned(
        tmp_path, {"Vereine": CLUBS, "Elm": SQUAD.replace("\n", ";Nr\n") + ";1", title: text}
    )
    assert (told.faults, plan.summary) == ([], "2 clubs, 1 player")
    assert str(told.shown_notes()[0]) == f"b.xlsx › {title}: This sheet is left out."


def test_a_squad_that_lacks_one_heading_is_a_fault_and_no_side_list(tmp_path):
    told = planned(tmp_path, {"Aue": SQUAD, "Elm": SQUAD.replace("Stufe", "Können")})[1]
    assert 'b.xlsx › Elm, row 1: There is no column "level" (Level).' in map(str, told.faults)


def test_a_sheet_that_another_option_reads_is_not_called_left_out(tmp_path):
    path = workbook(tmp_path, {"Vereine": CLUBS, "Elm": SQUAD})
    told = plan_league(tables_in(path, TableKind.CLUBS) + tables_in(path, TableKind.SQUADS), LeagueSetup())[1]
    assert not any(note.is_omission for note in told.notes)


def test_a_second_table_of_the_clubs_adds_facts_but_no_club(tmp_path):
    plan, told = planned(tmp_path, {"Vereine": CLUBS, "Konten": "Verein;Kasse\nElm;70\nSchnitt;35"})
    assert plan.clubs["Elm"].facts.items() >= {"manager": "Udo", "cash": 70}.items()
    assert list(map(str, told.faults)) == ['b.xlsx › Konten, row 3: There is no club "Schnitt".']


def test_a_sheet_with_a_part_of_a_clubs_name_is_asked_about(tmp_path):
    assert planned(tmp_path, {"Vereine": CLUBS, "Aue": SQUAD})[1].faults[0].candidates == ("Werra Aue",)


def test_the_sheet_of_the_cup_is_not_taken_for_league_results(tmp_path):
    plan, told = planned(tmp_path, {"Vereine": CLUBS, "Pokal": MATCH})
    assert (told.faults, [match.goals for match in plan.cup]) == ([], [(3, 1)])
    assert not any(match.goals for match in plan.results)


@pytest.mark.parametrize(
    "cup",
    [
        "Runde;Heim;Gast;Ergebnis\nHalbfinale;Aue;Elm;2:2 n.V., 4:5 i.E.\n;Ried;Wied;6:5 n.E.\nFinale;Elm;Ried",
        "Heim;Gast;Ergebnis\n1. Hauptrunde\nAue;Elm;2-2 (4-5 pens)\nRied;Wied;6:5\nFinal\nElm;Ried",
    ],
)
def test_a_cups_stages_may_have_names_and_its_results_shootouts(tmp_path, cup):
    with found(tmp_path, SQUADS, RESULTS, cup) as league:
        assert exported(league, "cup").split()[1:] == [
            "1,Aue,Elm,2,2,Elm",
            "1,Ried,Wied,6,5,",
            "2,Elm,Ried,,,",
        ]


@pytest.mark.parametrize("result", ["2:1, 4:5 i.E.;", "2:2, 4:4 i.E.;", "2:2, 4:5 i.E.;Aue"])
def test_a_shootout_that_contradicts_its_row_is_a_fault(result):
    cup = f"Pokalrunde;Heim;Gast;Ergebnis;Sieger\nFinale;Aue;Elm;{result}"
    assert [fault[:9] for fault in findings(SQUADS, RESULTS, cup)[0]] == ["t3, row 2"]


@pytest.mark.parametrize("between", [";", ";:;"])
def test_goals_may_stand_in_two_cells_under_one_heading(tmp_path, between):
    empty = ";" * between.count(";")
    sheets = {
        "Spiele": f"Spieltag;Heim;Gast;Ergebnis\n1;Aue;Elm;3{between}1",
        "Ewige Tabelle": f"Platz;Verein;Tore{empty};Punkte\n1;Aue;120{between}110;80",
    }
    plan, told = planned(tmp_path, sheets)
    assert (told.faults, plan.results[0].goals) == ([], (3, 1))
    assert [(each["goals_for"], each["goals_against"]) for each in plan.records] == [(120, 110)]


def test_a_remark_wins_no_title_and_a_super_cup_may_have_a_column(tmp_path):
    titles = "Saison;Meister;Pokalsieger;Supercup\n1;–;nicht ausgetragen;?\n2;Aue;(ausgefallen);elm\n"
    with found(tmp_path, SQUADS, titles) as league:
        assert [(h.text, h.club) for h in honours(league)] == [
            ("Champion", "Aue"),
            ("Winner, Supercup", "Elm"),
        ]


@pytest.mark.parametrize(
    ("listed", "scorers"), [(3, ["Aue,Jan Berg,3", "Elm,Udo Tal,1"]), (2, ["Aue,Jan Berg,2"])]
)
def test_the_squads_goals_are_this_seasons_if_the_top_scorers_agree(tmp_path, listed, scorers):
    squads = "Verein;Name;Daten;Tore\nAue;Jan Berg;S I 5;3\nElm;Udo Tal;S I 5;1"
    with found(tmp_path, squads, RESULTS, f"Torschütze;Tore\nJan Berg;{listed}") as league:
        assert exported(league, "scorers").splitlines()[1:] == scorers
