"""What a manager of the sample league orders besides line-ups: training, talents, sales and bids."""

from collections.abc import Sequence
from dataclasses import replace

from engine.club.money import sale_value
from engine.club.progress import is_field_player, room_for_talents
from engine.club.stand_in import talent_rows
from engine.club.training import train
from engine.dice import Dice
from engine.match.rows import BACK_ROWS
from engine.players import Player, Row
from model.clubs.invented_names import NameInventor, surname_start
from model.market.lots import LotView
from model.orders.order import Bid, Order, Talent
from model.sample.situation import KEEPER_LEVEL, WEAKEST_KEEPER, ManagerSituation

TALENTS_AT_ONCE = 2
RESERVES_TO_KEEP = 3  # A manager lists a player only if he has more reserves than this.
FREE_PLACES = 2  # He keeps so many places in his squad for talents and purchases.
LEVEL_WORTH_LISTING = 3
GAIN_OF_A_SUCCESSOR = 20
AUCTIONS_WORTH_A_DEBT = 3  # In the season's last auctions, a manager goes into debt for a successor.
CASH_PER_PERCENT = 80  # For so much spare cash, he bids one percent more.


def club_business(situation: ManagerSituation, inventor: NameInventor, known: set[str], dice: Dice) -> Order:
    """`known` holds the names that the league has already. The names of new talents are added to it."""
    wanted = _wanted_lot(situation, dice)
    bought = [wanted[0].player] if wanted else []
    squad = [*situation.squad, *bought]
    rows = _talent_rows(situation, squad)
    names = inventor.names(dice, len(rows), (player.name for player in squad), known)
    known.update(names)
    order = Order(
        train=_training(situation) or None,
        talents=tuple(map(Talent, rows, names)) or None,
        bids=(Bid(wanted[0].number, wanted[1]),) if wanted else None,
    )
    return _with_sales(order, situation, dice)


def _training(situation: ManagerSituation) -> tuple[int, ...]:
    """Keeper, sweeper and their successors come first, then the field players from the youngest up."""
    squad, first = situation.squad, [situation.best(row) for row in BACK_ROWS]
    at_back = [
        player
        for player in squad
        if not is_field_player(player) and player.level < KEEPER_LEVEL
        if player in first or situation.next_level(player) >= WEAKEST_KEEPER
    ]
    at_back.sort(key=lambda player: (player not in first, player.level))
    in_field = sorted(filter(is_field_player, squad), key=lambda player: (player.age, -player.level))
    wishes = [player.id for player in (*at_back, *in_field)]
    sessions = train(squad, wishes, situation.half_wp, situation.trained, situation.rules).sessions
    return tuple(session.player for session in sessions if session.ordered)


def _talent_rows(situation: ManagerSituation, squad: Sequence[Player]) -> Sequence[Row]:
    """Few at once, to keep the team strong. A keeper or sweeper is bought rather than played in at level 0."""
    rules, waiting = situation.rules, sum(player.is_new_talent for player in squad)
    buys = rules.money == "automatic"
    room = min(rules.squad_limit - len(squad), room_for_talents(squad, rules))
    room -= len(situation.needs_successor) if buys and situation.auctions_left else 0
    wanted = max(min(situation.talents_left, TALENTS_AT_ONCE - waiting, room), 0)
    if situation.rounds_left * rules.matchdays_per_round < rules.talent_appearances:
        return []  # He could not be played in before the season ends.
    if not buys:
        return talent_rows(squad, wanted, rules)
    return [row for row in talent_rows(squad, wanted + 2, rules) if row not in BACK_ROWS][:wanted]


def _gain(situation: ManagerSituation, player: Player) -> float:
    """The levels that a new player adds to the team next season, and for what is left of this one."""
    share_left = 0 if player.frozen or player.appearance_loss else min(situation.rounds_left / 10, 1)
    if is_field_player(player):
        now, later = situation.weakest_regular
        return max(player.level - now, 0) * share_left + max(situation.next_level(player) - later, 0)
    if player.rows in situation.needs_successor and situation.next_level(player) >= WEAKEST_KEEPER:
        return GAIN_OF_A_SUCCESSOR
    held = situation.best(Row(player.rows))
    return 3 * (player.level - (held.level if held else 0) - 2) * share_left


def _wanted_lot(situation: ManagerSituation, dice: Dice) -> tuple[LotView, int] | None:
    """A lot that strengthens the team, and a bid that follows the player's worth."""
    rules, squad = situation.rules, situation.squad
    if len(squad) >= rules.squad_limit:
        return None
    surnames, choices = {surname_start(player.name) for player in squad}, []
    for lot in situation.lots:
        gain, key = _gain(situation, lot.player), f"lot/{lot.number}"
        has_room = lot.player.age or room_for_talents(squad, rules)
        if gain < 1 or not has_room or surname_start(lot.player.name) in surnames:
            continue
        percent = situation.style.bid_percent + max(situation.spare_cash, 0) // CASH_PER_PERCENT
        worth = sale_value(lot.player, 0, rules) * (percent + dice.roll(f"{key}/bid", 20) - 10) // 100
        bid = min(max(worth, lot.minimum), _most_to_spend(situation, gain)) // 10 * 10
        if bid >= max(lot.minimum, worth * 3 // 4, 1):
            choices.append((gain + dice.roll(f"{key}/liking", 12), lot, bid))
    return max(choices, key=lambda choice: choice[0])[1:] if choices else None


def _most_to_spend(situation: ManagerSituation, gain: float) -> int:
    if gain < GAIN_OF_A_SUCCESSOR:
        return situation.spare_cash
    is_urgent = situation.auctions_left < AUCTIONS_WORTH_A_DEBT * len(situation.needs_successor)
    return situation.cash + situation.rules.debt_limit * 3 // 4 * is_urgent


def _with_sales(order: Order, situation: ManagerSituation, dice: Dice) -> Order:
    """He lists a reserve now and then, sells one if he needs the room, and at last those who would retire."""
    rules, first = situation.rules, [situation.best(row) for row in BACK_ROWS]
    on_offer = {lot.player.id for lot in situation.lots if lot.seller_id == situation.club_id}
    reserves = len(situation.squad) - len(on_offer) - rules.team_size
    spare = [
        player
        for player in sorted(situation.squad, key=lambda player: player.level)
        if player.age > 1 and player not in first and player.id not in on_offer
    ]
    if situation.rounds_left == 0:
        retiring = tuple(player.id for player in spare if situation.next_level(player) == 0)
        return replace(order, sell=retiring[: max(reserves, 0)] or None)
    spare = list(filter(is_field_player, spare))
    if spare and len(situation.squad) + len(order.talents or ()) > rules.squad_limit - FREE_PLACES:
        return replace(order, sell=(spare[0].id,))
    useful = [p for p in spare if LEVEL_WORTH_LISTING <= p.level <= situation.weakest_regular[0]]
    if useful and situation.auctions_left and dice.percent("offer", 5 * (reserves - RESERVES_TO_KEEP)):
        return replace(order, listed=(useful[0].id,))
    return order
