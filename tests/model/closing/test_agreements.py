"""Deals, charity matches, saved WP and lowest prices, from the managers' mails to the books."""

import pytest

from engine.match.setup import MatchKind
from model.clubs.books import Account, balance
from model.clubs.squads import player_view
from model.competitions.charity import remove_charity_match
from model.competitions.fixtures import round_fixtures
from model.inbox.forms import receipt
from model.ledger.accounts import book, ledger
from model.market.lots import lots_on_offer
from model.office.club_life import club_requests, lift_veto, veto_order
from model.rounds.close import close_round, play_round, reopen_round
from tests.model.closing.steps import NO_CLUB_LIFE, a_player, cash, texts
from tests.model.inbox.posting import Manager


@pytest.fixture
def league(make_league):
    return make_league(4, income=0, **NO_CLUB_LIFE)


@pytest.fixture
def pair(league):
    managers = Manager(league, 0), Manager(league, 1)
    for each in managers:
        each.id, each.name, each.star = each.club.id, each.club.name, a_player(league, each.club.id)
        book(league, each.id, Account.CASH, 2000 - cash(league, each.id), "Start")
    return managers


def said(manager):
    return " ".join(receipt(manager.league, manager.id).replace("#", " ").split())


def club_of(league, player):
    return player_view(league, player.id).club_id


def charity_matches(league):
    return [each for each in round_fixtures(league, 1) if each.kind == MatchKind.CHARITY]


def agree(seller, buyer, price=300, answer=None):
    seller.send(f"Deal: {seller.star.name} to {buyer.name} for {price}")
    buyer.send(f"Deal: {seller.star.name} from {seller.name} for {answer or price}")


def test_a_deal_that_both_have_ordered_is_confirmed_made_and_taken_back_by_reopening(league, pair):
    seller, buyer = pair
    seller.send(f"Deal: {seller.star.name} to {buyer.name} for 300")
    assert f"{buyer.name} has not confirmed this so far" in said(seller)
    assert "Deal" not in said(buyer)
    agree(seller, buyer)
    assert f"{buyer.name} has confirmed this" in said(seller)
    assert f"{seller.name} has confirmed this" in said(buyer)
    play_round(league)
    assert (club_of(league, seller.star), cash(league, seller.id), cash(league, buyer.id)) == (
        buyer.id,
        2300,
        1700,
    )
    reopen_round(league)
    assert (club_of(league, seller.star), cash(league, seller.id)) == (seller.id, 2000)
    close_round(league)
    assert club_of(league, seller.star) == buyer.id


def test_another_price_is_no_agreement_and_is_not_revealed(league, pair):
    seller, buyer = pair
    agree(seller, buyer, answer=287)
    assert "has not confirmed" in said(seller)
    assert "287" not in said(seller)
    play_round(league)
    assert club_of(league, seller.star) == seller.id
    assert texts(league, seller.id, "refused") == [
        f"The deal with {buyer.name} was not made: the other club did not order the same"
    ]


def test_a_swap_moves_both_players_and_the_money(league, pair):
    one, other = pair
    one.send(f"Deal: {one.star.name} and 50 to {other.name} for {other.star.name}")
    other.send(f"Handel: {other.star.name} an {one.name} für {one.star.name.split()[-1]} und 50")
    play_round(league)
    assert (club_of(league, one.star), club_of(league, other.star)) == (other.id, one.id)
    assert (cash(league, one.id), cash(league, other.id)) == (1950, 2050)


def test_only_the_buyer_learns_that_he_cannot_pay(league, pair):
    seller, buyer = pair
    agree(seller, buyer, price=3001)
    assert "cannot pay" in said(buyer)
    assert "cannot" not in said(seller)
    play_round(league)
    assert club_of(league, seller.star) == seller.id
    assert texts(league, seller.id, "refused")[0].endswith("the other club could not keep its side of it")


def test_a_veto_stops_a_deal_at_any_price_until_it_is_lifted(league, pair):
    seller, buyer = pair
    agree(seller, buyer)
    veto_order(league, club_requests(league)[0].veto, "Far too cheap")
    agree(seller, buyer, price=301)
    assert all("the GM has vetoed it" in said(each) for each in pair)
    play_round(league)
    assert club_of(league, seller.star) == seller.id
    reopen_round(league)
    lift_veto(league, club_requests(league)[1].veto)
    close_round(league)
    assert club_of(league, seller.star) == buyer.id


def test_a_league_without_deals_refuses_them(make_league):
    league = make_league(4, private_deals=False)
    seller, buyer = Manager(league, 0), Manager(league, 1)
    seller.send(f"Deal: {seller.players[3].name} to {buyer.club.name} for 300")
    play_round(league)
    assert texts(league, seller.club.id, "refused")[0].endswith("the league plays without it")


def test_a_charity_match_is_arranged_while_both_ask_for_it(league, pair):
    one, other = pair
    one.send(f"Charity against {other.name}")
    assert not charity_matches(league)
    assert "has not confirmed" in said(one)
    other.send(f"Benefiz gegen {one.name}")
    assert [{each.home.id, each.away.id} for each in charity_matches(league)] == [{one.id, other.id}]
    assert all("has confirmed this" in said(each) for each in pair)
    other.send("Benefiz gegen: -")
    assert not charity_matches(league)
    league.undo()
    play_round(league)
    assert charity_matches(league)[0].result


def test_a_requested_charity_match_that_the_gm_removes_stays_away(league, pair):
    one, other = pair
    one.send(f"Charity against {other.name}")
    other.send(f"Charity against {one.name}")
    remove_charity_match(league, charity_matches(league)[0].id)
    play_round(league)
    assert not charity_matches(league)
    assert texts(league, one.id, "refused")[0].endswith("the GM has vetoed it")


def test_saved_wp_are_kept_up_to_the_limit_and_the_rest_is_spent(league, pair):
    for each in pair:
        book(league, each.id, Account.HALF_WP, 13 - balance(league, each.id, Account.HALF_WP), "Start")
    pair[0].send("Save WP")
    play_round(league)
    spent = [
        sum(line.amount for line in ledger(league, each.id) if line.title == "Training") for each in pair
    ]
    assert spent == [-4, -12]


@pytest.mark.parametrize(("bid", "is_sold"), [(1499, False), (1500, True)])
def test_a_listed_player_stays_unless_a_bid_reaches_his_lowest_price(league, pair, bid, is_sold):
    seller, buyer = pair
    seller.send(f"List: {seller.star.name} from 1500")
    play_round(league)
    (lot,) = lots_on_offer(league)
    assert lot.minimum == 1500
    buyer.send(f"Bid: {lot.number} {bid}")
    play_round(league)
    assert club_of(league, seller.star) == (buyer.id if is_sold else seller.id)
    assert cash(league, seller.id) == 2000 + bid * is_sold
