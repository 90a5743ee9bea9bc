import pytest

from model.errors import Refusal
from model.league.calendar import last_closed_round, open_round
from model.matches.evaluate import evaluate_round
from model.report_data.round_snapshot import balances_after, closed_round, players_after, round_to_report
from model.rounds.close import play_round


def test_an_earlier_round_shows_the_squads_and_cash_of_its_time(make_league):
    league = make_league(4, 4, rounds=1, orders=True)
    first = last_closed_round(league).id
    players, cash = players_after(league, first), balances_after(league, first)
    play_round(league)
    second = play_round(league).id
    assert players_after(league, second) != players
    then = players_after(league, first)
    in_clubs = {key: member for key, member in then.items() if member.club_id}
    assert in_clubs == {key: member for key, member in players.items() if member.club_id}
    assert balances_after(league, first) == cash


def test_the_open_round_is_reported_on_once_it_has_a_result(make_league):
    league = make_league(4, rounds=1)
    assert round_to_report(league) == last_closed_round(league)
    evaluate_round(league)
    assert round_to_report(league) == open_round(league)


@pytest.mark.parametrize("number", [0, 2, 99])
def test_only_a_closed_round_can_be_asked_for(make_league, number):
    with pytest.raises(Refusal, match="last closed one is round 1"):
        closed_round(make_league(4, rounds=1), number)
