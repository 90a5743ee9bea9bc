from itertools import combinations, pairwise

import pytest

from engine.bkick.parameters import Parameters
from engine.bkick.values import BkickSide, Frame, Replay
from gui.screens.bkick.markers import BALL_GAP, MARKER_GAP, spread_markers
from gui.screens.bkick.playback import LEAD_IN_STEPS, Playback
from gui.screens.bkick.scene import nearest_area, scene_at


@pytest.fixture
def playback(qapp, replay):
    playback = Playback()
    playback.load(replay)
    yield playback
    playback.play(0)


@pytest.mark.parametrize(("speed", "direction", "position"), [(0.25, 1, 10.25), (16, 1, 26), (2, -1, 8)])
def test_time_moves_the_match_at_its_speed_either_way(playback, speed, direction, position):
    playback.seek(10)
    playback.set_speed(speed)
    playback.play(direction)
    playback.advance(0.1)
    assert playback.position == pytest.approx(position)


def test_play_stops_at_either_end_and_starts_over_from_the_last(playback):
    playback.seek(599.5)
    playback.play(1)
    playback.advance(1)
    assert (playback.position, playback.direction) == (600, 0)
    playback.toggle()
    assert (playback.position, playback.direction) == (0, 1)
    playback.play(-1)
    playback.advance(1)
    assert (playback.position, playback.direction) == (0, 0)


def test_the_picture_rests_on_a_goal_and_then_goes_on(playback):
    goal = playback.goals[0]
    playback.seek(goal - 1)
    playback.play(1)
    positions = []
    for _tick in range(4):
        playback.advance(0.5)
        positions.append(playback.position)
    assert positions == [goal, goal, goal, goal + 0.5]


def test_goal_jumps_walk_through_all_goals_and_back(playback):
    visited = []
    for jump in [playback.next_goal] * 2 + [playback.previous_goal] * 2:
        jump()
        visited.append(playback.step)
    first, second = (goal - LEAD_IN_STEPS for goal in playback.goals[:2])
    assert visited == [first, second, first, 0]


def test_between_steps_the_ball_goes_by_the_boards():
    frames = (Frame(29j, 3j, (0j,) * 14), Frame(28j, -3j, (1 + 0j,) * 14, (30j,)))
    replay = Replay(Parameters(), "", (BkickSide("", ""), BkickSide("", "")), frames)
    assert [scene_at(replay, at).ball for at in (0.25, 0.5, 1)] == pytest.approx([29.75j, 29.5j, 28j])
    assert scene_at(replay, 0.25).players[0] == 0.25


def test_two_players_share_the_pitch_midway_between_them():
    assert set(nearest_area(-10, (-10, 30), 50 + 30j)) == {-50 - 30j, -50 + 30j, 10 - 30j, 10 + 30j}


def test_a_goal_is_shown_in_the_net(replay):
    step, frame = next((n, f) for n, f in enumerate(replay.frames) if abs(f.ball.real) == 50)
    shown = scene_at(replay, step).ball
    assert abs(shown.real) > 51
    assert shown.imag == frame.ball.imag
    assert scene_at(replay, step - 1e-6).ball == pytest.approx(shown, abs=1e-4)


@pytest.mark.parametrize("direction", [1, -1])
def test_players_glide_to_a_restart_no_faster_than_a_ball_rolls(playback, replay, direction):
    goal = playback.goals[0]
    playback.seek(goal + (direction < 0))
    playback.play(direction)
    scenes = []
    for _frame in range(61):
        scenes.append(scene_at(replay, playback.position).players)
        playback.advance(1 / 60)
    assert scenes[-1] == pytest.approx(replay.frames[goal + (direction > 0)].players, abs=1e-6)
    assert max(abs(a - b) for a, b in zip(scenes[0], scenes[-1], strict=True)) > 30
    assert max(abs(a - b) for pair in pairwise(scenes) for a, b in zip(*pair, strict=True)) < 3


def test_a_single_step_into_a_restart_glides_too(playback, qtbot):
    playback.single_step(1)
    assert (playback.position, playback.shown_position) == (1, 0)
    qtbot.waitUntil(lambda: playback.shown_position == 1)
    playback.single_step(1)
    assert playback.shown_position == 2


@pytest.mark.parametrize("crowd", [2, 7, 14])
def test_markers_on_one_spot_are_spread_around_the_ball_and_the_others_stay(crowd):
    players = [5j] * crowd + [complex(10 * n) for n in range(crowd, 14)]
    places = spread_markers(players, 1.0, 5j)
    assert min(abs(a - b) for a, b in combinations(places, 2)) > 0.9 * MARKER_GAP
    assert min(abs(place - 5j) for place in places) > 0.9 * BALL_GAP
    assert max(abs(place - 5j) for place in places[:crowd]) < 5
    assert places[crowd:] == players[crowd:]
