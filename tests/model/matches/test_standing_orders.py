from dataclasses import replace

import pytest

from engine.players import Row
from model.clubs.causes import Cause
from model.clubs.clubs import Contact, edit_club
from model.errors import Refusal
from model.league.calendar import open_round
from model.matches.lineups import round_plans, set_lineup
from model.matches.standing_orders import orders_in_force, set_standing_order, standing_orders
from model.orders.condition_text import condition_text
from model.rounds.close import play_round
from model.tables.states import LineupSource
from tests.model.closing.steps import a_player, line_up, news, order, play_out, texts
from tests.model.matches.test_conditional_lineups import hard, on_second_match


@pytest.fixture
def away(make_league):
    """Club 1 has made its order for round 1 a standing one, which avoids an NMR for one round."""
    league = make_league(6, cup=False, standing_order_rounds=1)
    line_up(league, 1, hardness={Row.M: 1})
    order(league, 1, train=(a_player(league, 1).id,))
    set_standing_order(league, 1, True)
    return league


def sources(league):
    return {plan.source for plan in round_plans(league, 1)}


def test_a_standing_order_plays_on_and_is_an_nmr_only_after_the_set_rounds(away):
    play_round(away)
    play_round(away)
    assert (len(news(away, 1, Cause.STANDING)), news(away, 1, Cause.NMR)) == (1, [])
    assert {(plan.source, plan.lineup.hardness[Row.M]) for plan in round_plans(away, 1)} == {
        (LineupSource.STANDING, 1)
    }
    assert all(sum(plan.lineup.home.values()) == plan.allowance for plan in round_plans(away, 1))
    play_round(away)
    assert texts(away, 1, Cause.NMR) == ["No new order: the standing order was played (NMR)"]


def test_a_new_order_counts_for_its_round_only_and_starts_the_count_again(away):
    trained = orders_in_force(away, open_round(away).id)[1].train
    play_round(away)
    line_up(away, 1, hardness={})
    assert sources(away) == {LineupSource.ORDERED}
    assert orders_in_force(away, open_round(away).id)[1].train == trained
    play_round(away)
    assert sources(away) == {LineupSource.STANDING}
    assert not standing_orders(away, open_round(away).id)[1].is_nmr


def test_a_standing_order_holds_in_the_next_season(away):
    play_out(away)
    play_round(away)
    assert (open_round(away).season, sources(away)) == (2, {LineupSource.STANDING})


@pytest.mark.parametrize(
    "end",
    [
        lambda league: set_standing_order(league, 1, False),
        lambda league: edit_club(league, 1, manager=Contact("Ina Neu")),
    ],
)
def test_a_withdrawal_or_a_new_manager_ends_it(away, end):
    play_round(away)
    end(away)
    assert sources(away) == {LineupSource.STAND_IN}
    play_round(away)
    assert texts(away, 1, Cause.NMR) == ["No order: the stand-in acted (NMR)"]


def test_its_conditions_move_on_to_the_matches_of_each_round(away):
    on_second_match(away, hard(away, 4, "if Matchday 1 lost"))
    set_standing_order(away, 1, True)
    play_round(away)
    (line,) = round_plans(away, 1)[1].conditions.lineups
    assert condition_text(line.condition, {}) == "if Matchday 3 lost"


def test_the_home_lineup_goes_to_the_home_match(away):
    for plan in round_plans(away, 1):
        set_lineup(away, plan.fixture.id, 1, replace(plan.lineup, hardness={Row.V: 1 + bool(plan.allowance)}))
    venues = {bool(plan.allowance) for plan in round_plans(away, 1)}
    set_standing_order(away, 1, True)
    for _round in range(3):
        play_round(away)
        plans = [plan for plan in round_plans(away, 1) if bool(plan.allowance) in venues]
        assert [plan.lineup.hardness[Row.V] for plan in plans] == [1 + bool(plan.allowance) for plan in plans]


def test_an_empty_order_cannot_be_made_a_standing_one(league):
    with pytest.raises(Refusal, match="no line-up and no training"):
        set_standing_order(league, 1, True)
