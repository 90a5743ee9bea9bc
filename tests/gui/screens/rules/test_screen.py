from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QLabel

from engine.rules import Rules
from gui.shared.rule_editor.editor import RulesEditor
from model.league.rule_sets import load_rules
from model.league.rule_text import all_settings
from model.league.settings import current_rules
from model.matches.records import played_match
from model.odds.from_played import recorded_fixtures


def _row(editor, key):
    editor.look_up(key)
    return next(each for each in editor.shown if each.setting.key == key)


def _words(widget):
    return [label.text() for label in widget.findChildren(QLabel)]


def test_every_setting_is_listed_in_one_group_in_both_languages(gui, league):
    gui.open(league, "rules")
    editor, keys = gui.prefer(language="de").editor, []
    for group in range(editor.groups.count()):
        editor.groups.setCurrentRow(group)
        assert all(each.isVisible() for each in editor.shown)
        keys += [each.setting.key for each in editor.shown]
    assert keys == [setting.key for setting in all_settings()]
    assert "Basis-United" in _words(_row(editor, "points_for_win"))


def test_a_rule_is_shown_with_its_paragraph_mark_and_default(gui):
    editor = gui.show(RulesEditor(Rules(corner_percent=20)))
    row = _row(editor, "corner_percent")
    assert {"C3", "Hyper-United", "Default: 15  ·  0 to 100"} <= set(_words(row))
    gui.qtbot.mouseClick(row.reset_button, Qt.MouseButton.LeftButton)
    assert editor.rules() == Rules()
    assert (row.field.box.value(), row.reset_button.isVisible()) == (15, False)


def test_the_defaults_are_those_of_the_rule_set_that_the_league_plays(gui):
    editor = gui.show(RulesEditor(load_rules()))
    row = _row(editor, "win_premium")
    editor.set_rules(load_rules("oberfoul", {"win_premium": "50"}))
    editor.only_changed.setChecked(True)
    editor.look_up("")
    assert editor.shown == [row]
    assert "Default: 20" in _words(row)
    gui.qtbot.mouseClick(row.reset_button, Qt.MouseButton.LeftButton)
    assert editor.rules() == load_rules("oberfoul")


def test_quick_clicks_are_one_undo_step_and_played_matches_keep_their_rules(gui, make_league):
    league = make_league(4, rounds=1)
    screen = gui.open(league, "rules")
    box = _row(screen.editor, "keeper_bonus").field.box
    for _click in range(3):
        gui.qtbot.keyClick(box, Qt.Key.Key_Up)
    gui.qtbot.waitUntil(lambda: current_rules(league).keeper_bonus == 5)
    assert "with one change" in screen.header.subtitle.text()
    assert played_match(league, recorded_fixtures(league, 1)[0].id).rules.keeper_bonus == 2
    assert league.undo() == "Change rules"
    assert (box.value(), current_rules(league).keeper_bonus) == (2, 2)


def test_leaving_the_screen_loses_no_change(gui, league):
    screen = gui.open(league, "rules")
    _row(screen.editor, "money").field.box.setCurrentText("Off")
    box = _row(screen.editor, "income").field.box
    box.setFocus()
    box.selectAll()
    gui.qtbot.keyClicks(box, "250")
    gui.go("start")
    gui.qtbot.waitUntil(lambda: (current_rules(league).money, current_rules(league).income) == ("off", 250))


def test_searching_ignores_accents_and_groups(gui, league):
    gui.open(league, "rules")
    editor = gui.prefer(language="de").editor
    gui.qtbot.keyClicks(editor.search, "hoeness")
    gui.qtbot.waitUntil(lambda: {each.setting.rule for each in editor.shown} == {"P4"})
    editor.look_up("no such thing")
    assert (editor.shown, editor.nothing.isVisible()) == ([], True)


def test_only_changed_rules_can_be_listed(gui):
    editor = gui.show(RulesEditor(load_rules("hyper-united", {"income": "5", "points_for_win": "3"})))
    editor.only_changed.click()
    assert [each.setting.key for each in editor.shown] == ["points_for_win", "income"]
    assert editor.groups.item(0).text() == "Season and tables  (1)"


def test_choosing_a_tiebreaker_that_is_in_use_swaps_the_two(gui):
    editor = gui.show(RulesEditor(Rules()))
    boxes = _row(editor, "tiebreakers").field.boxes
    boxes[2].setCurrentIndex(boxes[2].findData("head_to_head"))
    boxes[0].setCurrentIndex(boxes[0].findData("head_to_head"))
    assert editor.rules().tiebreakers == ("head_to_head", "goals_for", "goal_difference")
    boxes[1].setCurrentIndex(0)
    assert editor.rules().tiebreakers == ("head_to_head", "goal_difference")


def test_the_wheel_changes_no_rule(gui):
    editor = gui.show(RulesEditor(Rules()))
    at, buttons, keys = QPointF(5, 5), Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    wheel = QWheelEvent(at, at, QPoint(), QPoint(0, 120), buttons, keys, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(_row(editor, "income").field.box, wheel)
    assert editor.rules() == Rules()


def test_exported_rules_are_imported_once_their_differences_are_accepted(gui, league, tmp_path):
    rules, path, seen = load_rules("united", {"points_for_win": "3"}), tmp_path / "ours.toml", []
    exporter = gui.show(RulesEditor(rules))
    gui.dialogs.choose_file(path.with_suffix(""))
    exporter.export_button.click()
    screen = gui.open(league, "rules")
    gui.dialogs.expect(lambda dialog: seen.extend(_words(dialog)))
    screen.drop_files([path])
    assert "2  →  3" in seen
    assert screen.editor.rules() == load_rules()
    gui.dialogs.choose_file(path)
    gui.dialogs.expect()
    screen.editor.import_button.click()
    gui.qtbot.waitUntil(lambda: current_rules(league) == rules)


def test_a_named_set_can_be_taken_over(gui):
    editor = gui.show(RulesEditor(Rules()))
    gui.dialogs.expect()
    with gui.qtbot.waitSignal(editor.changed):
        editor.sets_button.menu().actions()[1].trigger()
    assert editor.rules() == load_rules("united")


def test_a_faulty_file_changes_nothing(gui, tmp_path):
    (tmp_path / "bad.toml").write_text("income = 7\npoints_for_wins = 3")
    editor = gui.show(RulesEditor(Rules()))
    editor.import_file(tmp_path / "bad.toml")
    assert "Did you mean points_for_win?" in editor.notice.text()
    assert editor.rules() == Rules()


def test_the_printed_house_rules_include_the_latest_change(gui, league):
    screen, opened = gui.open(league, "rules"), []
    _row(screen.editor, "income").field.box.setValue(123)
    gui.dialogs.expect(lambda preview: opened.append(current_rules(league).income))
    screen.print_button.click()
    gui.qtbot.waitUntil(lambda: opened == [123], timeout=60_000)
