import pytest

from engine.competitions.relegation import promotion_pairs, winner_of_two_legs
from engine.competitions.table import Score, Standing
from engine.rules import Rules


def table(first_club, points):
    return [Standing(first_club + i, i + 1, 0, 10, 0, 0, 0, p, 0) for i, p in enumerate(points)]


def test_places_split_equally_and_the_best_challenger_meets_the_worst_defender():
    upper = [table(1, range(20, 8, -1))]
    lower = [table(101, [30, 20, 10, 5, 4, 3]), table(201, [25, 22, 21, 5, 4, 3])]
    found = promotion_pairs(upper, lower, Rules())
    assert found.direct == ((101, 12), (201, 11))
    assert found.ties == ((202, 10), (102, 9))


def test_at_most_half_a_small_division_moves():
    found = promotion_pairs([table(1, [3, 2, 1])], [table(11, [3, 2, 1])], Rules())
    assert (found.direct, found.ties) == (((11, 3),), ())


def test_a_relegation_tie_goes_by_points_unless_goals_count_first():
    legs = [Score(1, 2, 5, 0), Score(2, 1, 1, 0)]
    assert winner_of_two_legs(legs, Rules()) is None
    assert winner_of_two_legs(legs, Rules(relegation_goals_first=True)) == 1
    assert winner_of_two_legs([Score(1, 2, 0, 0), Score(2, 1, 1, 0)], Rules()) == 2


def standing(club, points=10, goals=(10, 10), played=10):
    return Standing(club, 1, 0, played, 0, *goals, points, 0)


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ({"points": 11, "goals": (5, 9)}, {"points": 10, "goals": (20, 9)}),
        ({"points": 9, "played": 6}, {"points": 12, "played": 10}),
        ({"goals": (8, 3)}, {"goals": (20, 16)}),
        ({"goals": (9, 7)}, {"goals": (8, 6)}),
    ],
    ids=["points", "points per match", "goal difference", "goals scored"],
)
@pytest.mark.parametrize("order", [1, -1])
def test_between_parallel_divisions_the_better_club_goes_up_and_the_worse_goes_down(better, worse, order):
    rivals = [standing(1, **better), standing(2, **worse)][::order]
    single, rules = [table(11, [3, 2])], Rules(relegated_directly=1, relegation_ties=0)
    winners = [[rival, standing(rival.club + 20)] for rival in rivals]
    assert promotion_pairs(single, winners, rules).direct == ((1, 12),)
    assert promotion_pairs([division[::-1] for division in winners], single, rules).direct == ((11, 2),)


@pytest.mark.parametrize(("upper", "lower"), [(12, 6), (6, 12)])
def test_the_smaller_division_limits_how_many_clubs_move(upper, lower):
    found = promotion_pairs([table(1, range(upper, 0, -1))], [table(101, range(lower, 0, -1))], Rules())
    assert (found.direct, found.ties) == (((101, upper), (102, upper - 1)), ((103, upper - 2),))


@pytest.mark.parametrize(("second_leg", "winner"), [((1, 0), 1), ((2, 0), None), ((3, 0), 2)])
@pytest.mark.parametrize("tiebreakers", [(), ("goal_difference",)])
def test_where_goals_count_first_one_goal_decides_a_tie(second_leg, winner, tiebreakers):
    rules = Rules(relegation_goals_first=True, tiebreakers=tiebreakers)
    assert winner_of_two_legs([Score(1, 2, 2, 0), Score(2, 1, *second_leg)], rules) == winner
