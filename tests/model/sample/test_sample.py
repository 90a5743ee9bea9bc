from statistics import mean

from model.clubs.invented_names import surname_start
from model.clubs.squads import add_player, squads
from model.competitions.fixtures import season_fixtures
from model.league.calendar import open_round
from model.rounds.check_file import check_league
from model.rounds.checklist import checklist
from model.rounds.close import play_round


def test_two_seasons_of_a_small_league_stay_believable(make_league):
    league = make_league(4, 4, matchdays_per_round=1, seasons=2, orders=True)
    assert (open_round(league).season, open_round(league).number) == (3, 1)
    assert all(11 <= len(players) <= 20 for players in squads(league).values())
    assert all(len({surname_start(p.name) for p in own}) == len(own) for own in squads(league).values())
    names = [player.name for own in squads(league).values() for player in own]
    assert len(set(names)) == len(names)
    results = [fixture.result for season in (1, 2) for fixture in season_fixtures(league, season)]
    assert 2.5 <= mean(result.home_goals + result.away_goals for result in results) <= 5
    assert check_league(league).faults == []
    work = checklist(league)
    assert (work.orders_in, work.open_messages) == (8, 0)


def test_the_stand_in_gives_no_talent_a_name_that_the_league_has(make_league):
    def talents(league):
        play_round(league)
        return {
            player.name: club for club, own in squads(league).items() for player in own if player.age == 0
        }

    name, club = talents(make_league(4)).popitem()
    league = make_league(4)
    add_player(league, min(squads(league).keys() - {club}), name, "M", age=3, level=1)
    found = talents(league)
    assert found
    assert name not in found
