from collections import Counter

import pytest

from model.clubs.career_totals import Scope, faults_in_totals
from model.competitions.standings import league_tables
from model.history.honours import honours, title_counts
from model.history.lists import Ranking, all_time_table, club_fairness, player_totals, ranked
from model.league.calendar import open_round
from model.rounds.close import play_round
from model.rounds.season_end import end_season

APPEARANCES = "SELECT a.*, kind FROM appearance a JOIN fixture f ON f.id = fixture_id"


def faults(league):
    with league.read() as db:
        return list(faults_in_totals(db))


def test_equals_share_a_rank():
    assert [rank for rank, _goals in ranked([9, 9, 7, 3, 3, 1], lambda goals: goals)] == [1, 1, 3, 4, 4, 6]


@pytest.mark.parametrize("season", [None, 1, 3])
@pytest.mark.parametrize("scope", Scope)
def test_the_scorer_list_is_the_sum_of_the_appearances(third_season, fetch_rows, season, scope):
    goals = Counter()
    for a in fetch_rows(third_season, APPEARANCES):
        if season in (None, a.season_id) and (scope is Scope.ALL or a.kind.startswith(scope)):
            goals[a.player_id] += a.goals
    lines = player_totals(third_season, Ranking.GOALS, season, scope)
    assert {line.id: line.goals for line in lines} == +goals
    assert [line.goals for line in lines] == sorted((+goals).values(), reverse=True)
    assert player_totals(third_season, Ranking.GOALS, season, scope, limit=3) == lines[:3]


def test_ending_a_season_and_undoing_that_change_no_career(make_league, fetch_rows):
    league = make_league(4, seasons=1)
    while open_round(league):
        play_round(league)

    def careers():
        return [(line.id, *line[-8:]) for line in player_totals(league, Ranking.MATCHES)]

    before, stored = careers(), fetch_rows(league, "SELECT * FROM career")
    end_season(league)
    assert (careers(), faults(league)) == (before, [])
    assert fetch_rows(league, "SELECT * FROM career") != stored
    league.undo()
    assert (careers(), faults(league), fetch_rows(league, "SELECT * FROM career")) == (before, [], stored)


@pytest.mark.parametrize("change", ["career SET goals = goals + 1", "season_best SET value = value + 1"])
def test_a_wrong_stored_total_is_found(third_season, change):
    with third_season.step("Edit player") as db:
        db.connection().exec_driver_sql(f"UPDATE {change} WHERE id = 1")
    (fault,) = faults(third_season)
    assert "differ from his appearances" in fault


def test_fairness_is_discipline_points_per_match(third_season, fetch_rows):
    lines = club_fairness(third_season)
    for line in lines:
        own = [a for a in fetch_rows(third_season, APPEARANCES) if a.club_id == line.id]
        assert line.points == sum(4 * a.yellow + 10 * a.red for a in own)
        assert line.matches == len({a.fixture_id for a in own})
    assert [line.per_match for line in lines] == sorted(line.points / line.matches for line in lines)
    assert (
        sum(p.points for p in player_totals(third_season, Ranking.CARDS))
        == sum(line.points for line in lines)
        > 0
    )


def test_the_all_time_table_adds_up_the_seasons_tables(third_season):
    points = Counter()
    for season in (1, 2, 3):
        points.update(
            {line.club.id: line.standing.points for line in league_tables(third_season, season)[0].lines}
        )
    table = all_time_table(third_season, 1)
    assert {line.id: line.points for line in table} == points
    assert (table[0].points, table[0].seasons) == (max(points.values()), 3)
    assert all_time_table(third_season, 2) == []


def test_the_roll_of_honour_names_each_seasons_champion(third_season):
    champions = {h.season: h.club_id for h in honours(third_season) if h.title == "champion"}
    assert champions == {season: league_tables(third_season, season)[0].lines[0].club.id for season in (1, 2)}
    assert Counter({c.club_id: c.championships for c in title_counts(third_season)}) == Counter(
        champions.values()
    )
