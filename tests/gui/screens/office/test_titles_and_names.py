from PySide6.QtWidgets import QLineEdit, QSpinBox

from gui.screens.office.titles_and_names import TitlesAndNamesTab
from model.history.club import club_seasons
from model.league.journal import journal
from model.office.corrections import season_names


def test_a_final_rank_is_corrected_and_the_clubs_in_between_move(gui, make_league):
    league = make_league(4, seasons=1)
    gui.open(league, "round")
    tab = TitlesAndNamesTab(gui.context)
    gui.show(tab)
    tab.names.select(lambda each: each.manager is not None)
    assert not tab.rank_button.isEnabled()
    tab.season.setCurrentIndex(tab.season.findData(1))
    tab.season.activated.emit(tab.season.currentIndex())
    gui.settle()
    first, second, third, last = (each.name for each in season_names(league, 1)[1:])

    def answer(dialog):
        dialog.findChild(QSpinBox).setValue(1)
        dialog.findChildren(QLineEdit)[-1].setText("a court ruling")
        dialog.ok_button.click()

    tab.names.setCurrentIndex(tab.names.model().index(3, 0))
    gui.dialogs.expect(answer)
    tab.rank_button.click()
    in_history = {line.name: line.rank for club in range(1, 5) for line in club_seasons(league, club)[1:]}
    assert in_history == {third: 1, first: 2, second: 3, last: 4}
    assert journal(league)[-1].text.endswith("in season 1: 3 → 1.")
    league.undo()
    assert [each.name for each in season_names(league, 1)[1:]] == [first, second, third, last]
