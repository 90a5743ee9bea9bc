from pathlib import Path

import pytest
from openpyxl import load_workbook

from cli.main import main
from model.founding.export_tables import EXPORTS
from model.spreadsheets.open import blank_sheets
from model.spreadsheets.write import Sheet, save_sheets
from tests.model.founding.tables import CHAMPIONS, CLUBS, CUP, RESULTS, SQUADS


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    given = {"squads": SQUADS, "results": RESULTS, "clubs": CLUBS, "cup": CUP, "champions": CHAMPIONS}
    for name, text in given.items():
        Path(name).write_text(text, encoding="utf-8")

    def run(line, code=0):
        assert main(line.split()) == code
        out, err = capsys.readouterr()
        return err if code else out

    return run


def test_the_whole_export_founds_the_same_league_again(run):
    run("new a --squads squads --results results --clubs clubs --cup cup --champions champions")
    run("export a all --output books.xlsx")
    run("new b --workbook books.xlsx")
    assert [run(f"export b {kind}") for kind in EXPORTS] == [run(f"export a {kind}") for kind in EXPORTS]


def test_printed_squads_and_results_read_back_unchanged(run):
    run("new a --squads squads --results results")
    printed = {kind: run(f"export a {kind}") for kind in ("squads", "results")}
    for kind, text in printed.items():
        Path(kind).write_text(text, encoding="utf-8")
    run("new b --squads squads --results results")
    assert {kind: run(f"export b {kind}") for kind in printed} == printed
    assert "Elm,'=Kai Śliwa,S,I,5" in printed["squads"]


def test_the_table_follows_the_settings_and_shared_ranks_skip(run):
    Path("results").write_text("matchday,home,away,home_goals,away_goals\n1,A,B,2,1\n1,C,D,4,2")
    run("new a --results results --language en --set points_for_win=3 --set tiebreakers=goal_ratio")
    assert run("export a table").splitlines() == [
        "division,rank,club,played,won,drawn,lost,goals_for,goals_against,points",
        "1st Division,1,A,1,1,0,0,2,1,3",
        "1st Division,1,C,1,1,0,0,4,2,3",
        "1st Division,3,B,1,0,0,1,1,2,0",
        "1st Division,3,D,1,0,0,1,2,4,0",
    ]


def test_equal_seeds_give_equal_leagues(run):
    exports = []
    for name, seed in (("a", 5), ("b", 5), ("c", 6)):
        run(f"new {name} --seed {seed}")
        exports.append([run(f"export {name} {kind}") for kind in ("squads", "results", "cup")])
    assert exports[0] == exports[1] != exports[2]


def test_a_blank_workbook_with_only_the_squads_filled_in_will_do(run):
    save_sheets(Path("blank.xlsx"), blank_sheets())
    book = load_workbook("blank.xlsx")
    for club in ("Aue", "Elm"):
        book["squads"].append([club, "Udo", "M", "I", 5])
    book.save("blank.xlsx")
    assert run("new a --workbook blank.xlsx") == "a: 2 clubs, 2 players.\n"


def test_a_workbook_may_have_a_sheet_for_each_club(run):
    sheets = [Sheet(club, ("Spieler", "Daten"), [("Udo", "M I 5")]) for club in ("Aue", "Elm")]
    save_sheets(Path("kader.xlsx"), sheets)
    run("new a --squads kader.xlsx")
    assert "\nElm,Udo,M,I,5," in run("export a squads")


def test_all_faults_are_named_and_no_file_appears(run):
    Path("squads").write_text(SQUADS.replace("II,8", "II,acht"), encoding="utf-8")
    Path("results").write_text(RESULTS + "3,Aue,Nirgends,1,0")
    assert run("new a --squads squads --results results", 1).splitlines() == [
        'results, row 6: There is no club "Nirgends".',
        'squads, row 2: level is "acht". Expected a whole number from 0 to 99.',
    ]
    assert not Path("a").exists()


@pytest.mark.parametrize(
    ("line", "code", "message"),
    [
        ("new squads", 1, "exists already"),
        ("new a --squads nowhere.csv", 1, "nowhere.csv: there is no such file"),
        ("new a --set points=3", 1, 'no setting "points"'),
        ("new a --season 0", 2, "from 1 to 9999"),
        ("export squads table", 1, "squads"),
        ("export a weather", 2, "invalid choice"),
    ],
)
def test_bad_input_gets_one_plain_message(run, line, code, message):
    assert message in run(line, code)
    assert Path("squads").read_text(encoding="utf-8") == SQUADS
