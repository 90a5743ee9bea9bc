from PySide6.QtCore import Qt

from model.matches.evaluate import evaluate_round
from model.odds.luck import league_luck
from model.rounds.close import play_round
from tests.gui.cells import cell_texts


def column(table, title):
    place = [each.title for each in table.source.columns].index(title)
    return [line[place] for line in cell_texts(table)]


def test_expected_points_stand_beside_the_real_ones_once_a_match_has_odds(gui, league):
    table = gui.open(league, "tables").cards[0].table
    assert "Luck" not in [each.title for each in table.source.columns]
    evaluate_round(league)
    gui.settle()
    expected = {line.club.name: f"{line.expected_points:.1f}" for line in league_luck(league).tables[0].lines}
    assert dict(zip(column(table, "Club"), column(table, "Expected"), strict=True)) == expected


def test_a_new_result_keeps_the_sorting(gui, make_league):
    league = make_league(4, rounds=1)
    table = gui.open(league, "tables").cards[0].table
    table.sort_by(1)
    play_round(league)
    gui.settle()
    assert column(table, "Club") == sorted(column(table, "Club"), key=str.casefold)


def test_the_first_round_can_be_undone_while_the_table_is_sorted_by_luck(gui, league):
    play_round(league)
    table = gui.open(league, "tables").cards[0].table
    gui.settle()
    table.sort_by([column.title for column in table.source.columns].index("Luck"))
    gui.qtbot.keyClick(gui.window, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    gui.settle()
    assert [line.standing.played for line in table.rows] == [0] * 4
