from PySide6.QtCore import Qt

from model.competitions.fixtures import CUP_KINDS, round_fixtures
from model.league.calendar import open_round
from model.matches.awards import award_result
from model.rounds.close import close_round
from tests.gui.cells import cell_texts
from tests.model.desk.matches import cup_replay


def award_round(league):
    """Award every match of the round to the club with the higher id, and close the round."""
    with league.step("Award result"):
        for f in round_fixtures(league, open_round(league).id):
            award_result(league, f.id, f.home.id, f.away.id, "scripted")
        close_round(league)


def test_arrows_move_through_the_drawn_ties_and_enter_opens_the_match(gui, league):
    award_round(league)
    screen = gui.open(league, "cup")
    bracket = screen.bracket
    (first, second), (final,) = (stage.ties for stage in bracket.bracket.stages)
    gui.qtbot.keyClick(screen.tabs.tabBar(), Qt.Key.Key_Tab)
    assert gui.window.focusWidget() is bracket
    for key, tie in (("Up", first), ("Down", second), ("Down", second), ("Right", final), ("Right", final)):
        gui.qtbot.keyClick(bracket, Qt.Key[f"Key_{key}"])
        assert bracket.current.tie == tie
    assert final.fixtures[0].pairing in bracket.accessibleDescription()
    gui.qtbot.keyClick(bracket, Qt.Key.Key_Return)
    assert gui.context.visit == ("match", (final.fixtures[0].id,))


def test_a_stage_not_yet_drawn_cannot_be_entered_and_a_tie_leads_to_its_replay(gui, league):
    replay = cup_replay(league)
    bracket = gui.open(league, "cup").bracket
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Return):
        gui.qtbot.keyClick(bracket, key)
    assert gui.context.visit == ("match", (replay.id,))


def test_a_relegation_tie_says_what_its_winner_has_won(gui, make_league):
    league = make_league(2, 2, cup=False, relegated_directly=0, relegation_ties=1)
    award_round(league)
    award_round(league)
    texts = cell_texts(gui.open(league, "cup").relegation)
    assert len(texts) == 2
    assert sum("Goes up" in cell for line in texts for cell in line) == 1


def test_a_level_tie_announces_its_replay(gui, league):
    level, decided = (f for f in round_fixtures(league, open_round(league).id) if f.kind in CUP_KINDS)
    award_result(league, level.id, 1, 1, "fog")
    award_result(league, decided.id, 2, 1, "fog")
    assert gui.open(league, "cup").header.subtitle.text().startswith("1 tie is level")
    assert "is replayed" in gui.go("match", level.id).notice.text()
    assert "is replayed" not in gui.go("match", decided.id).notice.text()
