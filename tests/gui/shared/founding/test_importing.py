import pytest
from PySide6.QtGui import QGuiApplication

from gui.shared.founding.exporting import ExportDialog
from gui.shared.founding.importing import ImportDialog
from gui.window.file_commands import is_table
from model.spreadsheets.open import read_grids
from tests.model.founding.tables import SQUADS, exported, found
from tests.model.spreadsheets.workbooks import cells, ods, xls


@pytest.fixture
def dialog(gui, tmp_path):
    gui.open(found(tmp_path, SQUADS))
    importing = ImportDialog(gui.context)
    importing.show()
    yield importing
    gui.settle()
    importing.hide()


def paste(gui, dialog, text):
    QGuiApplication.clipboard().setText(text)
    dialog.panel.paste_button.click()
    gui.settle()


def choose(gui, box, key):
    box.setCurrentIndex(box.findData(key))
    box.activated.emit(box.currentIndex())
    gui.settle()


def test_cells_without_a_header_are_mapped_by_hand_and_imported_as_one_step(gui, dialog):
    league, panel = gui.context.league, dialog.panel
    before = exported(league, "squads")
    paste(gui, dialog, "Udo Neu\tVM II 8\nJan Berg\tM II 9")
    assert not dialog.ok_button.isEnabled()
    choose(gui, panel.preview.choices[0], "name")
    panel.club.setCurrentText("Aue")
    gui.settle()
    assert panel.notice.text() == "2 changes to the league."
    assert exported(league, "squads") == before
    dialog.ok_button.click()
    gui.settle()
    assert "Aue,Udo Neu,VM,II,8" in exported(league, "squads")
    league.undo()
    assert exported(league, "squads") == before


def test_a_fault_leads_to_its_cell_and_blocks_the_import(gui, dialog):
    paste(gui, dialog, "Kader\n\nVerein\tName\tDaten\nAue\tUdo\tM I 5\nAue\tMax\tM I x")
    dialog.panel.findings.setCurrentRow(0)
    assert dialog.panel.findings.texts()[0].startswith('Pasted cells 1, row 5: Daten is "M I x".')
    assert dialog.panel.preview.currentIndex().data() == "M I x"
    assert not dialog.ok_button.isEnabled()


def test_the_header_steps_over_empty_rows(gui, dialog):
    paste(gui, dialog, "Kader\n\nVerein\tName\tDaten\nAue\tUdo\tM I 5")
    header, seen = dialog.panel.header, []
    for step in (-1, -1, 1, 1):
        header.stepBy(step)
        seen.append(header.value())
    gui.settle()
    assert (seen, dialog.ok_button.isEnabled()) == ([1, 0, 1, 3], True)


def test_a_file_that_is_no_table_is_refused_in_the_dialog(gui, dialog, tmp_path):
    (tmp_path / "scan.csv").write_bytes(b"%PDF-1.7")
    dialog.panel.add_files([tmp_path / "scan.csv"])
    gui.settle()
    assert dialog.panel.notice.text().startswith("scan.csv is not a table")


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_export_dialog_saves_a_table_for_a_german_excel(gui, tmp_path, language):
    gui.prefer(language=language)
    gui.open(found(tmp_path, SQUADS))
    exporting = ExportDialog(gui.context)
    choose(gui, exporting.what, "squads")
    choose(gui, exporting.form_of, ";")
    gui.dialogs.choose_file(tmp_path / "out.csv")
    exporting.ok_button.click()
    gui.settle()
    grid = read_grids(tmp_path / "out.csv")[0]
    assert (grid.separator, grid.lines[1].cells[:5]) == (";", ("Aue", "Jan Berg", "M", "II", "8"))


@pytest.mark.parametrize("write", [xls, ods])
def test_an_xls_or_ods_workbook_can_be_dropped_and_is_previewed(gui, dialog, tmp_path, write):
    path = tmp_path / f"clubs.{write.__name__}"
    path.write_bytes(write({"Clubs": cells(["Verein", "Kasse"], ["Aue", 500])}))
    assert is_table(path)
    dialog.panel.add_files([path])
    gui.settle()
    assert dialog.panel.current.keys == ("club", "cash")
