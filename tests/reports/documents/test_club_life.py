from engine.club.staff import StaffRole
from engine.players import Row
from model.clubs.clubs import club
from model.competitions.amateurs import set_amateurs
from model.competitions.charity import add_charity_match
from model.competitions.fixtures import round_fixtures
from model.league.calendar import last_closed_round, open_round
from model.market.actions import list_new_player
from model.orders.order import Bid
from model.report_data.deals import done_deals
from model.rounds.close import play_round
from model.rounds.season_end import end_season
from reports.documents.round_report.report import round_report
from reports.render.text import render_text
from tests.model.closing.steps import line_up, order, play_out


def last_report(league):
    return " ".join(render_text(round_report(league, last_closed_round(league).id)).split())


def test_the_report_has_crowds_takings_trouble_and_hirings_and_between_seasons_the_market_values(make_league):
    league = make_league(
        2, cup=False, spectators=21000, crowd_trouble_percent=100, market_value=4321, trainer_wage=0
    )
    add_charity_match(league, 1, 2)
    line_up(league, 1, hardness={Row.V: 7})
    order(
        league,
        1,
        dismiss=(StaffRole.TRAINER,) * club(league, 1).trainer,
        hire=(StaffRole.TRAINER,) * (not club(league, 1).trainer),
    )
    play_round(league)
    text = last_report(league)
    change = "hired" if club(league, 1).trainer else "dismissed"
    assert text.count("Crowd: 21,000") == 3
    assert text.count("Donated: 21 kKj") == 1
    assert "The crowd rioted" in text
    assert f"{club(league, 1).name} Trainer {change}" in text
    assert "4,321" not in text
    play_out(league)
    end_season(league)
    assert f"{club(league, 1).name} 4,321 kKj" in last_report(league)


def test_the_report_looks_ahead_to_a_final_that_amateurs_have_reached(make_league):
    league = make_league(3, cup_amateurs=True, amateur_wp=200)
    set_amateurs(league, 1, (10, 10, 50, 50, 50))
    while not any(fixture.stage_size == 1 for fixture in round_fixtures(league, open_round(league).id)):
        play_round(league)
    assert f"{club(league, 1).name} Amateurs" in last_report(league)


def test_a_done_deal_shows_a_special_player_as_he_was_bought(make_league):
    league = make_league(2, cup=False, special_players=True)
    traits = {"frozen": True, "ceiling": 11, "training_cost": 1}
    lot = list_new_player(league, "Kai Eis", "VMS", 0, 4, at_once=True, more=traits)
    order(league, 1, bids=(Bid(lot, 10),))
    play_out(league)
    end_season(league)
    assert [deal.data for deal in done_deals(league, [1])] == ["VMS tT 4 >11 [0.5]"]
