from PySide6.QtCore import Qt

from gui.safety.backups import show_backups
from gui.safety.checking import check_file
from model.calendar import open_round
from model.rounds import play_round
from tests.model.store.test_safety import damage


def restore_newest(gui, seen):
    def choose(dialog):
        seen.extend([dialog.text.text(), *(row[1:] for row in dialog.table.texts())])
        gui.qtbot.keyClick(dialog.table, Qt.Key.Key_Return)

    gui.dialogs.expect(choose)
    gui.dialogs.expect()
    gui.dialogs.expect()


def test_the_open_league_goes_back_to_a_backup(gui, league):
    play_round(league)
    gui.open(league, "round")
    seen = []
    restore_newest(gui, seen)
    show_backups(gui.context)
    gui.settle()
    assert seen[1:] == [["1", "1", "Before closing the round"]]
    assert open_round(gui.context.league).number == 1


def test_opening_a_damaged_file_offers_its_backup(gui, league):
    play_round(league)
    league.close()
    damage(league.path)
    seen = []
    restore_newest(gui, seen)
    gui.context.open_league(league.path)
    gui.qtbot.waitUntil(lambda: not gui.dialogs.answers and gui.context.has_league, timeout=30_000)
    assert "is damaged" in seen[0]
    assert open_round(gui.context.league).number == 1


def test_the_gm_can_have_every_match_replayed(gui, make_league):
    gui.open(make_league(4, rounds=1), "round")
    said = []
    gui.dialogs.expect(lambda dialog: said.append(dialog.text.text()))
    check_file(gui.context)
    gui.settle()
    assert said == ["Matches replayed: 6."]
