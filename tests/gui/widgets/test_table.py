from dataclasses import dataclass

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QApplication, QToolTip

from gui.widgets.players import player_column
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from gui.widgets.table_panel import TablePanel
from tests.gui.cells import cell_texts


@dataclass
class Scorer:
    id: int
    name: str
    goals: int | None
    banned: int = 0
    hoeness: bool = False


SCORERS = [
    Scorer(1, "Zobel", 10),
    Scorer(2, "Özil", 9, banned=2, hoeness=True),
    Scorer(3, "=SUM(A1)", -1),
    Scorer(4, "<b>Abel</b>", None),
]


@pytest.fixture
def panel(gui, monkeypatch):
    columns = [
        player_column(lambda row: row),
        Column("Goals", lambda row: row.goals, tip=lambda row: row.name),
    ]
    panel = gui.show(TablePanel(Table(gui.context, columns, name="Scorers")))
    panel.table.set_rows(SCORERS)
    panel.followed = []
    monkeypatch.setattr(gui.context, "go", lambda *link: panel.followed.append(link))
    return panel


def names(table):
    return [row.name for row in table.rows]


def test_names_sort_as_people_expect_and_the_third_click_restores_the_order(panel, qtbot):
    header = panel.table.horizontalHeader().viewport()
    qtbot.mouseClick(header, Qt.MouseButton.LeftButton, pos=QPoint(40, 10))
    assert names(panel.table)[2:] == ["Özil", "Zobel"]
    for _click in range(2):
        qtbot.mouseClick(header, Qt.MouseButton.LeftButton, pos=QPoint(40, 10))
    assert panel.table.rows == SCORERS


@pytest.mark.parametrize(("descending", "goals"), [(False, [-1, 9, 10, None]), (True, [10, 9, -1, None])])
def test_numbers_sort_as_numbers_with_empty_cells_last(panel, descending, goals):
    panel.table.sort_by(1, descending)
    assert [row.goals for row in panel.table.rows] == goals


def test_filter_ignores_accents_and_enter_twice_opens_the_hit(panel, qtbot):
    qtbot.keyClicks(panel.search, "ozi")
    assert cell_texts(panel.table) == [["Özil banned 2 Hoeneß", "9"]]
    qtbot.keyClick(panel.search, Qt.Key.Key_Return)
    qtbot.keyClick(panel.table, Qt.Key.Key_Return)
    assert panel.followed == [("player", 2)]


def test_a_click_follows_a_link_only_on_its_text(panel, qtbot):
    cell = panel.table.visualRect(panel.table.source.index(0, 0))
    qtbot.mouseClick(panel.table.viewport(), Qt.MouseButton.LeftButton, pos=cell.center())
    assert (panel.followed, panel.table.current) == ([], SCORERS[0])
    qtbot.mouseClick(panel.table.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(20, cell.center().y()))
    assert panel.followed == [("player", 1)]


def test_enter_beside_a_link_activates_the_row_if_somebody_listens(panel, qtbot):
    panel.table.select(lambda row: row.id == 2, column=1)
    qtbot.keyClick(panel.table, Qt.Key.Key_Return)
    activated = []
    panel.table.row_activated.connect(activated.append)
    qtbot.keyClick(panel.table, Qt.Key.Key_Return)
    assert (panel.followed, activated) == ([("player", 2)], [SCORERS[1]])


def test_the_current_row_survives_new_rows(panel):
    panel.table.select(lambda row: row.id == 2)
    panel.table.set_rows([Scorer(5, "Neu", 1), Scorer(1, "Zobel", 10), Scorer(2, "Özil", 12)])
    assert panel.table.current.goals == 12


def test_export_keeps_formulas_inert_and_numbers_numbers(panel, gui, tmp_path):
    gui.dialogs.choose_file(tmp_path / "out")
    panel.export_button.click()
    lines = (tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines()
    assert lines == ["Player,Goals", "Zobel,10", "Özil,9", "'=SUM(A1),-1", "<b>Abel</b>,"]


def test_copy_puts_the_table_on_the_clipboard(panel, qtbot):
    qtbot.keyClick(panel.table, Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    assert QApplication.clipboard().text().splitlines()[2] == "Özil\t9"


def test_a_tooltip_shows_markup_as_text(panel):
    assert "&lt;b&gt;Abel" in panel.table.source.index(3, 1).data(Qt.ItemDataRole.ToolTipRole)


def test_the_column_that_a_table_is_sorted_by_may_go(panel):
    table = panel.table
    table.sort_by(1)
    table.set_columns(table.source.columns[:1])
    table.set_rows(SCORERS)
    assert (table.rows, table.horizontalHeader().count()) == (SCORERS, 1)


def test_a_shortened_text_is_whole_in_its_tooltip(panel):
    table, name = panel.table, "Very <long> " * 60
    table.set_rows([Scorer(1, name, 1)])
    point = table.visualRect(table.source.index(0, 0)).center()
    QApplication.sendEvent(table.viewport(), QHelpEvent(QEvent.Type.ToolTip, point, point))
    assert name.replace("<long>", "&lt;long&gt;") in QToolTip.text()
    QToolTip.hideText()


def test_a_table_scrolls_sideways_as_far_as_its_columns_reach(panel):
    table = panel.table
    table.set_columns([Column(f"Column number {n}", lambda row: row.name) for n in range(30)])
    table.set_rows(SCORERS)
    QApplication.processEvents()
    hidden = table.horizontalHeader().length() - table.viewport().width()
    assert table.horizontalScrollBar().maximum() == hidden > 0
