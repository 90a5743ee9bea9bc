from dataclasses import replace

from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QMenu, QToolButton

from engine.match.setup import Bonus
from engine.players import Row
from gui.shared.lineup_editor.dragging import player_mime
from gui.shared.lineup_editor.shirts import remove_area
from model.clubs.squads import edit_player, remove_player
from model.matches.evaluate import evaluate_match
from model.matches.lineups import last_lineup, round_plans
from tests.gui.cells import cell_texts
from tests.gui.screens.lineups.conftest import EditorDriver

Key, CTRL, LEFT = Qt.Key, Qt.KeyboardModifier.ControlModifier, Qt.MouseButton.LeftButton


def drop(widget, player, point):
    data = player_mime(player)
    none = Qt.KeyboardModifier.NoModifier
    widget.dropEvent(QDropEvent(QPointF(point), Qt.DropAction.MoveAction, data, LEFT, none))


def test_a_whole_line_up_is_typed_without_the_mouse_and_stored_at_once(driver):
    driver.choose("An empty pitch")
    assert driver.plan.lineup.players == ()
    driver.type("torh\nfeg\njan m,kai,sliw\noezt,mitte,pass\nbom,rudi,dritt\n")
    assert driver.stored("V") == ["Jan Müller", "Kai Müller", "Łukasz Śliwa"]
    assert driver.values() == [7, 6, 19, 22, 21]
    driver.type("bomb\noez\n")
    driver.pitch.rows[Row.M].start_typing()
    driver.press(Key.Key_Tab)
    driver.type("3")
    driver.press(Key.Key_Tab)
    driver.type("6")
    lineup = driver.plan.lineup
    assert (lineup.hardness, lineup.home) == ({Row.M: 3}, {Row.M: 6})
    assert (lineup.captain, lineup.specialists) == (driver.ids["Gerd Bomber"], (driver.ids["Mesut Öztürk"],))
    assert driver.values()[3] == 31
    assert driver.findings().startswith("No faults")


def test_a_name_typed_on_a_shirt_replaces_him_and_one_from_the_pitch_swaps(driver):
    driver.pitch.rows[Row.S].start_typing()
    driver.press(Key.Key_Left)
    driver.type("ede,")
    driver.press(Key.Key_Home)
    driver.type("mitte,")
    assert driver.stored("S") == ["Uwe Mitte", "Rudi <b>Locke</b>", "Ede Ersatz"]
    assert driver.stored("M") == ["Mesut Öztürk", "Gerd Bomber", "Toni Passer"]
    assert driver.pitch.rows[Row.S].shirts[0].out_of_position
    assert driver.values()[4] == 6 + 7 + 2


def test_a_fault_shows_at_once_with_its_repair_and_ctrl_z_takes_it_back(driver):
    driver.pitch.rows[Row.T].start_typing()
    driver.press(Key.Key_Delete)
    assert "Sepp Torhaus keeps it" in driver.findings()
    assert [(shirt.name, shirt.place) for shirt in driver.pitch.rows[Row.T].shirts] == [("Torhaus", None)]
    driver.press(Key.Key_Z, CTRL)
    assert driver.stored("T") == ["Sepp Torhaus"]
    assert "keeps it" not in driver.findings()


def test_a_name_that_fits_nobody_changes_nothing_and_stays_to_be_corrected(driver):
    pitch_row, before = driver.pitch.rows[Row.S], driver.plan.lineup
    pitch_row.start_typing()
    driver.type("ersazt\n")
    assert (driver.plan.lineup, pitch_row.field.text()) == (before, "ersazt")
    driver.press(Key.Key_Down)
    driver.press(Key.Key_Return)
    assert driver.stored("S")[-1] == "Ede Ersatz"
    assert "already full" in driver.findings()


def test_a_row_can_be_emptied_and_pasted(driver):
    driver.pitch.rows[Row.V].start_typing()
    driver.press(Key.Key_Delete, CTRL)
    QApplication.clipboard().setText("Sliwa, K. Mueller; Niemand, Passer")
    driver.press(Key.Key_V, CTRL)
    assert driver.stored("V") == ["Łukasz Śliwa", "Kai Müller"]
    assert driver.pitch.rows[Row.V].field.text() == "Niemand, Passer"


def test_dragging_adds_replaces_and_benches(driver):
    attack = driver.pitch.rows[Row.S]
    drop(attack, driver.ids["Ede Ersatz"], attack.slot(0).center())
    drop(attack, driver.ids["Uwe Mitte"], attack.slot(None).center())
    drop(driver.editor.squad_table, driver.ids["Klaus Dritter"], attack.rect().topLeft())
    assert driver.stored("S") == ["Ede Ersatz", "Rudi <b>Locke</b>", "Uwe Mitte"]
    assert driver.stored("M") == ["Mesut Öztürk", "Toni Passer"]


def test_clicks_alone_replace_and_remove_a_player(driver, qtbot):
    goal, defence = driver.pitch.rows[Row.T], driver.pitch.rows[Row.V]
    qtbot.mouseClick(goal, LEFT, pos=goal.slot(0).center())
    assert [player.name for player in goal.field.list.players] == ["Olli Zweiter", "Sepp Torhaus"]
    qtbot.mouseClick(goal.field.list, LEFT, pos=goal.field.list.line_rect(0).center())
    qtbot.mouseClick(defence, LEFT, pos=remove_area(defence.slot(1)).center())
    assert (driver.stored("T"), driver.stored("V")) == (["Olli Zweiter"], ["Jan Müller", "Łukasz Śliwa"])


def test_the_squad_list_sends_a_player_to_a_row_by_its_letter(driver):
    driver.editor.squad_table.setFocus()
    driver.editor.squad_table.select(lambda player: player.name == "Toni Passer")
    driver.type("v")
    assert driver.stored("V")[-1] == "Toni Passer"
    driver.press(Key.Key_Return)
    assert "Toni Passer" not in driver.stored("V") + driver.stored("M")


def test_the_banned_and_injured_are_greyed_with_their_matches_and_can_be_repaired_away(driver):
    edit_player(driver.league, driver.ids["Gerd Bomber"], {"banned": 2})
    edit_player(driver.league, driver.ids["Olli Zweiter"], {"injured": 3})
    squad_table = driver.editor.squad_table
    assert {"Bomber banned 2", "Zweiter injured 3"} <= {line[1] for line in cell_texts(squad_table)}
    greyed = [
        player.name for player in squad_table.rows if squad_table.source.columns[1].tone(player) == "disabled"
    ]
    assert greyed == ["Olli Zweiter", "Gerd Bomber"]
    assert driver.pitch.rows[Row.S].shirts[0].struck_out
    driver.editor.repair_button.click()
    assert "Ede Ersatz" in driver.stored("S")
    assert "banned" not in driver.findings()


def test_a_player_who_has_left_is_still_named_in_his_fault(driver):
    remove_player(driver.league, driver.ids["Uwe Mitte"])
    assert "Uwe Mitte, named in M, is not in the squad" in driver.findings()


def test_a_row_at_zero_is_warned_of_and_a_lot_is_left_to_the_match(driver):
    for name in ("Gerd Bomber", "Rudi <b>Locke</b>", "Klaus Dritter"):
        edit_player(driver.league, driver.ids[name], {"level": 0})
    assert "Attack adds up to 0" in driver.findings()
    assert driver.values()[2:] == [0, 0, 0]
    driver.pitch.rows[Row.M].start_typing()
    driver.type("jan,kai,")
    assert "lot" in driver.findings()
    assert not driver.editor.repair_button.isEnabled()


def test_a_bonus_needs_a_label_raises_its_row_and_can_be_withdrawn(driver, gui):
    def grant(dialog):
        dialog.accept()
        assert "must not be empty" in dialog.notice.text()
        dialog.label.setText("Pep talk")
        dialog.points.setValue(2)
        dialog.accept()

    gui.dialogs.expect(grant)
    driver.editor.bonuses.add_button.click()
    assert (driver.plan.lineup.bonuses, driver.values()[3]) == ((Bonus(Row.M, 2, "Pep talk"),), 24)
    driver.editor.bonuses.findChildren(QToolButton)[-1].click()
    assert driver.plan.lineup.bonuses == ()
    assert not driver.editor.bonuses.doping_button.isVisible()


def test_doping_is_offered_where_the_league_allows_it(gui, make_league):
    driver = EditorDriver(gui, make_league(4, doping="automatic")).fill()
    assert driver.editor.bonuses.doping_button.isVisible()
    driver.editor.squad_table.menu_wanted.emit(driver.ids["Gerd Bomber"], driver.pitch.pos())
    menu = next(menu for menu in driver.editor.findChildren(QMenu) if menu.isVisible())
    next(action for action in menu.actions() if action.text() == "Doping").trigger()
    menu.close()
    assert (driver.plan.lineup.doped, driver.values()[4]) == ((driver.ids["Gerd Bomber"],), 22)


def test_the_other_match_borrows_the_line_up_and_a_withdrawal_brings_the_stand_in(driver):
    driver.press(Key.Key_PageDown, CTRL)
    assert driver.screen.source.text().startswith("Lent")
    assert driver.editor.edited_lineup().lineup.players == driver.plan.lineup.players
    driver.press(Key.Key_PageUp, CTRL)
    driver.choose("Withdraw")
    assert driver.plan.source == "stand-in"
    assert "stand-in's line-up" in driver.screen.source.text()


def test_one_key_visits_every_club_without_storing_anything(gui, league, qtbot):
    screen, seen = gui.open(league, "lineups"), set()
    for _club in range(4):
        seen.add(screen.header.title.text())
        qtbot.keyClick(QApplication.focusWidget(), Key.Key_PageDown)
    assert len(seen) == 4
    assert league.undo_name() is None
    assert screen.waiting_button.text() == "4 without a line-up"


def test_without_an_order_the_editor_starts_from_the_last_line_up(gui, make_league, qtbot):
    league = make_league(4, rounds=1)
    screen = gui.open(league, "lineups")
    last = last_lineup(league, screen.club_id)
    assert screen.editor.edited_lineup().lineup.players == last.players
    screen.stand_in_button.click()
    assert screen.editor.edited_lineup().lineup == round_plans(league, screen.club_id)[0].lineup
    screen.stand_in_button.click()
    qtbot.keyClick(QApplication.focusWidget(), Key.Key_Return, CTRL)
    plan = round_plans(league, screen.club_id)[0]
    assert (plan.source, plan.lineup.players) == ("ordered", last.players)


def test_a_played_match_cannot_be_edited(driver):
    evaluate_match(driver.league, driver.fixture)
    assert not driver.editor.isVisible()
    assert "has its result" in driver.screen.nothing.text.text()


def test_shift_f10_opens_the_menu_of_the_marked_shirt(driver):
    driver.pitch.rows[Row.S].start_typing()
    driver.press(Key.Key_Home)
    driver.press(Key.Key_F10, Qt.KeyboardModifier.ShiftModifier)
    menu = QApplication.activePopupWidget()
    next(action for action in menu.actions() if action.text() == "Captain").trigger()
    menu.close()
    assert driver.plan.lineup.captain == driver.ids["Gerd Bomber"]


def test_one_key_clears_the_pitch_so_that_an_order_can_be_typed_in(driver):
    driver.pitch.rows[Row.M].start_typing()
    driver.press(Key.Key_Delete, CTRL | Qt.KeyboardModifier.ShiftModifier)
    driver.type("zweit\n")
    assert driver.plan.lineup.players == ((Row.T, driver.ids["Olli Zweiter"]),)


def test_a_pasted_row_stops_at_a_name_that_fits_two_and_then_goes_on(driver):
    driver.pitch.rows[Row.V].start_typing()
    driver.press(Key.Key_Delete, CTRL)
    QApplication.clipboard().setText("Passer, Müller, Sliwa")
    driver.press(Key.Key_V, CTRL)
    assert driver.stored("V") == ["Toni Passer"]
    driver.press(Key.Key_Down)
    driver.press(Key.Key_Return)
    assert driver.stored("V") == ["Toni Passer", "Kai Müller", "Łukasz Śliwa"]


def test_what_is_left_unpainted_after_a_change_is_still_up_to_date(driver):
    window, league, bomber = driver.screen.window(), driver.league, driver.ids["Gerd Bomber"]
    lineup = driver.plan.lineup
    for change in (
        lambda: driver.editor.edited.emit(replace(lineup, captain=bomber)),
        lambda: driver.editor.edited.emit(replace(lineup, motivation={Row.M: 1})),  # The rows get narrower.
        lambda: driver.editor.edited.emit(replace(lineup, players=lineup.players[1:])),
        lambda: edit_player(league, bomber, {"name": "Gerd Anders"}),
        league.undo,
    ):
        change()
        for _turn in range(3):
            QApplication.processEvents()
        area = QRect(driver.editor.mapTo(window, QPoint()), driver.editor.size())
        on_screen = window.screen().grabWindow(window.winId()).copy(area).toImage()
        assert on_screen == window.grab(area).toImage().convertToFormat(on_screen.format())
