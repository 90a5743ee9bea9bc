import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from shiboken6 import isValid

from gui.base.places import PLACES
from gui.base.screen import Screen
from gui.screens.rules.screen import RulesScreen
from gui.window import screen_builder
from gui.window.first_reads import FIRST_READS
from model.clubs.clubs import club, edit_club
from tests.rows import all_rows


@pytest.fixture
def built_ahead(gui, make_league, monkeypatch):
    """The window shows the Round screen, and has built all others."""
    for pause in ("_AFTER_INPUT_MS", "_AFTER_PAINTING_MS", "_AFTER_STEP_MS"):
        monkeypatch.setattr(screen_builder, pause, 0)
    gui.window.builder.work_ahead()
    gui.open(make_league(), "round")
    gui.qtbot.waitUntil(lambda: gui.window.findChild(RulesScreen) is not None, timeout=120_000)
    return {type(screen): screen for screen in gui.window.findChildren(Screen)}


def test_screens_built_ahead_stay_hidden_and_read_the_league_when_visited(gui, built_ahead):
    assert set(built_ahead) == {place.load() for place in PLACES.values()}
    assert [screen for screen in built_ahead.values() if screen.isVisible()] == [gui.window.current]
    assert gui.window.current.isAncestorOf(gui.window.focusWidget())
    edit_club(gui.context.league, 1, name="FC Später")
    screen = gui.go("lineups", 1)
    assert screen is built_ahead[type(screen)]
    assert screen.header.title.text() == club(gui.context.league, 1).name == "FC Später"
    gui.prefer(language="de")
    assert not isValid(built_ahead[RulesScreen])
    assert gui.go("rules").header.title.text() == "Regeln"


@pytest.mark.parametrize(
    "use",
    [
        lambda window: QTest.keyClick(window, Qt.Key.Key_A),
        lambda window: QTest.keyClick(window, Qt.Key.Key_F6),
        lambda window: QTest.mouseMove(window, QPoint(400, 300)),
    ],
    ids=["a letter", "a shortcut", "the mouse"],
)
def test_input_puts_off_the_next_step(gui, monkeypatch, use):
    gui.window.builder.work_ahead()
    monkeypatch.setattr(screen_builder, "_AFTER_INPUT_MS", 3_600_000)
    use(gui.window.windowHandle())
    gui.window.update()
    gui.settle()
    assert gui.window.builder.findChild(QTimer).remainingTime() > 3_000_000


def test_nothing_is_built_behind_a_dialog(gui, monkeypatch):
    builder, steps = gui.window.builder, []
    monkeypatch.setattr(builder, "build_next", lambda: steps.append("step"))
    builder.work_ahead()
    gui.dialogs.expect(lambda _dialog: builder.findChild(QTimer).timeout.emit())
    gui.context.confirm("A question", "", "Do it")
    assert not steps
    builder.findChild(QTimer).timeout.emit()
    assert steps == ["step"]


def test_the_first_reads_succeed_and_change_nothing(make_league):
    league = make_league(4, orders=True)
    before = all_rows(league.path)
    for read in FIRST_READS:
        read(league)
    assert all_rows(league.path) == before
