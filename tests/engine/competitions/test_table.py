from engine.competitions.table import Score, standings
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


def test_the_points_for_a_win_and_a_draw_are_settings():
    scores = [Score(1, 2, 1, 0), Score(2, 1, 2, 2), Score(1, 2, 0, 0)]
    table = standings((1, 2), scores, Rules(points_for_win=5, points_for_draw=2))
    assert [(line.points, line.minus_points, line.played) for line in table] == [(9, 4, 3), (4, 9, 3)]


def test_head_to_head_goes_by_goal_difference_when_each_club_won_once():
    scores = [(1, 2, 1, 0), (2, 1, 3, 0), (1, 3, 9, 0), (2, 3, 1, 0)]
    assert ranks(scores)[:2] == [(1, 1), (2, 2)]
    assert ranks(scores, tiebreakers=("head_to_head",))[:2] == [(2, 1), (1, 2)]


def test_head_to_head_goes_by_points_before_goal_difference():
    scores = [(1, 2, 9, 0), (2, 1, 1, 0), (2, 1, 1, 0), (1, 3, 1, 0)]
    assert ranks(scores, tiebreakers=("head_to_head",))[:2] == [(2, 1), (1, 2)]


def test_no_goals_at_all_count_as_a_goal_ratio_of_one():
    assert ranks([(1, 2, 0, 0), (3, 4, 2, 2)], tiebreakers=("goal_ratio",)) == [
        (1, 1),
        (2, 1),
        (3, 1),
        (4, 1),
    ]
