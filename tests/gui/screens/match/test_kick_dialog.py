from gui.screens.match.kick_dialog import KickDialog
from model.matches.records import played_match
from tests.model.desk.matches import cup_replay, throw_to_the_end, visitors_miss


def test_the_dialog_gives_a_kick_another_taker_once_it_has_a_note(gui, league):
    replay = cup_replay(league)
    throw_to_the_end(league, replay, ["shots", "shootout"], visitors_miss)
    gui.open(league, "match", replay.id)
    played = played_match(league, replay.id)
    dialog = KickDialog(gui.context, played, played.match.shootout, 2)
    dialog.player.setCurrentIndex(dialog.player.count() - 1)
    dialog.ok_button.click()
    assert "note" in dialog.notice.text()
    dialog.note.setText("misread")
    dialog.ok_button.click()
    assert played_match(league, replay.id).match.shootout.kicks[2].player == dialog.player.currentData()
