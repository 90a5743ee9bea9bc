from gui.shared.dialogs.player_dialog import PlayerDialog
from model.clubs.squads import add_player, player_view
from model.league.settings import current_rules
from model.orders.store import stored_order
from tests.gui.cells import cell_texts
from tests.gui.screens.office.test_screen import fill

MARKS = "Ceiling,_WP_for_a_level,_appearances"


def test_the_gm_rolls_lots_adjusts_one_and_times_a_sale(gui, make_league):
    league = make_league(4, cup=False, special_players=True, sale_times=True)
    office = gui.open(league, "office", "market")
    gui.dialogs.expect(fill(The_number_of_lots=3))
    office.market.roll_button.click()
    refused = []

    def adjust(dialog):
        fill(**{MARKS: "[0.3]"}, refused=refused)(dialog)
        fill(Rows="s", Age=2, Level=10, Lowest_bid=70, **{MARKS: "4*M [0,5] >11"})(dialog)

    gui.dialogs.expect(adjust)
    office.market.adjust_button.click()
    assert "whole or half" in refused[0]
    lots = cell_texts(office.market.lots)
    assert (len(lots), lots[0][2:5]) == (3, ["S II 10 >11 [0.5] 4*M", "GM", "70"])

    tab = gui.open(league, "office", "training").training
    club, player = tab.clubs.current.club.id, tab.squad.current.player
    tab.sale_time.setCurrentIndex(tab.sale_time.findData("sell_late"))
    tab.order_buttons["sell"].click()
    assert stored_order(league, 1, club).sell_late == (player.id,)
    tab.sale_time.setCurrentIndex(0)
    tab.order_buttons["sell"].click()
    assert not stored_order(league, 1, club).sell_late
    assert not stored_order(league, 1, club).sell


def test_a_players_dialog_shows_his_traits_even_if_the_rules_have_none(gui, league):
    player = add_player(league, 1, "Finn Free", "F", 1, 8, ceiling=12)
    dialog = PlayerDialog(gui.open(league, "office").context, player)
    dialog.traits.frozen.setChecked(True)
    dialog.traits.marks.setText("[-1]")
    dialog.ok_button.click()
    assert player_view(league, player).player.data == "F tT 8 [-1]"


def test_the_card_matrix_changes_once_its_column_adds_up(gui, league):
    editor = gui.open(league, "rules").editor
    editor.look_up("card_matrix")
    field = next(each for each in editor.shown if each.setting.key == "card_matrix").field
    field.columns[0][0].setValue(100)
    assert (field.sums[0].text(), current_rules(league).card_matrix[0]) == ("110", (90, 10))
    field.columns[0][1].setValue(0)
    gui.qtbot.waitUntil(lambda: current_rules(league).card_matrix[0] == (100,))
