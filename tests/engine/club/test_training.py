import pytest

from engine.club.ageing import aged, retires
from engine.club.training import TrainingObstacle, half_wp_for_result, train
from engine.match.setup import MatchKind
from engine.rules import Rules
from tests.engine.club.squads import player, squad

RULES = Rules()


def trained(training):
    return [session.player for session in training.sessions]


@pytest.mark.parametrize(
    ("kind", "goals", "halves"),
    [
        (MatchKind.LEAGUE, 2, 2),
        (MatchKind.CUP, 1, 1),
        (MatchKind.CUP_REPLAY, 2, 2),
        (MatchKind.LEAGUE, 0, 0),
        (MatchKind.CHARITY, 2, 0),
        (MatchKind.RELEGATION, 2, 0),
    ],
)
def test_wins_and_draws_earn_wp_in_league_and_cup_only(kind, goals, halves):
    assert half_wp_for_result(kind, goals, 1, RULES) == halves


def test_keepers_and_sweepers_cost_double():
    training = train(squad("T I 5, A I 5, V I 5"), (1, 2, 3), 10, {}, RULES)
    assert [session.half_wp for session in training.sessions] == [4, 4, 2]


def test_every_refused_order_has_its_reason():
    players = squad("V nT 0, V I 10, V I 5, V I 5, T I 5")
    assert train(players, (1, 2, 3, 4, 4, 5, 9), 4, {3: 3}, RULES).refused == (
        (1, TrainingObstacle.NEW_TALENT),
        (2, TrainingObstacle.CEILING),
        (3, TrainingObstacle.SEASON_LIMIT),
        (4, TrainingObstacle.ROUND_LIMIT),
        (5, TrainingObstacle.TOO_DEAR),
        (9, TrainingObstacle.NOT_IN_SQUAD),
    )


def test_talents_are_exempt_from_the_seasons_limit():
    assert trained(train(squad("V nT 7"), (1,), 2, {1: 5}, RULES)) == [1]


def test_unspent_wp_go_to_the_youngest_then_the_strongest():
    assert trained(train(squad("V II 9, V I 3, V I 7, S nT 2, M III 1"), (5,), 8, {}, RULES)) == [5, 4, 3, 2]


def test_unspent_wp_are_not_wasted_on_a_player_being_sold():
    assert trained(train(squad("V I 7, V II 3"), (), 2, {}, RULES, leaving=(1,))) == [2]


def test_a_half_carries_over_and_what_nobody_can_use_lapses():
    training = train(squad("V I 5, T I 5"), (), 5, {}, RULES)
    assert (trained(training), training.lapsed_half_wp) == ([1], 2)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("V nT 7", "V I 7"),
        ("V I 7", "V II 5"),
        ("V II 7", "V III 3"),
        ("V III 7", "V IV 2"),
        ("V X 9", "V X 4"),
    ],
)
def test_ageing_costs_levels(before, after):
    assert aged(player(before), RULES).data == after


def test_whoever_is_left_without_a_level_retires():
    assert [retires(each, RULES) for each in squad("V nT 0, V I 2, V I 3, V III 4")] == [
        True,
        True,
        False,
        True,
    ]


def test_bans_carry_over_and_injuries_heal():
    older = aged(player("V I 7", banned=2, injured=3), RULES)
    assert (older.banned, older.injured) == (2, 0)


def test_training_records_which_levels_were_ordered():
    training = train(squad("V I 7, V II 3"), (2,), 4, {}, RULES)
    assert [(session.player, session.ordered) for session in training.sessions] == [(2, True), (1, False)]
    assert training.lapsed_half_wp == 0


@pytest.mark.parametrize(
    ("data", "earlier", "levels", "obstacle"),
    [
        ("V I 8", {}, 2, TrainingObstacle.CEILING),
        ("V I 2", {}, 3, TrainingObstacle.SEASON_LIMIT),
        ("V I 2", {1: 2}, 1, TrainingObstacle.SEASON_LIMIT),
        ("V nT 2", {}, 4, TrainingObstacle.ROUND_LIMIT),
    ],
)
def test_levels_gained_in_this_round_count_towards_every_limit(data, earlier, levels, obstacle):
    training = train(squad(data), (1,) * 5, 20, earlier, Rules(training_per_round=4))
    assert (len(training.sessions), training.refused[0]) == (levels, (1, obstacle))
