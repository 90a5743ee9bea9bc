from collections import Counter
from math import sqrt

import pytest

from engine.bkick.parameters import Parameters
from engine.bkick.values import EventKind
from engine.dice import Dice
from tests.engine.bkick.pitch import KICK, Rigged, step, told

HAIR = 1e-6


def kicker(ball, velocity, at, **more):
    return step(ball, velocity, at, dict.fromkeys(at, KICK), **more)[0].barred


@pytest.mark.parametrize(
    ("place", "reached"),
    [
        (1.5 + 1.5j, 1),
        (1.5 + (1.5 + HAIR) * 1j, None),
        (4.5, 1),
        (4.5 + HAIR, None),
        (-1.5, 1),
        (-1.5 - HAIR, None),
    ],
)
def test_bk5_the_whole_path_counts_up_to_exactly_k(place, reached):
    assert kicker(0, 3, {1: place}) == reached


def test_bk5_a_resting_ball_inside_the_radius_counts():
    assert kicker(0, 0, {1: 1j}) == 1


def test_bk5_the_path_after_a_rebound_counts():
    state, frame = step(29.5j, 3j, {1: 26.5j}, {1: KICK})
    assert (state.ball, frame.rebounds) == (pytest.approx(28j), (30j,))


@pytest.mark.parametrize(("speed", "p"), [(0, 0.95), (1.5, 0.65), (3, 0.35)])
def test_bk5_p_falls_with_the_speed(speed, p):
    assert kicker(0, speed, {1: 0j}, dice=Rigged(p - HAIR)) == 1
    assert kicker(0, speed, {1: 0j}, dice=Rigged(p + HAIR)) is None


def test_bk5_the_first_on_the_path_kicks_and_the_ball_stays_where_he_reached_it():
    state, frame = step(0, 3, {1: 4.4, 9: 1 + 1.2j}, {1: KICK, 9: KICK})
    assert [event.player for event in frame.events] == [9]
    assert (state.ball, state.velocity) == (pytest.approx(0.1), 1j)


def test_bk5_one_turn_a_step_even_if_the_ball_comes_back():
    _state, frame = step(28.6j, 3j, {1: 27.5j}, {1: KICK}, Rigged(1))
    assert len(told(frame, EventKind.MISS)) == 1


def test_bk5_who_ordered_no_kick_lets_it_pass_and_links_no_contest():
    _state, frame = step(0, 3, {1: -1, 2: 1.5, 3: 4}, {1: KICK, 3: KICK}, Rigged(1))
    assert [(event.kind, event.player) for event in frame.events] == [
        (EventKind.MISS, 1),
        (EventKind.MISS, 3),
    ]


def test_bk5_the_kicker_has_no_turn_for_exactly_one_step():
    state, _frame = step(0, 0.1, {1: 0j}, {1: KICK}, barred=1, last_kicker=1)
    assert (state.velocity, state.barred) == (0.1, None)
    assert kicker(0, 0.1, {1: 0j}, last_kicker=1) == 1


@pytest.mark.parametrize(("second", "contests"), [(3, [(1, 2)]), (3 + HAIR, [])])
def test_bk6_team_mates_contest_the_ball_when_their_radii_meet(second, contests):
    _state, frame = step(0, 3, {1: 0j, 2: second}, {1: KICK, 2: KICK})
    assert [event.among for event in told(frame, EventKind.CONTEST)] == contests


def test_bk6_overlap_is_transitive_and_the_group_has_one_try():
    at = {1: -1, 8: 1.5, 2: 4}
    _state, frame = step(0, 3, at, dict.fromkeys(at, KICK), Rigged(1, draws=1))
    assert [(event.kind, event.player, event.among) for event in frame.events] == [
        (EventKind.CONTEST, 2, (1, 2, 8)),
        (EventKind.MISS, 2, ()),
    ]


def test_bk6_a_player_off_the_path_joins_no_contest():
    assert not told(step(0, 3, {1: 1j, 8: 2j}, {1: KICK, 8: KICK})[1], EventKind.CONTEST)


def test_bk6_known_answer_for_a_lone_player_a_pair_and_another():
    rules, trials, p = Parameters(k=0.3), 6000, 0.35
    at = {1: 0.5, 2: 1.5 + 0.2j, 8: 1.6 - 0.2j, 9: 2.7}
    counts = Counter(kicker(0, 3, at, rules=rules, dice=Dice(str(trial))) for trial in range(trials))
    known = {1: p, 2: (1 - p) * p / 2, 8: (1 - p) * p / 2, 9: (1 - p) ** 2 * p, None: (1 - p) ** 3}
    for player, share in known.items():
        assert counts[player] / trials == pytest.approx(share, abs=3.5 * sqrt(share * (1 - share) / trials))


@pytest.mark.parametrize(
    ("place", "last_kicker", "kind"),
    [
        (-34 + 18j, 8, EventKind.CATCH),
        (-34 + HAIR, 8, EventKind.KICK),
        (-40 + (18 + HAIR) * 1j, 8, EventKind.KICK),
        (-40, 3, EventKind.KICK),
        (40, 8, EventKind.KICK),
    ],
)
def test_bk7_a_keeper_catches_only_in_his_own_area_and_no_ball_of_his_own_side(place, last_kicker, kind):
    _state, frame = step(place + 1, -1, {0: place}, {0: KICK}, last_kicker=last_kicker)
    assert [event.kind for event in frame.events] == [kind]


def test_bk7_a_field_player_never_catches():
    assert kicker(-40, -1, {1: -40}, last_kicker=8) == 1


@pytest.mark.parametrize(("roll", "kind"), [(0.74 - HAIR, EventKind.CATCH), (0.74 + HAIR, EventKind.MISS)])
@pytest.mark.parametrize("orders", [{}, {0: KICK}])
def test_bk7_a_keeper_always_tries_and_has_one_roll_at_p_catch(roll, kind, orders):
    _state, frame = step(-43, -3, {0: -45}, orders, Rigged(roll), last_kicker=8)
    assert [event.kind for event in frame.events] == [kind]


def test_a_ball_reached_before_the_line_is_no_goal():
    assert step(48, 3, {8: 49.9}, {8: KICK})[0].score == (0, 0)
