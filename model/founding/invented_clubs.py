"""Invents clubs for a league that starts from nothing."""

import secrets
from collections.abc import Iterable, Iterator
from itertools import count

from engine.dice import Dice, derive_seed
from model.clubs.invented_names import club_name_stock
from model.clubs.new_players import generated_squad
from model.founding.found import LeagueSetup
from model.founding.plan.values import LeaguePlan, PlannedClub, PlannedPlayer
from model.names import fold

CLASSIC_DIVISION = 12


def club_names(language: str, taken: Iterable[str] = ()) -> Iterator[str]:
    """Yields unused names without end: the sample league's clubs, then the same with 2, 3 and so on."""
    used = set(map(fold, taken))
    names = club_name_stock(language)
    for team in count(1):
        offered = (name if team == 1 else f"{name} {team}" for name in names)
        yield from (name for name in offered if fold(name) not in used)


def starter_plan(setup: LeagueSetup) -> LeaguePlan:
    """Plans one division of twelve new clubs."""
    seed = secrets.token_hex(8) if setup.seed is None else setup.seed
    plan, names = LeaguePlan(), club_names(setup.language)
    for name in (next(names) for _place in range(CLASSIC_DIVISION)):
        squad = generated_squad(setup.rules, setup.language, Dice(derive_seed(seed, "new squad", name)))
        plan.clubs[name] = PlannedClub(name, players=[PlannedPlayer.of(player) for player in squad])
    return plan
