from collections import Counter
from random import Random

import pytest

from engine.bkick.confidence import mean_margin, student_factor
from engine.bkick.parameters import Parameters
from engine.bkick.tournament import (
    ScheduledMatch,
    SideResult,
    ThinkingTime,
    TournamentMatch,
    pairing_results,
    schedule_matches,
    side_results,
    tournament_table,
)
from engine.bkick.values import BkickEvent, BkickSide, EventKind, Frame, Replay


def match(home, away, home_goals, away_goals, failed=(None, None)):
    sides = (SideResult(home_goals, failed_at=failed[0]), SideResult(away_goals, failed_at=failed[1]))
    return TournamentMatch(ScheduledMatch(home, away, 1, 0), sides)


@pytest.mark.parametrize("matches", [1, 2, 5])
@pytest.mark.parametrize("teams", [2, 5, 6])
def test_each_pairing_plays_n_matches_and_the_ends_are_shared_evenly(teams, matches):
    schedule = schedule_matches("abcdef"[:teams], matches, 1)
    ends = Counter(match.teams for match in schedule)
    for home, away in ends:
        assert ends[home, away] + ends[away, home] == matches
        assert abs(ends[home, away] - ends[away, home]) == matches % 2
    at_home = Counter(match.home for match in schedule)
    assert all(abs(2 * at_home[team] - matches * (teams - 1)) <= 1 for team in range(teams))
    assert len({match.seed for match in schedule}) == len(schedule) == matches * teams * (teams - 1) // 2


def test_more_matches_leave_the_earlier_ones_as_they_were():
    assert schedule_matches("abc", 5, 1)[:6] == schedule_matches("abc", 2, 1) != schedule_matches("abc", 2, 2)


def test_the_table_goes_by_points_then_goal_difference_then_goals():
    played = [match(0, 4, 1, 0), match(1, 4, 3, 2), match(4, 2, 0, 2), match(3, 4, 9, 9)]
    table = [(t.team, t.won, t.drawn, t.lost, t.points) for t in tournament_table(5, played)]
    assert table == [(2, 1, 0, 0, 3), (1, 1, 0, 0, 3), (0, 1, 0, 0, 3), (3, 0, 1, 0, 1), (4, 0, 1, 3, 1)]


@pytest.mark.parametrize(("goals", "score"), [((5, 0), (0, 3)), ((1, 4), (0, 3)), ((1, 5), (1, 5))])
def test_a_failed_program_loses_by_three_goals_or_by_as_many_as_it_was_behind(goals, score):
    assert match(0, 1, *goals, failed=(9, None)).score == score
    assert match(0, 1, *goals[::-1], failed=(None, 9)).score == score[::-1]


def test_two_failed_programs_both_lose_without_goals():
    table = tournament_table(2, [match(0, 1, 2, 1, failed=(9, 20))])
    assert [(t.lost, t.points, t.goals_for, t.failures) for t in table] == [(1, 0, 0, 1)] * 2


def test_goals_and_breaches_after_a_failure_do_not_count():
    goal, breach = BkickEvent(EventKind.GOAL, 0), BkickEvent(EventKind.BREACH, 1, 8)
    failure = BkickEvent(EventKind.FAILURE, 1, code="crashed", detail="oops")
    frames = tuple(Frame(0j, 0j, (), (), events) for events in ((), (breach, goal), (failure, breach, goal)))
    replay = Replay(Parameters(), "", (BkickSide("", ""),) * 2, frames)
    assert side_results(replay, [ThinkingTime()] * 2) == (
        SideResult(1),
        SideResult(0, 1, ThinkingTime(), 2, "crashed", "oops"),
    )


def test_a_pairings_margin_is_the_teams_own_lead_at_home_and_away():
    pairings = pairing_results([match(0, 1, 3, 0), match(1, 0, 1, 2), match(0, 2, 0, 9)])
    assert (pairings[0, 1].margin.mean, pairings[1, 0].margin.mean, (1, 2) in pairings) == (2, -2, False)


@pytest.mark.parametrize(("degrees", "t"), [(1, 12.706), (2, 4.303), (3, 3.182), (9, 2.262), (100, 1.984)])
def test_students_factor_is_that_of_the_printed_tables(degrees, t):
    assert student_factor(degrees) == pytest.approx(t, abs=5e-4)


def test_the_interval_is_the_mean_plus_and_minus_t_standard_errors():
    assert mean_margin([1, 2, 3, 6]).interval == pytest.approx((3 - 3.437, 3 + 3.437), abs=1e-3)


def test_one_match_has_no_interval_and_a_few_equal_margins_prove_nothing():
    assert mean_margin([7]) == (7, None)
    assert [mean_margin([1] * count).is_clear for count in (1, 2, 3, 4)] == [False, False, False, True]


@pytest.mark.parametrize("matches", [2, 4, 10])
def test_equal_teams_are_told_apart_in_at_most_about_one_pairing_of_twenty(matches):
    random = Random(1)

    def goals():
        return sum(random.random() < 0.2 for _chance in range(10))

    clear = [
        mean_margin([goals() - goals() for _match in range(matches)]).is_clear for _pairing in range(1500)
    ]
    assert sum(clear) / len(clear) < 0.065
