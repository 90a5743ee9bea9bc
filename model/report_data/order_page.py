"""Collects what each club's page knows about the open round, as values that JSON can hold.

A page holds the club's own secrets, and of other clubs only what the report has published.
`resources/order_page/data.js` describes the same fields for the page's scripts.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from pydantic_core import to_jsonable_python
from sqlmodel import Session

from engine.club.staff import StaffRole, has_a_use, wage
from engine.match.lineup import home_allowance
from engine.match.setup import Lineup
from engine.players import NO_TRAITS, Player
from model import tables as t
from model.closing.talents import practice_of, talents_left
from model.clubs.books import Account, balances
from model.clubs.clubs import ClubView, clubs
from model.clubs.codes import club_codes
from model.clubs.squads import YELLOW_FACTS, as_player, squad_rows
from model.clubs.staff import motivation_left, staff_of, staff_title
from model.clubs.traits import trait_remarks
from model.competitions.fixtures import FixtureView, season_fixtures
from model.competitions.standings import league_tables
from model.competitions.text import occasion_to_come
from model.inbox.forms import prefilled_order
from model.league.calendar import RoundRef, open_round
from model.league.settings import current_rules, league_info
from model.mail_log.settings import mail_settings
from model.market.lots import LotView, lots_on_offer
from model.matches.bans_served import served_before
from model.orders.conditions import SectionConditions
from model.orders.format import conditional_lines, order_header
from model.orders.keywords import Key, key_of_kind
from model.orders.kinds import CHARITY, DEAL, ORDER_KINDS
from model.orders.name_matching import labels
from model.orders.order import Order
from model.orders.parser.club_life_shapes import order_words
from model.orders.slots import slot_order, slot_title
from model.store.league_file import query
from resources.i18n import in_language

PageData = dict[str, Any]
LAST_RESULTS = 5


@query
def order_page_data(db: Session) -> dict[int, PageData]:
    """The data of every club's page by club id, in the league's language. Between seasons there is none."""
    now = open_round(db)
    if now is None:
        return {}
    with in_language(league_info(db).language):
        facts = _OpenRoundFacts(db, now)
        return {club.id: facts.page_of(club) for club in facts.clubs}


class _OpenRoundFacts:
    """Reads once what all the pages need."""

    def __init__(self, db: Session, now: RoundRef) -> None:
        self._db, self._now = db, now
        self.clubs = clubs(db)
        self._rules, self._squads, self._lots = current_rules(db), squad_rows(db), lots_on_offer(db)
        self._cash, self._half_wp = balances(db, Account.CASH), balances(db, Account.HALF_WP)
        self._talents_left, self._codes = talents_left(db), club_codes(db)
        self._motivation = motivation_left(db)
        self._served = served_before(db, now.id, [club.id for club in self.clubs])
        self._fixtures: defaultdict[int, list[FixtureView]] = defaultdict(list)
        for fixture in season_fixtures(db):
            self._fixtures[fixture.home.id].append(fixture)
            self._fixtures[fixture.away.id].append(fixture)
        self._standings = {
            line.club.id: {
                "division": table.name,
                "rank": line.standing.rank if line.standing.played else 0,
                "points": line.points_text,
                "form": line.form,
            }
            for table in league_tables(db, now.season, now.number - 1)
            for line in table.lines
        }
        info = league_info(db)
        self._shared = {
            "league": info.name,
            "language": info.language,
            "title": now.title,
            "round": now.number,
            "deadline": now.deadline or "",
            "gm": mail_settings(db).address,
            "rules": self._rules.model_dump(mode="json", exclude_defaults=True),
            "clubs": [club.name for club in self.clubs]
            if DEAL.is_on(self._rules) or CHARITY.is_on(self._rules)
            else [],
            "words": order_words(),
            "kinds": [
                {"section": kind.section, "word": key_of_kind(kind).word, "shape": kind.shape.name}
                for kind in ORDER_KINDS.values()
                if kind.is_on(self._rules)
            ],
        }

    def page_of(self, club: ClubView) -> PageData:
        order, rows = prefilled_order(self._db, club.id), self._squads[club.id]
        names = labels([as_player(row) for row in rows])
        on_offer = {lot.player.id: lot.number for lot in self._lots}
        coming: dict[str, FixtureView] = {}
        for fixture in self._fixtures[club.id]:
            if fixture.round_id == self._now.id and not fixture.result:
                coming.setdefault(fixture.slot, fixture)
        return self._shared | {
            "club": club.name,
            "header": [
                *order_header(club.name, self._now.number),
                f"{Key.CODE.word}: {self._codes[club.id]}",
            ],
            "standing": self._standings.get(club.id, {}),
            "cash": self._cash[club.id],
            "half_wp": self._half_wp[club.id],
            "talents_left": self._talents_left[club.id],
            "motivation": self._motivation[club.id],
            "staff": [
                {
                    "role": role,
                    "title": staff_title(role),
                    "wage": wage(role, self._rules),
                    "employed": role in staff_of(club),
                }
                for role in StaffRole
                if has_a_use(role, self._rules)
            ],
            "squad": [_squad_member(row, names[row.id], on_offer.get(row.id, 0)) for row in rows],
            "matches": [
                self._match(coming[slot], club.id) | _plan(order, slot, names)
                for slot in sorted(coming, key=slot_order)
            ],
            "lots": [_lot(lot, club.id) for lot in self._lots],
            "business": {
                kind.section: to_jsonable_python(value) for kind, value in order.given_kinds().items()
            },
            "conditions": [
                {"section": section, "item": item, "condition": to_jsonable_python(condition)}
                for section, conditions in order.conditions.items()
                for item, condition in conditions.items.items()
            ],
        }

    def _match(self, fixture: FixtureView, club_id: int) -> dict[str, Any]:
        side = fixture.side_of(club_id)
        opponent = fixture.club(side.other)
        return {
            "slot": fixture.slot,
            "heading": slot_title(fixture.slot),
            "occasion": occasion_to_come(fixture),
            "kind": fixture.kind.value,
            "ground": "neutral" if fixture.neutral else side.value,
            "allowance": home_allowance(fixture.kind, fixture.neutral, side, self._rules),
            "motivation": min(self._motivation[club_id], self._rules.motivation_per_match),
            "served": self._served[fixture.id, club_id],
            "opponent": opponent.name,
            "standing": self._standings.get(opponent.id, {}),
            "results": list(self._last_results(opponent.id)),
        }

    def _last_results(self, club_id: int) -> Iterator[dict[str, str]]:
        """The latest come first. Results of the open round are not published yet, and are left out."""
        published = [(f, f.result) for f in self._fixtures[club_id] if f.result and f.round_closed]
        for fixture, result in reversed(published[-LAST_RESULTS:]):
            outcome = (
                "D" if result.winner is None else "W" if result.winner == fixture.side_of(club_id) else "L"
            )
            yield {"pairing": fixture.pairing, "score": result.text, "outcome": outcome}


def _plan(order: Order, slot: str, names: Mapping[int, str]) -> dict[str, Any]:
    """What the club has ordered for a match. The page keeps a single line with a condition as text."""
    conditions = order.conditions_of(slot)
    return {
        "lineup": lineup_data(order.lineups.get(slot, Lineup())),
        "variants": [
            {"condition": to_jsonable_python(each.condition), "lineup": lineup_data(each.lineup)}
            for each in conditions.lineups
            if not each.parts
        ],
        "substitutes": to_jsonable_python(conditions.substitutes),
        "lines": list(conditional_lines(SectionConditions(lineups=conditions.lineups), names)),
    }


def lineup_data(lineup: Lineup) -> dict[str, Any]:
    return {
        "players": [{"row": row.value, "id": player} for row, player in lineup.players],
        "hardness": dict(lineup.hardness),
        "home": dict(lineup.home),
        "motivation": dict(lineup.motivation),
        "captain": lineup.captain or 0,
        "specialists": list(lineup.specialists),
        "doped": list(lineup.doped),
    }


def player_fields(player: Player) -> dict[str, Any]:
    """The fields that the engine knows. Those with their usual value are left out, to keep the link short."""
    values = to_jsonable_python(player).items()
    return {name: value for name, value in values if value or (value == 0 and NO_TRAITS.get(name, 0) is None)}


def _squad_member(row: t.Player, label: str, lot: int) -> dict[str, Any]:
    practice = {each: count for each, count in practice_of(row).items() if count}
    more = {"discipline": row.discipline, "trained": row.trained, "practice": practice, "lot": lot}
    more |= {fact: getattr(row, fact) for fact in YELLOW_FACTS} | {"remarks": trait_remarks(as_player(row))}
    return (
        player_fields(as_player(row)) | {"name": label} | {name: each for name, each in more.items() if each}
    )


def _lot(lot: LotView, club_id: int) -> dict[str, Any]:
    return {
        "number": lot.number,
        "name": lot.player.name,
        "data": ", ".join([lot.data, *trait_remarks(lot.player)]),
        "is_talent": lot.player.age == 0,
        "seller": lot.seller,
        "own": lot.seller_id == club_id,
        "minimum": lot.minimum,
    }
