import multiprocessing
import shutil

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget

from engine.bkick.parameters import Parameters
from gui.base.progress import ProgressDialog
from gui.screens.bkick.tournament.dialog import TournamentDialog
from model.bkick.matches import EXAMPLE_PROGRAM
from model.bkick.tournament import plan_tournament, play_tournament
from tests.gui.cells import cell_texts

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    folder = tmp_path_factory.mktemp("played")
    (folder / "=<b>&.py").write_text("1 / 0")
    teams = ["pressing", "chasers", folder / "=<b>&.py"]
    return play_tournament(folder, plan_tournament(folder, teams, 3, 1, Parameters(steps=150)))


@pytest.fixture
def screen(gui, played):
    screen = gui.go("bkick")
    screen.pages.setCurrentIndex(1)
    gui.dialogs.choose_file(played.folder)
    screen.tournament.open_button.click()
    gui.settle()
    return screen


def click(gui, table, row, column):
    gui.qtbot.mouseClick(
        table.viewport(), LEFT, pos=table.visualRect(table.source.index(row, column)).center()
    )


def start(gui, screen, folder, add=None):
    """Answers the dialog for one match between tiki-taka and the programs in `add`, or all built-in teams."""

    def answer(dialog):
        if add:
            for line in (1, 2, 3):
                dialog.teams.item(line).setCheckState(Qt.CheckState.Unchecked)
            gui.dialogs.answers.insert(0, gui.dialogs.answers.pop())
            dialog.add_folder_button.click()
        dialog.matches.setValue(1)
        dialog.folder_field.setText(str(folder))
        dialog.accept()

    gui.dialogs.answers.insert(0, answer)
    if add:
        gui.dialogs.choose_file(add)
    screen.viewer.setup.rules = Parameters(steps=20)
    screen.pages.setCurrentIndex(1)
    screen.tournament.new_button.click()


def test_a_tournament_of_the_built_in_teams_needs_no_confirmation(gui, tmp_path):
    screen = gui.go("bkick")
    start(gui, screen, tmp_path / "cup")
    gui.settle()
    assert [row[2] for row in cell_texts(screen.tournament.tables.table)] == ["3"] * 4
    assert len(list((tmp_path / "cup").glob("*.bkick"))) == 6
    assert not screen.tournament.notice.isVisible()


@pytest.mark.parametrize("agreed", [False, True])
def test_a_folders_programs_are_listed_and_run_only_if_the_user_agrees(gui, tmp_path, agreed):
    (tmp_path / "class").mkdir()
    (tmp_path / "class" / "ada.py").write_text("open('.ran', 'w')")
    listed = []

    def confirm(dialog):
        listed.append(dialog.findChild(QListWidget).item(0).text())
        dialog.accept() if agreed else dialog.reject()

    gui.dialogs.expect(confirm)
    start(gui, gui.go("bkick"), tmp_path / "cup", add=tmp_path / "class")
    gui.settle()
    assert listed == [str(tmp_path / "class" / "ada.py")]
    assert [(tmp_path / "class" / ".ran").exists(), (tmp_path / "cup").exists()] == [agreed, agreed]


def test_a_cancelled_tournament_shows_what_it_has_and_can_be_resumed(gui, tmp_path):
    (tmp_path / "class").mkdir()
    wait = "import os, time\nopen('.ran', 'w')\nwhile not os.path.exists('.go'): time.sleep(0.01)\n"
    (tmp_path / "class" / "ada.py").write_text(wait + EXAMPLE_PROGRAM.read_text(encoding="utf-8"), "utf-8")
    screen = gui.go("bkick")
    gui.dialogs.expect()
    start(gui, screen, tmp_path / "cup", add=tmp_path / "class")
    gui.qtbot.waitUntil((tmp_path / "class" / ".ran").exists, timeout=30_000)
    gui.window.findChild(ProgressDialog).reject()
    gui.settle()
    assert screen.tournament.notice.text().endswith("Matches played: 0 of 1.")
    assert (multiprocessing.active_children(), gui.refusals) == ([], [])
    (tmp_path / "class" / ".go").touch()
    gui.dialogs.expect()
    screen.tournament.resume_button.click()
    gui.settle()
    assert [match.forfeited for match in screen.tournament.results.played] == [False]


def test_another_tournaments_folder_is_refused_in_the_dialog(gui, screen, played):
    seen = []

    def answer(dialog):
        dialog.folder_field.setText(str(played.folder))
        dialog.accept()
        seen.append(dialog.notice.text())

    gui.dialogs.expect(answer)
    screen.tournament.new_button.click()
    assert seen[0].splitlines()[1:] == ["Its parameter steps is 150."]


def test_the_tables_show_results_margins_and_forfeits(screen):
    tables = screen.tournament.tables
    assert cell_texts(tables.table)[2] == ["3", "=<b>&", "6", "0", "0", "6", "0:18", "0"]
    assert cell_texts(tables.cross)[2][2:] == ["0–0–3", "0–0–3", ""]
    assert cell_texts(tables.margins)[-1][1:4] == ["=<b>&", "+3.00", "+1.57 … +4.43"]
    assert cell_texts(tables.programs)[2] == ["=<b>&", "0", "6", "–", "–"]
    assert float(cell_texts(tables.programs)[0][4]) > 0


def test_a_click_opens_a_match_of_the_chosen_pairing_and_back_returns(gui, screen):
    tables = screen.tournament.tables
    assert len(tables.matches.rows) == 9
    tables.tabs.setCurrentIndex(1)
    click(gui, tables.cross, 0, 3)
    assert [set(row[:2]) for row in cell_texts(tables.matches)] == [{"pressing", "chasers"}] * 3
    click(gui, tables.matches, 1, 0)
    gui.settle()
    assert screen.viewer.playback.replay.seed == str(tables.matches.rows[1].scheduled.seed)
    assert (screen.viewer.isVisible(), gui.window.focusWidget()) == (True, screen.viewer.pitch)
    gui.context.back()
    assert (tables.isVisible(), len(tables.matches.rows)) == (True, 3)


def test_the_results_are_saved_as_pdf_html_csv_and_workbook_with_names_as_text(gui, screen, tmp_path):
    for action in screen.tournament.save_menu.actions():
        gui.dialogs.choose_file(tmp_path / "results")
        action.trigger()
        gui.settle()
    pdf = "".join(page.extract_text() for page in PdfReader(tmp_path / "results.pdf").pages)
    for expected in ("=<b>&", "Cross table", "+1.57 … +4.43", "ZeroDivisionError"):
        assert expected in pdf
    html = (tmp_path / "results.html").read_text(encoding="utf-8")
    assert "managers" not in pdf + html
    assert ("=&lt;b&gt;&amp;" in html, "=<b>" in html) == (True, False)
    assert (tmp_path / "results.csv").read_text("utf-8-sig").splitlines()[3] == "3,'=<b>&,6,0,0,6,0,18,0"
    book = load_workbook(tmp_path / "results.xlsx")
    assert book.sheetnames == [
        "Table",
        "Cross table",
        "Luck or skill",
        "Breaches and thinking time",
        "Matches",
    ]
    assert (book["Table"]["B4"].value, book["Table"]["B4"].data_type) == ("=<b>&", "s")
    matches = list(book["Matches"].values)[1:]
    assert (len(matches), sum("ZeroDivisionError" in (match[4] or "") for match in matches)) == (9, 6)


def test_the_tournament_outlives_a_change_of_language(gui, screen, played):
    screen = gui.prefer(language="de")
    assert (screen.tournament.isVisible(), screen.tournament.results) == (True, played)


def test_a_folder_that_was_moved_opens_when_it_is_dropped(gui, played, tmp_path):
    screen = gui.go("bkick")
    gui.window.drop_files([shutil.copytree(played.folder, tmp_path / "copy")])
    gui.settle()
    assert screen.tournament.results.played == played.played


def test_the_notice_about_files_that_are_no_teams_does_not_push_the_buttons_over_the_list(gui, tmp_path):
    shutil.copy(EXAMPLE_PROGRAM, tmp_path)
    (tmp_path / "README.txt").write_text("Our class")
    dialog = TournamentDialog(gui.window, gui.context, gui.go("bkick").viewer.setup)
    dialog.show()
    gui.dialogs.choose_file(tmp_path)
    dialog.add_folder_button.click()
    gui.settle()
    is_shown, gap = dialog.notice.isVisible(), dialog.add_folder_button.y() - dialog.teams.geometry().bottom()
    dialog.close()
    assert is_shown
    assert gap > 0
