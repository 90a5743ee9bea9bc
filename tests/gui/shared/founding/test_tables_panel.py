import pytest
from openpyxl import Workbook

from gui.shared.founding.step import Answers
from gui.shared.founding.tables_step import TablesStep
from model.founding.found import LeagueSetup
from tests.gui.shared.founding.test_guide import paste
from tests.model.founding.test_kept_books import SEASON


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
