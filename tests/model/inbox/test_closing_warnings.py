from engine.players import Row
from model.clubs.squads import edit_player
from model.inbox.closing_warnings import foreseen_refusals
from model.inbox.forms import receipt
from model.market.actions import list_new_player
from model.orders.order import Bid, Order, Talent
from model.rounds.close import play_round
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
    remarks = " ".join(line.lstrip("# ") for line in receipt(league, 1).splitlines() if line[:1] == "#")
    assert "Matchday 1:" in remarks
    assert "Matchday 2:" not in remarks
    assert f"{player.name} cannot be trained" in remarks


def test_what_the_round_may_still_make_possible_draws_no_warning(league):
    talent = a_talent(league, 1)
    list_new_player(league, "Dear", "S", 1, 9, at_once=True)
    sections = {"train": (talent.id,), "bids": (Bid(1, cash(league, 1) + 1001),)}
    assert len(foreseen(league, **sections)) == 2
    edit_player(league, talent.id, {"talent_matches": 5})
    assert foreseen(league, **sections, sell=(a_player(league, 1).id,)) == []
