from engine.players import Row
from model.clubs.clubs import clubs, edit_club
from model.orders.order import Deal, LowestPrice, OtherClub
from tests.reports.order_page.visitor import Club


def test_every_order_of_club_life_is_clicked_together_and_reaches_the_inbox(make_league, visit):
    league = make_league(4, motivation_per_season=4)
    edit_club(league, Club(league).id, trainer=True, doctor=False)
    club = Club(league)
    other = next(OtherClub(each.id, each.name) for each in clubs(league) if each.id != club.id)
    first, second = (match["slot"] for match in club.data["matches"][:2])
    listed, dealt = (player["id"] for player in club.data["squad"][-2:])
    manager = visit(club.page, phone=True)
    manager.press(*["motivation-M-more"] * 3, "match-1", "motivation-S-more")
    assert manager.control("motivation-V-more").get_attribute("aria-disabled") == "true"
    manager.press("tab-squad", "save-wp", "tab-club", "hire-doctor", "dismiss-trainer", f"police-{first}")
    manager.choose("charity", other.name)
    manager.press("tab-market", f"listed-{listed}", "add-deal")
    manager.type(f"price-{listed}", "900")
    assert "A deal has no club or no player yet" in manager.findings
    manager.choose("deal-0-club", other.name)
    manager.choose("deal-0-gives", dealt)
    manager.type("deal-0-takes", "Uwe Kern")
    manager.type("deal-0-pays", "50")
    order = club.send(manager.order)
    assert [order.lineups[slot].motivation for slot in (first, second)] == [{Row.M: 3}, {Row.S: 1}]
    assert (order.save_wp, order.hire, order.dismiss, order.police) == (
        True,
        ("doctor",),
        ("trainer",),
        (first,),
    )
    assert (order.charity_against, order.lowest_prices) == ((other,), (LowestPrice(listed, 900),))
    assert order.deals == (Deal(other, (dealt,), ("Uwe Kern",), -50),)
