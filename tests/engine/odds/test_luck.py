import pytest

from engine.odds.luck import ResultWithOdds, luck_by_club
from engine.odds.values import Odds
from engine.rules import Rules


def test_luck_is_points_taken_less_points_expected():
    clubs = luck_by_club([ResultWithOdds(1, 2, 0, 1, Odds(0.6, 0.3, 0.1, 1.5, 0.5))], Rules(points_for_win=3))
    assert (clubs[1].points, clubs[2].points) == (0, 3)
    assert (clubs[1].luck, clubs[2].luck) == pytest.approx((-2.1, 2.4))
    assert (clubs[2].expected_for, clubs[2].expected_against, clubs[2].goals_for) == (0.5, 1.5, 1)


def test_a_result_without_odds_is_neither_good_luck_nor_bad():
    clubs = luck_by_club([ResultWithOdds(1, 2, 5, 0, None), ResultWithOdds(2, 1, 2, 2, None)], Rules())
    assert [(club.expected_points, club.luck, club.played, club.rated) for club in clubs.values()] == [
        (3, 0, 2, 0),
        (1, 0, 2, 0),
    ]
