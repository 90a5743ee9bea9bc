"""The website in Chromium, from disk and offline."""

import pytest
from playwright.sync_api import expect

from model.clubs.clubs import clubs, edit_club
from model.clubs.crests import club_crests
from model.clubs.squads import edit_player, squads
from reports.order_page.page import page_link, pages_data
from reports.render.crests import crest_file
from reports.site.build import write_site
from tests.reports.order_page.conftest import browser  # noqa: F401


@pytest.fixture
def site(make_league, tmp_path):
    league = make_league(4, rounds=2, language="de")
    edit_player(league, squads(league)[clubs(league)[0].id][0].id, {"name": "Łukasz <b>Größe</b>"})
    write_site(league, tmp_path / "a folder")
    return tmp_path / "a folder"


def test_the_search_finds_a_player_however_his_name_is_typed(browser, site):  # noqa: F811
    with browser.new_context(offline=True) as context:
        page, troubles = context.new_page(), []
        for event in ("console", "pageerror"):
            page.on(event, lambda trouble: troubles.append(str(trouble)))
        # Leaving a page aborts whatever it is still loading.
        page.on(
            "requestfailed",
            lambda r: r.failure == "net::ERR_ABORTED" or troubles.append(f"{r.url} {r.failure}"),
        )
        page.goto((site / "season-1" / "round-1.html").as_uri(), wait_until="networkidle")
        page.fill("[name=q]", "lukasz groesse")
        page.keyboard.press("Enter")
        page.click("#found a")
        expect(page.locator("h1")).to_have_text("Łukasz <b>Größe</b>", timeout=20_000)
        page.go_back()
        page.fill("#query", "runde 2")
        expect(page.locator("#found a").first).to_have_text("Saison 1, Runde 2", timeout=20_000)
        assert troubles == []


def test_the_linked_order_page_shows_the_clubs_crest(browser, make_league, tmp_path):  # noqa: F811
    league = make_league(4)
    club = clubs(league)[1]
    edit_club(league, club.id, name='Süd "</style> 1')
    write_site(league, tmp_path / "site")
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        with page.expect_event("requestfinished", lambda request: "/clubs/" in request.url) as loaded:
            page.goto(page_link((tmp_path / "site" / "order.html").as_uri(), pages_data(league)[club.id]))
        crest = tmp_path / "site" / "clubs" / loaded.value.url.rpartition("/")[2]
        assert crest.read_bytes() == crest_file(club_crests(league)[club.id])[1]


def test_without_scripts_no_page_is_wider_than_a_phone(browser, site):  # noqa: F811
    pages = [*site.glob("*.html"), site / "season-1" / "round-2.html", site / "season-1" / "division-1.html"]
    pages += [min(site.glob(pattern)) for pattern in ("clubs/*.html", "players/*", "season-1/*--*")]
    with browser.new_context(java_script_enabled=False, viewport={"width": 360, "height": 700}) as context:
        page = context.new_page()
        for path in pages:
            page.goto(path.as_uri())
            assert page.evaluate("document.documentElement.scrollWidth") <= 360, path.name
        page.goto((site / "all-time.html").as_uri())
        assert page.locator("table").first.locator("th:visible").all_inner_texts()[-3:] == [
            "Sp",
            "Tore",
            "Punkte",
        ]
