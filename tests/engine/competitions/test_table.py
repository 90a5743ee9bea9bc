from engine.competitions.relegation import exchange, winner_of_two_legs
from engine.competitions.table import Score, Standing, standings
from engine.rules import Rules


def ranks(scores, clubs=(1, 2, 3, 4), deducted=None, **settings):
    return [
        (s.club, s.rank) for s in standings(clubs, [Score(*s) for s in scores], Rules(**settings), deducted)
    ]


def test_two_points_for_a_win_shown_as_plus_and_minus():
    first, second = standings((1, 2), [Score(1, 2, 3, 1), Score(2, 1, 0, 0)], Rules())
    assert (first.points, first.minus_points, first.played, first.goals_for) == (3, 1, 2, 3)
    assert (second.points, second.minus_points, second.lost) == (1, 3, 1)


def test_clubs_that_are_level_after_all_tiebreakers_share_a_rank():
    assert ranks([(1, 3, 1, 0), (2, 4, 1, 0)]) == [(1, 1), (2, 1), (3, 3), (4, 3)]


def test_goal_difference_counts_before_goals_scored():
    assert ranks([(1, 3, 5, 4), (2, 4, 2, 0)])[0] == (2, 1)
    assert ranks([(1, 3, 1, 0), (2, 4, 3, 2)])[0] == (2, 1)


def test_goal_ratio_can_reverse_goal_difference():
    scores = [(1, 3, 8, 4), (2, 4, 3, 1)]
    assert ranks(scores)[0] == (1, 1)
    assert ranks(scores, tiebreakers=("goal_ratio",))[0] == (2, 1)


def test_conceding_nothing_beats_every_goal_ratio():
    assert ranks([(1, 3, 9, 1), (2, 4, 1, 0)], tiebreakers=("goal_ratio",))[:2] == [(2, 1), (1, 2)]


def test_head_to_head_looks_only_at_the_clubs_that_are_level():
    scores = [(2, 1, 1, 0), (1, 3, 9, 0)]
    assert ranks(scores)[0] == (1, 1)
    assert ranks(scores, tiebreakers=("head_to_head", "goal_difference"))[0] == (2, 1)


def test_deducted_points_cost_places():
    assert ranks([(1, 2, 1, 0)], clubs=(1, 2), deducted={1: 3}) == [(2, 1), (1, 2)]


def table(first_club, points):
    return [Standing(first_club + i, i + 1, 0, 10, 0, 0, 0, p, 0) for i, p in enumerate(points)]


def test_places_split_equally_and_the_best_challenger_meets_the_worst_defender():
    upper = [table(1, range(20, 8, -1))]
    lower = [table(101, [30, 20, 10, 5, 4, 3]), table(201, [25, 22, 21, 5, 4, 3])]
    found = exchange(upper, lower, Rules())
    assert found.direct == ((101, 12), (201, 11))
    assert found.ties == ((202, 10), (102, 9))


def test_at_most_half_a_small_division_moves():
    found = exchange([table(1, [3, 2, 1])], [table(11, [3, 2, 1])], Rules())
    assert (found.direct, found.ties) == (((11, 3),), ())


def test_a_relegation_tie_goes_by_points_unless_goals_count_first():
    legs = [Score(1, 2, 5, 0), Score(2, 1, 1, 0)]
    assert winner_of_two_legs(legs, Rules()) is None
    assert winner_of_two_legs(legs, Rules(relegation_goals_first=True)) == 1
    assert winner_of_two_legs([Score(1, 2, 0, 0), Score(2, 1, 1, 0)], Rules()) == 2
