"""Plays the sample league through the same actions that a GM uses."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from sqlmodel import Session

from engine.amateurs import default_amateurs
from engine.club.money import sale_value
from engine.club.rolled_lots import CLUBS_PER_LOT, ordinary_lot
from engine.dice import Dice
from engine.rules import Rules
from model.closing.talents import talents_left
from model.clubs.books import Account, balances
from model.clubs.clubs import amateur_parents, club_keys, clubs
from model.clubs.new_players import name_inventor
from model.clubs.squads import add_player, squad_rows, squads
from model.competitions.definitions import save_competition
from model.competitions.fixtures import round_fixtures
from model.competitions.templates import super_cup
from model.inbox.actions import receive
from model.inbox.mail_message import Mail
from model.league.calendar import open_round, require_open_round, season_rounds, season_row
from model.league.rule_sets import load_rules
from model.league.settings import current_rules, league_dice, start_league
from model.market.actions import list_new_player
from model.market.lots import lots_on_offer
from model.orders.format import print_order
from model.orders.name_matching import labels
from model.orders.order import Order
from model.orders.store import store_order
from model.rounds.close import play_round
from model.rounds.season_end import end_season
from model.sample.club_business import ManagerSituation
from model.sample.club_life import with_club_life
from model.sample.clubs import found_clubs
from model.sample.managers import write_order
from model.sample.oberfoul import for_a_short_market, offer_rolled_lots, with_market_rules
from model.sample.press import PRESS_BEFORE_THE_ROUND, add_editorial_and_press
from model.sample.styles import STYLES
from model.store.league_file import League, Progress, no_progress
from resources.i18n import _, in_language

CLASSIC_SHAPE = (12, 12, 12)
MISSING_ORDER_PERCENT = 3  # This share of the orders in played rounds never arrives.


def write_sample(
    path: Path,
    *,
    seasons: int = 0,
    rounds: int = 3,
    language: str = "de",
    seed: int | None = None,
    sizes: Sequence[int] = CLASSIC_SHAPE,
    rules: Rules | None = None,
    cup: bool = True,
    orders_in: bool = True,
    progress: Progress = no_progress,
) -> None:
    """Write a sample league that has played `seasons` whole seasons and then `rounds` rounds.

    The next round is open and, with `orders_in`, has its orders in the inbox.
    """
    with League.creating(path) as db:
        with in_language(language):
            rules = rules or load_rules("hyper-united")
            start_league(db, _("Sample league"), rules, language=language, seed=seed, has_cup=cup)
            found_clubs(db, sizes)
            if cup and tuple(sizes) == CLASSIC_SHAPE:
                save_competition(db, super_cup(), this_season=False)
        expected, done = seasons * (len(season_rounds(db)) + 1) + rounds + 1, 0
        while (whole_seasons := season_row(db).number <= seasons) or rounds:
            progress(min(done, expected), expected)
            play_sample_round(db)
            done, rounds = done + 1, rounds - (not whole_seasons)
            if open_round(db) is None:
                start_next_season(db)
        with in_language(language):
            if tuple(sizes) == CLASSIC_SHAPE:
                add_editorial_and_press(db)
            if orders_in:
                _mail_orders(db)


def start_next_season(db: Session) -> None:
    """End the season, and add weak players to each club that then lacks a keeper or enough field players."""
    end_season(db)
    wanted, keys, season = current_rules(db).team_size, club_keys(db), season_row(db).number
    for club_id, players in squads(db).items():
        dice = league_dice(db, "sample", season, keys[club_id])
        keepers = sum(player.rows == "T" for player in players)
        missing = max(wanted - 1 - (len(players) - keepers), 0) + (not keepers)
        for place, name in enumerate(
            name_inventor(db).names(dice, missing, (player.name for player in players))
        ):
            rows = dice.pick(name, "VMS") if keepers or place else "T"
            add_player(db, club_id, name, rows, age=3, level=3)


def play_sample_round(db: Session) -> None:
    now = require_open_round(db)
    dice, keys = league_dice(db, "sample", now.season, now.number), club_keys(db)
    for club_id, order in sample_orders(db).items():
        if not dice.percent(f"forgot/{keys[club_id]}", MISSING_ORDER_PERCENT):
            store_order(db, now.id, club_id, order)
    if current_rules(db).money == "automatic" and not now.closing:
        if current_rules(db).special_players or current_rules(db).last_trading_round:
            offer_rolled_lots(db)
        else:
            _list_new_players(db, len(clubs(db)) // CLUBS_PER_LOT + 1, dice)
    play_round(db)


def _list_new_players(db: Session, lots: int, dice: Dice) -> None:
    """The GM's lots. Many are keepers and sweepers, since the managers do not play in their own."""
    known = {player.name for squad in squads(db).values() for player in squad}
    for lot, name in enumerate(name_inventor(db).names(dice, lots, in_league=known)):
        player = ordinary_lot(name, dice, f"lot/{lot}")
        minimum = sale_value(player, 0, current_rules(db)) // 20 * 10
        list_new_player(db, name, player.rows, player.age, player.level, minimum)


def sample_orders(db: Session) -> dict[int, Order]:
    """Return the order that each club with a match in the open round would send, by club id."""
    now, rules, keys = require_open_round(db), current_rules(db), club_keys(db)
    fixtures = defaultdict(list)
    for fixture in round_fixtures(db, now.id):
        fixtures[fixture.home.id].append(fixture)
        fixtures[fixture.away.id].append(fixture)
    players, cash, talents, lots = squads(db), balances(db, Account.CASH), talents_left(db), lots_on_offer(db)
    rounds_left = sum(not each.closing for each in season_rounds(db)) - now.number
    half_wp, inventor = balances(db, Account.HALF_WP), name_inventor(db)
    trained = {row.id: row.trained for rows in squad_rows(db).values() for row in rows}
    orders = {}
    silent = {
        *amateur_parents(db),
        *(club.id for club in clubs(db) if rules.stand_in_bids and not club.manager.name),
    }
    situations = {}
    for club, own in sorted(item for item in fixtures.items() if item[0] not in silent):
        style = league_dice(db, "sample", keys[club]).pick("style", STYLES)
        if rules.last_trading_round:
            style = for_a_short_market(style, cash[club])
        situation = situations[club] = ManagerSituation(
            club,
            style,
            players,
            own,
            cash[club],
            half_wp[club],
            trained,
            talents[club],
            lots,
            rounds_left,
        )
        orders[club] = write_order(
            situation, rules, inventor, league_dice(db, "sample", now.season, now.number, keys[club])
        )
        market_dice = league_dice(db, "sample", now.season, now.number, "market", keys[club])
        orders[club] = with_market_rules(orders[club], situation, now.number, rules, market_dice)
        if rules.cup_amateurs and now.number == 1:
            values = _amateurs(league_dice(db, "sample", now.season, "amateurs", keys[club]), rules)
            orders[club] = replace(orders[club], amateurs=values)
    return with_club_life(db, orders, situations)


def _amateurs(dice: Dice, rules: Rules) -> tuple[int, ...] | None:
    """Most managers enter a side, and move a few points of the default from one field row to another."""
    values = list(default_amateurs(rules))
    moved = dice.roll("moved", values[2] // 3 + 1) - 1
    values[dice.pick("from", (2, 3, 4))] -= moved
    values[dice.pick("to", (2, 3, 4))] += moved
    return tuple(values) if dice.percent("enters", 85) else None


def _mail_orders(db: Session) -> None:
    now, players, by_id = require_open_round(db), squads(db), {club.id: club for club in clubs(db)}
    mails = []
    for place, (club_id, order) in enumerate(sample_orders(db).items()):
        club = by_id[club_id]
        if place % 12 == 4:
            order = replace(order, press=_(PRESS_BEFORE_THE_ROUND[place // 12]))
        text = print_order(order, club.name, now.number, labels(players[club_id]))
        subject = _("Order for round {n}", n=now.number)
        mails.append(Mail(club.name, text, club.manager.email, club.manager.name, subject))
    receive(db, mails)
