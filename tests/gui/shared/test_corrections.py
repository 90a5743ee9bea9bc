from gui.shared.dialogs.joining_players import reinstate_dialog
from model.clubs.squads import player_view
from model.market.actions import sell_player
from model.office.corrections import ClubCounters, club_counters
from tests.gui.cells import cell_texts
from tests.gui.screens.office.test_screen import fill
from tests.model.closing.steps import a_player


def test_a_clubs_figures_are_corrected_beside_its_ledger(gui, league):
    panel = gui.open(league, "office", "ledger").accounts.ledger
    gui.dialogs.expect(fill(Cash=-250, WP=2.5, NMR_this_season=2, Note="From the old books"))
    panel.correct_button.click()
    assert club_counters(league, panel.club_id) == ClubCounters(-250, 5, 0, 2, 0)


def test_titles_and_names_are_corrected_in_the_office(gui, make_league):
    tab = gui.open(make_league(2, seasons=1, cup=False), "office", "names").names
    gui.dialogs.expect(fill(Title="cup", Club=0, Name="Long Gone", Note="From the old zine"))
    tab.add_button.click()
    gui.dialogs.expect(fill(Note="Bribery"))
    tab.remove_button.click()
    gui.dialogs.expect(fill(Name="Oberhaus", Note="Voted"))
    tab.rename_button.click()
    gui.settle()
    assert [list(row) for row in cell_texts(tab.titles)] == [["1", "Cup winner", "", "Long Gone"]]
    assert cell_texts(tab.names)[0][0].startswith("Oberhaus")


def test_a_player_is_brought_back_to_the_chosen_club(gui, league):
    player = a_player(league, 1)
    sell_player(league, player.id)
    gui.open(league, "office")
    gui.dialogs.expect(fill(Club=2, Note="Homesick"))
    reinstate_dialog(gui.context, player.id)
    assert player_view(league, player.id).club_id == 2
