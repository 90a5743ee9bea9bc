import pytest

from engine.club.money import sale_value
from engine.players import Row
from engine.rules import Rules
from model.clubs.books import Account, balances
from model.clubs.clubs import Contact, club_names, clubs, edit_club
from model.clubs.squads import add_player, edit_player, player_view, squad
from model.errors import Refusal
from model.founding.export_tables import export_sheets
from model.history.player import player_history
from model.inbox.actions import receive
from model.inbox.forms import order_form, receipt
from model.inbox.mail_message import Mail
from model.league.calendar import open_round
from model.league.journal import journal
from model.league.rule_sets import load_rules, rules_from_toml, rules_to_toml, with_values
from model.ledger.accounts import book
from model.market.actions import adjust_lot, list_new_player, roll_lots
from model.market.lots import lots_on_offer, open_lots, season_lots
from model.matches.evaluate import evaluate_round
from model.matches.lineups import round_plans
from model.office.overview import place_bid
from model.orders.order import Bid, Talent
from model.orders.store import stored_order
from model.rounds.close import close_round, play_round, reopen_round
from model.rounds.season_end import end_season
from reports.documents.club_sheet import club_sheet
from reports.publish import write_report
from tests.model.closing.steps import a_player, cash, fact, line_up, order, play_out, texts

MARKET = {"sale_times": True, "blocking_bids": True, "publish_second_bid": True, "gm_lots_first": True}


@pytest.fixture
def league(make_league):
    """Nothing but the market moves money or changes a player's value."""
    quiet = {"training": "off", "money": "entered", "cards": "off", "injuries": "off", "spectators": "0"}
    return make_league(4, cup=False, last_trading_round=2, talents_owned=2, **quiet, **MARKET)


def set_cash(league, club, amount):
    book(league, club, Account.CASH, amount - cash(league, club), "Test")


def report_text(league, folder):
    write_report(league, folder)
    return " ".join(" ".join(path.read_text(encoding="utf-8") for path in folder.rglob("*.txt")).split())


def test_a_player_sold_before_the_matches_plays_in_none(league):
    star, before = a_player(league, 1), cash(league, 1)
    line_up(league, 1)
    order(league, 1, sell_early=(star.id,))
    assert all(star not in plan.squad for plan in round_plans(league, 1))
    assert f"{star.name}, named in" in receipt(league, 1)
    for _again in range(2):
        play_round(league)
        assert cash(league, 1) == before + sale_value(star, 0, Rules())
        assert (player_history(league, star.id).career.matches, texts(league, 1, "refused")) == (0, [])
        reopen_round(league, "Test")
        assert star in squad(league, 1)


def test_an_early_sale_that_is_ordered_after_the_matches_is_made_then(league):
    star = a_player(league, 1)
    evaluate_round(league)
    order(league, 1, sell_early=(star.id,))
    close_round(league)
    assert player_view(league, star.id).status == "sold"


@pytest.mark.parametrize(("section", "bought"), [("sell_early", True), ("sell", True), ("sell_late", False)])
def test_only_a_sale_before_the_auction_pays_for_a_bid(league, section, bought):
    number, star = list_new_player(league, "New Man", "S", 1, 5, at_once=True), a_player(league, 1)
    set_cash(league, 1, -1000)
    order(league, 1, bids=(Bid(number, 50),), **{section: (star.id,)})
    play_round(league)
    assert (season_lots(league)[0].buyer_id == 1, player_view(league, star.id).status) == (bought, "sold")


@pytest.mark.parametrize(
    ("line", "section"),
    [
        ("Verkauf vor den Spielen: {}", "sell_early"),
        ("Sell before the matches: {}", "sell_early"),
        ("Verkauf nach der Versteigerung: {} (S II 10 >11 [0.5])", "sell_late"),
        ("Sell after auction: {} S II 10 >11 [0.5]", "sell_late"),
        ("Verkauf vor der Auktion: {} F nT 8", "sell"),
        ("Training: {} S II 10 >11 [0.5]", "train"),
        ("Transferliste: {} (VMS tT 4)", "listed"),
    ],
)
def test_an_order_names_the_time_of_a_sale_and_may_quote_special_data(league, line, section):
    star, club = a_player(league, 1), next(each for each in clubs(league) if each.id == 1)
    receive(
        league, [Mail("test", f"Club: {club.name}\nRound: 1\n{line.format(star.name)}\n", club.manager.email)]
    )
    given = stored_order(league, open_round(league).id, 1).given_kinds()
    assert {kind.section: value for kind, value in given.items()} == {section: (star.id,)}


def test_a_seller_who_bids_most_keeps_his_player_and_the_second_bid_is_published(league, tmp_path):
    star = a_player(league, 1)
    order(league, 1, listed=(star.id,))
    play_round(league)
    (lot,) = lots_on_offer(league)
    for club, more in ((1, 30), (2, 20), (3, 10)):
        place_bid(league, club, lot.number, lot.minimum + more)
    before = balances(league, Account.CASH)
    play_round(league)
    (settled,) = season_lots(league)
    assert (settled.state, settled.second_bid, player_view(league, star.id).club_id) == (
        "kept",
        lot.minimum + 20,
        1,
    )
    assert balances(league, Account.CASH) == before
    assert f"(second bid {lot.minimum + 20} kKj)" in report_text(league, tmp_path / "report")
    reopen_round(league, "Test")
    assert lots_on_offer(league) == [lot]


def test_the_gms_lots_are_settled_first(league):
    order(league, 1, listed=(a_player(league, 1).id,))
    play_round(league)
    number = list_new_player(league, "New Man", "S", 1, 5, at_once=True)
    assert [lot.number for lot in lots_on_offer(league)] == [number, 1]
    set_cash(league, 2, 0)
    order(league, 2, bids=(Bid(1, 1000), Bid(number, 1000)))
    play_round(league)
    assert [lot.number for lot in season_lots(league) if lot.buyer_id] == [number]


@pytest.mark.parametrize(("first", "second", "bought"), [(2, 1, [2]), (1, 2, [1])])
def test_a_bid_can_depend_on_a_later_lot_of_the_gms_but_not_the_other_way_round(
    league, first, second, bought
):
    order(league, 1, listed=(a_player(league, 1).id,))
    play_round(league)
    list_new_player(league, "New Man", "S", 1, 5, at_once=True)
    set_cash(league, 2, 5000)
    text = f"Club: {club_names(league)[2]}\nBid: {first} 1000\nBid: {second} 1000 unless lot {first} won"
    receive(league, [Mail("mail", text)])
    is_stored = len(stored_order(league, 2, 2).bids or ()) == 2
    play_round(league)
    assert is_stored == (first == 2)
    assert {lot.number for lot in season_lots(league) if lot.buyer_id} <= set(bought)


def test_after_the_last_trading_round_lots_wait_for_the_next_season(league):
    play_round(league)
    number, star = list_new_player(league, "New Man", "S", 1, 5), a_player(league, 1)
    order(league, 1, listed=(star.id,))
    play_round(league)
    too_late = "it is too late for this season's last auction"
    assert texts(league, 1, "refused") == [f"{star.name} was not listed: {too_late}"]
    assert lots_on_offer(league) == []
    order(league, 1, bids=(Bid(number, 100),))
    play_round(league)
    assert texts(league, 1, "refused") == [f"The bid for lot {number} did not count: {too_late}"]
    end_season(league)
    assert [lot.number for lot in lots_on_offer(league)] == [number]


def test_a_club_neither_discovers_nor_buys_talents_beyond_the_limit(league):
    add_player(league, 1, "Fred Frost", "VMS", 0, 4, frozen=True)
    number = list_new_player(league, "New Man", "F", 0, 8, at_once=True)
    order(league, 1, talents=(Talent(Row.S, "Al One"), Talent(Row.S, "Bo Two")), bids=(Bid(number, 100),))
    play_round(league)
    assert [text.partition(": ")[2] for text in texts(league, 1, "refused")] == [
        "the club owns as many talents as it may"
    ] * 2
    assert sum(player.age == 0 for player in squad(league, 1)) == 2


def test_the_stand_in_bids_only_for_a_club_without_a_manager_and_without_debt(make_league):
    league = make_league(4, cup=False, stand_in_bids=True)
    for club, money in ((1, 5000), (2, 300), (3, -1), (4, 0)):
        set_cash(league, club, money)
    for club in (2, 3):
        edit_club(league, club, manager=Contact())
    for name in ("Al One", "Bo Two"):
        list_new_player(league, name, "S", 1, 12, at_once=True)
    play_round(league)
    assert [(lot.buyer_id, lot.price) for lot in season_lots(league) if lot.buyer_id] == [(2, 300)]


def test_rolled_lots_can_be_adjusted_and_are_published_with_their_traits(league, tmp_path):
    assert roll_lots(league, 3) == [1, 2, 3]
    rolled = open_lots(league)
    league.undo()
    roll_lots(league, 3)
    assert open_lots(league) == rolled
    facts = {
        "rows": "S",
        "age": 2,
        "level": 10,
        "ceiling": 11,
        "training_cost": 1,
        "matches_m": 4,
        "trait": "Shy",
    }
    adjust_lot(league, rolled[0].id, facts, 70)
    assert journal(league) == []
    with pytest.raises(Refusal, match="Only a player of age nT"):
        adjust_lot(league, rolled[0].id, {"frozen": True}, 70)
    play_round(league)
    assert "S II 10 >11 [0.5] 4*M, Shy" in order_form(league, 1)
    text = report_text(league, tmp_path / "report")
    assert "S II 10 >11 [0.5] 4*M" in text
    assert f"{rolled[0].player.name}: Shy." in text
    adjust_lot(league, rolled[0].id, {}, 80)
    assert len(journal(league)) == 1


def test_special_players_live_through_a_season(make_league):
    league = make_league(4, cup=False, cards="off", injuries="off", basic_half_wp=True, wp_per_round=0)
    frozen = add_player(league, 1, "Fred Frost", "VMS", 0, 0, frozen=True)
    worn = add_player(league, 1, "Walt Worn", "S", 2, 30, appearance_loss=2, ageing_loss=1, training_cost=16)
    rowless = add_player(league, 1, "Finn Free", "F", 1, 20)
    edit_player(league, rowless, {"matches_v": 5, "matches_m": 5, "matches_s": 5})
    exported = export_sheets(league, ["squads"])[0]
    lines = {line[1]: dict(zip(exported.header, line, strict=True)) for line in exported.rows}
    assert (lines["Fred Frost"]["age"], lines["Walt Worn"]["training_cost"]) == ("tT", 8)
    play_round(league)
    assert (fact(league, worn, "level"), fact(league, rowless, "rows") != "F") == (26, True)
    assert texts(league, 1, "basic-wp") == ["Basic WP: +0.5 WP"]
    assert "loses 2 levels with each appearance" in repr(club_sheet(league, 1))
    reopen_round(league, "Test")
    assert (fact(league, worn, "level"), fact(league, rowless, "rows")) == (30, "F")
    play_out(league)
    end_season(league)
    assert [player_view(league, each).player.data for each in (frozen, worn)] == ["VMS nT 0", "S III 17 [8]"]
    assert "Now of age nT" in [event.text for event in player_history(league, frozen).events]


def test_counted_yellow_cards_ban_with_league_and_cup_apart(make_league):
    only_the_keeper = {"card_matrix": "0 100", "card_weight_keeper": 100, "card_weight_other": 0}
    league = make_league(
        4,
        cards_from_matrix=True,
        yellow_bans="4 7",
        classic_extra_time=True,
        injuries="off",
        **only_the_keeper,
    )
    keeper = a_player(league, 1, "T")
    edit_player(league, keeper.id, {"yellows_league": 2, "yellows_cup": 2})
    play_round(league)
    counted = [
        fact(league, keeper, name) for name in ("yellows_league", "yellows_cup", "discipline", "banned")
    ]
    assert counted == [4, 3, 0, 1]
    assert "Yellow card no. 3 in the cup" in texts(league, 1, "yellow")


def test_the_card_matrix_is_checked_and_survives_a_rule_file():
    rules = with_values(load_rules("oberfoul"), {"card_matrix": "H0: 100 0; H1: 50, 50"})
    assert rules.card_matrix == ((100,), (50, 50))
    assert rules_from_toml(rules_to_toml(rules)) == rules
    for matrix, message in (
        ("100; 50 40", "hardness 1 add up to 90"),
        ("110 -10", "whole percentages"),
        ([], "empty"),
    ):
        with pytest.raises(Refusal, match=message):
            with_values(rules, {"card_matrix": matrix})
