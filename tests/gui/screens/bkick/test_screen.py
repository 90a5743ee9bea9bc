import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QLabel

from engine.bkick.parameters import Parameters
from engine.bkick.values import EventKind
from gui.screens.bkick.overlays import OVERLAYS
from gui.screens.bkick.playback import LEAD_IN_STEPS
from gui.screens.bkick.turf import SIDE_COLOURS
from model.bkick.replay_file import read_replay, write_replay
from model.clubs.clubs import clubs
from model.clubs.squads import squad

LEFT = Qt.MouseButton.LeftButton
Key = Qt.Key


@pytest.fixture
def screen(gui, replay):
    return gui.go("bkick", replay)


@pytest.fixture
def press(qtbot):
    def press(*keys):
        for key in keys:
            qtbot.keyClick(QApplication.focusWidget(), key)

    return press


def new_match(gui, screen):
    screen.setup.rules = Parameters(steps=40)
    gui.qtbot.mouseClick(screen.new_button, LEFT)
    gui.settle()
    return screen.playback.replay


def pick_program(screen):
    team = screen.setup.sides[1].team
    team.setCurrentIndex(team.count() - 1)
    team.activated.emit(team.count() - 1)


def test_one_click_plays_a_match_and_shows_its_first_frame_paused(gui):
    screen = gui.go("bkick")
    replay = new_match(gui, screen)
    assert replay.sides[0].team != replay.sides[1].team
    assert (screen.playback.last_step, screen.playback.position, screen.playback.direction) == (40, 0, 0)
    screen.pitch.overlays.clear()
    picture, camera = screen.pitch.grab().toImage(), screen.pitch.camera()
    shirts = [picture.pixelColor(camera.point(replay.frames[0].players[p]).toPoint()) for p in (2, 9)]
    assert shirts == list(SIDE_COLOURS)


def test_a_typed_seed_plays_the_same_match_again(gui):
    screen = gui.go("bkick")
    gui.qtbot.keyClicks(screen.setup.seed, "7x7")
    first, second = new_match(gui, screen), new_match(gui, screen)
    assert first is not second
    assert (first, first.seed) == (second, "77")


def test_the_keyboard_steers_the_match(gui, screen, press):
    playback = screen.playback
    press(Key.Key_Right, Key.Key_Right, Key.Key_Left)
    assert (playback.position, screen.timeline.value(), screen.controls.step.value()) == (1, 1, 1)
    press(Key.Key_PageDown)
    assert playback.step == playback.goals[0] - LEAD_IN_STEPS
    press(*"......", Key.Key_Home, Key.Key_Space)
    gui.qtbot.waitUntil(lambda: playback.position > 3)
    assert (playback.direction, screen.controls.speed.currentText()) == (1, "16×")
    press(Key.Key_End, Key.Key_Backspace)
    gui.qtbot.waitUntil(lambda: playback.position < 599)
    gui.go("start")
    assert playback.direction == 0


def test_a_click_on_an_event_jumps_to_just_before_it(gui, screen):
    events = screen.events
    events.filter.setCurrentIndex(1)
    assert {moment.event.kind for moment in events.moments.rows} == {EventKind.GOAL}
    index = events.moments.index(1)
    gui.qtbot.mouseClick(events.view.viewport(), LEFT, pos=events.view.visualRect(index).center())
    assert screen.playback.step == screen.playback.goals[1] - LEAD_IN_STEPS
    assert index.data().startswith("2:0, a goal by Jan ")


def test_the_timeline_seeks_and_marks_every_goal(gui, screen, replay):
    timeline = screen.timeline
    gui.qtbot.mouseClick(timeline, LEFT, pos=QPointF(timeline.x_of(300), 22).toPoint())
    assert screen.playback.step == pytest.approx(300, abs=1)
    assert len(timeline.goal_marks()) == sum(replay.score)
    step, _side, place = timeline.goal_marks()[0]
    gui.qtbot.mouseClick(timeline, LEFT, pos=place.toPoint())
    assert screen.playback.step == step - LEAD_IN_STEPS


def test_the_statistics_grow_with_the_match(screen, replay, press):
    assert screen.statistics.bars.rows["Goals"] == (0, 0)
    press(Key.Key_End)
    assert screen.statistics.bars.rows["Goals"] == replay.score
    assert sum(screen.statistics.bars.rows["Possession in %"]) == 100


def test_every_overlay_changes_the_picture(screen, press):
    screen.playback.seek(5.5)
    for _title, key in OVERLAYS.values():
        before = screen.pitch.grab().toImage()
        press(key)
        assert screen.pitch.grab().toImage() != before, key


def test_following_keeps_the_ball_in_the_picture_at_any_zoom(screen, replay, press):
    press("f", *"+" * 12)
    assert (screen.pitch.zoom, screen.controls.follow.isChecked()) == (8, True)
    for step, frame in enumerate(replay.frames):
        screen.playback.seek(step)
        assert screen.pitch.rect().contains(screen.pitch.camera().point(frame.ball).toPoint())
    press("0")
    assert (screen.pitch.zoom, screen.controls.follow.isChecked()) == (1, False)


def test_zooming_keeps_the_place_under_the_pointer_and_a_click_chooses_a_player(gui, screen, replay):
    pitch = screen.pitch
    pointer = pitch.camera().point(replay.frames[0].players[2])
    pitch.zoom_by(3, pointer)
    assert pitch.camera().place(pointer) == pytest.approx(replay.frames[0].players[2])
    gui.qtbot.mouseClick(pitch, LEFT, pos=pointer.toPoint())
    assert pitch.chosen == 2


def test_a_frame_and_the_replay_are_saved(gui, screen, replay, tmp_path, press):
    gui.dialogs.choose_file(tmp_path / "frame.png")
    press("s")
    assert QImage(str(tmp_path / "frame.png")).size() == screen.pitch.size() * 2
    gui.dialogs.choose_file(tmp_path / "match")
    screen.save_button.click()
    gui.settle()
    assert read_replay(tmp_path / "match.bkick").score == replay.score


def test_a_dropped_replay_opens_and_a_damaged_one_leaves_it_there(gui, replay, tmp_path):
    screen, path = gui.go("bkick"), tmp_path / "match.bkick"
    write_replay(replay, path)
    for _drop in range(2):
        gui.window.drop_files([path])
        gui.settle()
        assert screen.playback.replay.sides == replay.sides
        path.write_bytes(path.read_bytes()[:5000])
    assert len(gui.refusals) == 1
    assert "damaged or cut off" in gui.refusals[0]


def test_a_picked_program_runs_only_for_a_match_and_its_failure_is_shown(gui, tmp_path):
    screen = gui.go("bkick")
    (tmp_path / "mine.py").write_text("open('ran', 'w'); raise SystemExit('<b>tired')")
    gui.dialogs.choose_file(tmp_path / "mine.py")
    pick_program(screen)
    assert not (tmp_path / "ran").exists()
    new_match(gui, screen)
    assert (tmp_path / "ran").exists()
    assert screen.notice.text() == "Step 1: mine stands still from here on: its program has ended. (<b>tired)"


def test_picking_no_program_keeps_the_team_before(gui):
    screen = gui.go("bkick")
    gui.dialogs.expect(lambda dialog: dialog.reject())
    pick_program(screen)
    assert screen.setup.sides[1].team.currentIndex() == 0


@pytest.mark.parametrize("language", ["en", "de"])
def test_parameters_that_do_not_fit_are_refused_in_the_dialog(gui, language):
    gui.go("bkick")
    screen, seen = gui.prefer(language=language), []

    def answer(dialog):
        dialog.fields["goal_width"].setValue(70)
        dialog.accept()
        seen.append(dialog.notice.text())
        seen.append([text.text() for text in dialog.findChildren(QLabel) if clipped(text)])
        dialog.fields["width"].setValue(80)
        dialog.accept()

    def clipped(text):
        return text.text() and not text.wordWrap() and text.width() < text.sizeHint().width()

    gui.dialogs.expect(answer)
    screen.setup.edit_parameters()
    assert "goal_width" in seen[0]
    assert seen[1] == []
    assert screen.setup.rules == Parameters(width=80, goal_width=70)


def test_the_replay_outlives_a_change_of_language(gui, screen, replay):
    assert gui.prefer(language="de", theme="dark").playback.replay is replay


def test_a_side_takes_a_clubs_names_and_the_league_is_untouched(gui, league):
    screen, club = gui.open(league, "bkick"), clubs(league)[1]
    before = league.path.read_bytes()
    screen.setup.sides[1].club.setCurrentIndex(2)
    home, away = new_match(gui, screen).sides
    assert (home.players, away.name, len(set(away.players))) == ((), club.name, 7)
    assert away.players[0] in {player.name for player in squad(league, club.id) if player.rows == "T"}
    assert league.path.read_bytes() == before


def test_a_replay_dropped_on_another_screen_opens_here(gui, replay, tmp_path):
    write_replay(replay, tmp_path / "match.bkick")
    gui.window.drop_files([tmp_path / "match.bkick"])
    gui.settle()
    assert gui.window.current.playback.replay.sides == replay.sides


def test_the_keys_go_on_working_after_the_side_panel_and_the_step_field(gui, screen, press):
    screen.events.view.setFocus()
    bar = screen.tabs.tabBar()
    gui.qtbot.mouseClick(bar, LEFT, pos=bar.tabRect(2).center())
    press(Key.Key_Right)
    assert (screen.tabs.currentIndex(), screen.playback.step) == (2, 1)
    screen.controls.step.setFocus()
    screen.controls.step.selectAll()
    press("7", "0", Key.Key_Return, Key.Key_Right)
    assert screen.playback.step == 71


def test_a_saved_picture_has_no_hint_about_keys(screen):
    paused = screen.pitch.picture()
    screen.playback.play(1)
    assert screen.pitch.picture() == paused
