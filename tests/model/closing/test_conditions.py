from dataclasses import replace

import pytest

from engine.players import Row
from model.closing.differences import closing_differences
from model.clubs.books import Account
from model.clubs.causes import Cause
from model.clubs.squads import squad
from model.inbox.closing_warnings import foreseen_refusals
from model.league.calendar import last_closed_round
from model.league.rule_sets import with_values
from model.league.settings import current_rules, set_rules
from model.ledger.accounts import book
from model.market.actions import list_new_player
from model.matches.awards import award_result
from model.orders.condition_reading import ClauseContext, read_condition
from model.orders.conditions import SectionConditions
from model.orders.name_matching import SquadNames
from model.orders.order import Bid, Order, Talent
from model.rounds.close import close_round, play_round, reopen_round
from tests.model.closing.steps import a_player, cash, fact, matches, news, order, texts


def when(league, clause, club=1):
    return read_condition(clause, ClauseContext(SquadNames(squad(league, club))))


def conditions(league, **sections):
    return {
        section: SectionConditions({str(key): when(league, clause) for key, clause in items.items()})
        for section, items in sections.items()
    }


def award(league, match, own, other, club=1):
    award_result(league, match.id, *((own, other) if match.home.id == club else (other, own)), "Test")


def names(league, club=1):
    return {player.name for player in squad(league, club)}


@pytest.fixture
def market(league):
    """Lots 1 and 2 are on offer, and clubs 1 and 2 have 1,000 kKj each."""
    for name in ("Lot One", "Lot Two"):
        list_new_player(league, name, "M", 2, 5, at_once=True)
    for club in (1, 2):
        book(league, club, Account.CASH, 1000 - cash(league, club), "Test")
    return league


@pytest.mark.parametrize(("rival", "bought"), [(100, {"Lot One"}), (600, {"Lot Two"})])
def test_of_either_or_bids_only_one_can_win(market, rival, bought):
    either = conditions(market, bids={2: "unless lot 1 won"})
    order(market, 1, bids=(Bid(1, 500), Bid(2, 450)), conditions=either)
    order(market, 2, bids=(Bid(1, rival),))
    play_round(market)
    assert names(market) & {"Lot One", "Lot Two"} == bought
    outcome = "applied" if rival == 600 else "did not apply"
    assert texts(market, 1, Cause.CONDITION) == [f"Bid: 2 450 unless lot 1 won. The instruction {outcome}."]
    assert not news(market, 1, Cause.CONDITION)[0].public


@pytest.mark.parametrize(("rival", "is_sold"), [(100, True), (600, False)])
def test_a_sale_that_depends_on_a_lot_and_one_that_depends_on_that_sale_follow_the_auction(
    market, rival, is_sold
):
    first, second = squad(market, 1)[:2]
    chained = conditions(market, sell={second.id: f"if {first.name} sold", first.id: "if lot 1 won"})
    order(market, 1, bids=(Bid(1, 500),), sell=(second.id, first.id), conditions=chained)
    order(market, 2, bids=(Bid(1, rival),))
    play_round(market)
    assert [player.name not in names(market) for player in (first, second)] == [is_sold] * 2


def test_cash_is_judged_when_the_instruction_has_its_turn(market):
    first, second = a_player(market, 1, "M"), a_player(market, 1, "T")
    poor = "if cash below 1001"
    judged = conditions(market, sell={first.id: poor, second.id: poor}, bids={2: "if cash at least 1001"})
    order(market, 1, sell=(first.id, second.id), bids=(Bid(2, 10),), conditions=judged)
    play_round(market)
    assert names(market) & {first.name, second.name, "Lot Two"} == {second.name, "Lot Two"}


def test_a_corrected_result_judges_again_and_the_differences_show_it(league):
    player, first = a_player(league, 1), matches(league, 1)[0]
    order(league, 1, sell=(player.id,), conditions=conditions(league, sell={player.id: "if Matchday 1 lost"}))
    award(league, first, 1, 0)
    play_round(league)
    assert player.name in names(league)
    reopen_round(league)
    award(league, first, 0, 1)
    close_round(league)
    assert player.name not in names(league)
    differences = closing_differences(league, last_closed_round(league).id)
    assert [
        (each.added, each.change.text) for each in differences if each.change.cause == Cause.CONDITION
    ] == [
        (False, f"Sell: {player.name} if Matchday 1 lost. The instruction did not apply."),
        (True, f"Sell: {player.name} if Matchday 1 lost. The instruction applied."),
    ]


@pytest.mark.parametrize("goals", [0, 2])
def test_training_talents_and_listings_may_depend_on_the_cup(league, goals):
    cup = [match for match in matches(league, 1) if match.slot == "cup"]
    player, keeper = a_player(league, 1), min(squad(league, 1), key=lambda each: (not each.level, each.level))
    award(league, cup[0], goals, 1)
    book(league, 1, Account.HALF_WP, 10, "Test")
    judged = conditions(
        league,
        train={keeper.id: "if in cup"},
        listed={player.id: "unless in cup"},
        talents={"Jo Neu": "if Cup won"},
    )
    order(
        league,
        1,
        train=(keeper.id,),
        listed=(player.id,),
        talents=(Talent(Row.S, "Jo Neu"),),
        conditions=judged,
    )
    play_round(league)
    assert ("Jo Neu" in names(league), bool(news(league, 1, Cause.LISTED))) == (goals == 2, goals == 0)
    assert (fact(league, keeper, "level") > keeper.level) == (goals == 2)


def test_an_instruction_with_a_condition_is_refused_once_conditions_are_switched_off(league):
    player = a_player(league, 1)
    order(
        league, 1, sell=(player.id,), conditions=conditions(league, sell={player.id: "if cash below 999999"})
    )
    set_rules(league, with_values(current_rules(league), {"conditions": False}))
    play_round(league)
    assert texts(league, 1, Cause.REFUSED) == [
        f"{player.name} was not sold: the league plays without conditions"
    ]


def test_a_warning_is_given_only_if_it_holds_however_the_conditions_come_out(market):
    player = a_player(market, 1)
    either = conditions(
        market, sell={player.id: "if Matchday 1 won"}, listed={player.id: "unless Matchday 1 won"}
    )
    exclusive = Order(sell=(player.id,), listed=(player.id,), conditions=either)
    too_high = Order(bids=(Bid(2, 5000),), conditions=conditions(market, bids={2: "unless lot 1 won"}))
    with market.read() as db:
        assert foreseen_refusals(db, 1, exclusive) == []
        assert len(foreseen_refusals(db, 1, replace(exclusive, conditions={}))) == 1
        assert foreseen_refusals(db, 1, too_high) == [
            "The bid for lot 2 cannot count: the club cannot pay that much."
        ]
