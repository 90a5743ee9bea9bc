import pytest
from PIL import Image
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QLabel

from engine.bkick.parameters import Parameters
from engine.bkick.statistics import Statistic
from engine.bkick.values import EventKind
from gui.screens.bkick import animation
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
    screen.viewer.setup.rules = Parameters(steps=40)
    gui.qtbot.mouseClick(screen.new_button, LEFT)
    gui.settle()
    return screen.viewer.playback.replay


def pick_program(screen):
    team = screen.viewer.setup.sides[1].team
    team.setCurrentIndex(team.count() - 1)
    team.activated.emit(team.count() - 1)


def test_one_click_plays_a_match_and_shows_its_first_frame_paused(gui):
    screen = gui.go("bkick")
    replay = new_match(gui, screen)
    assert replay.sides[0].team != replay.sides[1].team
    assert (
        screen.viewer.playback.last_step,
        screen.viewer.playback.position,
        screen.viewer.playback.direction,
    ) == (40, 0, 0)
    screen.viewer.pitch.overlays.clear()
    picture, camera = screen.viewer.pitch.grab().toImage(), screen.viewer.pitch.camera()
    shirts = [picture.pixelColor(camera.point(replay.frames[0].players[p]).toPoint()) for p in (2, 9)]
    assert shirts == list(SIDE_COLOURS)


def test_a_typed_seed_plays_the_same_match_again(gui):
    screen = gui.go("bkick")
    gui.qtbot.keyClicks(screen.viewer.setup.seed, "7x7")
    first, second = new_match(gui, screen), new_match(gui, screen)
    assert first is not second
    assert (first, first.seed) == (second, "77")


def test_the_keyboard_steers_the_match(gui, screen, press):
    playback = screen.viewer.playback
    press(Key.Key_Right, Key.Key_Right, Key.Key_Left)
    assert (playback.position, screen.viewer.timeline.value(), screen.viewer.controls.step.value()) == (
        1,
        1,
        1,
    )
    press(Key.Key_PageDown)
    assert playback.step == playback.goals[0] - LEAD_IN_STEPS
    press(*"......", Key.Key_Home, Key.Key_Space)
    gui.qtbot.waitUntil(lambda: playback.position > 3)
    assert (playback.direction, screen.viewer.controls.speed.currentText()) == (1, "16×")
    press(Key.Key_End, Key.Key_Backspace)
    gui.qtbot.waitUntil(lambda: playback.position < 599)
    gui.go("start")
    assert playback.direction == 0


def test_a_click_on_an_event_jumps_to_just_before_it(gui, screen):
    events = screen.viewer.events
    screen.viewer.whole.click()
    events.filter.setCurrentIndex(1)
    assert {moment.event.kind for moment in events.moments.rows} == {EventKind.GOAL}
    index = events.moments.index(1)
    gui.qtbot.mouseClick(events.view.viewport(), LEFT, pos=events.view.visualRect(index).center())
    assert screen.viewer.playback.step == screen.viewer.playback.goals[1] - LEAD_IN_STEPS
    assert index.data().startswith("2:0, a goal by Jan ")


def test_the_timeline_seeks_and_marks_every_goal(gui, screen, replay):
    timeline = screen.viewer.timeline
    gui.qtbot.mouseClick(timeline, LEFT, pos=QPointF(timeline.x_of(300), 22).toPoint())
    assert screen.viewer.playback.step == pytest.approx(300, abs=1)
    screen.viewer.whole.click()
    assert len(timeline.goal_marks()) == sum(replay.score)
    step, _side, place = timeline.goal_marks()[0]
    gui.qtbot.mouseClick(timeline, LEFT, pos=place.toPoint())
    assert screen.viewer.playback.step == step - LEAD_IN_STEPS


def test_the_statistics_grow_with_the_match(screen, replay, press):
    assert screen.viewer.statistics.bars.rows["Goals"] == (0, 0)
    press(Key.Key_End)
    assert screen.viewer.statistics.bars.rows["Goals"] == replay.score
    assert sum(screen.viewer.statistics.bars.rows["Possession in %"]) == 100


def test_every_overlay_changes_the_picture(screen, press):
    screen.viewer.playback.seek(5.5)
    for _title, key in OVERLAYS.values():
        before = screen.viewer.pitch.grab().toImage()
        press(key)
        assert screen.viewer.pitch.grab().toImage() != before, key


def test_following_keeps_the_ball_in_the_picture_at_any_zoom(screen, replay, press):
    press("f", *"+" * 12)
    assert (screen.viewer.pitch.zoom, screen.viewer.controls.follow.isChecked()) == (8, True)
    for step, frame in enumerate(replay.frames):
        screen.viewer.playback.seek(step)
        assert screen.viewer.pitch.rect().contains(screen.viewer.pitch.camera().point(frame.ball).toPoint())
    press("0")
    assert (screen.viewer.pitch.zoom, screen.viewer.controls.follow.isChecked()) == (1, False)


def test_zooming_keeps_the_place_under_the_pointer_and_a_click_chooses_a_player(gui, screen, replay):
    pitch = screen.viewer.pitch
    pointer = pitch.camera().point(replay.frames[0].players[2])
    pitch.zoom_by(3, pointer)
    assert pitch.camera().place(pointer) == pytest.approx(replay.frames[0].players[2])
    gui.qtbot.mouseClick(pitch, LEFT, pos=pointer.toPoint())
    assert pitch.chosen == 2


def test_a_frame_and_the_replay_are_saved(gui, screen, replay, tmp_path, press):
    gui.dialogs.choose_file(tmp_path / "frame.png")
    press("s")
    assert QImage(str(tmp_path / "frame.png")).size() == screen.viewer.pitch.size() * 2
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
        assert screen.viewer.playback.replay.sides == replay.sides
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
    assert (
        screen.viewer.notice.text()
        == "Step 1: mine stands still from here on: its program has ended. (<b>tired)"
    )


def test_picking_no_program_keeps_the_team_before(gui):
    screen = gui.go("bkick")
    gui.dialogs.expect(lambda dialog: dialog.reject())
    pick_program(screen)
    assert screen.viewer.setup.sides[1].team.currentIndex() == 0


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
    screen.viewer.setup.edit_parameters()
    assert "goal_width" in seen[0]
    assert seen[1] == []
    assert screen.viewer.setup.rules == Parameters(width=80, goal_width=70)


def test_the_replay_outlives_a_change_of_language(gui, screen, replay):
    assert gui.prefer(language="de", theme="dark").viewer.playback.replay is replay


def test_a_side_takes_a_clubs_names_and_the_league_is_untouched(gui, league):
    screen, club = gui.open(league, "bkick"), clubs(league)[1]
    before = league.path.read_bytes()
    screen.viewer.setup.sides[1].club.setCurrentIndex(2)
    home, away = new_match(gui, screen).sides
    assert (home.players, away.name, len(set(away.players))) == ((), club.name, 7)
    assert away.players[0] in {player.name for player in squad(league, club.id) if player.rows == "T"}
    assert league.path.read_bytes() == before


def test_a_replay_dropped_on_another_screen_opens_here(gui, replay, tmp_path):
    write_replay(replay, tmp_path / "match.bkick")
    gui.window.drop_files([tmp_path / "match.bkick"])
    gui.settle()
    assert gui.window.current.viewer.playback.replay.sides == replay.sides


def test_the_keys_go_on_working_after_the_side_panel_and_the_step_field(gui, screen, press):
    screen.viewer.events.view.setFocus()
    bar = screen.viewer.tabs.tabBar()
    gui.qtbot.mouseClick(bar, LEFT, pos=bar.tabRect(2).center())
    press(Key.Key_Right)
    assert (screen.viewer.tabs.currentIndex(), screen.viewer.playback.step) == (2, 1)
    screen.viewer.controls.step.setFocus()
    screen.viewer.controls.step.selectAll()
    press("7", "0", Key.Key_Return, Key.Key_Right)
    assert screen.viewer.playback.step == 71


def test_a_saved_picture_has_no_hint_about_keys(screen):
    paused = screen.viewer.pitch.picture()
    screen.viewer.playback.play(1)
    assert screen.viewer.pitch.picture() == paused


def given_away(viewer):
    """The goals in the event list, in its filter, in the timeline and in the statistics."""
    listed = sum(row.event.kind is EventKind.GOAL for row in viewer.events.moments.rows)
    counted = int(viewer.events.filter.itemText(1).strip("Goals ()"))
    return listed, counted, len(viewer.timeline.goal_marks()), sum(viewer.statistics.bars.rows["Goals"])


def test_only_what_has_been_played_is_shown_unless_the_user_asks_for_all(screen, replay, press):
    viewer, first = screen.viewer, screen.viewer.playback.goals[0]
    assert (given_away(viewer), viewer.events.moments.rows) == ((0,) * 4, [])
    viewer.playback.seek(first - 0.1)
    assert given_away(viewer) == (0,) * 4
    viewer.playback.seek(first)
    assert given_away(viewer) == (1,) * 4
    press("a")
    assert (given_away(viewer), viewer.whole.isChecked()) == ((sum(replay.score),) * 4, True)
    press("a", Key.Key_Home)
    assert given_away(viewer) == (1, 1, 1, 0)


def test_the_timeline_of_two_matches_looks_the_same_before_kick_off(gui, screen, replay):
    before = screen.viewer.timeline.grab().toImage()
    screen.viewer.playback.seek(600)
    assert screen.viewer.timeline.grab().toImage() != before
    new_match(gui, screen)
    assert screen.viewer.timeline.grab().toImage() == before


@pytest.mark.parametrize("swapped", [False, True])
def test_a_keepers_heat_map_is_hot_at_his_own_goal(screen, press, swapped):
    pitch = screen.viewer.pitch
    press("a", "h", *"p" * 8, *"x" * swapped)
    assert screen.viewer.maps.subject.currentText() == "Chasers 1"
    picture = pitch.grab().toImage()
    own, other = (picture.pixelColor(pitch.camera().point(complex(x, 5.5)).toPoint()) for x in (49, -49))
    assert (own.red() > own.green(), other.red() > other.green()) == (True, False)


def test_the_map_of_passes_and_shots_grows_with_the_match_and_agrees_with_the_statistics(screen, press):
    viewer = screen.viewer
    press("m")
    assert viewer.maps.counts[0].text() == "Passes completed: 0"
    empty = viewer.pitch.grab().toImage()
    press("a")
    assert viewer.pitch.grab().toImage() != empty
    passes, shots = (
        viewer.playback.match.statistics.until(figure, 600)[0]
        for figure in (Statistic.PASSES, Statistic.SHOTS)
    )
    texts = [count.text() for count in viewer.maps.counts]
    assert (texts[0], texts[2]) == (f"Passes completed: {passes}", f"Shots on goal: {shots}")
    press("p")
    assert viewer.maps.counts[2].text() == "Shots on goal: 0"


def frame_times(path):
    with Image.open(path) as gif:
        assert (gif.format, gif.size, gif.info["loop"]) == ("GIF", (animation.WIDTH, animation.HEIGHT), 0)
        return [gif.seek(number) or gif.info["duration"] for number in range(gif.n_frames)]


def test_a_goal_is_saved_as_an_animated_picture_once_it_is_known(gui, screen, press, tmp_path, monkeypatch):
    monkeypatch.setattr(animation, "STEPS_BEFORE_GOAL", 5)
    press("g")
    assert gui.refusals == ["No goal has been scored so far."]
    gui.dialogs.choose_file(tmp_path / "goal")
    press(Key.Key_PageDown, "g")
    gui.settle()
    assert frame_times(tmp_path / "goal.gif") == [50] * 10 + [2000]


def test_a_stretch_is_marked_by_keys_and_saved_as_an_animated_picture(gui, screen, press, tmp_path):
    screen.viewer.playback.seek(14)
    press("i", *[Key.Key_Left] * 3, "o", Key.Key_End)
    assert screen.viewer.playback.stretch == (11, 14)
    gui.dialogs.choose_file(tmp_path / "stretch")
    screen.viewer.controls.picture_menu.actions()[2].trigger()
    gui.settle()
    assert frame_times(tmp_path / "stretch.gif") == [50] * 6 + [2000]


def test_a_stretch_is_marked_with_shift_in_the_timeline_and_a_long_one_is_refused(gui, screen):
    timeline, shift = screen.viewer.timeline, Qt.KeyboardModifier.ShiftModifier
    start, end = (QPointF(timeline.x_of(step), 22).toPoint() for step in (100, 500))
    screen.viewer.saver.save_stretch()
    gui.qtbot.mousePress(timeline, LEFT, shift, start)
    gui.qtbot.mouseMove(timeline, end)
    gui.qtbot.mouseRelease(timeline, LEFT, shift, end)
    assert screen.viewer.playback.stretch == pytest.approx((100, 500), abs=1)
    screen.viewer.saver.save_stretch()
    assert ["First mark" in gui.refusals[0], "at most 300 steps" in gui.refusals[1]] == [True, True]
