import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from gui.shared.founding.guide import Guide, found_league
from model.clubs.clubs import clubs
from model.clubs.squads import squad
from model.founding.squad_budget import budget_faults
from model.league.calendar import open_round
from model.league.rule_sets import load_rules
from model.league.settings import current_rules, league_info
from model.store.league_file import League
from tests.model.founding.tables import RESULTS, SQUADS


@pytest.fixture
def guide(gui):
    dialog = Guide(gui.context)
    dialog.show()
    dialog.activateWindow()
    QApplication.processEvents()
    yield dialog
    gui.settle()
    dialog.hide()


def onwards(gui, guide, times=1):
    for _click in range(times):
        gui.qtbot.mouseClick(guide.next_button, Qt.MouseButton.LeftButton)
        gui.settle()


def paste(text, button):
    QGuiApplication.clipboard().setText(text)
    button.click()


def to_squads(gui, guide):
    onwards(gui, guide)
    guide.step.sizes[0].setValue(2)
    onwards(gui, guide)
    paste("Verein\tManager\tE-Mail\nAue\tIda\tida@example.org\n<b>Elm\n", guide.step.paste_button)
    onwards(gui, guide, 2)
    return guide.step


def test_the_classic_league_is_founded_with_the_mouse_alone(gui, guide, tmp_path):
    onwards(gui, guide)
    guide.step.classic_button.click()
    onwards(gui, guide)
    guide.step.invent_button.click()
    onwards(gui, guide, 4)
    assert guide.path == tmp_path / "My league.league"
    with League.open(guide.path) as league:
        founded = clubs(league)
        assert (len(founded), len({club.division for club in founded})) == (36, 3)
        assert budget_faults(squad(league, founded[-1].id), current_rules(league)) == []
        assert current_rules(league) == load_rules()


def test_a_league_is_founded_with_the_keyboard_alone(gui, guide):
    def press(*keys):
        for key in keys:
            for each in key if isinstance(key, str) else [key]:
                gui.qtbot.keyClick(QApplication.focusWidget(), each)
                gui.settle()

    tab, enter = Qt.Key.Key_Tab, Qt.Key.Key_Return
    press("Nord", enter, tab, tab, tab, tab, "2", enter, "Aue", enter, "Elm", enter)
    for _step in range(4):
        while QApplication.focusWidget() is not guide.next_button:
            press(tab)
        press(enter)
    with League.open(guide.path) as league:
        assert (league_info(league).name, [club.name for club in clubs(league)]) == ("Nord", ["Aue", "Elm"])


def test_clubs_need_names_of_their_own(gui, guide):
    onwards(gui, guide, 2)
    paste("Aue\nAUE", guide.step.paste_button)
    onwards(gui, guide)
    assert guide.notice.text() == 'There is already a club called "AUE".\nEvery club needs a name.'


def test_a_typed_squad_over_the_budget_must_be_allowed_explicitly(gui, guide):
    step = to_squads(gui, guide)
    step.clear_button.click()
    paste("Ole Tann T I 10\n" + "".join(f"Kai {name}\tM I 5\n" for name in "ABCDEFGHIJ"), step.paste_button)
    onwards(gui, guide)
    assert guide.step is step
    assert (step.budget.text(), step.notice.text()) == (
        "70 of 60 WP",
        "The squad costs 70 WP, and a new club has 60.",
    )
    step.overrule.click()
    onwards(gui, guide, 2)
    with League.open(guide.path) as league:
        aue = next(club for club in clubs(league) if club.name == "Aue")
        assert (aue.manager.email, squad(league, aue.id)[0].data) == ("ida@example.org", "T I 10")


def test_an_existing_file_is_kept_and_the_guide_stays_open(gui, guide, tmp_path):
    (tmp_path / "old.league").write_text("precious")
    to_squads(gui, guide)
    onwards(gui, guide)
    guide.step.file.setText("old")
    onwards(gui, guide)
    assert "exists already" in guide.notice.text()
    assert (guide.isVisible(), (tmp_path / "old.league").read_text()) == (True, "precious")


def test_a_running_league_is_taken_over_from_pasted_cells(gui, guide):
    guide.step.take_over.click()
    onwards(gui, guide, 2)
    assert not guide.next_button.isEnabled()
    for table in (SQUADS, RESULTS):
        paste(table.replace(",", "\t"), guide.step.panel.paste_button)
    guide.step.season.setValue(7)
    gui.settle()
    onwards(gui, guide, 2)
    with League.open(guide.path) as league:
        assert open_round(league).title == "Season 7, round 2"


def test_cancelling_writes_nothing(gui, tmp_path):
    gui.dialogs.expect(lambda dialog: dialog.reject())
    assert found_league(gui.window) is None
    assert list(tmp_path.glob("*.league")) == []


def test_f1_helps_inside_the_guide(gui, guide):
    shown = []
    gui.dialogs.expect(lambda dialog: shown.append(dialog.page.toPlainText()))
    gui.qtbot.keyClick(guide, Qt.Key.Key_F1)
    assert shown[0].startswith("Founding or taking over")


def test_the_league_file_is_not_put_where_the_spreadsheets_came_from(gui, guide, tmp_path):
    gui.context.settings.setValue("folder", str(tmp_path / "shared"))
    to_squads(gui, guide)
    onwards(gui, guide)
    assert guide.step.path.parent == tmp_path
