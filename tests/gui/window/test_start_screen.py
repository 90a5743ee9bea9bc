from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from model.league.calendar import open_round
from model.sample import league as sample


def test_the_sample_league_is_one_key_away_and_never_overwrites_an_earlier_one(
    gui, qtbot, tmp_path, monkeypatch
):
    monkeypatch.setattr(sample, "write_sample", partial(sample.write_sample, sizes=(4,), rounds=1))
    (tmp_path / "Sample league.league").write_text("mine")
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    gui.settle()
    assert (gui.context.league.path.name, open_round(gui.context.league).number) == (
        "Sample league 2.league",
        2,
    )
    assert (tmp_path / "Sample league.league").read_text() == "mine"


def test_an_opened_league_is_offered_again_until_its_file_is_gone(gui, league):
    league.close()
    gui.dialogs.choose_file(league.path)
    gui.window.current.tiles["open"].click()
    gui.context.set_league(None)
    gui.settle()
    gui.window.current.recent_tiles[0].click()
    assert gui.context.league.path == league.path
    gui.context.set_league(None)
    league.path.unlink()
    assert gui.go("start").recent_tiles == []


def test_b_kick_needs_no_league_but_the_clubs_do(gui):
    gui.window.current.tiles["ball"].click()
    assert type(gui.window.current).__name__ == "BkickScreen"
    gui.go("clubs")
    assert (gui.context.visit.place, gui.refusals) == ("bkick", ["Open a league first."])
