import json
import zlib
from base64 import urlsafe_b64encode
from urllib.parse import unquote

import pytest

from engine.players import Row
from model.clubs.books import Account
from model.clubs.squads import add_player, edit_player, squad
from model.inbox.forms import prefilled_order
from model.ledger.accounts import book
from model.mail_log.settings import MailSettings, set_mail_settings
from model.market.actions import list_new_player
from model.orders.condition_check import condition_fault
from model.orders.conditions import (
    Condition,
    ConditionalLineup,
    FactKind,
    OrderFact,
    SectionConditions,
    Substitute,
)
from model.orders.format import print_order
from model.orders.kinds import ORDER_KINDS
from model.orders.name_matching import labels
from model.orders.order import Bid, Order, Talent
from reports.order_page.page import club_page, page_link, page_without_data, pages_data
from resources.i18n import in_language
from tests.reports.order_page.visitor import Club, store

MARKUP = "</script><img src=x onerror=alert(1)>"
PRESS = f"Training: none needed.\n\n# 1 {MARKUP}\nMatchday 2\nBest wishes\n> Jo"


class ClubWithReserves(Club):
    """A club before its first match, with two more strikers, one of them injured, and two lots on offer."""

    def __init__(self, league):
        super().__init__(league)
        self.striker = add_player(league, self.id, "Bo Reserve", "S", 1, 1)
        self.injured = add_player(league, self.id, "Al Lazarett", "S", 1, 9)
        edit_player(league, self.injured, {"injured": 1})
        for name in ("Ed Erstlos", "Udo Zweitlos"):
            list_new_player(league, name, "M", 1, 5, 50, at_once=True)
        book(league, self.id, Account.HALF_WP, 4, "test")
        set_mail_settings(league, MailSettings("GM", "gm@example.org"))
        super().__init__(league)
        self.lots = [lot["number"] for lot in self.data["lots"]]
        self.slots = [match["slot"] for match in self.data["matches"]]

    def printed(self, order):
        with in_language(self.data["language"]):
            return print_order(
                order, self.data["club"], self.data["round"], labels(squad(self.league, self.id))
            )


@pytest.fixture
def club(league):
    return ClubWithReserves(league)


def without_code(text):
    return "".join(line for line in text.splitlines(keepends=True) if not line.startswith("Code:"))


@pytest.mark.parametrize(("phone", "language"), [(True, "de"), (False, "en")])
def test_an_order_that_is_clicked_together_reaches_the_inbox_as_it_was_meant(
    make_league, visit, phone, language
):
    club = ClubWithReserves(make_league(4, language=language, doping="automatic"))
    manager = visit(club.page, phone=phone)
    manager.press("strongest")
    assert manager.control(f"player-{club.injured}").is_disabled()
    replaced, dragged = manager.ids("M")[0], manager.ids("V")[0]
    manager.press(f"player-{club.striker}", f"player-{replaced}")
    manager.drag(dragged, manager.page.locator('[data-area="S"]'))
    manager.press(
        f"player-{club.striker}",
        "to-captain",
        "hardness-V-more",
        "hardness-V-more",
        "home-V-less",
        "home-S-more",
    )
    manager.choose("specialist-1", dragged)
    manager.press(f"dope-{dragged}", "copy-1")
    rows = {row: manager.ids(row) for row in Row}
    assert (club.striker in rows["M"], dragged in rows["S"], replaced in manager.ids("bench")) == (True,) * 3
    assert manager.fits_the_screen

    manager.press("tab-squad", f"train-{club.striker}", "add-talent")
    manager.choose("talent-0-row", "V")
    manager.type("talent-0", " Jörg  O'Neu ")
    assert manager.fits_the_screen
    manager.press("tab-market", f"sell-{replaced}", f"listed-{club.injured}")
    manager.type(f"bid-{club.lots[1]}", "1.200")
    assert manager.fits_the_screen
    manager.press("tab-post")
    manager.type("press", PRESS)
    manager.type("message", "Please sell nobody else.")

    order = club.send(manager.order)
    first, second = (order.lineups[slot] for slot in club.slots[:2])
    assert {row: list(first.in_row(row)) for row in Row} == rows
    assert (first.hardness, first.home) == ({"V": 2}, {"V": 1, "M": 2, "S": 3})
    assert (first.captain, first.specialists, first.doped) == (club.striker, (dragged,), (dragged,))
    assert (second.players, second.hardness, second.doped) == (first.players, first.hardness, ())
    assert (order.train, order.sell, order.listed) == ((club.striker,), (replaced,), (club.injured,))
    assert (order.talents, order.bids) == ((Talent(Row.V, "Jörg O'Neu"),), (Bid(club.lots[1], 1200),))
    assert order.press == PRESS
    assert "Please sell nobody else." in str(club.review.reading.messages)
    up_to_press = without_code(manager.order).replace('"', "").partition("\nPress")[0]
    assert up_to_press == club.printed(order).partition("\nPress")[0]


@pytest.mark.parametrize("language", ["de", "en"])
def test_conditions_are_written_as_the_program_prints_and_reads_them(make_league, visit, language):
    club = ClubWithReserves(make_league(4, language=language))
    manager, (low, high) = visit(club.page), club.lots
    manager.press("match-1", "add-substitute", "add-variant", "hardness-S-more", "variant-add")
    manager.choose("variant-fact-1", "cash below|0||0")
    manager.type("variant-fact-1-cash", "500")
    manager.press("tab-market")
    for lot in club.lots:
        manager.type(f"bid-{lot}", "900")
    manager.press(f"bids-{high}-add", f"sell-{club.striker}", f"sell-{club.striker}-add")
    manager.choose("standing", "given")
    assert "debt limit" not in manager.findings  # Only one of the two bids can count.

    order = club.send(manager.order)
    won = (OrderFact(FactKind.LOT_WON, low),)
    assert order.conditions["bids"].items == {str(high): Condition(won, unless=True)}
    assert order.conditions["sell"].items == {str(club.striker): Condition(won)}
    (variant,) = order.conditions[club.slots[1]].lineups
    facts = (OrderFact(FactKind.LOST, slot=club.slots[0]), OrderFact(FactKind.CASH_BELOW, 500))
    assert (variant.condition, variant.lineup.hardness) == (Condition(facts), {"S": 1})
    assert (len(order.conditions[club.slots[1]].substitutes), order.lineups[club.slots[1]].hardness) == (
        1,
        {},
    )
    assert {*without_code(manager.order).splitlines()} - {"Standing order", "Dauerzug"} <= {
        *club.printed(order).splitlines()
    }


def test_a_page_starts_from_what_the_club_has_ordered_and_offers_only_facts_that_are_settled_in_time(
    club, visit
):
    lineups = prefilled_order(club.league, club.id).lineups
    lost, lineup = Condition((OrderFact(FactKind.LOST, slot=club.slots[0]),)), lineups[club.slots[1]]
    reserve = next(
        p.id
        for p in squad(club.league, club.id)
        if p.rows == "S" and p.id not in dict(map(reversed, lineup.players))
    )
    variants = (ConditionalLineup(lost, lineup, ("Home",)), ConditionalLineup(lost, lineup))
    conditions = {
        "sell": SectionConditions({str(club.striker): lost}),
        club.slots[1]: SectionConditions({}, variants, (Substitute(reserve, lineup.in_row(Row.S)[0]),)),
    }
    bids = tuple(Bid(lot, 60) for lot in club.lots)
    order = Order(lineups, sell=(club.injured, club.striker), bids=bids, conditions=conditions)
    store(club.league, club.id, order)
    manager = visit(club.page)
    assert [
        line for line in without_code(manager.order).splitlines() if not line.endswith(": -")
    ] == club.printed(order).splitlines()

    items = [(slot, "") for slot in club.slots] + [("bids", str(lot)) for lot in club.lots]
    items += [(section, str(club.striker)) for section in ("train", "sell", "listed", "talents")]
    script = """([data, items]) => {
      const m = Object.assign({}, ...Object.values(modules)), page = new m.PageState(m.checked(data, m.DATA), () => {});
      return items.map(([section, item]) => m.possibleFacts(page, section, item));
    }"""
    offered = manager.page.evaluate(
        script, [json.loads(pages_data(club.league)[club.id]), [list(each) for each in items]]
    )
    assert {fact["kind"] for facts in offered for fact in facts} == set(FactKind)
    for (section, item), facts in zip(items, offered, strict=True):
        condition = Condition(tuple(OrderFact(**fact) for fact in facts))
        assert condition_fault(condition, section, item, slots=club.slots, lots=club.lots) is None


def test_every_kind_of_order_has_its_place_on_the_page(club, visit):
    """If this fails for a new kind, docs/development/order-page.md says how to add it."""
    every = [{"section": k.section, "word": k.keyword, "shape": k.shape.name} for k in ORDER_KINDS.values()]
    manager, shown = visit(club_page(json.dumps(club.data | {"kinds": every})), phone=True), set()
    for tab in manager.page.locator("nav button").all():
        tab.tap()
        shown.update(
            manager.page.locator("[data-kind]").evaluate_all("all => all.map(each => each.dataset.kind)")
        )
    manager.press("tab-market", f"sell-{club.striker}")
    times = manager.control(f"time-{club.striker}").locator("option")
    assert shown | {*times.evaluate_all("all => all.map(each => each.value)")} >= set(ORDER_KINDS)


def test_a_sale_reaches_the_inbox_with_its_time(make_league, visit):
    club = Club(make_league(4, sale_times=True))
    manager, player = visit(club.page), club.data["squad"][-1]["id"]
    manager.press("tab-market", f"sell-{player}")
    for section in ("sell_early", "sell_late"):
        manager.choose(f"time-{player}", section)
        order = club.send(manager.order)
        assert (getattr(order, section), order.sell) == ((player,), ())


def test_any_talents_name_and_any_line_of_text_that_the_page_accepts_is_read_back(club, visit):
    manager, names = visit(club.page), ["Max Spielmann", "Tom Falls", "Juan Carlos Maria de la Vega Ruiz"]
    manager.press("tab-squad")
    for place, name in enumerate(names):
        manager.press("add-talent")
        manager.type(f"talent-{place}", name)
    manager.press("tab-post")
    for field in ("press", "message"):
        manager.type(field, "| one\n| two\n||three")
    order = club.send(manager.order)
    assert [talent.name for talent in order.talents] == names
    assert order.press == club.review.reading.messages[0].text == "| one\n| two\n||three"


def test_a_link_that_a_mail_program_has_wrapped_still_opens(club, visit):
    link = page_link("", pages_data(club.league)[club.id])
    manager = visit(page_without_data("en"), fragment=f"{link[:70]}%0A%3E%20{link[70:]}.")
    assert manager.page.inner_text("h1") == club.data["club"]


def test_an_amateur_side_is_checked_and_reaches_the_inbox(make_league, visit):
    club = Club(make_league(4, cup_amateurs=True))
    manager = visit(club.page)
    manager.press("tab-squad", "amateurs")
    manager.type("amateurs-S", "20")
    assert "they cost more WP than the rules allow" in manager.findings
    manager.type("amateurs-V", "10")
    assert "amateurs cannot" not in manager.findings
    assert club.send(manager.order).amateurs == (7, 8, 10, 15, 20)


def test_what_the_league_has_switched_off_is_not_offered(make_league, visit):
    club = Club(make_league(4, money="off", training="off", conditions=False))
    manager = visit(club.page)
    assert [manager.control(key).count() for key in ("tab-market", "add-variant", "tab-squad")] == [0, 0, 1]
    for tab in manager.page.locator("nav button:visible").all():
        tab.click()
        assert "kKj" not in manager.page.inner_text("body")
    given = {kind.section for kind in club.send(manager.order).given_kinds()}
    assert {"talents", "press"} <= given
    assert not given & {"train", "save_wp", "sell", "listed", "bids"}


def test_the_keyboard_alone_moves_players_and_keeps_its_place(club, visit):
    manager = visit(club.page)
    keys, player = manager.page.keyboard, manager.ids("V")[-1]

    def focused():
        return manager.page.evaluate("document.activeElement.dataset.key")

    def tab_to(key):
        for _step in range(80):
            keys.press("Tab")
            if focused() == key:
                return
        pytest.fail(f"Tab does not reach {key}")

    tab_to(f"player-{player}")
    keys.press("Enter")
    keys.press("Delete")
    assert (player in manager.ids("bench"), focused()) == (True, f"player-{player}")
    assert "1 place is still free." in manager.findings
    keys.press("Space")
    tab_to("to-V")
    keys.press("Enter")
    assert (player in manager.ids("V"), focused()) == (True, f"player-{player}")
    tab_to("hardness-S-more")
    for _press in range(12):
        keys.press("Enter")
    assert ("Hardness: S 10\n" in manager.order, focused()) == (True, "hardness-S-more")


def test_faults_and_waste_are_said_in_plain_words(club, visit):
    manager = visit(club.page)
    manager.press("home-M-less", "hardness-T-more")
    manager.press("tab-squad", "add-talent")
    manager.type("talent-0", "bo reserve")
    manager.press("tab-market")
    assert manager.control(f"bid-{club.lots[0]}").get_attribute("placeholder") == "Bid"
    manager.type(f"bid-{club.lots[0]}", "49")
    manager.type(f"bid-{club.lots[1]}", "99999")
    for sentence in (
        "Unspent home advantage of 1 lapses.",
        "Keeper: hardness of 1 only adds risk.",
        "bo reserve cannot be discovered: the club has a player of that name.",
        f"The bid for lot {club.lots[0]} cannot count: the bid is below the lowest price.",
        f"The bid for lot {club.lots[1]} cannot count: the club cannot pay that much.",
    ):
        assert sentence in manager.findings
    assert manager.page.get_attribute("[data-cash]", "data-cash") == str(club.data["cash"] - 49 - 99999)


def test_the_draft_outlasts_a_reload_and_undo_takes_steps_back(club, visit):
    manager = visit(club.page)
    first = manager.order
    manager.press("hardness-M-more")
    manager.type("guess-M", "0")
    changed, chances = manager.order, manager.page.inner_text('[data-chances="0"]')
    manager.page.reload()
    assert (manager.order, manager.page.inner_text('[data-chances="0"]')) == (changed, chances)
    manager.press("start-again")
    assert manager.order == first != changed
    manager.press("undo")
    assert manager.order == changed
    manager.page.evaluate("""localStorage.setItem(localStorage.key(0), '{"plans": 7}')""")
    manager.page.reload()
    assert manager.order == first


def test_the_order_is_saved_copied_and_mailed_but_never_cut_off(club, visit):
    manager = visit(club.page)
    address, _mark, query = manager.control("mail").get_attribute("href").partition("?")
    fields = {name: unquote(value) for name, value in (each.split("=") for each in query.split("&"))}
    assert (address, fields["body"]) == ("mailto:gm@example.org", manager.order.replace("\n", "\r\n"))
    with manager.page.expect_download() as saving:
        manager.press("save")
    assert saving.value.path().read_text(encoding="utf-8") == manager.order
    order = manager.order
    manager.press("copy", "tab-post", "press")
    manager.page.keyboard.press("ControlOrMeta+V")
    assert manager.control("press").input_value() == order
    assert "body=" not in manager.control("mail").get_attribute("href")
    assert "too long" in manager.page.inner_text(".send")


def test_a_link_opens_the_same_page_and_its_texts_stay_text(club, visit):
    club.data["squad"][0]["name"] = club.data["club"] = club.data["matches"][0]["opponent"] = MARKUP
    data = json.dumps(club.data | {"business": {"press": MARKUP}})
    from_file = visit(club_page(data))
    from_link = visit(page_without_data("en"), fragment=page_link("", data))
    assert from_link.order == from_file.order
    for manager in (from_file, from_link):
        assert (manager.page.inner_text("h1"), manager.page.locator("img").count()) == (MARKUP, 0)


def test_a_link_without_usable_data_gets_an_explanation(club, visit):
    def fragment(text):
        return "#" + urlsafe_b64encode(zlib.compress(text.encode())).decode()

    manager = visit(page_without_data("en"))
    assert "link in the GM's mail" in manager.page.inner_text("[role=alert]")
    address, cut_off = manager.page.url, page_link("", json.dumps(club.data))[:-40]
    for damaged in (
        cut_off,
        "#%%%",
        fragment('{"squad": "all"}'),
        fragment(" " * 600_000 + "{}"),
        fragment("{}"),
    ):
        manager.page.goto("about:blank")
        manager.page.goto(address + damaged)
        assert "incomplete or damaged" in manager.page.inner_text("[role=alert]")
