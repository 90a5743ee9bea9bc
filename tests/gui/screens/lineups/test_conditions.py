from PySide6.QtCore import Qt

from engine.players import Row
from gui.shared.conditions_panel import ConditionDialog, SubstituteDialog
from model.league.calendar import open_round
from model.matches.lineups import round_plans
from model.matches.standing_orders import standing_orders
from model.office.overview import PlayerOrder, set_player_order
from model.orders.store import stored_order
from tests.gui.cells import cell_texts


def stored(driver):
    return stored_order(driver.league, open_round(driver.league).id, driver.club)


def add(driver, section, clause):
    dialog = ConditionDialog(driver.screen.context, driver.club, section)
    dialog.clause.setText(clause)
    dialog.accept()
    return dialog


def office_panel(driver):
    return driver.gui.go("office", "conditions").conditions


def test_a_conditional_lineup_is_edited_on_the_pitch_and_leaves_the_plain_one_alone(driver):
    plain = driver.plan.lineup
    add(driver, "matchday 1", "Bomber ist verletzt")
    assert driver.screen.case.itemText(1) == "if Gerd Bomber out"
    driver.screen.case.activated.emit(1)
    driver.pitch.rows[Row.M].start_typing()
    driver.press(Qt.Key.Key_Tab)
    driver.type("3")
    driver.press(Qt.Key.Key_Tab)
    (conditional,) = round_plans(driver.league, driver.club)[0].conditions.lineups
    assert (conditional.lineup.hardness, driver.plan.lineup) == ({Row.M: 3}, plain)


def test_a_condition_that_cannot_be_judged_in_time_is_refused_in_the_dialog(driver):
    dialog = add(driver, "matchday 1", "if Matchday 2 won")
    assert (dialog.result(), stored(driver).conditions) == (0, {})
    assert add(driver, "matchday 2", "if Matchday 1 won").result() == 1


def test_the_editor_lists_the_clubs_conditions_and_withdraws_one(driver):
    dialog = SubstituteDialog(driver.screen.context, driver.club)
    for field, name in ((dialog.missing, "Gerd Bomber"), (dialog.substitute, "Ede Ersatz")):
        field.setCurrentIndex(field.findData(driver.ids[name]))
    dialog.accept()
    assert driver.screen.conditions_button.text() == "Conditions (1)…"
    shown = []

    def withdraw(dialog):
        shown.extend(each.text for each in dialog.panel.table.rows)
        dialog.panel.withdraw_button.click()
        dialog.accept()

    driver.gui.dialogs.expect(withdraw)
    driver.screen.conditions_button.click()
    assert (shown, stored(driver).conditions) == (["Matchday 1, Substitute: Ede Ersatz for Gerd Bomber"], {})


def test_the_office_withdraws_a_conditional_sale_or_makes_it_certain(driver):
    bomber = driver.ids["Gerd Bomber"]
    set_player_order(driver.league, bomber, PlayerOrder.SELL, True)
    add(driver, "sell", "im Minus")
    panel = office_panel(driver)
    assert "Sell: Gerd Bomber if cash below 0" in str(cell_texts(panel.table))
    panel.withdraw_button.click()
    assert stored(driver).sell is None
    driver.league.undo()
    panel.always_button.click()
    assert (stored(driver).sell, stored(driver).conditions) == ((bomber,), {})


def test_the_office_makes_and_withdraws_a_standing_order(driver):
    panel = office_panel(driver)
    panel.club.setCurrentIndex(panel.club.findData(driver.club))
    for expected in ([driver.club], []):
        panel.standing_button.click()
        assert list(standing_orders(driver.league, open_round(driver.league).id)) == expected
