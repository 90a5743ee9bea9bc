import pytest

from engine.players import Row
from model.clubs.squads import edit_player
from model.league.settings import current_rules
from model.matches.evaluate import evaluate_round
from model.matches.lineups import round_plans
from model.office.overview import training_outlook
from model.rounds.close import close_round
from tests.model.closing.steps import a_talent, fact, line_up, matches, order


@pytest.mark.parametrize(("short_by", "gains"), [(0, 1), (1, 0)])
def test_the_training_forecast_knows_who_is_about_to_be_played_in(make_league, short_by, gains):
    league = make_league(4, rounds=1)
    talent, rules = a_talent(league, 1), current_rules(league)
    so_far = rules.talent_appearances - len(matches(league, 1)) - short_by
    edit_player(league, talent.id, {"talent_matches": so_far}, "from the old books")
    others = [each for each in round_plans(league, 1)[0].lineup.players if each[1] != talent.id]
    line_up(league, 1, players=((Row.M, talent.id), *others[:10]))
    order(league, 1, train=(talent.id,))

    def forecast():
        return next(
            (e.gains, bool(e.obstacle)) for e in training_outlook(league, 1).squad if e.player.id == talent.id
        )

    assert forecast() == (gains, not gains)
    evaluate_round(league)
    assert forecast() == (gains, not gains)
    close_round(league)
    assert fact(league, talent, "trained") == gains
