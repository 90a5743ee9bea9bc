import pytest
from PySide6.QtCore import Qt

from gui.shared.lists import long_list
from gui.widgets.table import Table
from model.history.lists import Ranking, player_totals
from model.history.records import RECORDS, record_entries
from tests.gui.cells import cell_texts


@pytest.fixture
def aged(make_league):
    return make_league(4, seasons=2, rounds=2)


@pytest.fixture
def scorers(gui, aged, monkeypatch):
    """The list of all-time scorers, cut after five lines."""
    monkeypatch.setattr(long_list, "FIRST_LINES", 5)
    panel = gui.open(aged, "records").tabs.panel(0)
    gui.qtbot.keyClick(panel.season, Qt.Key.Key_Down)
    assert panel.table.rows == player_totals(aged, Ranking.GOALS)[:5]
    return panel


def test_the_filter_reaches_beyond_the_first_lines(scorers, aged):
    last = player_totals(aged, Ranking.GOALS)[-1]
    scorers.list.search.setText(last.name)
    assert scorers.table.rows == [last]


def test_sorting_reaches_beyond_the_first_lines(scorers):
    scorers.table.sort_by(6)
    assert scorers.table.rows[0].goals == 1


def test_the_export_has_the_whole_list(gui, scorers, aged, tmp_path):
    gui.dialogs.choose_file(tmp_path / "scorers.csv")
    scorers.list.export_button.click()
    lines = (tmp_path / "scorers.csv").read_text(encoding="utf-8-sig").splitlines()
    assert len(lines) == 1 + len(player_totals(aged, Ranking.GOALS))


def test_the_arrow_keys_go_through_the_records(gui, aged):
    tabs = gui.open(aged, "records").tabs
    tabs.setCurrentIndex(5)
    panel = tabs.panel(5)
    for key in RECORDS:
        assert [texts[-1] for texts in cell_texts(panel.table)] == [
            str(m.value) for m in record_entries(aged, key)
        ]
        gui.qtbot.keyClick(panel.choice, Qt.Key.Key_Down)


@pytest.mark.parametrize("played", [False, True])
def test_every_list_has_lines_or_says_why_not(gui, league, aged, played):
    gui.prefer(language="de")
    records = gui.open(aged if played else league, "records")
    clubs = gui.go("club", 1)
    clubs.tabs.setCurrentWidget(clubs.history)
    for place, tabs in (("clubs", clubs.history.tabs), ("records", records.tabs)):
        gui.go(place)
        for index in range(tabs.count()):
            tabs.setCurrentIndex(index)
            assert all(cell_texts(table) or table.empty for table in tabs.panel(index).findChildren(Table))
    assert not gui.refusals
