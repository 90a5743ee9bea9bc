"""The doping test after a match (D4)."""

from collections.abc import Sequence

from engine.dice import Dice
from engine.match.setup import MatchKind
from engine.rules import Rules


def draw_for_testing(played: Sequence[int], kind: MatchKind, rules: Rules, dice: Dice) -> list[int]:
    """Draw the players of one side who are tested. Nobody is tested after a charity match (B1)."""
    if kind == MatchKind.CHARITY:
        return []
    return dice.shuffled("doping", played)[: rules.doping_tests]
