from PySide6.QtCore import Qt

from gui.shared.rule_editor.editor import RulesEditor
from model.league.rule_sets import load_rules


def test_a_formula_shows_its_example_while_it_is_typed_and_counts_once_it_is_right(gui):
    editor = gui.show(RulesEditor(load_rules()))
    editor.groups.setCurrentRow(
        next(n for n in range(editor.groups.count()) if "formulas" in editor.groups.item(n).text())
    )
    field = next(each.field for each in editor.shown if each.setting.key == "wealth_tax")
    field.box.selectAll()
    gui.qtbot.keyClicks(field.box, "max(0, cash - 1000")
    assert "cannot be read" in field.example.text()
    gui.qtbot.keyClicks(field.box, ") / 4")
    assert field.example.text() == "With the values below, this gives 100."
    gui.qtbot.keyClick(field.box, Qt.Key.Key_Return)
    assert editor.rules().wealth_tax == "max(0, cash - 1000) / 4"
