from model.inbox.forms import receipt
from model.inbox.messages import MessageState
from model.inbox.overview import OrderStatus, order_overview
from model.matches.standing_orders import set_standing_order
from model.rounds.checklist import checklist
from model.rounds.close import play_round
from tests.model.closing.steps import line_up, play_out
from tests.model.inbox.posting import Manager


def entry(league, manager):
    return next(each for each in order_overview(league).clubs if each.club_id == manager.club.id)


def test_a_standing_order_shows_in_the_inbox_the_checklist_and_the_receipt(make_league):
    league = make_league(6, cup=False, standing_order_rounds=1)
    manager = Manager(league)
    line_up(league, manager.club.id)
    set_standing_order(league, manager.club.id, True)
    play_round(league)
    assert (entry(league, manager).status, entry(league, manager).lacks_lineup) == (OrderStatus.SENT, False)
    assert (checklist(league).on_standing_order, checklist(league).orders_in) == (1, 1)
    text = receipt(league, manager.club.id)
    assert "Matchday 3" in text
    assert "avoids an NMR for 1 round" in text
    play_round(league)
    assert entry(league, manager).status == OrderStatus.MISSING
    assert "counts as NMR" in entry(league, manager).standing


def test_an_order_for_the_next_season_waits_for_it_without_the_gm(league):
    manager = Manager(league)
    assert manager.send("Season 2, round 2\nPress: Back again.").state == MessageState.KEPT
    play_out(league)
    play_round(league)
    assert manager.order.press == "Back again."
