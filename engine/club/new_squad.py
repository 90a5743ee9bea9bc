"""Generating the squad of a new club, and checking a squad that was typed in (E1)."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import count

from engine.club.training import level_cost
from engine.dice import Dice
from engine.players import FIELD_ROWS, Player, Row
from engine.rules import Rules


class SquadFaultCode(StrEnum):
    """The ways in which a new squad can break the rules."""

    SIZE = "size"
    TALENTS = "talents"
    BUDGET = "budget"
    NO_KEEPER = "no-keeper"
    AGE = "age"
    LEVEL = "level"
    ROWS = "rows"
    SPECIAL = "special"


@dataclass(frozen=True, slots=True)
class SquadFault:
    code: SquadFaultCode
    found: int = 0
    allowed: int = 0
    player: Player | None = None


def squad_cost(squad: Sequence[Player], rules: Rules) -> int:
    """Return what the squad's levels cost, in WP."""
    return sum(player.level * level_cost(player, rules) for player in squad)


def check_new_squad(squad: Sequence[Player], rules: Rules) -> list[SquadFault]:
    faults = []
    if len(squad) != rules.new_squad_size:
        faults.append(SquadFault(SquadFaultCode.SIZE, len(squad), rules.new_squad_size))
    if (talents := sum(player.is_new_talent for player in squad)) > rules.new_squad_talents:
        faults.append(SquadFault(SquadFaultCode.TALENTS, talents, rules.new_squad_talents))
    if (cost := squad_cost(squad, rules)) > rules.new_squad_wp:
        faults.append(SquadFault(SquadFaultCode.BUDGET, cost, rules.new_squad_wp))
    if all(player.rows != Row.T for player in squad):
        faults.append(SquadFault(SquadFaultCode.NO_KEEPER))
    for player in squad:
        if player.is_special:
            faults.append(SquadFault(SquadFaultCode.SPECIAL, player=player))
        elif player.age != 1 and not player.is_new_talent:
            faults.append(SquadFault(SquadFaultCode.AGE, player=player))
        if player.level > rules.training_ceiling:
            faults.append(SquadFault(SquadFaultCode.LEVEL, player.level, rules.training_ceiling, player))
        if len(player.rows) > 1:
            faults.append(SquadFault(SquadFaultCode.ROWS, player=player))
    return faults


def new_squad(names: Sequence[str], rules: Rules, dice: Dice) -> tuple[Player, ...]:
    """Generate a squad within the budget, with the keeper first and ids from 1.

    `names` must hold at least `rules.new_squad_size` names.
    """
    field_rows = dice.shuffled("rows", FIELD_ROWS)
    rows = [Row.T, Row.A, *(field_rows[place % 3] for place in range(rules.new_squad_size - 2))]
    first_talent = len(rows) - rules.new_squad_talents
    costs = [level_cost(Player(0, "", row, 1, 0), rules) for row in rows[:first_talent]]
    levels = _buy_levels(costs, rules, dice) + [0] * rules.new_squad_talents
    in_rows = sorted(range(len(rows)), key=lambda place: (list(Row).index(rows[place]), -levels[place]))
    return tuple(
        Player(number + 1, names[number], rows[place].value, int(place < first_talent), levels[place])
        for number, place in enumerate(in_rows)
    )


def _buy_levels(costs: Sequence[int], rules: Rules, dice: Dice) -> list[int]:
    """Spend the budget one level at a time and return each player's level.

    Everybody gets a first level before anybody gets a second. Each level goes to the weaker of two players
    drawn by lot, which keeps the squad balanced.
    """
    levels = [0] * len(costs)
    left = rules.new_squad_wp
    for step in count():
        candidates = [
            i for i, cost in enumerate(costs) if cost <= left and levels[i] < rules.training_ceiling
        ]
        if not candidates:
            break
        candidates = [i for i in candidates if not levels[i]] or candidates
        chosen = min(
            (dice.pick(f"level/{step}/{draw}", candidates) for draw in (1, 2)), key=levels.__getitem__
        )
        levels[chosen] += 1
        left -= costs[chosen]
    return levels
