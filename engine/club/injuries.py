"""Injuries, which are rolled after a match and never change its result (D3)."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.dice import Dice
from engine.rules import Rules


@dataclass(frozen=True, slots=True)
class Injury:
    player: int
    rolled: int  # the number of matches before treatment
    matches: int  # the number of matches that the player misses


def roll_injuries(
    played: Sequence[int], opposing_hardness: int, doctor: bool, masseur: bool, rules: Rules, dice: Dice
) -> list[Injury]:
    """Roll the injuries of one side in one match. The same player may be injured twice."""
    injuries = []
    for point in range(1, opposing_hardness - rules.injury_free_hardness + 1):
        key = f"injury/{point}"
        if played and dice.percent(key, rules.injury_percent):
            matches = rolled = dice.roll(f"{key}/matches", rules.injury_die)
            if doctor:
                matches -= rules.doctor_matches
            if masseur and dice.roll(f"{key}/masseur", rules.masseur_die) <= rules.masseur_target:
                matches -= rules.masseur_matches
            injuries.append(Injury(dice.shuffled(f"{key}/player", played)[0], rolled, max(matches, 0)))
    return injuries
