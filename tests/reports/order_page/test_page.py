import json

import pytest

from cli.main import main
from model.clubs.books import Account
from model.clubs.clubs import clubs
from model.clubs.codes import club_codes
from model.clubs.squads import edit_player, squad
from model.competitions.fixtures import round_fixtures
from model.errors import Refusal
from model.inbox.forms import prefilled_order
from model.league.calendar import last_closed_round, require_open_round
from model.ledger.accounts import book
from model.market.lots import lots_on_offer
from model.matches.evaluate import evaluate_round
from model.orders.order import Order
from model.report_data.options import ReportOptions, report_options, set_report_options
from reports.order_page.page import club_page, pages_data
from reports.publish import save_round
from tests.reports.order_page.visitor import store


def test_another_clubs_secrets_change_no_byte_of_a_page(make_league):
    league = make_league(4, rounds=1)
    own, *others = clubs(league)
    before = pages_data(league)
    in_auction = {lot.player.id for lot in lots_on_offer(league)}
    for other in others:
        players = [player for player in squad(league, other.id) if player.id not in in_auction]
        for player in players:
            edit_player(league, player.id, {"level": player.level + 1, "trained": 2, "matches_v": 3}, "test")
        for account in Account:
            book(league, other.id, account, 777, "test")
        order = Order(
            prefilled_order(league, other.id).lineups, sell=(players[0].id,), press="Not approved yet"
        )
        store(league, other.id, order)
    after = pages_data(league)
    assert club_page(after[own.id]) == club_page(before[own.id])
    assert all(after[other.id] != before[other.id] for other in others)
    assert [club for club, code in club_codes(league).items() if code in after[own.id]] == [own.id]


def test_a_page_names_each_opponent_with_his_place_and_published_results(make_league):
    league = make_league(4, rounds=1, cup=False)
    own = clubs(league)[0]
    match = json.loads(pages_data(league)[own.id])["matches"][0]
    fixture = round_fixtures(league, require_open_round(league).id, own.id)[0]
    opponent = fixture.club(fixture.side_of(own.id).other)
    played = round_fixtures(league, last_closed_round(league).id, opponent.id)
    assert (match["opponent"], 1 <= match["standing"]["rank"] <= 4) == (opponent.name, True)
    assert [(r["pairing"], r["score"]) for r in match["results"]] == [
        (f.pairing, f.result.text) for f in played[::-1]
    ]
    assert "".join(result["outcome"] for result in match["results"]) == match["standing"]["form"][::-1]


def test_results_that_are_not_published_yet_are_on_no_page(make_league):
    league = make_league(4, rounds=1, cup=False)
    before = [json.loads(data) for data in pages_data(league).values()]
    evaluate_round(league)
    assert [json.loads(data) for data in pages_data(league).values()] == [
        data | {"matches": []} for data in before
    ]


def test_the_command_writes_a_small_page_for_each_club_and_none_in_public(make_league, tmp_path):
    league = make_league(4, rounds=1, language="de")
    assert (
        main(["report", str(league.path), str(tmp_path / "public"), "--pages", str(tmp_path / "pages")]) == 0
    )
    pages = {path.stem: path.read_bytes() for path in (tmp_path / "pages").glob("*.html")}
    assert len(pages) == 4
    assert all(len(page) < 300_000 and "Stärkste Elf".encode() in page for page in pages.values())
    assert {path.stem for path in (tmp_path / "public").iterdir()} == {"round"}


def test_a_league_with_a_website_gets_a_public_page_that_holds_no_data(make_league, tmp_path):
    league = make_league(4, rounds=1)
    set_report_options(league, ReportOptions(web_address="example.org/league/index.html"))
    assert report_options(league).web_address == "https://example.org/league/"
    folder = save_round(league, last_closed_round(league).id, tmp_path)
    assert '<script type="application/json" id="data"></script>' in (folder / "public/order.html").read_text(
        "utf-8"
    )
    assert len(list((folder / "private club sheets").glob("*.html"))) == 4


@pytest.mark.parametrize(
    "address", ["ftp://example.org", "my site", "example.org/?page=1", "example.org/a.html"]
)
def test_a_web_address_that_is_no_folder_is_refused(league, address):
    with pytest.raises(Refusal, match="web address"):
        set_report_options(league, ReportOptions(web_address=address))
