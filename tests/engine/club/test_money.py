import pytest

from engine.club.auction import AuctionResult, settle_lot
from engine.club.money import can_pay, interest, sale_value
from engine.dice import Dice
from engine.rules import Rules
from tests.engine.club.squads import player

RULES = Rules()


@pytest.mark.parametrize(
    ("data", "points", "price"),
    [
        ("VMS III 6", 14, 274),
        ("V II 8", 0, 480),
        ("T II 7", 0, 840),
        ("M IV 5", 0, 100),
        ("M I 5", 0, 400),
        ("S V 9", 4, 0),
        ("A nT 3", 0, 600),
    ],
)
def test_known_sale_prices(data, points, price):
    assert sale_value(player(data), points, RULES) == price


@pytest.mark.parametrize(("cash", "due"), [(500, 0), (0, 0), (-1, 1), (-100, 10), (-101, 11), (-1000, 90)])
def test_interest_is_rounded_up_and_capped(cash, due):
    assert interest(cash, RULES) == due


def test_the_highest_bidder_who_can_pay_buys_at_his_own_bid():
    result = settle_lot({1: 1001, 2: 1000, 3: 400}, {1: 0, 2: 0, 3: 0}, 0, RULES, Dice("x"))
    assert result == AuctionResult(2, 1000, could_not_pay=(1,), second_bid=400)


def test_a_bid_below_the_minimum_buys_nothing():
    assert settle_lot({1: 479}, {1: 900}, 480, RULES, Dice("x")).buyer is None
    assert settle_lot({1: 480}, {1: 900}, 480, RULES, Dice("x")).buyer == 1


def test_equal_bids_go_by_lot():
    results = [settle_lot({1: 50, 2: 50}, {1: 0, 2: 0}, 0, RULES, Dice(str(seed))) for seed in range(20)]
    assert {(result.buyer, result.by_lot) for result in results} == {(1, True), (2, True)}


def test_a_lot_that_nobody_can_pay_for_stays_unsold_and_names_the_bidders():
    result = settle_lot({2: 1200, 1: 1001}, {1: 0, 2: 0}, 0, RULES, Dice("x"))
    assert result == AuctionResult(None, 0, could_not_pay=(1, 2))


def test_a_club_at_its_debt_limit_can_pay_nothing_but_may_take_a_free_player():
    assert [can_pay(-999, 1, RULES), can_pay(-1000, 1, RULES), can_pay(-1200, 0, RULES)] == [
        True,
        False,
        True,
    ]


def test_the_price_cut_for_a_discipline_point_is_a_setting():
    assert sale_value(player("V II 8"), 4, Rules(discipline_price=5)) == 480 - 20
