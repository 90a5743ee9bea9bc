"""Another language or theme builds the screens again, and the GM loses nothing by it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from engine.bkick.parameters import Parameters
from engine.match.setup import Side
from engine.players import Row
from gui.screens.bkick.maps import MapKind
from gui.screens.office.grid_model import NAME_COLUMNS
from model.bkick.matches import Entrant, play_bkick
from model.competitions.fixtures import round_fixtures
from model.errors import Refusal
from model.league.calendar import last_closed_round
from model.rounds.close import play_round
from tests.rows import all_rows


def test_a_what_if_is_kept_also_while_another_screen_is_in_front(gui, make_league):
    league = make_league(4, rounds=2)
    fixture = round_fixtures(league, last_closed_round(league).id)[0]
    old = gui.open(league, "what-if", fixture.id)
    old.editors[Side.HOME].levels[Row.M].setText("8 7 x")
    old.editors[Side.AWAY].bonuses[Row.S].setValue(3)
    old.neutral.setChecked(True)
    old.rule_set.setCurrentIndex(old.rule_set.findData("united"))
    typed = [editor.typed() for editor in old.editors.values()]
    gui.go("journal")
    gui.prefer(language="de")
    gui.prefer(language="de")
    new = gui.go("what-if")
    assert new is not old
    assert [editor.typed() for editor in new.editors.values()] == typed
    assert (new.neutral.isChecked(), new.rule_set.currentData()) == (True, "united")
    assert new.editors[Side.HOME].name.text() == fixture.home.name
    assert new.header.subtitle.text().startswith("Saison 1")


def test_a_match_of_bkick_plays_on(gui):
    replay = play_bkick(Entrant("pressing"), Entrant("chasers"), Parameters(steps=300), 1)
    old = gui.go("bkick", replay).viewer
    old.playback.seek(250)
    old.playback.seek(200)
    old.playback.mark(10, 20)
    old.playback.set_speed(0.25)
    old.playback.play(-1)
    old.pitch.zoom_by(2)
    old.maps.toggle(MapKind.HEAT)
    old.setup.seed.setText("77")
    old.setup.sides[1].team.setCurrentIndex(2)
    new = gui.prefer(language="de").viewer
    assert new.playback.bookmark()[1:] == (250, 0.25, -1, (10, 20))
    assert 100 < new.playback.position <= 200
    assert (new.pitch.zoom, new.maps.kinds[MapKind.HEAT].isChecked()) == (2, True)
    assert (new.setup.seed.text(), new.setup.sides[1].team.currentIndex()) == ("77", 2)


def test_the_tab_the_row_and_a_draft_of_phrases_are_kept(gui, league):
    old = gui.open(league, "reports")
    old.tabs.setCurrentWidget(old.phrases)
    old.phrases.table.sort_by(0, descending=True)
    old.phrases.table.setCurrentIndex(old.phrases.table.source.index(3, 0))
    old.phrases.editor.setPlainText("Half a sent")
    chosen = old.phrases.table.current.key
    new = gui.prefer(language="de")
    assert new.tabs.currentWidget() is new.phrases
    assert (new.phrases.table.current.key, new.phrases.editor.toPlainText()) == (chosen, "Half a sent")


def test_the_plan_for_the_next_season_is_kept(gui, make_league):
    league = make_league(2, cup=False)
    play_round(league)
    old = gui.open(league, "season-end")
    old.steps.setCurrentIndex(1)
    old.clubs.cup.click()
    plan = old.clubs.plan
    new = gui.prefer(language="de")
    assert (new.steps.currentIndex(), new.clubs.plan, plan.has_cup) == (1, plan, True)


def test_the_chosen_round_is_kept_and_nothing_is_stored(gui, make_league):
    league = make_league(4, rounds=2)
    before = all_rows(league.path)
    rounds = gui.open(league, "round").matches.rounds
    rounds.setCurrentIndex(1)
    rounds.activated.emit(1)
    assert gui.prefer(language="de").matches.rounds.currentIndex() == 1
    editor = gui.go("rules").editor
    editor.groups.setCurrentRow(3)
    editor.groups.setCurrentRow(2)
    assert gui.prefer(language="en").editor.groups.currentRow() == 2
    assert all_rows(league.path) == before


def test_the_system_turning_dark_waits_for_an_open_dialog(gui, league):
    def answer(_dialog):
        QGuiApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
        assert gui.window.current is screen

    screen = gui.open(league, "journal")
    gui.dialogs.expect(answer)
    gui.context.confirm("A question", "", "Do it")
    gui.qtbot.waitUntil(lambda: gui.window.current is not screen)


def test_a_text_that_cannot_be_stored_goes_to_the_clipboard(gui, league, monkeypatch):
    def full_disk(*_arguments):
        raise Refusal("The disk is full.")

    screen = gui.open(league, "reports")
    screen.tabs.setCurrentWidget(screen.texts)
    screen.texts.text.setPlainText("Dear managers")
    monkeypatch.setattr("gui.screens.reports.texts.set_text", full_disk)
    gui.prefer(language="de")
    assert QGuiApplication.clipboard().text() == "Dear managers"
    assert "clipboard" in gui.refusals[-1]


def test_a_rule_with_a_fault_stays_as_it_was_typed(gui, league):
    gui.open(league, "rules").editor._edit("points_for_win", -5)
    editor = gui.prefer(language="de").editor
    assert editor.draft()[0] == {"points_for_win": -5}
    assert editor.notice.isVisible()


def test_a_cell_that_is_being_typed_in_is_stored(gui, make_league):
    tab = gui.open(make_league(4, injuries="entered"), "office", "grid").grid
    tab.view.setFocus()
    tab.view.setCurrentIndex(tab.source.index(1, NAME_COLUMNS))
    gui.qtbot.keyClick(tab.view, Qt.Key.Key_3)
    gui.prefer(language="de")
    assert gui.window.current.grid.source.index(1, NAME_COLUMNS).data() == "3"
