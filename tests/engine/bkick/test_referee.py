from math import inf, nan

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.bkick.parameters import Parameters
from engine.bkick.referee import opening_state, play_step
from engine.bkick.values import AWAY, HOME, Action, EventKind, Restart
from engine.dice import Dice
from tests.engine.bkick.pitch import ASIDE, KICK, RULES, Rigged, step, told

HAIR = 1e-6
KICK_OFF = Restart(EventKind.KICK_OFF, HOME)
GOAL_KICK = Restart(EventKind.GOAL_KICK, HOME)


def breaches(frame):
    return [(event.code, event.player) for event in told(frame, EventKind.BREACH)]


@pytest.mark.parametrize(
    ("start", "move"), [(0j, 0.8), (0j, 0.8 + 5e-10), (0j, 0.48 + 0.64j), (49.5 + 29.5j, 0.5 + 0.5j)]
)
def test_bk2_a_move_of_s_max_or_onto_the_line_is_legal(start, move):
    state, frame = step(ball=-20, at={1: start}, orders={1: Action(move)})
    assert state.players[1] == start + move
    assert not frame.events


def test_bk2_players_do_not_block_each_other():
    state, _frame = step(at={1: 9.5, 8: 10}, orders={1: Action(0.5)})
    assert state.players[1] == state.players[8]


@pytest.mark.parametrize("move", [0.8 + HAIR, (0.5 + HAIR) * 1j, nan, complex(0, inf), 1.7e308 + 1.7e308j])
def test_bk10_a_move_too_long_off_the_pitch_or_no_number_is_no_move(move):
    state, frame = step(at={1: 29.5j}, orders={1: Action(move)})
    assert state.players[1] == 29.5j
    assert breaches(frame) == [("BK10", 1)]


def test_bk3_the_ball_keeps_its_velocity():
    state, _frame = step(1 + 1j, 2 - 1j)
    assert (state.ball, state.velocity) == (3, 2 - 1j)


@pytest.mark.parametrize(
    ("ball", "velocity", "after", "leaves", "rebounds"),
    [
        (29j, 1 + 2j, 1 + 29j, 1 - 2j, (0.5 + 30j,)),
        (49 + 10j, 3, 48 + 10j, -3, (50 + 10j,)),
        (49 + 29j, 2 + 2j, 49 + 29j, -2 - 2j, (50 + 30j,)),
        (49.5 + 29j, 2 + 2j, 48.5 + 29j, -2 - 2j, (50 + 29.5j, 49.5 + 30j)),
        (49 + 6j, 2, 49 + 6j, -2, (50 + 6j,)),
    ],
)
def test_bk3_boards_corners_and_posts_reflect_without_loss(ball, velocity, after, leaves, rebounds):
    state, frame = step(ball, velocity)
    assert (state.ball, state.velocity, frame.rebounds, state.score) == (after, leaves, rebounds, (0, 0))


@pytest.mark.parametrize(("sign", "score", "conceded"), [(1, (1, 0), AWAY), (-1, (0, 1), HOME)])
def test_bk3_just_inside_the_post_is_a_goal_and_the_side_that_conceded_kicks_off(sign, score, conceded):
    state, frame = step(complex(49 * sign, 6 - HAIR), 2 * sign, last_kicker=3)
    assert (state.score, state.ball, state.restart) == (score, 0, Restart(EventKind.KICK_OFF, conceded))
    assert told(frame, EventKind.GOAL)[0].player == 3
    assert frame.ball.real == 50 * sign


def test_bk3_a_ball_on_the_goal_line_has_not_crossed_it():
    assert step(48, 2)[0].score == (0, 0)
    assert step(50, 2)[0].score == (1, 0)


def test_bk3_home_kicks_off_first():
    assert opening_state(RULES).restart == KICK_OFF


def test_bk4_players_move_before_the_ball():
    assert step(0, 3, at={1: 2 + 2.2j}, orders={1: Action(-0.8j, 1j)})[0].last_kicker == 1
    assert step(0, 3, at={1: 2 + 1j}, orders={1: Action(0.8j, 1j)})[0].last_kicker is None


@pytest.mark.parametrize(
    ("kick", "leaves"), [(3, 3), (3 + 5e-10, 3 + 5e-10), (3 + HAIR, 0), (nan, 0), (inf, 0)]
)
def test_bk11_a_kick_above_v_max_is_a_dead_ball_and_still_his_kick(kick, leaves):
    state, frame = step(0, 1, at={1: 0j}, orders={1: Action(kick=kick)})
    assert (state.velocity, state.last_kicker, state.barred) == (leaves, 1, 1)
    assert breaches(frame) == ([] if leaves else [("BK11", 1)])


def test_bk11_is_recorded_but_leaves_a_ball_he_does_not_reach_alone():
    state, frame = step(0, 1, at={1: 0j}, orders={1: Action(kick=9)}, dice=Rigged(1))
    assert state.velocity == 1
    assert breaches(frame) == [("BK11", 1)]


def test_bk8_the_nearest_within_k_kicks_off_for_certain():
    orders = {1: Action(-1.2, 1), 2: Action(-1.1, 2)}
    state, frame = step(restart=KICK_OFF, orders=orders, dice=Rigged(1))
    assert (state.ball, state.velocity, state.last_kicker) == (0, 2, 2)
    assert not told(frame, EventKind.CONTEST)


@pytest.mark.parametrize(("place", "kicker"), [(-1.5, 1), (-1.5 - HAIR, None)])
def test_bk8_the_taker_stands_within_k(place, kicker):
    assert step(restart=KICK_OFF, orders={1: Action(place, 1)})[0].last_kicker == kicker


def test_a_restart_that_nobody_takes_frees_the_ball():
    state, _frame = step(restart=KICK_OFF, orders={1: Action(0j), 2: Action(-1, 1)})
    assert (state.restart, state.velocity, state.last_kicker) == (None, 0, None)


@pytest.mark.parametrize(
    ("player", "place", "rule"),
    [
        (1, 20j, None),
        (8, 20j, None),
        (1, HAIR + 20j, "BK12"),
        (8, -HAIR + 20j, "BK12"),
        (1, -50 - HAIR, "BK12"),
        (1, nan, "BK12"),
        (8, 9, None),
        (8, 9 - 5e-10, None),
        (8, 9 - HAIR, "BK13"),
    ],
)
def test_bk12_and_bk13_put_a_player_on_the_midpoint_of_his_half(player, place, rule):
    state, frame = step(restart=KICK_OFF, orders={player: Action(place)})
    assert breaches(frame) == ([(rule, player)] if rule else [])
    assert state.players[player] == ((-25 if player < 7 else 25) if rule else place)


def test_bk9_only_the_opponents_r_safe_limits_the_placing():
    orders = {1: Action(45), 2: Action(-47), 8: Action(-40), 9: Action(-40 - HAIR)}
    state, frame = step(-49, restart=GOAL_KICK, orders=orders)
    assert [state.players[player] for player in orders] == [45, -47, -40, 25]
    assert breaches(frame) == [("BK13", 9)]


@pytest.mark.parametrize(
    ("player", "place", "kicker"), [(0, -47.5, 0), (0, -47.5 + HAIR, None), (1, -49, None)]
)
def test_bk9_only_the_keeper_within_k_is_certain(player, place, kicker):
    state, _frame = step(-49, restart=GOAL_KICK, orders={player: Action(place, 1)}, dice=Rigged(1))
    assert state.last_kicker == kicker


def test_bk7_nobody_catches_at_a_restart():
    state, frame = step(-49, restart=GOAL_KICK, orders={0: Action(-49, 2)}, last_kicker=8)
    assert state.velocity == 2
    assert not told(frame, EventKind.CATCH)


def test_bk9_follows_a_catch_on_the_long_axis():
    state, _frame = step(45 + 3j, 1, at={7: 46 + 3j}, orders={7: KICK}, last_kicker=1)
    assert (state.ball, state.velocity, state.restart) == (49, 0, Restart(EventKind.GOAL_KICK, AWAY))
    assert (state.last_kicker, state.barred) == (7, None)


anything = st.complex_numbers(max_magnitude=12) | st.complex_numbers(allow_nan=True, allow_infinity=True)


@given(
    st.lists(st.builds(Action, anything, st.none() | anything), min_size=14, max_size=14),
    st.complex_numbers(max_magnitude=30),
    st.booleans(),
)
def test_ball_and_players_never_leave_the_pitch(actions, velocity, kick_off):
    rules = Parameters(
        length=20, width=10, goal_width=1, area_depth=3, area_width=5, r_safe=3, s_max=9, v_max=30
    )
    state = opening_state(rules)
    if not kick_off:
        state = state._replace(restart=None, velocity=velocity, players=tuple(place / 5 for place in ASIDE))
        state = state._replace(
            players=tuple(complex(place.real, min(place.imag, 5)) for place in state.players)
        )
    for _step in range(40):
        state, frame = play_step(state, actions, rules, Dice("any"))
        for point in (state.ball, frame.ball, *frame.rebounds, *state.players):
            assert abs(point.real) <= 10
            assert abs(point.imag) <= 5
