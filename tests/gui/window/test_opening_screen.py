import gc
import sys

import pytest

from gui.launch import open_window
from gui.screens.round.screen import RoundScreen
from gui.window.opening_screen import OpeningScreen
from gui.window.start_screen import StartScreen


@pytest.fixture
def start(qtbot, settings, monkeypatch):
    """Start as the program does, but leave the interpreter's settings as they are."""
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    for module, name in ((sys, "setswitchinterval"), (gc, "set_threshold"), (gc, "freeze")):
        monkeypatch.setattr(module, name, lambda *_values: None)

    def start(path):
        window = open_window(path, settings)
        qtbot.addWidget(window)
        assert isinstance(window.current, OpeningScreen)
        assert window.isVisible()
        qtbot.waitUntil(lambda: not isinstance(window.current, OpeningScreen))
        return window

    return start


def test_the_window_appears_before_its_league_is_opened(start, make_league):
    league = make_league()
    league.close()
    window = start(league.path)
    assert isinstance(window.current, RoundScreen)
    assert window.context.league.path == league.path


def test_a_file_that_is_refused_leaves_the_start_screen_with_the_reason(start, tmp_path):
    window = start(tmp_path / "lost.league")
    assert isinstance(window.current, StartScreen)
    assert window.refusal.isVisible()
    assert "lost.league does not exist" in window.refusal.notice.text()
