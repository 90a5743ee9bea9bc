import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from gui.widgets.labels import BadgeLabel
from model.clubs.squads import add_player, player_view
from model.history.lists import Ranking, player_totals
from tests.gui.cells import cell_texts


@pytest.fixture
def page(gui, make_league):
    league = make_league(4, seasons=2, rounds=2)
    scorer = next(line for line in player_totals(league, Ranking.GOALS) if line.status == "active")
    return gui.open(league, "player", scorer.id)


def test_every_match_is_listed_and_leads_to_its_page(gui, page):
    page.tabs.setCurrentIndex(1)
    assert len(page.matches.rows) == page.history.career.matches
    assert sum(int(texts[8]) for texts in cell_texts(page.matches)) == page.history.career.goals > 0
    latest = page.matches.rows[0].fixture
    page.matches.select(lambda _line: True)
    gui.qtbot.keyClick(page.matches, Qt.Key.Key_Return)
    assert (gui.context.visit.place, gui.context.visit.arguments) == ("match", (latest.id,))


def test_the_chart_names_the_point_under_the_mouse(gui, page):
    point = page.chart.points[-1]
    gui.qtbot.mouseMove(page.chart, page.chart.place(point.time, point.level).toPoint())
    assert page.chart.caption() == f"Season 3, round 3: level {page.history.player.level}"


def test_a_note_is_added_shown_as_text_and_removed(gui, page):
    def write(dialog):
        dialog.findChild(QLineEdit).setText("<b>wants to leave</b>")
        dialog.accept()

    gui.dialogs.expect(write)
    page.note_button.click()
    gui.qtbot.waitUntil(lambda: cell_texts(page.events)[0][3] == "<b>wants to leave</b>")
    page.events.setCurrentIndex(page.events.source.index(0, 0))
    assert page.remove_button.isVisible()
    page.remove_button.click()
    gui.qtbot.waitUntil(lambda: not any(each.note for each in page.history.events))


def test_the_hoeness_flag_is_set_from_the_page_and_shown_on_it(gui, page):
    def flag(dialog):
        dialog.fields["hoeness"].setChecked(True)
        dialog.note.setText("as in Belgrade")
        dialog.accept()

    gui.dialogs.expect(flag)
    page.correct_button.click()
    gui.qtbot.waitUntil(lambda: "Hoeneß" in [badge.text() for badge in page.findChildren(BadgeLabel)])
    assert cell_texts(page.events)[0][2:4] == ["Hoeneß flag", "The GM set the flag – as in Belgrade"]


def test_he_is_transferred_from_the_page(gui, page):
    seller = page.history.club.id
    gui.dialogs.expect()
    page.transfer_button.click()
    gui.qtbot.waitUntil(lambda: page.history.club.id != seller)
    assert page.club.link == ("club", player_view(gui.context.league, page.player_id).club_id)


def test_the_pdf_is_made_for_the_chosen_reader(gui, page):
    shown = []
    gui.dialogs.expect(lambda dialog: (shown.append(dialog.preview.document), dialog.accept()))
    page.pdf_menu.actions()[2].trigger()
    gui.qtbot.waitUntil(lambda: bool(shown), timeout=60_000)
    assert shown[0].audience == "public"


def test_undoing_a_players_arrival_leaves_a_page_that_says_so(gui, league):
    page = gui.open(league, "player", add_player(league, 1, "Kurz Da", "S", 1, 3))
    league.undo()
    gui.qtbot.waitUntil(page.missing.isVisible)
    assert not page.correct_button.isVisible()
    league.redo()
    gui.qtbot.waitUntil(page.correct_button.isVisible)


def test_a_retired_player_is_brought_back_from_his_page(gui, make_league):
    league = make_league(4, seasons=2, rounds=2)
    retired = next(line for line in player_totals(league, Ranking.MATCHES) if line.status == "retired")
    page = gui.open(league, "player", retired.id)
    assert (page.return_button.isVisible(), page.transfer_button.isVisible()) == (True, False)

    def explain(dialog):
        next(field for field in dialog.findChildren(QLineEdit) if field.accessibleName() == "Note").setText(
            "comeback"
        )
        dialog.accept()

    gui.dialogs.expect(explain)
    page.return_button.click()
    gui.qtbot.waitUntil(page.transfer_button.isVisible)
    assert "Brought back by the GM" in [each.text for each in page.events.rows]
    assert page.seasons.rows[0].clubs == (page.history.club,)
