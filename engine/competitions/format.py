"""A competition as a value: who enters, its stages, their rounds, its grounds, and what it counts for (K).

League files store it, so field names, defaults and enum values must stay.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from engine.competitions.cup import going_through
from engine.rules.competitions import CompetitionRules


class StageKind(StrEnum):
    ONE_MATCH = "one-match"  # a replay or a shootout follows a draw, as the rule `cup_replay` says
    REPLAY = "replay"
    SHOOTOUT = "shootout"
    TWO_LEGS = "two-legs"
    GROUPS = "groups"
    GROUPS_TWICE = "groups-twice"  # each pair meets at home and away

    @property
    def has_groups(self) -> bool:
        return self in (StageKind.GROUPS, StageKind.GROUPS_TWICE)


class Grounds(StrEnum):
    NEUTRAL_FINAL = "neutral-final"
    HOME = "home"
    NEUTRAL = "neutral"


@dataclass(frozen=True, slots=True)
class StageFormat:
    kind: StageKind = StageKind.ONE_MATCH
    round: int = 0  # the earliest round in which it begins; with 0 it follows the stage before
    groups: int = 1
    going_on: int = 2  # from each group


@dataclass(frozen=True, slots=True)
class Entrants:
    """Every club that one of these fields names enters."""

    everyone: bool = False
    divisions: tuple[str, ...] = ()
    title_holders: bool = False  # last season's champion and cup winner
    clubs: tuple[int, ...] = ()
    # The key of a competition of the same season. Those who play in it enter only if they come through.
    qualifier: str = ""


@dataclass(frozen=True, slots=True)
class CountsFor:
    wp: bool = True
    money: bool = True
    cards: bool = True  # towards bans
    appearances: bool = True  # towards a talent's first level and new rows


@dataclass(frozen=True, slots=True)
class CompetitionFormat:
    """The defaults give the league's cup as the first release played it."""

    name: str = ""  # empty for the league's cup, whose name depends on the language
    entrants: Entrants = Entrants(everyone=True)
    stages: tuple[StageFormat, ...] = ()  # if more are needed, the last knock-out stage is repeated
    final: StageFormat = StageFormat()
    places: int = 1  # it ends when so many clubs are left, which is more than 1 for a qualifying tournament
    gap: int = 0  # the rounds from one stage to the next; with 0 the rule `cup_stage_gap` applies
    grounds: Grounds = Grounds.NEUTRAL_FINAL
    seeded: bool = False
    groups_apart: bool = False
    divisions_apart: bool = False
    away_goals: bool = False
    third_place: bool = False
    amateurs: bool = False
    counts: CountsFor = CountsFor()

    def is_final(self, clubs: int) -> bool:
        return clubs == 2 and self.places == 1

    def stage(self, number: int, clubs: int) -> StageFormat:
        """Return how a stage is played by so many clubs. A group has at least two, of whom one drops out."""
        listed = self.stages[number - 1] if number <= len(self.stages) else None
        if self.is_final(clubs):
            return replace(self.final, round=self.final.round or (listed.round if listed else 0))
        if listed is None:
            knock_outs = [each.kind for each in self.stages if not each.kind.has_groups]
            return StageFormat(knock_outs[-1] if knock_outs else StageKind.ONE_MATCH)
        groups = min(listed.groups, clubs // 2)
        wanted = max(listed.going_on, -(-self.places // groups))  # enough to fill the places
        return replace(listed, groups=groups, going_on=min(wanted, clubs // groups - 1))

    def outline(self, number: int, clubs: int) -> Iterator[tuple[int, StageFormat, int]]:
        """Yield each stage from this one on as its number, its format and the number of clubs that go on."""
        while clubs > self.places:
            stage = self.stage(number, clubs)
            clubs = (
                stage.groups * stage.going_on if stage.kind.has_groups else going_through(clubs, self.places)
            )
            yield number, stage, clubs
            number += 1


def league_cup(rules: CompetitionRules) -> CompetitionFormat:
    """Return the league's own cup as these rules have it (K3)."""
    groups = (StageFormat(StageKind.GROUPS, groups=rules.cup_groups),) if rules.cup_groups else ()
    legs = (StageFormat(StageKind.TWO_LEGS),) if rules.cup_legs == 2 else ()
    return CompetitionFormat(
        stages=groups + legs,
        grounds=Grounds.NEUTRAL if rules.cup_neutral else Grounds.NEUTRAL_FINAL,
        seeded=bool(groups),
        groups_apart=bool(groups),
        away_goals=rules.cup_away_goals,
        amateurs=rules.cup_amateurs,
    )
