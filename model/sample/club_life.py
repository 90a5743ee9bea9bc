"""What the sample's managers order of club life: staff, motivation, police, savings, deals and charity matches."""

from collections.abc import Mapping
from dataclasses import replace

from sqlmodel import Session

from engine.club.money import sale_value
from engine.club.progress import is_field_player
from engine.club.staff import StaffRole, has_a_use
from engine.dice import Dice
from engine.match.setup import MatchKind
from engine.rules import Rules
from model.clubs.clubs import ClubView, club_keys, clubs
from model.clubs.invented_names import surname_start
from model.clubs.staff import motivation_left, staff_of
from model.league.calendar import require_open_round
from model.league.settings import current_rules, league_dice
from model.orders.kinds import CHARITY, DEAL, HIRE, LOWEST_PRICE, POLICE, SAVE_WP
from model.orders.order import Deal, LowestPrice, Order, OtherClub
from model.sample.club_business import LEVEL_WORTH_LISTING
from model.sample.situation import ManagerSituation

CASH_FOR_HIRING = 500
HARDNESS_FOR_POLICE = 3
FEWEST_CLUBS_FOR_CHARITY = 8


def with_club_life(
    db: Session, orders: Mapping[int, Order], situations: Mapping[int, ManagerSituation]
) -> dict[int, Order]:
    now, rules, keys, left = require_open_round(db), current_rules(db), club_keys(db), motivation_left(db)
    views = {club.id: club for club in clubs(db)}
    result = {}
    for id_, order in orders.items():
        dice = league_dice(db, "sample", now.season, now.number, keys[id_], "club life")
        order = _motivated(order, situations[id_], left[id_], rules, dice)
        result[id_] = _with_own_business(order, situations[id_], views[id_], rules, dice)
    drawn = league_dice(db, "sample", now.season, now.number).shuffled("partners", result, keys.__getitem__)
    if DEAL.is_on(rules) and now.number % 2 == 0 and now.number > 2 and not now.closing:
        _agree_on_a_deal(result, [situations[id_] for id_ in drawn], views, rules)
    if CHARITY.is_on(rules) and now.number in (5, 9) and len(drawn) >= FEWEST_CLUBS_FOR_CHARITY:
        for one, other in (drawn[:2], drawn[1::-1]):
            result[one] = replace(result[one], charity_against=(OtherClub(other, views[other].name),))
    return result


def _motivated(order: Order, situation: ManagerSituation, left: int, rules: Rules, dice: Dice) -> Order:
    """A cup tie is worth the trainer's points more often than a league match is."""
    lineups = dict(order.lineups)
    for fixture in situation.fixtures:
        points = min(left, rules.motivation_per_match)
        chance = {MatchKind.LEAGUE: 20, MatchKind.CHARITY: 0}.get(fixture.kind, 60)
        if points and dice.percent(f"motivation/{fixture.slot}", chance):
            motivation = {situation.style.favourite_row: points}
            lineups[fixture.slot], left = replace(lineups[fixture.slot], motivation=motivation), left - points
    return replace(order, lineups=lineups)


def _with_own_business(
    order: Order, situation: ManagerSituation, club: ClubView, rules: Rules, dice: Dice
) -> Order:
    role = dice.pick("role", list(StaffRole))
    if HIRE.is_on(rules) and has_a_use(role, rules) and dice.percent("staff", 25):
        if role in staff_of(club) and situation.cash < 0:
            order = replace(order, dismiss=(role,))
        elif role not in staff_of(club) and situation.cash >= CASH_FOR_HIRING:
            order = replace(order, hire=(role,))
    rough = tuple(
        fixture.slot
        for fixture in situation.fixtures
        if fixture.home.id == club.id and not fixture.neutral and fixture.kind != MatchKind.CHARITY
        if sum(order.lineups[fixture.slot].hardness.values()) >= HARDNESS_FOR_POLICE
    )
    if POLICE.is_on(rules) and rough and dice.percent("police", 50):
        order = replace(order, police=rough)
    if SAVE_WP.is_on(rules) and order.train and situation.rounds_left > 0 and dice.percent("save", 5):
        order = replace(order, train=order.train[:-1] or None, save_wp=True)
    listed = [player for player in situation.squad if player.id in (order.listed or ())]
    if LOWEST_PRICE.is_on(rules) and listed and dice.percent("lowest price", 50):
        price = (sale_value(listed[0], 0, rules) // 10 + 2) * 10
        order = replace(order, lowest_prices=(LowestPrice(listed[0].id, price),))
    return order


def _agree_on_a_deal(
    orders: dict[int, Order], situations: list[ManagerSituation], views: Mapping[int, ClubView], rules: Rules
) -> None:
    """The club with the largest squad sells a reserve to the one with the smallest that can afford him."""
    seller = max(situations, key=lambda each: len(each.squad))
    order = orders[seller.club_id]
    taken = {*(order.sell or ()), *(order.listed or ()), *(lot.player.id for lot in seller.lots)}
    spare = [p for p in seller.squad if p.age > 1 and is_field_player(p) and p.id not in taken]
    spare = [player for player in spare if player.level >= LEVEL_WORTH_LISTING]
    if not spare or len(seller.squad) <= rules.team_size + 2:
        return
    player = min(spare, key=lambda each: each.level)
    price = (sale_value(player, 0, rules) // 10 + 1) * 10
    buyers = [
        each
        for each in situations
        if each is not seller and each.spare_cash >= price and len(each.squad) < rules.squad_limit
        if not (orders[each.club_id].bids or orders[each.club_id].talents)
        if all(surname_start(own.name) != surname_start(player.name) for own in each.squad)
    ]
    if buyer := min(buyers, key=lambda each: len(each.squad), default=None):
        to, from_ = (OtherClub(each.club_id, views[each.club_id].name) for each in (buyer, seller))
        orders[from_.id] = replace(order, deals=(Deal(to, (player.id,), (), price),))
        orders[to.id] = replace(orders[to.id], deals=(Deal(from_, (), (player.name,), -price),))
