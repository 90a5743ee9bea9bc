"""Puts together the orders of the sample league's managers."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from sqlmodel import Session

from engine.club.auction import is_trading_round
from engine.match.lineup import home_allowance
from engine.match.setup import Lineup, MatchKind, Side
from model.closing.talents import talents_left
from model.clubs.books import Account, balances
from model.clubs.clubs import club_keys, clubs
from model.clubs.new_players import name_inventor, names_in_league
from model.clubs.squads import as_player, squad_rows
from model.competitions.fixtures import round_fixtures
from model.league.calendar import require_open_round, season_rounds
from model.league.settings import current_rules, league_dice
from model.market.lots import lots_on_offer
from model.orders.order import Order
from model.sample.club_business import club_business
from model.sample.club_life import with_club_life
from model.sample.lineups import SampleSide, amateur_teams, match_lineups, possible_teams
from model.sample.oberfoul import amateur_entry, with_market_rules
from model.sample.situation import ManagerSituation
from model.sample.styles import STYLES


def club_situations(db: Session) -> list[ManagerSituation]:
    """The situation of each club that has a match in the open round, in the order of their ids."""
    now, rules, keys = require_open_round(db), current_rules(db), club_keys(db)
    fixtures = defaultdict(list)
    for fixture in round_fixtures(db, now.id):
        fixtures[fixture.home.id].append(fixture)
        fixtures[fixture.away.id].append(fixture)
    rows, talents, lots = squad_rows(db), talents_left(db), lots_on_offer(db)
    cash, half_wp = balances(db, Account.CASH), balances(db, Account.HALF_WP)
    rounds = sum(not each.closing for each in season_rounds(db))
    auctions = sum(is_trading_round(number, rules) for number in range(now.number + 1, rounds + 1))
    has_manager = {club.id: bool(club.manager.name) or not rules.stand_in_bids for club in clubs(db)}
    return [
        ManagerSituation(
            club_id=club,
            has_manager=has_manager[club],
            style=league_dice(db, "sample", keys[club]).pick("style", STYLES),
            squad=[as_player(row) for row in rows[club]],
            fixtures=fixtures[club],
            cash=cash[club],
            half_wp=half_wp[club],
            trained={row.id: row.trained for row in rows[club]},
            talents_left=talents[club],
            lots=lots,
            rounds_left=rounds - now.number,
            auctions_left=auctions,
            rules=rules,
        )
        for club in sorted(fixtures.keys() & has_manager.keys())
    ]


def sample_orders(db: Session, situations: Sequence[ManagerSituation] = ()) -> dict[int, Order]:
    """Return the order that each manager with a match in the open round would send, by club id."""
    now, rules, keys = require_open_round(db), current_rules(db), club_keys(db)
    situations = situations or club_situations(db)
    managed = {each.club_id: each for each in situations if each.has_manager}
    lineups, inventor, known = _lineups(db, situations, managed), name_inventor(db), names_in_league(db)
    orders = {}
    for club, situation in managed.items():
        dice = league_dice(db, "sample", now.season, now.number, keys[club])
        order = replace(club_business(situation, inventor, known, dice), lineups=lineups[club])
        if rules.cup_amateurs and now.number == 1:
            order = replace(order, amateurs=amateur_entry(dice, rules))
        orders[club] = with_market_rules(order, situation, dice)
    return with_club_life(db, orders, managed)


def _lineups(
    db: Session, situations: Sequence[ManagerSituation], managed: Mapping[int, ManagerSituation]
) -> dict[int, dict[str, Lineup]]:
    """Return the managers' line-ups by club id and slot."""
    now, rules, keys = require_open_round(db), current_rules(db), club_keys(db)
    teams = {each.club_id: possible_teams(each.squad, rules) for each in situations}
    lineups: dict[int, dict[str, Lineup]] = {club: {} for club in managed}
    for fixture in round_fixtures(db, now.id):
        ids = {side: fixture.club(side).id for side in Side}
        sides = {
            side: SampleSide(
                teams.get(club) or amateur_teams(rules),
                managed[club].style if club in managed else None,
                home_allowance(fixture.kind, fixture.neutral, side, rules),
            )
            for side, club in ids.items()
        }
        dice = league_dice(db, "sample", now.season, now.number, fixture.slot, *map(keys.get, ids.values()))
        for side, lineup in match_lineups(sides, fixture.kind == MatchKind.CHARITY, rules, dice).items():
            lineups[ids[side]][fixture.slot] = lineup
    return lineups
