from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QLineEdit

from engine.match.record import RowValueStep
from engine.match.setup import Lineup
from engine.players import Row
from gui.screens.desk.screen import DeskScreen
from gui.screens.match.lineup import LineupView
from gui.shared.dialogs.corrections import reopen_round
from gui.shared.document_preview import DocumentPreview
from gui.shared.match.dice_log import DiceLog
from gui.widgets.table import Table
from model import tables as t
from model.competitions.fixtures import Result, fixture_view, season_fixtures, set_result
from model.desk.actions import enter_roll
from model.matches.awards import award_result
from model.matches.evaluate import evaluate_match
from model.matches.lineups import last_lineup, set_lineup
from model.matches.records import match_rolls, played_match
from model.rounds.close import play_round
from tests.gui.cells import cell_texts
from tests.model.desk.matches import cup_replay, first_fixture


@pytest.fixture
def fixture(league):
    return first_fixture(league)


@pytest.fixture
def page(gui, league, fixture):
    evaluate_match(league, fixture.id)
    return gui.open(league, "match", fixture.id)


def titles(page):
    return [page.tabs.tabText(index) for index in range(page.tabs.count())]


def tab(page, title, kind=Table):
    page.tabs.setCurrentIndex(titles(page).index(title))
    return page.tabs.currentWidget().findChildren(kind)


def test_score_and_timeline_are_those_of_the_record(league, fixture, page):
    match = played_match(league, fixture.id).match
    assert page.scoreboard.score.text() == f"{match.home.goals} : {match.away.goals}"
    assert [line[0] for line in cell_texts(tab(page, "Timeline")[0])] == [
        event.clock for event in match.events
    ]


def test_row_values_go_step_by_step_from_levels_to_chances(league, fixture, page):
    team = played_match(league, fixture.id).match.home
    lines = {line[0]: line[1:] for line in cell_texts(tab(page, "Row values")[0])}
    assert lines["Sum of levels"] == [str(sum(fielded.level for fielded in team.in_row(row))) for row in Row]
    assert lines["Home advantage"] == ["", "", "+2", "+2", "+2"]
    assert lines["After cards"] == [str(value) for value in team.values_after(RowValueStep.CARDS).values()]
    assert lines["Chances"][2:] == [str(count) for count in team.chances.values()]


def test_the_dice_log_is_searched_and_exported(gui, league, fixture, page, tmp_path):
    [log] = tab(page, "Dice log", DiceLog)
    rolls = match_rolls(league, fixture.id)
    assert len(log.table.rows) == len(rolls)
    gui.qtbot.keyClicks(log.panel.search, "there is stoppage")
    assert [line.value for line in log.table.rows] == [
        roll.value for roll in rolls if roll.purpose == "stoppage"
    ]
    gui.dialogs.choose_file(tmp_path / "log.csv")
    log.panel.export_button.click()
    assert "There is stoppage time on" in (tmp_path / "log.csv").read_text(encoding="utf-8-sig")


def test_an_unplayed_match_shows_the_repairs_to_come_and_can_be_evaluated(gui, league, fixture):
    set_lineup(league, fixture.id, fixture.home.id, Lineup(hardness={Row.S: 12}))
    page = gui.open(league, "match", fixture.id)
    home, _away = tab(page, "Line-ups", LineupView)
    assert "More hardness than allowed: S loses 2." in home.repairs.text()
    assert (len(home.table.rows), page.reopen_button.isVisible()) == (11, False)
    gui.qtbot.mouseClick(page.evaluate_button, Qt.MouseButton.LeftButton)
    assert fixture_view(league, fixture.id).result
    assert (titles(page)[0], page.evaluate_button.isVisible()) == ("Timeline", False)


def test_after_a_correction_the_page_shows_what_changed(gui, league, fixture, page):
    lineup = last_lineup(league, fixture.home.id)

    def give_reason(dialog):
        dialog.findChild(QLineEdit).setText("Misread order")
        dialog.accept()

    gui.dialogs.expect(give_reason)
    page.reopen_button.click()
    set_lineup(league, fixture.id, fixture.home.id, replace(lineup, home={Row.S: 6}))
    page.evaluate_button.click()
    assert page.tabs.tabText(page.tabs.currentIndex()) == "What changed"
    assert [fixture.home.name, "Home advantage", "V 2, M 2, S 2", "S 6"] in cell_texts(
        tab(page, "What changed")[0]
    )


def test_an_awarded_result_is_the_score_and_the_played_record_stays(league, fixture, page):
    award_result(league, fixture.id, 0, 9, "<b>Ineligible</b> player")
    assert page.scoreboard.score.text() == "0 : 9"
    assert "<b>Ineligible</b> player (On the pitch it ended" in page.notice.text()
    assert "Dice log" in titles(page)


def test_a_later_fixture_shows_both_clubs_recent_form(gui, league, fixture):
    evaluate_match(league, fixture.id)
    later = [
        each for each in season_fixtures(league, None, fixture.home.id) if each.home.id == fixture.home.id
    ][-1]
    page = gui.open(league, "match", later.id)
    assert titles(page) == ["Recent form"]
    assert [each.id for each in tab(page, "Recent form")[0].rows] == [fixture.id]
    assert not page.desk_button.isVisible()


def test_a_key_shows_the_next_match_of_the_round_and_the_desk_is_one_click_away(gui, league, fixture, page):
    assert not page.previous.isEnabled()
    gui.qtbot.keyClick(page.tabs, Qt.Key.Key_Down, Qt.KeyboardModifier.AltModifier)
    assert gui.context.visit.arguments == (season_fixtures(league)[1].id,)
    page.desk_button.click()
    assert isinstance(gui.window.current, DeskScreen)


def test_a_fixture_that_has_gone_says_so(gui, league):
    page = gui.open(league, "match", 9999)
    assert (page.gone.isVisible(), page.award_button.isVisible(), gui.refusals) == (True, False, [])


def test_a_managers_copy_of_the_log_opens_in_the_preview(gui, fixture, page):
    [log] = tab(page, "Dice log", DiceLog)
    clubs = []
    gui.dialogs.expect(lambda dialog: clubs.append(dialog.findChild(DocumentPreview).document.club_id))
    log.menu.actions()[2].trigger()
    gui.qtbot.waitUntil(lambda: clubs == [fixture.away.id], timeout=120_000)


def test_an_imported_result_says_why_it_has_no_record_and_can_only_be_awarded(gui, league, fixture):
    with league.step("Play round") as db:
        set_result(db, db.get_one(t.Fixture, fixture.id), Result("imported", 3, 2))
        play_round(league)
    page = gui.open(league, "match", fixture.id)
    assert (page.scoreboard.score.text(), titles(page)) == ("3 : 2", ["Recent form"])
    assert "imported" in page.notice.text()
    offered = (page.award_button, page.reopen_button, page.desk_button, page.evaluate_button)
    assert [each.isVisible() for each in offered] == [True, False, False, False]


def test_an_award_for_an_unplayed_match_is_shown_and_reopened_on_its_page(gui, league, fixture):
    award_result(league, fixture.id, 5, 0, "No team came")
    page = gui.open(league, "match", fixture.id)
    assert (page.scoreboard.score.text(), page.scoreboard.detail.text()) == ("5 : 0", "Awarded")
    assert page.notice.text().endswith("No team came")
    assert not page.desk_button.isVisible()
    gui.dialogs.expect()
    gui.qtbot.mouseClick(page.reopen_button, Qt.MouseButton.LeftButton)
    gui.settle()
    assert (page.scoreboard.score.text(), page.evaluate_button.isVisible()) == ("– : –", True)


def test_reopening_warns_of_a_replay_whose_thrown_dice_it_would_take(gui, league):
    replay, texts = cup_replay(league), []
    enter_roll(league, replay.id, 1)
    gui.open(league, "match", replay.id)
    gui.dialogs.expect(lambda dialog: texts.append(dialog.text.text()))
    reopen_round(gui.context)
    assert f"{replay.pairing} follows from this round" in texts[0]
    assert fixture_view(league, replay.id).on_desk


def test_the_kept_tabs_show_another_match_as_new_ones_do(gui, make_league):
    def shown(page):
        tables = [[cell_texts(table) for table in tab(page, title)] for title in titles(page)]
        return tables, [each.text() for each in page.findChildren(QLabel)]

    league = make_league(4, rounds=1)
    first, second = season_fixtures(league)[:2]
    of_first = shown(gui.open(league, "match", first.id))
    kept = shown(gui.go("match", second.id))
    new = shown(gui.open(league, "match", second.id))
    assert of_first[0] != kept[0] == new[0]
    assert sorted(kept[1]) == sorted(new[1])
