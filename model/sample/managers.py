"""Writes the orders of the sample league's managers. Each has a usual style, and sometimes tries another."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from engine.club.ageing import retires
from engine.club.money import sale_value
from engine.club.stand_in import lineup_near, talent_rows
from engine.dice import Dice
from engine.match.lineup import home_allowance
from engine.match.setup import Lineup, MatchKind
from engine.players import FIELD_ROWS, Player, Row
from engine.rules import Rules
from model.clubs.new_players import invent_names
from model.competitions.fixtures import FixtureView
from model.market.lots import LotView
from model.orders.order import Bid, Order, Talent

Formation = tuple[int, int, int]
TALENTS_AT_ONCE = 2
RESERVES_TO_KEEP = 5  # A manager lists a player only if he has more reserves than this.


@dataclass(frozen=True, slots=True)
class ManagerStyle:
    at_home: Formation  # A formation of ten players has no sweeper.
    away: Formation
    hardness: int  # He never uses more hardness than this.
    favourite_row: Row  # This row gets his hardness and a third or more of his home advantage.


STYLES = (
    ManagerStyle((2, 3, 4), (3, 2, 4), 2, Row.S),
    ManagerStyle((2, 4, 3), (3, 4, 2), 4, Row.M),
    ManagerStyle((2, 2, 5), (4, 3, 2), 7, Row.S),
    ManagerStyle((3, 3, 4), (2, 3, 4), 0, Row.S),
    ManagerStyle((3, 4, 2), (3, 3, 3), 3, Row.M),
    ManagerStyle((3, 2, 4), (4, 3, 2), 5, Row.V),
    ManagerStyle((2, 5, 2), (2, 4, 3), 0, Row.M),
)


@dataclass(frozen=True, slots=True)
class ManagerSituation:
    """What a manager knows when he writes his order."""

    club_id: int
    style: ManagerStyle
    squad: Sequence[Player]
    fixtures: Sequence[FixtureView]
    cash: int
    talents_left: int
    lots: Sequence[LotView]
    rounds_left: int  # The league season has this many rounds after this one.


def write_order(situation: ManagerSituation, rules: Rules, dice: Dice) -> Order:
    teams: dict[Formation, Lineup] = {}
    lineups = {}
    for fixture in situation.fixtures:
        side = fixture.side_of(situation.club_id)
        allowance = home_allowance(fixture.kind, fixture.neutral, side, rules)
        style = (
            dice.pick(f"{fixture.slot}/whim", STYLES)
            if dice.percent(f"{fixture.slot}/bored", 15)
            else situation.style
        )
        formation = style.at_home if allowance else style.away
        if formation not in teams:
            teams[formation] = lineup_near(situation.squad, formation, rules)
        hardness = (
            0
            if fixture.kind == MatchKind.CHARITY
            else dice.roll(f"{fixture.slot}/hardness", style.hardness + 1) - 1
        )
        lineups[fixture.slot] = _with_tactics(
            teams[formation], situation.squad, style, allowance, min(hardness, rules.max_hardness)
        )
    talents = _talents(situation, rules, dice)
    return Order(lineups, talents=talents or None, **_market(situation, len(talents), rules, dice))


def _with_tactics(
    team: Lineup, squad: Sequence[Player], style: ManagerStyle, allowance: int, hardness: int
) -> Lineup:
    players = {player.id: player for player in squad}
    widest = max(FIELD_ROWS, key=lambda row: len(team.in_row(row)))
    home = {widest: allowance - allowance // 3}
    home[style.favourite_row] = home.get(style.favourite_row, 0) + allowance // 3
    named = [players[player] for _row, player in team.players]
    field = sorted(
        (players[p] for row, p in team.players if row in FIELD_ROWS), key=lambda player: -player.level
    )
    return replace(
        team,
        hardness={style.favourite_row: hardness} if hardness else {},
        home={row: points for row, points in home.items() if points},
        captain=max(named, key=lambda player: (player.age, player.level)).id if named else None,
        specialists=tuple(player.id for player in field[:3]),
    )


def _talents(situation: ManagerSituation, rules: Rules, dice: Dice) -> tuple[Talent, ...]:
    """Discover talents early, since only they can train every round, but only a few at once to keep the team
    strong.
    """
    waiting = sum(player.is_new_talent for player in situation.squad)
    wanted = min(situation.talents_left, TALENTS_AT_ONCE - waiting, rules.squad_limit - len(situation.squad))
    if wanted <= 0:
        return ()
    names = invent_names(dice, wanted, (player.name for player in situation.squad))
    return tuple(map(Talent, talent_rows(situation.squad, wanted, rules), names))


def _market(situation: ManagerSituation, discovered: int, rules: Rules, dice: Dice) -> Mapping[str, Any]:
    size = len(situation.squad) + discovered
    orders: dict[str, Any] = {}
    on_offer = {lot.player.id for lot in situation.lots if lot.seller_id == situation.club_id}
    veterans = [p for p in situation.squad if p.age > 1 and p.rows not in ("T", "A") and p.id not in on_offer]
    spare = [player for player in veterans if sale_value(player, 0, rules)]
    if situation.rounds_left == 0:
        retiring = tuple(player.id for player in spare if retires(player, rules))
        orders["sell"] = retiring[: max(size - len(on_offer) - rules.team_size, 0)] or None
    elif (
        spare
        and size > rules.team_size + RESERVES_TO_KEEP
        and situation.rounds_left > 2
        and dice.percent("offer", 10)
    ):
        orders["listed"] = (min(spare, key=lambda player: player.level).id,)
    affordable = [
        lot for lot in situation.lots if lot.seller_id != situation.club_id and lot.minimum <= situation.cash
    ]
    needs_players = sum(not retires(player, rules) for player in situation.squad) <= rules.team_size
    if affordable and size < rules.squad_limit - 1 and (needs_players or dice.percent("interested", 35)):
        lot = dice.pick("lot", affordable)
        # A club with much cash bids high, which keeps the league's money from growing without limit.
        ceiling = situation.cash if lot.seller_id is None else min(situation.cash, 2 * lot.minimum)
        orders["bids"] = (
            Bid(
                lot.number,
                max(lot.minimum, ceiling * (90 if needs_players else 40 + dice.roll("bid", 40)) // 1000 * 10),
            ),
        )
    return orders
