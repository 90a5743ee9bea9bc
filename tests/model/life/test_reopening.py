import pytest

from engine.players import Row
from model.books import Account
from model.competitions.fixtures import round_fixtures
from model.competitions.rulings import award_result
from model.errors import Refusal
from model.life.differences import closing_differences
from model.life.ledger import book
from model.life.lots import lots_on_offer
from model.life.market import list_new_player, transfer_player
from model.life.office import order_errand, place_bid
from model.life.previews import closing_preview, past_closing
from model.life.talents import discover_talent
from model.matches.evaluate import evaluate_round
from model.rounds import close_round, play_round, reopen_round
from model.squads import squad
from tests.model.life.steps import a_player, news
from tests.rows import all_rows


def test_the_preview_writes_nothing_and_is_what_closing_then_does(make_league):
    league = make_league(4, rounds=1, orders=True)
    with pytest.raises(Refusal, match="has not been evaluated"):
        closing_preview(league)
    evaluate_round(league)
    before = all_rows(league.path)
    preview = closing_preview(league)
    assert all_rows(league.path) == before
    close_round(league)
    foreseen, done = (
        [(c.club_id, c.player, c.text) for c in each.changes] for each in (preview, past_closing(league, 2))
    )
    assert foreseen == done != []


def test_closing_again_gives_the_same_whatever_the_gm_did_in_the_next_round(league):
    list_new_player(league, "Wanted", "S", 1, 9)
    play_round(league)
    place_bid(league, 3, 1, 250)
    order_errand(league, a_player(league, 4).id, "listed", True)
    play_round(league)
    lots = lots_on_offer(league)
    assert closing_differences(league, 2) is None
    book(league, 1, Account.CASH, -5000, "A later fine")
    transfer_player(league, news(league, 1, "training")[0].player_id, 2)
    reopen_round(league)
    assert [lot.player.name for lot in lots_on_offer(league)] == ["Wanted"]
    close_round(league)
    assert closing_differences(league, 2) == []
    assert lots_on_offer(league) == lots


def test_talents_return_with_their_ids_so_that_later_orders_still_name_them(league):
    play_round(league)
    before = squad(league, 1)
    reopen_round(league)
    assert len(squad(league, 1)) == len(before) - 4
    close_round(league)
    assert squad(league, 1) == before


def test_a_lot_keeps_its_number_when_an_earlier_listing_is_struck_out(league):
    first, second = a_player(league, 1), a_player(league, 2)
    for player in (first, second):
        order_errand(league, player.id, "listed", True)
    play_round(league)
    discover_talent(league, 1, Row.S, "Meanwhile")
    reopen_round(league)
    order_errand(league, first.id, "listed", False)
    close_round(league)
    assert [(lot.number, lot.player.id) for lot in lots_on_offer(league)] == [(2, second.id)]


def test_the_differences_name_the_clubs_that_a_correction_touches(make_league):
    league = make_league(4, cup=False)
    fixture = round_fixtures(league, 1)[0]
    award_result(league, fixture.id, 1, 0, "First thought")
    play_round(league)
    reopen_round(league)
    award_result(league, fixture.id, 0, 1, "Second thought")
    differences = closing_preview(league).differences
    assert {each.change.club_id for each in differences} == {fixture.home.id, fixture.away.id}
    own = [(each.added, each.change.text) for each in differences if each.change.club_id == fixture.home.id]
    assert own[:2] == [(False, f"{fixture.pairing} 1:0"), (True, f"{fixture.pairing} 0:1")]
    assert all(text.startswith("Wins and draws") for _added, text in own[2:])
    assert len(own) > 2
