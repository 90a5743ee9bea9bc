from model.league.calendar import open_round
from model.matches.evaluate import evaluate_round
from model.rounds.close import reopen_round


def test_the_gm_sees_what_closing_changes_then_closes_and_later_sees_the_differences(gui, league):
    screen = gui.open(league, "closing")
    gui.settle()
    assert screen.empty.title.text() == "Round 1 cannot be closed yet."
    assert not screen.close_button.isEnabled()
    evaluate_round(league)
    gui.settle()
    assert [figure.text() for figure in screen.figures.values] == ["0", "0", "0", "16", "0", "4"]
    news = len(screen.changes.table.rows)
    screen.changes.routine.click()
    assert "Income: +100 kKj" in [change.text for change in screen.changes.table.rows]
    assert len(screen.changes.table.rows) > news
    assert open_round(league).number == 1
    screen.close_button.click()
    gui.settle()
    assert (open_round(league).number, gui.context.visit.place) == (2, "round")
    reopen_round(league)
    gui.go("closing")
    gui.settle()
    assert screen.tabs.tabText(screen.tabs.currentIndex()) == "Differences since reopening (0)"
