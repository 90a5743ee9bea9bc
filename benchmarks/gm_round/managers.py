"""The managers' mails: orders that are clicked together on the order page, and orders that are typed freely."""

import json
import shutil
import tomllib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import Locator, Page, sync_playwright

from engine.players import Player, Row
from model.clubs.clubs import ClubView, clubs
from model.clubs.squads import squad
from model.league.calendar import require_open_round
from model.orders.order import Bid, Order
from model.sample.managers import sample_orders
from model.store.league_file import League

PRESS = (
    "Wir fürchten niemanden.",
    "Der Rasen ist neu, die Ausreden bleiben die alten.",
    "Suche Stürmer, biete Platzwart.",
    "Das Training fiel wegen Nebels aus. Niemand hat es bemerkt.",
)
_BID = 900


def orders_from_pages(pages: Sequence[bytes], folder: Path) -> Iterator[tuple[str, str]]:
    """Use each page in Chromium, and yield the subject and the text that it writes."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_context(offline=True, reduced_motion="reduce").new_page()
        for number, content in enumerate(pages):
            (file := folder / f"page-{number}.html").write_bytes(content)
            page.goto(file.as_uri())
            _click_an_order_together(page, number)
            link = page.locator('a[href^="mailto:"]').first.get_attribute("href") or ""
            yield parse_qs(urlsplit(link).query)["subject"][0], page.input_value("textarea#order")


def _click_an_order_together(page: Page, number: int) -> None:
    def controls(key: str) -> Locator:
        return page.locator(f'[data-key^="{key}"]:enabled:not([aria-disabled="true"])')

    def press(key: str) -> None:
        controls(key).first.dispatch_event("click")

    for match in range(controls("match-").count()):
        press(f"match-{match}")
        press("strongest")
    press("tab-squad")
    press("train-")
    if number % 3 == 0:
        press("tab-market")
        controls("bid-").nth(number // 3).fill(str(_BID - 10 * number))
    if number < len(PRESS):
        press("tab-post")
        controls("press").fill(PRESS[number])


@dataclass(frozen=True)
class _Named:
    """A player in a template of `typed.toml`."""

    id: int
    name: str
    short: str

    def __str__(self) -> str:
        return self.short

    @property
    def first(self) -> str:
        return self.name.split()[0]

    @property
    def typo(self) -> str:
        return self.short[:-3] + self.short[-2] + self.short[-3] + self.short[-1]


class TypedOrder:
    """One mail of `typed.toml`, with a club's players filled in."""

    def __init__(self, template: dict[str, Any], club: ClubView, values: dict[str, Any]) -> None:
        self.club, self._values, self._meant = club, values, template["meant"]
        text = template["text"].format(**values)
        self.text: str = text.lower() if template.get("small_letters") else text
        self.address: str = template.get("address", club.manager.email)
        self.subject: str = template.get("subject", "Mein Zug").format(**values)
        self.right = [words.format(**values) for words in template.get("right", ())]
        self.nicknames = {word: values[key].name for word, key in template.get("nicknames", {}).items()}
        self.answer: str = template.get("answer", "").format(**values)

    def is_what_was_meant(self, order: Order) -> bool:
        values, meant = self._values, self._meant
        bids = (Bid(values["lot"], _BID),) if meant.get("bid") else ()
        teams = {frozenset(lineup.players) for lineup in order.lineups.values()}
        return (
            (teams == {values["team"]} if "eleven" in meant else bool(teams))
            and list(order.train or ()) == [values[key].id for key in meant.get("train", ())]
            and list(order.sell or ()) == [values[key].id for key in meant.get("sell", ())]
            and (order.bids or ()) == bids
        )


def _named(players: Sequence[Player]) -> dict[int, _Named]:
    """A manager writes the surname, unless two of his players share it."""
    surnames = Counter(player.name.split()[-1] for player in players)
    return {
        player.id: _Named(player.id, player.name, last if surnames[last] == 1 else player.name)
        for player in players
        for last in player.name.split()[-1:]
    }


def typed_orders(league: League, pages: Mapping[int, str]) -> list[TypedOrder]:
    """Give each template to the next club whose team has a sweeper and at least two players in each field row."""
    templates = tomllib.loads(Path(__file__).with_name("typed.toml").read_text(encoding="utf-8"))["mail"]
    with league.read() as db:
        now, usual = require_open_round(db), sample_orders(db)
    typed: list[TypedOrder] = []
    for club in clubs(league):
        page, players = json.loads(pages[club.id]), _named(squad(league, club.id))
        lineup = usual[club.id].lineups[page["matches"][0]["slot"]]
        rows = {row.lower(): [players[each] for each in lineup.in_row(row)] for row in Row}
        if len(typed) == len(templates) or not rows["a"] or min(len(rows[row]) for row in "vms") < 2:
            continue
        fielded = {player for _row, player in lineup.players}
        rows["b"] = [each for each in players.values() if each.id not in fielded]
        first, lot = int(page["matches"][0]["slot"].split()[-1]), page["lots"][-1]
        values: dict[str, Any] = {
            "league": page["league"],
            "club": club.name,
            "manager": club.manager.name,
            "round": now.number,
            "last_round": now.number - 1,
            "before": first - 1,
            "first": first,
            "second": first + 1,
            "lot": lot["number"],
            "lot_player": lot["name"].split()[-1],
            "bid": _BID,
            "team": frozenset(lineup.players),
        }
        for row, members in rows.items():
            names = [each.short for each in members]
            values |= {row: ", ".join(names), f"{row}_rest": ", ".join(names[1:])}
            values |= {f"{row}_spaced": " ".join(names)}
            values |= {f"{row}{place}": each for place, each in enumerate(members, 1)}
        values |= {"t": rows["t"][0]}
        typed.append(TypedOrder(templates[len(typed)], club, values))
    return typed
