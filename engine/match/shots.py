"""The rolls that can stop a shot: sweeper, keeper, miss and offside (G1 to G4)."""

from enum import IntEnum
from typing import NamedTuple

from engine.match.record import Outcome, Play
from engine.match.rolls import Purpose
from engine.rules.match import MatchRules


class Distance(IntEnum):
    """The ranges of a free kick, all equally likely, numbered as on the W3."""

    SHORT = 1
    MEDIUM = 2
    LONG = 3


class ShotStep(NamedTuple):
    """One roll that ends the chance with `outcome` if it is at most `threshold`, which may exceed `sides`."""

    purpose: Purpose
    sides: int
    threshold: int
    outcome: Outcome


def shot_steps(
    play: Play, keeper: int, sweeper: int, rules: MatchRules, distance: Distance = Distance.MEDIUM
) -> tuple[ShotStep, ...]:
    """Return the steps of a shot in order. `keeper` and `sweeper` are row values, and a missing sweeper is 0."""

    def clearance(sides: int) -> ShotStep:
        return ShotStep(Purpose.SWEEPER, sides, sweeper, Outcome.CLEARED)

    def save(sides: int) -> ShotStep:
        return ShotStep(Purpose.KEEPER, sides, keeper + rules.keeper_bonus, Outcome.SAVED)

    def miss(percent: int) -> ShotStep:
        return ShotStep(Purpose.MISS, 100, percent, Outcome.MISSED)

    match play:
        case Play.CORNER:
            return (
                clearance(rules.corner_sweeper_die),
                save(rules.corner_keeper_die),
                miss(rules.corner_miss_percent),
            )
        case Play.FREE_KICK:
            miss_percent, keeper_die = {
                Distance.SHORT: (rules.free_kick_miss_short, rules.free_kick_keeper_short),
                Distance.MEDIUM: (rules.free_kick_miss_medium, rules.free_kick_keeper_medium),
                Distance.LONG: (rules.free_kick_miss_long, rules.free_kick_keeper_long),
            }[distance]
            return clearance(rules.free_kick_wall_die), miss(miss_percent), save(keeper_die)
        case Play.PENALTY:
            return miss(rules.penalty_miss_percent), save(rules.penalty_keeper_die)
    return (
        clearance(rules.open_sweeper_die),
        miss(rules.open_miss_percent),
        save(rules.open_keeper_die),
        ShotStep(Purpose.OFFSIDE, 100, rules.offside_percent, Outcome.OFFSIDE),
    )
