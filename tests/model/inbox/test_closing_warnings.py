from concurrent.futures import ThreadPoolExecutor

from engine.players import Row
from model.closing import steps
from model.clubs.books import Account
from model.clubs.causes import Reason
from model.clubs.squads import edit_player
from model.inbox.closing_warnings import foreseen_refusals
from model.inbox.forms import order_form, receipt
from model.ledger.accounts import book
from model.market.actions import list_new_player
from model.market.lots import lots_on_offer
from model.matches.evaluate import evaluate_round
from model.orders.kinds import SELL
from model.orders.order import Bid, Order, Talent
from model.rounds.close import play_round
from model.store.league_file import League
from tests.model.closing.steps import a_player, a_talent, cash, line_up, order, texts


def foreseen(league, **sections):
    with league.read() as db:
        return foreseen_refusals(db, 1, Order(**sections))


def test_a_manager_hears_early_what_closing_then_refuses(league):
    player = a_player(league, 1)
    list_new_player(league, "Dear", "S", 1, 9, 500, at_once=True)
    talents = tuple(Talent(Row.S, name) for name in ("Ab", "Ab", "Cd", "Ef", "Gh", "Ij"))
    own = (player.id,)
    sections = {"train": own, "sell": own, "listed": own, "talents": talents, "bids": (Bid(1, 499),)}
    warnings = foreseen(league, **sections)
    order(league, 1, **sections)
    play_round(league)
    reasons = sorted(text.partition(": ")[2] + "." for text in texts(league, 1, "refused"))
    assert sorted(text.partition(": ")[2] for text in warnings) == reasons
    assert len(reasons) == 5
    assert f"{player.name} cannot be listed: he is sold in this round." in warnings


def test_the_receipt_warns_of_a_ban_only_for_the_matches_it_covers(make_league):
    league = make_league(4, cup=False, language="en")
    line_up(league, 1)
    player = a_player(league, 1)
    edit_player(league, player.id, {"banned": 1})
    order(league, 1, train=(player.id,))
    remarks = " ".join(
        line.lstrip("# ") for line in receipt(league, 1).splitlines() if line.lstrip()[:1] == "#"
    )
    assert "Matchday 1:" in remarks
    assert "Matchday 2:" not in remarks
    assert f"{player.name} cannot be trained" in remarks


def test_what_the_round_may_still_make_possible_draws_no_warning(league):
    talent = a_talent(league, 1)
    list_new_player(league, "Dear", "S", 1, 9, at_once=True)
    sections = {"train": (talent.id,), "bids": (Bid(1, cash(league, 1) + 1001),)}
    assert len(foreseen(league, **sections)) == 2
    edit_player(league, talent.id, {"talent_matches": 5})
    sections["sell"] = (a_player(league, 1).id,)
    # This round's WP can be spent only in the next, so no match can pay for his training.
    assert foreseen(league, **sections) == ["Young Hope cannot be trained: the WP are not enough."]
    book(league, 1, Account.HALF_WP, 2, "A prize")
    assert foreseen(league, **sections) == []


def test_a_refusal_that_a_closing_step_gains_is_foreseen_without_more_code(league, monkeypatch):
    def refuse_every_sale(closing):
        for club_id, its_order in closing.orders():
            for player_id in its_order.sell:
                closing.refuse(club_id, SELL, closing.name_of(player_id), Reason.WITHDRAWN)

    monkeypatch.setattr(steps, "settle_transfers", refuse_every_sale)
    player = a_player(league, 1)
    assert foreseen(league, sell=(player.id,)) == [f"{player.name} cannot be sold: the GM withdrew his lot."]


def test_a_bid_is_not_warned_of_because_an_earlier_one_might_use_up_the_cash(league):
    for name in ("First", "Second"):
        list_new_player(league, name, "S", 1, 9, at_once=True)
    most = cash(league, 1) + 1000
    assert foreseen(league, bids=(Bid(1, most), Bid(2, most))) == []
    assert foreseen(league, bids=(Bid(1, most), Bid(2, most + 1))) == [
        "The bid for lot 2 cannot count: the club cannot pay that much."
    ]


def test_the_warnings_reveal_neither_other_clubs_orders_nor_the_results(league):
    list_new_player(league, "Dear", "S", 1, 9, 100, at_once=True)
    sections = {"train": (a_talent(league, 1).id,), "bids": (Bid(1, 100),)}
    before = foreseen(league, **sections)
    order(league, 2, bids=(Bid(1, 99), Bid(1, 500)), sell=(a_player(league, 1).id,))
    evaluate_round(league)
    assert foreseen(league, **sections) == before
    assert len(before) == 1


def order_that_changes_rows(league):
    first, keeper = a_player(league, 1), a_player(league, 1, "T")
    list_new_player(league, "Dear", "S", 1, 9, at_once=True)
    talents = (Talent(Row.S, "Ab"), Talent(Row.S, "Ab"))
    return {"sell": (first.id,), "listed": (keeper.id,), "talents": talents, "bids": (Bid(1, 5),)}


def test_a_rehearsal_inside_an_action_changes_nothing_and_keeps_the_actions_work(league):
    sections = order_that_changes_rows(league)
    with league.step("Change order") as db:
        list_new_player(db, "Kept", "S", 1, 9, at_once=True)
        sqlite = db.connection().connection.driver_connection
        db.flush()
        changes = sqlite.total_changes
        assert len(foreseen_refusals(db, 1, Order(**sections))) == 1
        db.flush()
        assert sqlite.total_changes == changes
    assert [lot.player.name for lot in lots_on_offer(league)] == ["Dear", "Kept"]


def test_warnings_come_from_a_read_only_file_and_do_not_wait_for_a_writer(league):
    sections = order_that_changes_rows(league)
    expected = ["Ab cannot be discovered: the club has a player of that name."]
    with League.open(league.path, read_only=True) as reader:
        assert foreseen(reader, **sections) == expected
    with ThreadPoolExecutor(1) as thread, league.step("Change order"):
        assert thread.submit(foreseen, league, **sections).result(timeout=15) == expected


def test_a_kind_that_is_switched_off_is_warned_of_and_missing_from_the_form(make_league):
    league = make_league(4, language="en", money="off")
    player = a_player(league, 1)
    assert foreseen(league, sell=(player.id,)) == [
        f"{player.name} cannot be sold: the league plays without it."
    ]
    assert {"Train:", "Sell:", "Bid:"} & set(order_form(league, 1).split()) == {"Train:"}


def test_training_that_the_gm_has_yet_to_enter_draws_no_warning(make_league):
    league = make_league(4, training="entered")
    assert foreseen(league, train=(a_player(league, 1).id,)) == []


def test_a_player_in_the_auction_cannot_be_listed_again_whoever_buys_him(league):
    player = a_player(league, 1)
    order(league, 1, listed=(player.id,))
    play_round(league)
    reason = "listed: he is in this round's auction"
    assert foreseen(league, listed=(player.id,)) == [f"{player.name} cannot be {reason}."]
    order(league, 1, listed=(player.id,))
    order(league, 2, bids=(Bid(1, cash(league, 2) + 1000),))
    play_round(league)
    assert texts(league, 1, "refused") == [f"{player.name} was not {reason}"]
