import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox

from gui.shared.dialogs.corrections import award_result, reopen_match
from model.clubs.clubs import edit_club
from model.competitions.fixtures import fixture_view
from model.league.calendar import open_round
from model.rounds.checklist import RoundStep
from model.rounds.close import play_round
from model.rounds.season_end import end_season
from tests.gui.cells import cell_texts
from tests.gui.screens.round.test_guidance import press


def click(gui, widget):
    gui.qtbot.mouseClick(widget, Qt.MouseButton.LeftButton)


def filling(gui, note, *numbers):
    def answer(dialog):
        for box, number in zip(dialog.findChildren(QSpinBox), numbers, strict=True):
            box.setValue(number)
        gui.qtbot.keyClicks(dialog.findChildren(QLineEdit)[-1], note)
        click(gui, dialog.ok_button)

    return answer


def test_a_double_click_evaluates_once_and_leads_on(gui, make_league):
    screen = gui.open(make_league(4, orders=True), "round")
    assert screen.next.text() == "Evaluate round"
    click(gui, screen.next)
    click(gui, screen.next)
    gui.settle()
    assert gui.toasts == ["6 matches evaluated."]
    assert screen.steps.tiles[RoundStep.EVALUATE].status == "6 of 6 played"
    press(gui, Qt.Key.Key_F5)
    assert gui.context.visit.place == "closing"


def test_evaluating_without_orders_asks_first(gui, league):
    screen = gui.open(league, "round")
    assert screen.headline.text() == "4 orders are missing"
    asked = []
    gui.dialogs.expect(lambda dialog: asked.append(dialog.text.text()))
    click(gui, screen.skip)
    assert asked == ["The stand-in will act for 4 clubs."]
    assert fixture_view(league, 1).result is None


def test_one_match_is_evaluated_and_another_kept_for_the_desk(gui, league):
    matches = gui.open(league, "round").matches
    click(gui, matches.evaluate)
    gui.qtbot.keyClick(matches.table, Qt.Key.Key_Down)
    gui.qtbot.keyClick(matches.for_desk, Qt.Key.Key_Space)
    assert [row[4] for row in cell_texts(matches.table)[:3]] == [
        fixture_view(league, 1).result.text,
        "–:– Dice desk",
        "–:–",
    ]


def test_a_charity_match_is_added_and_a_refusal_stays_in_the_dialog(gui, league):
    matches = gui.open(league, "round").matches

    def answer(dialog):
        away = dialog.findChildren(QComboBox)[1]
        away.setCurrentIndex(0)
        click(gui, dialog.ok_button)
        assert dialog.notice.text() == "A club cannot play itself."
        away.setCurrentIndex(2)
        click(gui, dialog.ok_button)

    gui.dialogs.expect(answer)
    click(gui, matches.charity)
    assert cell_texts(matches.table)[-1][0] == "Charity match"


def test_corrections_show_in_the_journal(gui, league):
    play_round(league)
    screen = gui.open(league, "journal")
    gui.dialogs.expect(filling(gui, "protest", 0, 5))
    award_result(gui.context, 2)
    gui.dialogs.expect(filling(gui, "wrong keeper"))
    reopen_match(gui.context, 1)
    assert (open_round(league).number, fixture_view(league, 2).result.text) == (1, "0:5")
    assert [row[-1] for row in cell_texts(screen.table)] == ["wrong keeper", "wrong keeper", "protest"]


def test_a_deduction_shows_in_the_table(gui, league):
    screen = gui.open(league, "tables")
    gui.dialogs.expect(filling(gui, "unpaid", 2))
    click(gui, screen.deduct)
    last = cell_texts(screen.cards[0].table)[-1]
    assert (last[0], last[1][-2:], last[-2]) == ("4", "-2", "-2:0")


def test_a_name_in_the_bracket_leads_to_its_club(gui, league):
    edit_club(league, 1, name="<b>A&B")
    bracket = gui.open(league, "cup").bracket
    box = bracket.boxes()[0][0]
    gui.qtbot.mouseClick(
        bracket, Qt.MouseButton.LeftButton, pos=box.area.adjusted(9, 5, 0, 0).topLeft().toPoint()
    )
    assert gui.context.visit == ("club", (box.tie.home.id,))


@pytest.mark.parametrize("place", ["round", "tables", "cup"])
def test_a_past_season_and_german_are_shown(gui, make_league, place):
    gui.open(make_league(4, seasons=1), place)
    screen = gui.prefer(language="de")
    if place != "round":
        gui.qtbot.keyClick(screen.seasons, Qt.Key.Key_Down)
    expected = {"round": "Saison 2", "tables": "Saison 1", "cup": "Pokalsieger: "}
    assert expected[place] in screen.header.subtitle.text()


def test_the_season_is_ended_before_its_last_report_goes_out(gui, league):
    while open_round(league):
        play_round(league)
    screen = gui.open(league, "round")
    assert screen.round_state.next_step == RoundStep.END_SEASON
    assert "Send the report afterwards" in screen.advice.text()
    end_season(league)
    assert gui.go("round").round_state.next_step == RoundStep.REPORT
