"""The sample's managers. Each keeps to a style of his own, and changes his mind now and then."""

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
    at_home: Formation  # one that sums to ten plays without a sweeper
    away: Formation
    hardness: int  # the most he uses
    stress: Row  # where his hardness and most of his home advantage go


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
class Situation:
    """What a manager knows when he writes his order."""

    club_id: int
    style: ManagerStyle
    squad: Sequence[Player]
    fixtures: Sequence[FixtureView]
    cash: int
    talents_left: int
    lots: Sequence[LotView]
    rounds_left: int  # of the league season, after this one


def write_order(now: Situation, rules: Rules, dice: Dice) -> Order:
    elevens: dict[Formation, Lineup] = {}
    lineups = {}
    for fixture in now.fixtures:
        side = fixture.side_of(now.club_id)
        allowance = home_allowance(fixture.kind, fixture.neutral, side, rules)
        style = (
            dice.pick(f"{fixture.slot}/whim", STYLES)
            if dice.percent(f"{fixture.slot}/bored", 15)
            else now.style
        )
        formation = style.at_home if allowance else style.away
        if formation not in elevens:
            elevens[formation] = lineup_near(now.squad, formation, rules)
        hardness = (
            0
            if fixture.kind == MatchKind.CHARITY
            else dice.roll(f"{fixture.slot}/hardness", style.hardness + 1) - 1
        )
        lineups[fixture.slot] = _with_orders(
            elevens[formation], now.squad, style, allowance, min(hardness, rules.max_hardness)
        )
    talents = _talents(now, rules, dice)
    return Order(lineups, talents=talents or None, **_market(now, len(talents), rules, dice))


def _with_orders(
    eleven: Lineup, squad: Sequence[Player], style: ManagerStyle, allowance: int, hardness: int
) -> Lineup:
    players = {player.id: player for player in squad}
    widest = max(FIELD_ROWS, key=lambda row: len(eleven.in_row(row)))
    home = {widest: allowance - allowance // 3}
    home[style.stress] = home.get(style.stress, 0) + allowance // 3
    named = [players[player] for _row, player in eleven.players]
    field = sorted(
        (players[p] for row, p in eleven.players if row in FIELD_ROWS), key=lambda player: -player.level
    )
    return replace(
        eleven,
        hardness={style.stress: hardness} if hardness else {},
        home={row: points for row, points in home.items() if points},
        captain=max(named, key=lambda player: (player.age, player.level)).id if named else None,
        specialists=tuple(player.id for player in field[:3]),
    )


def _talents(now: Situation, rules: Rules, dice: Dice) -> tuple[Talent, ...]:
    """Early, since only a talent can be trained every round; but not so many at once that the side collapses."""
    waiting = sum(player.is_new_talent for player in now.squad)
    wanted = min(now.talents_left, TALENTS_AT_ONCE - waiting, rules.squad_limit - len(now.squad))
    if wanted <= 0:
        return ()
    names = invent_names(dice, wanted, (player.name for player in now.squad))
    return tuple(map(Talent, talent_rows(now.squad, wanted, rules), names))


def _market(now: Situation, discovered: int, rules: Rules, dice: Dice) -> Mapping[str, Any]:
    size = len(now.squad) + discovered
    orders: dict[str, Any] = {}
    on_offer = {lot.player.id for lot in now.lots if lot.seller_id == now.club_id}
    veterans = [p for p in now.squad if p.age > 1 and p.rows not in ("T", "A") and p.id not in on_offer]
    spare = [player for player in veterans if sale_value(player, 0, rules)]
    if now.rounds_left == 0:
        retiring = tuple(player.id for player in spare if retires(player, rules))
        orders["sell"] = retiring[: max(size - len(on_offer) - rules.team_size, 0)] or None
    elif (
        spare
        and size > rules.team_size + RESERVES_TO_KEEP
        and now.rounds_left > 2
        and dice.percent("offer", 10)
    ):
        orders["listed"] = (min(spare, key=lambda player: player.level).id,)
    affordable = [lot for lot in now.lots if lot.seller_id != now.club_id and lot.minimum <= now.cash]
    keen = sum(not retires(player, rules) for player in now.squad) <= rules.team_size
    if affordable and size < rules.squad_limit - 1 and (keen or dice.percent("interested", 35)):
        lot = dice.pick("lot", affordable)
        # Whoever has saved up bids high, which is what keeps the league's money in bounds.
        ceiling = now.cash if lot.seller_id is None else min(now.cash, 2 * lot.minimum)
        orders["bids"] = (
            Bid(
                lot.number,
                max(lot.minimum, ceiling * (90 if keen else 40 + dice.roll("bid", 40)) // 1000 * 10),
            ),
        )
    return orders
