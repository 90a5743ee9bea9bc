from PySide6.QtCore import Qt

from model.history.club import club_seasons
from model.history.head_to_head import past_lineup


def open_history(gui, league):
    screen = gui.open(league, "club", 1)
    screen.tabs.setCurrentWidget(screen.history)
    return screen.history


def test_an_opponent_leads_to_the_lineups_against_him(gui, make_league):
    league = make_league(4, seasons=2, rounds=2)
    tabs = open_history(gui, league).tabs
    tabs.setCurrentIndex(1)
    opponents = tabs.panel(1).table
    opponents.select(lambda line: line.id == 3)
    matches = opponents.current.balance.matches
    gui.qtbot.keyClick(opponents, Qt.Key.Key_Return)
    panel = tabs.panel(tabs.currentIndex())
    assert [meeting.opponent.id for meeting in panel.table.rows] == [3] * matches
    gui.qtbot.keyClick(panel.table, Qt.Key.Key_Down)
    second = panel.table.rows[1]
    assert panel.lineup.rows == past_lineup(league, second.id, second.side)


def test_the_history_follows_the_chosen_club(gui, make_league):
    league = make_league(4, seasons=2, rounds=2)
    history = open_history(gui, league)
    gui.go("club", 2)
    assert history.tabs.panel(0).table.rows == club_seasons(league, 2) != club_seasons(league, 1)
