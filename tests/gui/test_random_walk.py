import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from gui.window.main_window import MainWindow
from gui.window.preferences import apply_language
from tests.gui.random_walk import RandomWalk, play_on


@pytest.fixture(autouse=True)
def _tidy_up(qapp):
    yield
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    apply_language("en")


def walk_through(league, settings, qtbot, steps, prepare=lambda window: None):
    """If a test fails, pytest shows the seed and the steps as its output."""
    league.close()
    qtbot.addWidget(window := MainWindow(settings))
    window.show()
    prepare(window)
    walk = RandomWalk(window, league.path, seed=1)
    return walk, walk.run(steps)


def test_random_clicks_and_keys_meet_no_fault(make_league, settings, qtbot):
    play_on(league := make_league(4, orders=True), 1)
    walk, faults = walk_through(league, settings, qtbot, 150)
    assert not faults, "\n".join(faults)
    assert len(walk.places) >= 5


def test_the_walk_notices_an_error_in_a_slot(league, settings, qtbot):
    def break_a_slot(window):
        window.context.league_replaced.connect(lambda: 1 / 0)

    _walk, faults = walk_through(league, settings, qtbot, 1, break_a_slot)
    assert ["ZeroDivisionError" in fault for fault in faults] == [True]
