import pytest

from engine.match.setup import Side
from engine.players import Row
from model.closing.differences import closing_differences
from model.closing.talents import discover_talent
from model.clubs.books import Account
from model.clubs.squads import edit_player, squad
from model.competitions.fixtures import round_fixtures
from model.errors import Refusal
from model.league.settings import current_rules, set_rules
from model.ledger.accounts import book
from model.market.actions import list_new_player, transfer_player, withdraw_lot
from model.market.lots import lots_on_offer, season_lots
from model.matches.awards import award_result
from model.matches.evaluate import evaluate_round
from model.matches.records import played_match
from model.office.entry_grid import CellEntry, enter_cells
from model.office.overview import place_bid, set_player_order
from model.rounds.close import close_round, play_round, reopen_match, reopen_round
from model.rounds.previews import closing_preview, past_closing
from tests.model.closing.steps import a_player, a_talent, fact, news, texts
from tests.model.closing.test_books_balance import assert_players_add_up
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
    set_player_order(league, a_player(league, 4).id, "listed", True)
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
        set_player_order(league, player.id, "listed", True)
    play_round(league)
    discover_talent(league, 1, Row.S, "Meanwhile")
    reopen_round(league)
    set_player_order(league, first.id, "listed", False)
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


def test_corrections_of_what_closing_did_outlast_any_number_of_reopenings(make_league):
    league = make_league(4, injuries="entered")
    hurt, young = a_player(league, 1), a_talent(league, 1)
    edit_player(league, hurt.id, {"injured": 2})
    edit_player(league, young.id, {"talent_matches": 5})
    enter_cells(league, [CellEntry(1, hurt.id, "injury", "3")])
    play_round(league)
    found = squad(league, 1)[-1]
    edit_player(league, hurt.id, {"injured": 1}, "A miracle")
    edit_player(league, young.id, {"level": 4}, "Gifted")
    edit_player(league, found.id, {"name": "Spelt Right", "level": 1, "rows": "VM"}, "As ordered")
    corrected = squad(league, 1)
    for _again in range(2):
        reopen_round(league)
        assert fact(league, hurt, "injured") == 2
        close_round(league)
        assert squad(league, 1) == corrected
    assert "The GM's correction stands. Matches injured: 1" in texts(league, 1, "kept")
    with league.read() as db:
        assert_players_add_up(db)


def test_a_row_that_the_gm_took_back_stays_away_after_reopening(league):
    player = a_player(league, 1, "V")
    edit_player(league, player.id, {"matches_s": 6})
    play_round(league)
    assert fact(league, player, "rows") == "VS"
    edit_player(league, player.id, {"rows": "V"}, "Miscounted")
    reopen_round(league)
    close_round(league)
    assert (fact(league, player, "rows"), fact(league, player, "matches_s")) == ("V", 0)


def test_a_withdrawn_lot_stays_withdrawn(league):
    set_player_order(league, a_player(league, 1).id, "listed", True)
    play_round(league)
    withdraw_lot(league, lots_on_offer(league)[0].id, "He rang")
    reopen_round(league)
    close_round(league)
    assert lots_on_offer(league) == []


def test_a_reopened_match_knows_nothing_of_the_next_rounds_transfers_and_talents(league):
    play_round(league)
    fixture = round_fixtures(league, 1)[0]
    first = played_match(league, fixture.id).match
    transfer_player(league, a_player(league, fixture.home.id).id, fixture.away.id)
    reopen_match(league, fixture.id)
    evaluate_round(league)
    again = played_match(league, fixture.id).match
    for side in Side:
        assert {each.player for each in again.team(side).players} == {
            each.player for each in first.team(side).players
        }


def test_the_preview_says_when_the_rules_are_not_those_of_the_matches(league):
    evaluate_round(league)
    before = closing_preview(league).warnings
    set_rules(league, current_rules(league).model_copy(update={"income": 500}))
    (warning,) = set(closing_preview(league).warnings) - set(before)
    assert warning.startswith("The rules have changed")


def test_a_settled_lot_shows_the_player_as_he_was_sold(league):
    list_new_player(league, "Wanted", "S", 1, 7, at_once=True)
    place_bid(league, 1, 1, 100)
    play_round(league)
    (lot,) = season_lots(league)
    edit_player(league, lot.player.id, {"level": 9, "rows": "MS", "age": 2, "banned": 1}, "Later")
    assert (season_lots(league), lot.player.data) == ([lot], "S I 7")
