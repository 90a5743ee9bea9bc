from model.clubs.clubs import club_names
from model.competitions.amateurs import amateur_values, set_amateurs
from model.founding.found import LeagueSetup, create_league, plan_league
from model.league.calendar import open_round
from model.league.settings import current_rules
from model.rounds.close import play_round
from model.store.league_file import League
from tests.model.founding.test_competition_table import exported


def test_the_row_values_of_amateurs_come_through_an_export(make_league, tmp_path):
    league = make_league(3, cup_amateurs=True)
    set_amateurs(league, 1, (10, 0, 15, 15, 25))
    play_round(league)
    setup = LeagueSetup(rules=current_rules(league), language="en")
    plan, findings = plan_league(exported(league, tmp_path), setup)
    assert findings.faults == []
    create_league(tmp_path / "copy.league", plan, setup)
    with League.open(tmp_path / "copy.league") as copy:
        club = next(id_ for id_, name in club_names(copy).items() if name == club_names(league)[1])
        assert amateur_values(copy, club, open_round(copy).id) == (10, 0, 15, 15, 25)
