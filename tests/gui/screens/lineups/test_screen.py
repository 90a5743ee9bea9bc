from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QMenu, QToolButton

from engine.match.setup import Bonus
from engine.players import Row
from gui.screens.lineups.dragging import player_mime
from gui.screens.lineups.shirts import remove_area
from model.clubs.squads import edit_player, remove_player
from model.matches.evaluate import evaluate_match
from model.matches.lineups import last_lineup, round_plans
from tests.gui.screens.lineups.conftest import Desk

Key, CTRL, LEFT = Qt.Key, Qt.KeyboardModifier.ControlModifier, Qt.MouseButton.LeftButton


def drop(widget, player, point):
    data = player_mime(player)
    none = Qt.KeyboardModifier.NoModifier
    widget.dropEvent(QDropEvent(QPointF(point), Qt.DropAction.MoveAction, data, LEFT, none))


def test_a_whole_line_up_is_typed_without_the_mouse_and_stored_at_once(desk):
    desk.choose("An empty pitch")
    assert desk.plan.lineup.players == ()
    desk.type("torh\nfeg\njan m,kai,sliw\noezt,mitte,pass\nbom,rudi,dritt\n")
    assert desk.stored("V") == ["Jan Müller", "Kai Müller", "Łukasz Śliwa"]
    assert desk.values() == [7, 6, 19, 22, 21]
    desk.type("bomb\noez\n")
    desk.pitch.bands[Row.M].begin()
    desk.press(Key.Key_Tab)
    desk.type("3")
    desk.press(Key.Key_Tab)
    desk.type("6")
    lineup = desk.plan.lineup
    assert (lineup.hardness, lineup.home) == ({Row.M: 3}, {Row.M: 6})
    assert (lineup.captain, lineup.specialists) == (desk.ids["Gerd Bomber"], (desk.ids["Mesut Öztürk"],))
    assert desk.values()[3] == 31
    assert desk.findings().startswith("No faults")


def test_a_name_typed_on_a_shirt_replaces_him_and_one_from_the_pitch_swaps(desk):
    desk.pitch.bands[Row.S].begin()
    desk.press(Key.Key_Left)
    desk.type("ede,")
    desk.press(Key.Key_Home)
    desk.type("mitte,")
    assert desk.stored("S") == ["Uwe Mitte", "Rudi <b>Locke</b>", "Ede Ersatz"]
    assert desk.stored("M") == ["Mesut Öztürk", "Gerd Bomber", "Toni Passer"]
    assert desk.pitch.bands[Row.S].shirts[0].stranger
    assert desk.values()[4] == 6 + 7 + 2


def test_a_fault_shows_at_once_with_its_repair_and_ctrl_z_takes_it_back(desk):
    desk.pitch.bands[Row.T].begin()
    desk.press(Key.Key_Delete)
    assert "Sepp Torhaus keeps it" in desk.findings()
    assert [(shirt.name, shirt.place) for shirt in desk.pitch.bands[Row.T].shirts] == [("Torhaus", None)]
    desk.press(Key.Key_Z, CTRL)
    assert desk.stored("T") == ["Sepp Torhaus"]
    assert "keeps it" not in desk.findings()


def test_a_name_that_fits_nobody_changes_nothing_and_stays_to_be_corrected(desk):
    band, before = desk.pitch.bands[Row.S], desk.plan.lineup
    band.begin()
    desk.type("ersazt\n")
    assert (desk.plan.lineup, band.field.text()) == (before, "ersazt")
    desk.press(Key.Key_Down)
    desk.press(Key.Key_Return)
    assert desk.stored("S")[-1] == "Ede Ersatz"
    assert "already full" in desk.findings()


def test_a_row_can_be_emptied_and_pasted(desk):
    desk.pitch.bands[Row.V].begin()
    desk.press(Key.Key_Delete, CTRL)
    QApplication.clipboard().setText("Sliwa, K. Mueller; Niemand, Passer")
    desk.press(Key.Key_V, CTRL)
    assert desk.stored("V") == ["Łukasz Śliwa", "Kai Müller"]
    assert desk.pitch.bands[Row.V].field.text() == "Niemand, Passer"


def test_dragging_adds_replaces_and_benches(desk):
    attack = desk.pitch.bands[Row.S]
    drop(attack, desk.ids["Ede Ersatz"], attack.slot(0).center())
    drop(attack, desk.ids["Uwe Mitte"], attack.slot(None).center())
    drop(desk.editor.bench, desk.ids["Klaus Dritter"], attack.rect().topLeft())
    assert desk.stored("S") == ["Ede Ersatz", "Rudi <b>Locke</b>", "Uwe Mitte"]
    assert desk.stored("M") == ["Mesut Öztürk", "Toni Passer"]


def test_clicks_alone_replace_and_remove_a_player(desk, qtbot):
    goal, defence = desk.pitch.bands[Row.T], desk.pitch.bands[Row.V]
    qtbot.mouseClick(goal, LEFT, pos=goal.slot(0).center())
    assert [player.name for player in goal.field.list.players] == ["Olli Zweiter", "Sepp Torhaus"]
    qtbot.mouseClick(goal.field.list, LEFT, pos=goal.field.list.line_rect(0).center())
    qtbot.mouseClick(defence, LEFT, pos=remove_area(defence.slot(1)).center())
    assert (desk.stored("T"), desk.stored("V")) == (["Olli Zweiter"], ["Jan Müller", "Łukasz Śliwa"])


def test_the_squad_list_sends_a_player_to_a_row_by_its_letter(desk):
    desk.editor.bench.setFocus()
    desk.editor.bench.select(lambda player: player.name == "Toni Passer")
    desk.type("v")
    assert desk.stored("V")[-1] == "Toni Passer"
    desk.press(Key.Key_Return)
    assert "Toni Passer" not in desk.stored("V") + desk.stored("M")


def test_the_banned_and_injured_are_greyed_with_their_matches_and_can_be_repaired_away(desk):
    edit_player(desk.league, desk.ids["Gerd Bomber"], {"banned": 2})
    edit_player(desk.league, desk.ids["Olli Zweiter"], {"injured": 3})
    bench = desk.editor.bench
    assert {"Bomber banned 2", "Zweiter injured 3"} <= {line[1] for line in bench.texts()}
    greyed = [player.name for player in bench.rows if bench.source.columns[1].tone(player) == "disabled"]
    assert greyed == ["Olli Zweiter", "Gerd Bomber"]
    assert desk.pitch.bands[Row.S].shirts[0].struck
    desk.editor.repair_button.click()
    assert "Ede Ersatz" in desk.stored("S")
    assert "banned" not in desk.findings()


def test_a_player_who_has_left_is_still_named_in_his_fault(desk):
    remove_player(desk.league, desk.ids["Uwe Mitte"])
    assert "Uwe Mitte, named in M, is not in the squad" in desk.findings()


def test_a_row_at_zero_is_warned_of_and_a_lot_is_left_to_the_match(desk):
    for name in ("Gerd Bomber", "Rudi <b>Locke</b>", "Klaus Dritter"):
        edit_player(desk.league, desk.ids[name], {"level": 0})
    assert "Attack adds up to 0" in desk.findings()
    assert desk.values()[2:] == [0, 0, 0]
    desk.pitch.bands[Row.M].begin()
    desk.type("jan,kai,")
    assert "lot" in desk.findings()
    assert not desk.editor.repair_button.isEnabled()


def test_a_bonus_needs_a_label_raises_its_row_and_can_be_withdrawn(desk, gui):
    def grant(dialog):
        dialog.accept()
        assert "must not be empty" in dialog.notice.text()
        dialog.label.setText("Pep talk")
        dialog.points.setValue(2)
        dialog.accept()

    gui.dialogs.expect(grant)
    desk.editor.bonuses.add_button.click()
    assert (desk.plan.lineup.bonuses, desk.values()[3]) == ((Bonus(Row.M, 2, "Pep talk"),), 24)
    desk.editor.bonuses.findChildren(QToolButton)[-1].click()
    assert desk.plan.lineup.bonuses == ()
    assert not desk.editor.bonuses.doping_button.isVisible()


def test_doping_is_offered_where_the_league_allows_it(gui, make_league):
    desk = Desk(gui, make_league(4, doping="automatic")).fill()
    assert desk.editor.bonuses.doping_button.isVisible()
    desk.editor.bench.menu_wanted.emit(desk.ids["Gerd Bomber"], desk.pitch.pos())
    menu = next(menu for menu in desk.editor.findChildren(QMenu) if menu.isVisible())
    next(action for action in menu.actions() if action.text() == "Doping").trigger()
    menu.close()
    assert (desk.plan.lineup.doped, desk.values()[4]) == ((desk.ids["Gerd Bomber"],), 22)


def test_the_other_match_borrows_the_line_up_and_a_withdrawal_brings_the_stand_in(desk):
    desk.press(Key.Key_PageDown, CTRL)
    assert desk.screen.source.text().startswith("Lent")
    assert desk.editor.sheet().lineup.players == desk.plan.lineup.players
    desk.press(Key.Key_PageUp, CTRL)
    desk.choose("Withdraw")
    assert desk.plan.source == "stand-in"
    assert "stand-in's line-up" in desk.screen.source.text()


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
    assert screen.editor.sheet().lineup.players == last.players
    screen.stand_in_button.click()
    assert screen.editor.sheet().lineup == round_plans(league, screen.club_id)[0].lineup
    screen.stand_in_button.click()
    qtbot.keyClick(QApplication.focusWidget(), Key.Key_Return, CTRL)
    plan = round_plans(league, screen.club_id)[0]
    assert (plan.source, plan.lineup.players) == ("ordered", last.players)


def test_a_played_match_cannot_be_edited(desk):
    evaluate_match(desk.league, desk.fixture)
    assert not desk.editor.isVisible()
    assert "has its result" in desk.screen.nothing.text.text()


def test_shift_f10_opens_the_menu_of_the_marked_shirt(desk):
    desk.pitch.bands[Row.S].begin()
    desk.press(Key.Key_Home)
    desk.press(Key.Key_F10, Qt.KeyboardModifier.ShiftModifier)
    menu = QApplication.activePopupWidget()
    next(action for action in menu.actions() if action.text() == "Captain").trigger()
    menu.close()
    assert desk.plan.lineup.captain == desk.ids["Gerd Bomber"]


def test_one_key_clears_the_pitch_for_a_letter_to_be_typed_off(desk):
    desk.pitch.bands[Row.M].begin()
    desk.press(Key.Key_Delete, CTRL | Qt.KeyboardModifier.ShiftModifier)
    desk.type("zweit\n")
    assert desk.plan.lineup.players == ((Row.T, desk.ids["Olli Zweiter"]),)


def test_a_pasted_row_stops_at_a_name_that_fits_two_and_then_goes_on(desk):
    desk.pitch.bands[Row.V].begin()
    desk.press(Key.Key_Delete, CTRL)
    QApplication.clipboard().setText("Passer, Müller, Sliwa")
    desk.press(Key.Key_V, CTRL)
    assert desk.stored("V") == ["Toni Passer"]
    desk.press(Key.Key_Down)
    desk.press(Key.Key_Return)
    assert desk.stored("V") == ["Toni Passer", "Kai Müller", "Łukasz Śliwa"]
