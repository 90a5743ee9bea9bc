"""Interest, credit and what a player is worth (M1, M2), in whole kKj."""

from engine.arithmetic import rounded
from engine.club.progress import is_field_player
from engine.players import Player
from engine.rules import Rules


def interest(cash: int, rules: Rules) -> int:
    """What a club pays at the end of a round."""
    if cash >= 0:
        return 0
    return min(-(cash * rules.interest_percent // 100), rules.interest_limit)


def can_pay(cash: int, price: int, rules: Rules) -> bool:
    return price == 0 or cash - price >= -rules.debt_limit


def sale_value(player: Player, discipline: int, rules: Rules) -> int:
    """What a sale out of the league pays."""
    prices = (rules.price_nt, rules.price_i, rules.price_ii, rules.price_iii, rules.price_iv)
    value = player.level * (prices[player.age] if player.age < len(prices) else rules.price_older)
    if not is_field_player(player):
        value *= rules.keeper_price_factor
    percent = 100 + rules.qualification_price_percent * (len(player.rows) - 1)
    return max(rounded(value * percent, 100) - discipline * rules.discipline_price, 0)
