"""What the Round screen tells the GM, and where it takes him."""

from dataclasses import replace
from datetime import UTC, datetime

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from engine.match.record import Outcome
from engine.players import Row
from gui.screens.round.advice import deadline_title, shortened_list
from model.clubs.clubs import clubs
from model.clubs.squads import remove_player, squad
from model.inbox.actions import receive
from model.inbox.mail_files import unpack_text
from model.league.calendar import open_round
from model.matches.evaluate import evaluate_round
from model.matches.lineups import round_plans, set_lineup
from model.matches.records import played_matches
from model.rounds.checklist import RoundStep, checklist
from model.rounds.close import play_round
from tests.gui.cells import cell_texts

LEFT = Qt.MouseButton.LeftButton


def press(gui, key, modifier=Qt.KeyboardModifier.NoModifier):
    QApplication.processEvents()  # A progress dialog that was shown gives up the focus only now.
    gui.window.activateWindow()
    gui.qtbot.waitUntil(lambda: QApplication.activeWindow() is gui.window)
    gui.qtbot.keyClick(gui.window, key, modifier)
    gui.settle()


def order_of(league, club):
    return f"Club: {club.name}\nMatchday 1\nS: {squad(league, club.id)[-1].name}\n"


def test_a_pasted_order_is_read_and_its_club_is_no_longer_missing(gui, league):
    screen, (first, *others) = gui.open(league, "round"), clubs(league)
    assert first.name in screen.advice.text()
    QApplication.clipboard().setText(order_of(league, first))
    press(gui, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    assert gui.context.visit.place == "inbox"
    gui.go("round")
    assert screen.advice.text().splitlines()[0] == ", ".join(club.name for club in others)


def test_a_long_list_of_clubs_is_cut_but_never_by_one():
    assert shortened_list("abcdefg") == "a, b, c, d, e, f, g"
    assert shortened_list("abcdefgh") == "a, b, c, d, e, f and 2 more"


def test_the_deadline_is_set_here_and_said_to_be_over_once_it_is(gui, league):
    screen = gui.open(league, "round")
    assert screen.deadline.text() == "Set a deadline…"
    gui.dialogs.expect(lambda dialog: gui.qtbot.mouseClick(dialog.ok_button, LEFT))
    gui.qtbot.mouseClick(screen.deadline, LEFT)
    assert screen.deadline.text().startswith("Deadline: ")
    assert screen.deadline.text().endswith("23:59")
    assert deadline_title(open_round(league).deadline, datetime(2999, 1, 1, tzinfo=UTC)).startswith(
        "The deadline was"
    )


def test_the_report_step_names_press_that_waits(gui, league):
    text = order_of(league, clubs(league)[0]) + "Press: We fear nobody."
    receive(league, unpack_text(text, "mail").mails)
    play_round(league)
    screen = gui.open(league, "round")
    gui.settle()
    assert screen.loose_ends.text() == "1 press item waits for your approval."
    assert screen.advice.text().endswith("It names no deadline yet.")


def test_a_club_with_no_players_is_named_before_it_loses(gui, league):
    club = clubs(league)[0]
    for player in squad(league, club.id):
        remove_player(league, player.id)
    screen, asked = gui.open(league, "round"), []
    assert any(f"{club.name} No team" in row for row in cell_texts(screen.matches.table))
    gui.dialogs.expect(lambda dialog: asked.append(dialog.text.text()))
    gui.qtbot.mouseClick(screen.skip, LEFT)
    assert asked[0].endswith(f"bound to lose: {club.name}.")


def test_the_line_ups_step_and_f8_lead_from_fault_to_fault(gui, league):
    plans = round_plans(league)
    for plan in plans:
        hardness = {Row.M: 50} if plan in (plans[3], plans[6]) else {}
        set_lineup(league, plan.fixture.id, plan.club.id, replace(plan.lineup, hardness=hardness))
    first, second = ((plan.fixture.id, plan.club.id) for plan in (plans[3], plans[6]))
    gui.qtbot.mouseClick(gui.open(league, "round").steps.tiles[RoundStep.LINEUPS], LEFT)
    editor = gui.window.current
    gui.settle()
    assert ((editor.fixture_id, editor.club_id), editor.faulty_button.text()) == (first, "2 with faults")
    gui.qtbot.mouseClick(editor.editor.repair_button, LEFT)
    assert editor.faulty_button.text() == "1 with faults"
    press(gui, Qt.Key.Key_F8)
    assert (editor.fixture_id, editor.club_id) == second
    editor.invalidate()  # An edit during the count starts no other, and overrules what the count found.
    editor.editor.repair_button.click()
    assert not editor.faulty_button.isVisible()
    gui.settle()
    assert not editor.faulty_button.isVisible()


def test_the_list_shows_each_scorer_and_each_red_card(gui, league):
    for plan in round_plans(league):
        set_lineup(league, plan.fixture.id, plan.club.id, replace(plan.lineup, hardness={Row.S: 10}))
    evaluate_round(league)
    rows = cell_texts(gui.open(league, "round").matches.table)
    played = played_matches(league, [fixture.id for fixture in checklist(league).fixtures])
    names = {player.id: player.name for club in clubs(league) for player in squad(league, club.id)}
    events = [(row, event) for row, each in zip(rows, played, strict=True) for event in each.match.events]
    goals = [names[event.player] in row[-1] for row, event in events if event.outcome == Outcome.GOAL]
    reds = sum(event.outcome in (Outcome.RED, Outcome.SECOND_YELLOW) for _row, event in events)
    assert set(goals) == {True}
    assert sum(f"{row[2]} {row[3]}".split().count("Red") for row in rows) == reds > 0
