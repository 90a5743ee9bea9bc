"""Interest, the debt limit and the sale value of a player (M1, M2). All amounts are whole kKj."""

from engine.arithmetic import rounded
from engine.club.progress import is_field_player
from engine.players import NO_ROW, Player
from engine.rules import Rules


def interest(cash: int, rules: Rules) -> int:
    """Return the interest that a club pays on its debt at the end of a round, rounded up."""
    if cash >= 0:
        return 0
    return min(-(cash * rules.interest_percent // 100), rules.interest_limit)


def can_pay(cash: int, price: int, rules: Rules) -> bool:
    """Whether the club stays within the debt limit. A price of 0 can always be paid."""
    return price == 0 or cash - price >= -rules.debt_limit


def sale_value(player: Player, discipline: int, rules: Rules) -> int:
    """Return what a club gets for selling the player out of the league. `discipline` is his points."""
    prices = (rules.price_nt, rules.price_i, rules.price_ii, rules.price_iii, rules.price_iv)
    price = prices[player.age] if player.age < len(prices) else rules.price_older
    value = player.level * (rules.price_tt if player.frozen else price)
    if not is_field_player(player):
        value *= rules.keeper_price_factor
    percent = 100 + rules.qualification_price_percent * (len(player.rows) - 1)
    if player.rows == NO_ROW:
        percent = rules.rowless_price_percent
    return max(rounded(value * percent, 100) - discipline * rules.discipline_price, 0)
