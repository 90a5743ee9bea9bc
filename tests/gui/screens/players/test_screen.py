from PySide6.QtCore import Qt

from model.clubs.squads import edit_player, remove_player
from model.history.search import player_ids
from model.rounds.close import play_round
from tests.gui.cells import cell_texts


def test_typing_finds_a_retired_player_and_enter_opens_his_page(gui, league):
    play_round(league)
    edit_player(league, 7, {"name": "Jörg Übelhör"})
    remove_player(league, 7, "too old")
    screen = gui.open(league, "players")
    assert sorted(row.id for row in screen.table.rows) == sorted(player_ids(league))
    gui.qtbot.keyClicks(screen.search, "uebelhor")
    assert [texts[0] for texts in cell_texts(screen.table)] == ["Jörg Übelhör Retired"]
    gui.qtbot.keyClick(screen.search, Qt.Key.Key_Return)
    assert gui.window.current.header.title.text() == "Jörg Übelhör"


def test_the_search_follows_a_change_of_name(gui, league):
    screen = gui.open(league, "players")
    gui.qtbot.keyClicks(screen.search, "xyzzy")
    assert (screen.table.rows, screen.table.empty) == ([], 'No player\'s name has "xyzzy" in it.')
    edit_player(league, 3, {"name": "Max Xyzzy"})
    gui.qtbot.waitUntil(lambda: [row.id for row in screen.table.rows] == [3])
