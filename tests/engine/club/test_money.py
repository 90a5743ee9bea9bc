import pytest

from engine.club.auction import AuctionResult, settle_lot
from engine.club.money import interest, sale_value
from engine.dice import Dice
from engine.rules import Rules
from tests.engine.club.squads import player

RULES = Rules()


@pytest.mark.parametrize(
    ("data", "points", "price"),
    [("VMS III 6", 14, 274), ("V II 8", 0, 480), ("T II 7", 0, 840), ("S V 9", 4, 0), ("A nT 3", 0, 600)],
)
def test_known_sale_prices(data, points, price):
    assert sale_value(player(data), points, RULES) == price


@pytest.mark.parametrize(("cash", "due"), [(500, 0), (0, 0), (-1, 1), (-100, 10), (-101, 11), (-1000, 90)])
def test_interest_is_rounded_up_and_capped(cash, due):
    assert interest(cash, RULES) == due


def test_the_highest_bidder_who_can_pay_buys_at_his_own_bid():
    result = settle_lot({1: 1001, 2: 1000, 3: 400}, {1: 0, 2: 0, 3: 0}, 0, RULES, Dice("x"))
    assert result == AuctionResult(2, 1000, could_not_pay=(1,))


def test_a_bid_below_the_minimum_buys_nothing():
    assert settle_lot({1: 479}, {1: 900}, 480, RULES, Dice("x")).buyer is None
    assert settle_lot({1: 480}, {1: 900}, 480, RULES, Dice("x")).buyer == 1


def test_equal_bids_go_by_lot():
    results = [settle_lot({1: 50, 2: 50}, {1: 0, 2: 0}, 0, RULES, Dice(str(seed))) for seed in range(20)]
    assert {(result.buyer, result.by_lot) for result in results} == {(1, True), (2, True)}
