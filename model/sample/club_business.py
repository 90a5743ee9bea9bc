"""What a manager of the sample league orders besides line-ups: training, talents, sales and bids."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from engine.club.ageing import aged, retires
from engine.club.money import sale_value
from engine.club.progress import is_field_player
from engine.club.stand_in import talent_rows
from engine.club.training import train
from engine.dice import Dice
from engine.players import Player, Row
from engine.rules import Rules
from model.clubs.invented_names import NameInventor, surname_start
from model.competitions.fixtures import FixtureView
from model.market.lots import LotView
from model.orders.order import Bid, Order, Talent
from model.sample.styles import ManagerStyle

TALENTS_AT_ONCE = 2
RESERVES_TO_KEEP = 4  # A manager lists a player only if he has more reserves than this.
GAIN_WORTH_A_DEBT = 4


@dataclass(frozen=True, slots=True)
class ManagerSituation:
    """What a manager knows when he writes his order."""

    club_id: int
    style: ManagerStyle
    squads: Mapping[int, Sequence[Player]]  # Of other clubs, he judges only the keeper and the sweeper.
    fixtures: Sequence[FixtureView]
    cash: int
    half_wp: int
    trained: Mapping[int, int]  # These are the levels that each player has gained this season.
    talents_left: int
    lots: Sequence[LotView]
    rounds_left: int  # The league season has this many rounds after this one.

    @property
    def squad(self) -> Sequence[Player]:
        return self.squads[self.club_id]


def club_business(situation: ManagerSituation, rules: Rules, inventor: NameInventor, dice: Dice) -> Order:
    wanted = _wanted_lot(situation, rules, dice)
    names = [player.name for player in situation.squad] + ([wanted[0].player.name] if wanted else [])
    rows = _talent_rows(situation, rules)
    order = Order(
        train=_training(situation, rules) or None,
        talents=tuple(map(Talent, rows, inventor.names(dice, len(rows), names))) or None,
        bids=(Bid(wanted[0].number, wanted[1]),) if wanted else None,
    )
    return _with_sales(order, situation, rules, dice)


def _training(situation: ManagerSituation, rules: Rules) -> tuple[int, ...]:
    """A weak first keeper or sweeper comes first, then the field players from the youngest up."""
    first_choices = (_best(situation.squad, row) for row in (Row.T, Row.A))
    at_back = [player for player in first_choices if player and player.level < situation.style.keeper_level]
    in_field = sorted(
        filter(is_field_player, situation.squad), key=lambda player: (player.age, -player.level)
    )
    wishes = [player.id for player in (*at_back, *in_field)]
    sessions = train(situation.squad, wishes, situation.half_wp, situation.trained, rules).sessions
    return tuple(session.player for session in sessions if session.ordered)


def _best(squad: Sequence[Player], row: Row) -> Player | None:
    return max(
        (player for player in squad if player.rows == row), key=lambda player: player.level, default=None
    )


def _talent_rows(situation: ManagerSituation, rules: Rules) -> Sequence[Row]:
    """Few at once, to keep the team strong. A keeper or sweeper is bought rather than played in at level 0."""
    waiting = sum(player.is_new_talent for player in situation.squad)
    wanted = min(situation.talents_left, TALENTS_AT_ONCE - waiting, rules.squad_limit - len(situation.squad))
    if rules.money != "automatic":
        return talent_rows(situation.squad, wanted, rules)
    return [row for row in talent_rows(situation.squad, wanted + 2, rules) if row not in (Row.T, Row.A)][
        : max(wanted, 0)
    ]


def _gain(situation: ManagerSituation, player: Player, rules: Rules) -> int:
    """How much a new player would add to the team, in levels. Late in a season, the next one counts."""
    squad = situation.squad
    if situation.rounds_left < 6:
        squad, player = [aged(each, rules) for each in squad], aged(player, rules)
    if not is_field_player(player):
        held = max((each.level for each in squad if each.rows == player.rows), default=0)
        return 3 * (player.level - held) if held < situation.style.weak_level else 0
    levels = sorted((each.level for each in squad if is_field_player(each)), reverse=True)
    return player.level - [*levels, *[0] * rules.team_size][max(rules.team_size - 3, 0)]


def _wanted_lot(situation: ManagerSituation, rules: Rules, dice: Dice) -> tuple[LotView, int] | None:
    """A lot that strengthens the team, and a bid that follows the player's worth."""
    if len(situation.squad) >= rules.squad_limit:
        return None
    surnames = {surname_start(player.name) for player in situation.squad}
    choices = []
    for lot in situation.lots:
        gain, key = _gain(situation, lot.player, rules), f"lot/{lot.number}"
        percent = situation.style.bid_percent + 2 * gain + dice.roll(f"{key}/bid", 20) - 10
        worth = sale_value(lot.player, 0, rules) * percent // 1000 * 10
        # He goes into debt only for a player whom he badly needs.
        bid = min(
            max(worth, lot.minimum),
            situation.cash + rules.debt_limit * 3 // 4 * (gain >= GAIN_WORTH_A_DEBT),
        )
        is_wanted = gain >= (situation.style.least_gain if is_field_player(lot.player) else 1)
        if is_wanted and bid >= max(lot.minimum, 1) and surname_start(lot.player.name) not in surnames:
            choices.append((gain + dice.roll(f"{key}/liking", 12), lot, bid))
    return max(choices, key=lambda choice: choice[0])[1:] if choices else None


def _with_sales(order: Order, situation: ManagerSituation, rules: Rules, dice: Dice) -> Order:
    size = len(situation.squad) + len(order.talents or ())
    on_offer = {lot.player.id for lot in situation.lots if lot.seller_id == situation.club_id}
    veterans = [p for p in situation.squad if p.age > 1 and is_field_player(p) and p.id not in on_offer]
    spare = [player for player in veterans if sale_value(player, 0, rules)]
    if situation.rounds_left == 0:
        retiring = tuple(player.id for player in spare if retires(player, rules))
        return replace(order, sell=retiring[: max(size - len(on_offer) - rules.team_size, 0)] or None)
    if (
        spare
        and size > rules.team_size + RESERVES_TO_KEEP
        and situation.rounds_left > 2
        and dice.percent("offer", 10)
    ):
        return replace(order, listed=(min(spare, key=lambda player: player.level).id,))
    return order
