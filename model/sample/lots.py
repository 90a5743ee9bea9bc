"""The new players whom the sample's GM offers. He follows what the clubs need and can pay."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import Any

from sqlmodel import Session

from engine.club.money import sale_value
from engine.club.progress import is_field_player
from engine.dice import Dice
from engine.players import FIELD_ROWS, Player
from engine.rules import Rules
from model.clubs.invented_names import surname_start
from model.clubs.new_players import name_inventor, names_in_league
from model.league.calendar import require_open_round
from model.league.settings import current_rules, league_dice, league_row
from model.market.actions import MOST_ROLLED_LOTS, adjust_lot, list_new_player, roll_lots
from model.market.lots import published_lots
from model.sample.situation import ManagerSituation
from resources.i18n import _, in_language

FIELD_PLAYER_PRICE = 600
BIDDERS_PER_LOT = 2
LOTS_PER_TRAIT = 15


def offer_lots(db: Session, situations: Sequence[ManagerSituation]) -> None:
    """List young keepers and sweepers, and roll and adjust the other lots. Bids start at half a player's worth."""
    now, rules, any_club = require_open_round(db), current_rules(db), situations[0]
    if not any_club.auctions_left and any_club.rounds_left:
        return
    dice = league_dice(db, "sample", now.season, now.number, "lots")
    rolled = roll_lots(db, _affordable_lots(situations))
    is_late = 0 < any_club.rounds_left < now.number
    inventor, known = name_inventor(db), names_in_league(db)
    # The stand-in buys without regard to names, so no lot may sound like one of his players.
    unmanaged = [player.name for each in situations if not each.has_manager for player in each.squad]
    for lot in published_lots(db, now.id):
        if lot.number in rolled:
            facts = _adjustments(lot.player, is_late, dice, f"lot/{lot.number}")
            if surname_start(lot.player.name) in map(surname_start, unmanaged):
                own = league_dice(db, "sample", now.season, "name", lot.player.name)
                facts["name"] = inventor.names(own, 1, unmanaged, known)[0]
                known.add(facts["name"])
            with in_language(league_row(db).language):
                if rules.special_players and lot.number % LOTS_PER_TRAIT == 0:
                    facts["trait"] = _("Insists on wearing the number 13")
            adjust_lot(db, lot.id, facts, _lowest_bid(replace(lot.player, **facts), rules))
    rows = _successor_rows(situations)
    names = inventor.names(dice, len(rows), in_league=known)
    for row, name in zip(rows, names, strict=True):
        player = Player(0, name, row, age=0, level=3 + dice.roll(f"level/{name}", 3))
        list_new_player(db, name, row, player.age, player.level, _lowest_bid(player, rules))


def _affordable_lots(situations: Sequence[ManagerSituation]) -> int:
    purchases = sum(max(each.spare_cash + each.rules.income, 0) // FIELD_PLAYER_PRICE for each in situations)
    return min(min(purchases, len(situations)) // BIDDERS_PER_LOT + 1, MOST_ROLLED_LOTS)


def _successor_rows(situations: Sequence[ManagerSituation]) -> list[str]:
    """The successors that the clubs need, less those on offer, are spread over the season's remaining auctions."""
    auctions, on_offer = situations[0].auctions_left, situations[0].lots
    needs = Counter[str](row for each in situations for row in each.needs_successor if auctions)
    needs -= Counter(lot.player.rows for lot in on_offer if lot.player.age == 0)
    return [row for row, clubs in sorted(needs.items()) for _lot in range(ceil(clubs / auctions))]


def _adjustments(player: Player, is_late: bool, dice: Dice, key: str) -> dict[str, Any]:
    """Most rolled keepers and sweepers become field players. Late in a season, managers want young players."""
    facts: dict[str, Any] = {"age": 1} if is_late and player.age == 2 else {}
    if not is_field_player(player) and dice.percent(f"{key}/field", 80):
        facts["rows"] = dice.pick(f"{key}/row", FIELD_ROWS).value
        facts["level"] = player.level + (not player.is_special)
    return facts


def _lowest_bid(player: Player, rules: Rules) -> int:
    return sale_value(player, 0, rules) // 20 * 10
