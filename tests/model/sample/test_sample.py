from statistics import mean

from model.clubs.invented_names import surname_start
from model.clubs.squads import squads
from model.competitions.fixtures import season_fixtures
from model.league.calendar import open_round
from model.rounds.check_file import check_league
from model.rounds.checklist import checklist


def test_two_seasons_of_a_small_league_stay_believable(make_league):
    league = make_league(4, 4, matchdays_per_round=1, seasons=2, orders=True)
    assert (open_round(league).season, open_round(league).number) == (3, 1)
    assert all(11 <= len(players) <= 20 for players in squads(league).values())
    assert all(len({surname_start(p.name) for p in own}) == len(own) for own in squads(league).values())
    results = [fixture.result for season in (1, 2) for fixture in season_fixtures(league, season)]
    assert 2 <= mean(result.home_goals + result.away_goals for result in results) <= 6
    assert check_league(league).faults == []
    work = checklist(league)
    assert (work.orders_in, work.open_messages) == (8, 0)
