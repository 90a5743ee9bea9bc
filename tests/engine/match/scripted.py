"""Helpers that build a team in one call and play a match with dice that the test prescribes."""

import tomllib
from dataclasses import replace
from fnmatch import fnmatchcase

from engine.dice import Dice
from engine.match.play import play_match
from engine.match.setup import Lineup, MatchKind, MatchSetup, Team
from engine.players import Player, Row
from engine.rules import Rules
from resources import resource_path

RULES = Rules()
UNITED = Rules(**tomllib.loads(resource_path("rules", "united.toml").read_text(encoding="utf-8")))
AWAY = 100  # added to the ids of the away side

# When two such sides meet, the only chance of normal time is the one for level midfields (C2).
EVEN = {"T": [5], "A": [5], "V": [6, 6, 6], "M": [6, 6, 6], "S": [6, 6, 6]}


def points(**by_row):
    return {Row(row): amount for row, amount in by_row.items()}


def team(first_id=1, *, flagged=(), cards=(), hardness=None, home=None, captain=None, specialists=(), **rows):
    """Build a team from levels by row. By default id 1 is in T, 2 in A, 3-5 in V, 6-8 in M and 9-11 in S."""
    named = [(Row(row), level) for row, levels in (EVEN | rows).items() for level in levels]
    squad = tuple(
        Player(n, f"Player {n}", row, 2, level, hoeness=n in flagged)
        for n, (row, level) in enumerate(named, first_id)
    )
    players = tuple((Row(player.rows), player.id) for player in squad)
    lineup = Lineup(players, points(**hardness or {}), points(**home or {}), (), captain, specialists)
    return Team("Nordstern" if first_id == 1 else "Südwind", squad, lineup, cards)


def visitors(**details):
    return team(AWAY + 1, **details)


def with_lineup(side, **changes):
    return replace(side, lineup=replace(side.lineup, **changes))


class Script(Dice):
    """Dice that return the number of the first pattern in `script` that matches the roll's key.

    Any other die shows its highest number, which means no card, no penalty, open play and a goal.
    Cup factors are 100%.
    """

    def __init__(self, script):
        super().__init__("")
        self.script = script

    def roll(self, key, sides):
        script = [*self.script.items(), ("*/factor/*", 11)]
        return next((value for pattern, value in script if fnmatchcase(key, pattern)), sides)


def play(home=None, away=None, dice=None, kind=MatchKind.LEAGUE, rules=RULES, **settings):
    setup = MatchSetup(kind, home or team(), away or visitors())
    return play_match(setup, rules.model_copy(update=settings), Script(dice or {}))
