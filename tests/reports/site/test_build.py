import html
import re
from dataclasses import replace
from datetime import UTC, datetime
from xml.etree import ElementTree

import pytest

from model.clubs.books import Account
from model.clubs.causes import Cause
from model.clubs.clubs import Contact, clubs, edit_club
from model.clubs.codes import renew_code
from model.clubs.squads import edit_player, note_player, reorder_squad, squads
from model.competitions.fixtures import round_fixtures
from model.errors import Refusal
from model.inbox.actions import set_deadline
from model.league.calendar import last_closed_round, open_round
from model.league.settings import edit_league
from model.ledger.accounts import book
from model.market.actions import list_new_player, transfer_player
from model.market.lots import lots_on_offer
from model.matches.awards import award_result
from model.matches.evaluate import evaluate_round
from model.report_data.deals import done_deals
from model.report_data.edited_texts import EDITORIAL, set_text
from model.report_data.options import report_options, set_report_options
from model.rounds.close import play_round
from model.rounds.season_end import end_season
from reports.site import build, rounds
from reports.site.build import write_site
from tests.reports.site.folders import broken_links, differing, files_in, links_in

MARKUP = 'A<b>&"../x'


def change_options(league, **changes):
    set_report_options(league, replace(report_options(league), **changes))


def unlisted_squads(league):
    listed = {lot.player.id for lot in lots_on_offer(league)}
    return {club: [p for p in squad if p.id not in listed] for club, squad in squads(league).items()}


def test_every_page_can_be_reached_and_no_link_is_broken(make_league, fresh_site):
    league = make_league(4, 4, seasons=1, rounds=1)
    change_options(league, stories=False)  # They are slow to write, and have no links.
    files = fresh_site(league)
    assert broken_links(files) == []
    linked = {link.rpartition("/")[2] for name, content in files.items() for link in links_in(name, content)}
    assert [name for name in files if name.endswith(".html") and name.rpartition("/")[2] not in linked] == []
    assert all(re.fullmatch(r"[a-z0-9./-]+", name) for name in files)
    scripted = [name for name, content in files.items() if name.endswith(".html") and b"<script" in content]
    assert sorted(scripted) == ["order.html", "search.html"]
    with league.read() as db:
        count = db.connection().exec_driver_sql
        matches = count("SELECT count(*) FROM fixture WHERE result != ''").scalar()
    assert sum("--" in name for name in files) == matches
    assert sum(name.startswith("clubs/") and name.endswith(".html") for name in files) == 8


def test_a_league_that_has_not_begun_has_a_site_without_unpublished_lots(league, fresh_site):
    list_new_player(league, "Geheimer Gast", "S", 2, 7)
    set_deadline(league, datetime(2031, 5, 6, 18, tzinfo=UTC))
    files = fresh_site(league)
    assert broken_links(files) == []
    assert b"2031" in files["index.html"]
    assert not any(b"Geheimer Gast" in content for content in files.values())


def test_changing_secrets_changes_no_byte(make_league, fresh_site):
    league = make_league(4, rounds=2, orders=True)
    before = fresh_site(league)
    club = clubs(league)[0]
    squad = unlisted_squads(league)[club.id]
    edit_club(league, club.id, manager=replace(club.manager, email="new@example.org", address="Am Tor 1"))
    renew_code(league, club.id)
    book(league, club.id, Account.CASH, 777, "A gift")
    edit_player(league, squad[0].id, {"level": squad[0].level % 5 + 1}, "A typo")
    note_player(league, squad[1].id, "He is lazy")
    reorder_squad(league, club.id, [player.id for player in reversed(squads(league)[club.id])])
    with league.step("Change secrets") as db:
        for sql in (
            "UPDATE league SET seed = 'another'",
            "UPDATE booking SET amount = amount + 1",
            "UPDATE appearance SET level = level + 1, row = 'M'",
            "DELETE FROM appearance WHERE goals + misses + yellow + red = 0 AND id % 2",
            "DELETE FROM order_section WHERE section != 'press'",
            "DELETE FROM club_event WHERE cause IN ('outbid', 'refused', 'condition')",
            "UPDATE player_event SET amount = amount + 1 WHERE cause IN ('sale', 'transfer', 'training')",
        ):
            db.connection().exec_driver_sql(sql)
    assert differing(before, fresh_site(league)) == []
    for secret in (b"example.org", b"Am Tor"):
        assert [name for name, content in before.items() if secret in content] == []


def test_an_open_league_shows_levels(make_league, fresh_site):
    league = make_league(4, rounds=1)
    player = squads(league)[clubs(league)[0].id][0]

    def pages_with_his_data():
        files = fresh_site(league)
        his = [
            c for n, c in files.items() if n.startswith("players/") and f"<h1>{player.name}<".encode() in c
        ]
        return sum(player.data.encode() in content for content in his)

    assert pages_with_his_data() == 0
    change_options(league, open_league=True)
    assert pages_with_his_data() == 1


def test_nothing_of_the_open_round_is_shown_and_each_update_equals_a_fresh_build(
    make_league, fresh_site, tmp_path
):
    league, folder = make_league(4, 4), tmp_path / "site"
    change_options(league, stories=False)
    while open_round(league):
        write_site(league, folder)
        before = files_in(folder)
        evaluate_round(league)
        list_new_player(league, f"Gast Nummer{open_round(league).number}", "S", 2, 7)
        write_site(league, folder)
        assert differing(before, files_in(folder)) == []
        play_round(league)
    write_site(league, folder)
    end_season(league)
    write_site(league, folder)
    assert broken_links(files_in(folder)) == []
    play_round(league)
    write_site(league, folder)
    assert differing(files_in(folder), fresh_site(league)) == []


def test_an_update_equals_a_fresh_build_after_any_correction(make_league, fresh_site, tmp_path):
    league, folder = make_league(4, rounds=2), tmp_path / "site"
    first, club = last_closed_round(league).id - 1, clubs(league)[0]
    match, player = round_fixtures(league, first)[0], unlisted_squads(league)[club.id][-1]
    write_site(league, folder)
    addresses = files_in(folder).keys()
    for correct in (
        lambda: award_result(league, match.id, 9, 0, "A ruling"),
        lambda: set_text(league, first, EDITORIAL, MARKUP, MARKUP),
        lambda: edit_player(league, player.id, {"name": MARKUP}),
        lambda: edit_club(league, club.id, name=MARKUP + " FC", manager=Contact(MARKUP + " M")),
        lambda: change_options(league, open_league=True),
        lambda: edit_league(league, name=MARKUP, language="de", has_cup=True),
    ):
        correct()
        write_site(league, folder)
        files = files_in(folder)
        assert differing(files, fresh_site(league)) == []
        assert files.keys() == addresses
        assert [
            name
            for name, content in files.items()
            if b"A<b>" in content and not name.endswith((".js", ".json"))
        ] == []
    assert broken_links(files) == []
    assert b'<html lang="de">' in files["season-1/round-1.html"]


def test_a_new_round_rewrites_only_the_last_two_reports(make_league, tmp_path, monkeypatch):
    league, written = make_league(6, rounds=3), []
    change_options(league, stories=False)
    write_site(league, tmp_path / "site")
    assert write_site(league, tmp_path / "site").written == 0
    play_round(league)

    def counted(source, facts):
        written.append(facts.round.number)
        return rounds.round_report_of(source, facts)

    monkeypatch.setattr(build, "round_report_of", counted)
    write_site(league, tmp_path / "site")
    assert written == [3, 4]
    pages = [(tmp_path / "site" / "season-1" / f"round-{n}.html").read_text("utf-8") for n in written]
    assert ["Deadline for round" in page for page in pages] == [False, True]


def test_only_its_own_files_are_replaced_or_removed(make_league, fresh_site, tmp_path):
    league, folder = make_league(4, rounds=1), tmp_path / "site"
    folder.mkdir()
    (folder / "index.html").write_text("mine")
    with pytest.raises(Refusal, match=r"did not write.*index\.html"):
        write_site(league, folder)
    assert files_in(folder) == {"index.html": b"mine"}
    (folder / "index.html").rename(folder / "imprint.html")
    play_round(league)
    write_site(league, folder)
    (folder / "season-1" / "photo.png").write_text("mine")
    (folder / "season-1" / "round-2.html").write_text("mine now")
    next((folder / "players").iterdir()).unlink()
    league.undo()
    assert write_site(league, folder).removed > 0
    assert differing(files_in(folder), fresh_site(league)) == [
        "imprint.html",
        "season-1/photo.png",
        "season-1/round-2.html",
    ]


@pytest.mark.parametrize("content", ['{"../letter.txt": ""}', "[]", "{"])
def test_a_damaged_list_of_files_deletes_nothing(league, tmp_path, content):
    (tmp_path / "site").mkdir()
    (tmp_path / "letter.txt").write_text("mine")
    (tmp_path / "site" / "site-files.json").write_text(content)
    with pytest.raises(Refusal, match="is damaged"):
        write_site(league, tmp_path / "site")
    assert (tmp_path / "letter.txt").exists()


def test_the_feed_has_the_latest_round_first_and_uses_the_web_address(make_league, fresh_site):
    league = make_league(4, rounds=2)
    change_options(league, web_address="example.org/liga")
    feed = ElementTree.fromstring(fresh_site(league)["feed.xml"])
    assert [link.get("href") for link in feed.findall("{*}entry/{*}link")] == [
        "https://example.org/liga/season-1/round-2.html",
        "https://example.org/liga/season-1/round-1.html",
    ]
    assert all(summary.text for summary in feed.findall("{*}entry/{*}summary"))


def test_a_transfer_in_the_open_round_waits_for_its_report(make_league, fresh_site):
    league = make_league(4, rounds=1)
    seller, buyer = clubs(league)[:2]
    before = fresh_site(league)
    transfer_player(league, unlisted_squads(league)[seller.id][-1].id, buyer.id, 1, "Agreed")
    assert [
        name for name in differing(before, fresh_site(league)) if name.startswith(("clubs/", "players/"))
    ] == []


def test_a_clubs_page_gives_its_own_goals_first(league, fresh_site):
    fixture = round_fixtures(league, open_round(league).id)[0]
    award_result(league, fixture.id, 17, 2, "A test")
    play_round(league)
    pages = [
        content.decode() for name, content in fresh_site(league).items() if re.match(r"clubs/.*html", name)
    ]
    for club, score in ((fixture.home, "17:2"), (fixture.away, "2:17")):
        [page] = [page for page in pages if f"<title>{club.name}" in page]
        assert re.search(r">(17:2|2:17)</a>", page)[1] == score


def test_the_market_gives_the_figures_of_an_auctioned_player_and_of_no_other(make_league, fresh_site):
    league = make_league(4, rounds=3)
    seller, buyer = clubs(league)[:2]
    transfer_player(league, unlisted_squads(league)[seller.id][-1].id, buyer.id, 1, "Agreed")
    play_round(league)
    page = re.sub("<[^>]*>", "", fresh_site(league)["season-1/market.html"].decode())
    deals = done_deals(league, range(1, 5))
    assert {deal.cause for deal in deals} >= {Cause.AUCTION, Cause.TRANSFER}
    for deal in deals:
        assert (f"{deal.player} ({deal.data})" in html.unescape(page)) == (deal.cause == Cause.AUCTION)
