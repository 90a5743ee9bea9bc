import pytest
from openpyxl import Workbook

from gui.shared.founding.step import Answers
from gui.shared.founding.tables_step import TablesStep
from model.founding.found import LeagueSetup
from tests.gui.shared.founding.test_guide import paste
from tests.model.founding.test_kept_books import SEASON
from tests.model.founding.test_own_workbook import workbook


@pytest.fixture
def panel(gui):
    step = TablesStep(gui.context, Answers(LeagueSetup()))
    step.show()
    yield step.panel
    gui.settle()
    step.hide()


def test_a_mapping_carries_over_to_the_sheets_like_it_and_what_is_left_out_comes_first(gui, panel, tmp_path):
    book = Workbook()
    for name in ("Aue", "Elm", "Ried"):
        sheet = book.create_sheet(name)
        sheet.append(["Name", "Pos", "Alter", "Können", "Notiz"])
        sheet.append([f"Jo {name}", "T", "I", 5, "x"])
    book.save(tmp_path / "books.xlsx")
    panel.add_files([tmp_path / "books.xlsx"])
    gui.settle()
    panel.tabs.setCurrentIndex(1)
    panel.findings.setCurrentRow(1)
    choice = panel.preview.choices[3]
    choice.activated.emit(choice.findData("level"))
    gui.settle()
    assert (panel.is_sound, panel.tabs.currentIndex()) == (True, 1)
    assert panel.findings.texts()[0].endswith('Column "Notiz" is left out. Likewise: Elm, Ried.')


@pytest.mark.parametrize(("answer", "clubs"), [(0, 4), (-1, 5)])
def test_a_doubtful_club_is_settled_with_one_click(gui, panel, answer, clubs):
    paste(SEASON, panel.paste_button)
    gui.settle()
    assert not panel.is_sound
    panel.answer_buttons[answer].click()
    gui.settle()
    assert (panel.is_sound, len(panel.outcome.plan.clubs), panel.answer_buttons) == (True, clubs, [])


def test_a_sheet_that_is_left_out_can_be_mapped_by_hand_and_those_like_it_follow(gui, panel, tmp_path):
    squad = "{}\nKicker;Quali;Jg;Können\nJo Berg;T;I;5"
    sheets = {
        "Vereine": "Verein;Manager\nAue;Ida\nElm;Udo",
        "Aue": squad.format("A"),
        "Elm": squad.format("E"),
    }
    panel.add_files([workbook(tmp_path, sheets)])
    gui.settle()
    assert (panel.tabs.tabText(2), panel.outcome.plan.summary) == ("Elm (left out)", "2 clubs, 0 players")
    panel.tabs.setCurrentIndex(1)
    choose(panel.kind, "squads")
    panel.header.setValue(2)
    for column, key in enumerate(("name", "rows", "age", "level")):
        choose(panel.preview.choices[column], key)
    gui.settle()
    assert (panel.tabs.tabText(2), panel.outcome.plan.summary) == ("Elm", "2 clubs, 2 players")
    choose(panel.kind, "")
    gui.settle()
    assert [len(club.players) for club in panel.outcome.plan.clubs.values()] == [0, 1]


def choose(box, data):
    box.setCurrentIndex(box.findData(data))
    box.activated.emit(box.currentIndex())
