from model.clubs.squads import add_player
from model.orders.order import Bid
from model.rounds.close import play_round
from tests.model.closing.steps import a_player, order
from tests.reports.order_page.visitor import Club


def test_a_manager_times_his_sales_and_blocks_his_own_lot(make_league, visit):
    league = make_league(4, cup=False, rules="oberfoul", stand_in_bids=False, cards="off")
    for club_id in range(1, 5):
        order(league, club_id, listed=(a_player(league, club_id).id,))
    play_round(league)
    club = Club(league)
    cheap = add_player(league, club.id, "Bill Cheap", "S", 2, 10, "Test", ceiling=11, training_cost=1)
    add_player(league, club.id, "Fred Frost", "VMS", 0, 4, "Test", frozen=True)
    own = next(lot for lot in club.data["lots"] if lot["own"])
    visitor = visit(club.page)
    on_the_list = {player["id"] for player in club.data["squad"] if player.get("lot")}
    early = next(player for player in visitor.ids("M") if player not in on_the_list)
    assert "frozen until next season" in visitor.page.inner_text('[data-area="bench"]')
    visitor.press("tab-squad")
    assert "S II 10 >11 [0.5]" in visitor.page.inner_text("main")
    visitor.press("tab-market", f"sell-{early}", f"sell-{cheap}")
    visitor.choose(f"time-{early}", "sell_early")
    visitor.choose(f"time-{cheap}", "sell_late")
    visitor.type(f"bid-{own['number']}", str(own["minimum"]))
    assert "1 place is still free." in visitor.findings
    visitor.press("tab-post")
    stored = club.send(visitor.order)
    assert (stored.sell_early, stored.sell_late, stored.sell or ()) == ((early,), (cheap,), ())
    assert stored.bids == (Bid(own["number"], own["minimum"]),)
    assert all(early not in dict(map(reversed, each.players)) for each in stored.lineups.values())
