import pytest

from engine.club.money import sale_value
from engine.rules import Rules
from model.clubs.books import Account
from model.clubs.squads import player_view
from model.errors import Refusal
from model.league.journal import journal
from model.ledger.accounts import book
from model.ledger.changes import round_changes
from model.market.actions import list_new_player, sell_player, transfer_player, withdraw_lot
from model.market.lots import lots_on_offer, published_lots, season_lots
from model.matches.evaluate import evaluate_match
from model.office.overview import place_bid, set_player_order
from model.orders.order import Bid
from model.orders.store import stored_orders
from model.rounds.close import play_round
from tests.model.closing.steps import NO_CLUB_LIFE, a_player, cash, matches, order, texts


@pytest.fixture
def league(make_league):
    """Nothing but the market moves money or changes a player's value."""
    return make_league(4, cup=False, training="off", income=0, **NO_CLUB_LIFE, interest_percent=0)


def set_cash(league, club, amount):
    book(league, club, Account.CASH, amount - cash(league, club), "Test")


def whereabouts(league, player_id):
    view = player_view(league, player_id)
    return view.status, view.club_id


def test_a_sale_pays_the_players_value_and_keeps_his_history(league):
    star, before = a_player(league, 1), cash(league, 1)
    set_player_order(league, star.id, "sell", True)
    play_round(league)
    value = sale_value(star, 0, Rules())
    assert (whereabouts(league, star.id), cash(league, 1)) == (("sold", None), before + value)
    his_lines = [change.text for change in round_changes(league, 1) if change.player_id == star.id]
    assert f"Sold out of the league for {value} kKj" in his_lines


def test_an_order_cannot_sell_another_clubs_player(league):
    stranger = a_player(league, 2)
    order(league, 1, sell=(stranger.id,))
    play_round(league)
    assert whereabouts(league, stranger.id) == ("active", 2)


def test_lots_are_published_in_one_round_and_settled_in_order_in_the_next(league):
    for name in ("First", "Second"):
        list_new_player(league, name, "vm", 1, 8)
    assert lots_on_offer(league) == []
    play_round(league)
    assert [lot.number for lot in published_lots(league, 1)] == [1, 2]
    set_cash(league, 1, 0)
    order(league, 1, bids=(Bid(2, 700), Bid(1, 600), Bid(9, 1)))
    order(league, 2, bids=(Bid(1, 500), Bid(2, 100)))
    play_round(league)
    assert [(lot.settled_in, lot.buyer_id, lot.price) for lot in season_lots(league)] == [
        (2, 1, 600),
        (2, 2, 100),
    ]
    assert cash(league, 1) == -600
    assert texts(league, 1, "refused") == [
        "The bid for lot 9 did not count: it is not on offer",
        "The bid for lot 2 did not count: the club cannot pay that much",
    ]
    assert texts(league, 2, "outbid") == ["Outbid for First: 500 kKj against 600 kKj"]
    assert [whereabouts(league, lot.player.id) for lot in season_lots(league)] == [
        ("active", 1),
        ("active", 2),
    ]


@pytest.mark.parametrize(("short_by", "ends"), [(0, ("active", 2)), (1, ("sold", None))])
def test_a_clubs_player_needs_a_bid_at_his_value_or_leaves_the_league(league, short_by, ends):
    star, before = a_player(league, 1), cash(league, 1)
    set_player_order(league, star.id, "listed", True)
    play_round(league)
    (lot,) = lots_on_offer(league)
    place_bid(league, 2, lot.number, lot.minimum - short_by)
    order(league, 1, bids=(Bid(lot.number, 999),), sell=(star.id,))
    play_round(league)
    assert (whereabouts(league, star.id), cash(league, 1)) == (ends, before + lot.minimum)


def test_a_lot_can_go_on_offer_at_once_and_a_withdrawal_is_journalled(league):
    for name in ("Unwanted", "Withdrawn"):
        list_new_player(league, name, "S", 2, 3, at_once=True)
    withdraw_lot(league, lots_on_offer(league)[1].id, "Typo")
    play_round(league)
    assert [(lot.player.name, lot.state) for lot in season_lots(league)] == [("Unwanted", "unsold")]
    assert [line.text for line in journal(league)] == ["The GM withdrew lot 2, Withdrawn."]


def test_a_private_transfer_moves_player_and_money_up_to_the_debt_limit(league):
    star, before = a_player(league, 1), cash(league, 1)
    set_cash(league, 2, 0)
    with pytest.raises(Refusal, match="can pay 1,000 kKj at most"):
        transfer_player(league, star.id, 2, 1001)
    transfer_player(league, star.id, 2, 1000)
    assert (whereabouts(league, star.id), cash(league, 1), cash(league, 2)) == (
        ("active", 2),
        before + 1000,
        -1000,
    )


def test_nobody_is_transferred_in_mid_round_or_after_he_has_left(league):
    evaluate_match(league, matches(league, 1)[0].id)
    star = a_player(league, 1)
    with pytest.raises(Refusal, match="middle of a round"):
        transfer_player(league, star.id, 2)
    sell_player(league, star.id)
    with pytest.raises(Refusal, match="plays for no club"):
        transfer_player(league, star.id, 2)


def test_a_sale_that_the_gm_withdraws_leaves_no_order_behind(league):
    for wanted in (True, False):
        set_player_order(league, a_player(league, 1).id, "sell", wanted)
    assert stored_orders(league, 1) == {}


@pytest.mark.parametrize(("amount", "note"), [(0, "Nothing"), (10**8, "Too much"), (5, " ")])
def test_a_booking_needs_a_sensible_amount_and_a_note(league, amount, note):
    with pytest.raises(Refusal):
        book(league, 1, Account.CASH, amount, note)
