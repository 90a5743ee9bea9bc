"""The league table (S3)."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import accumulate, groupby
from typing import NamedTuple

from engine.rules.competitions import CompetitionRules


class Score(NamedTuple):
    home: int
    away: int
    home_goals: int
    away_goals: int


@dataclass(frozen=True, slots=True)
class Standing:
    club: int
    rank: int  # clubs that are level after all tie-breakers share a rank, as in 1, 1, 3
    won: int
    drawn: int
    lost: int
    goals_for: int
    goals_against: int
    points: int  # after deductions
    minus_points: int  # the points that the opponents won against this club
    # "points" or the tie-breaker that puts it behind the club above; empty if it leads or shares that rank
    behind_on: str = field(default="", compare=False, repr=False)

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def goal_difference(self) -> int:
        return self.goals_for - self.goals_against


def standings(
    clubs: Sequence[int],
    scores: Sequence[Score],
    rules: CompetitionRules,
    deducted: Mapping[int, int] | None = None,
) -> list[Standing]:
    """Return the table with the best club first. Clubs that share a rank stay in the order given."""
    groups = [_totals(clubs, scores, rules, deducted or {})]
    behind_on = {0: ""}  # the criterion that first parted each position from the one above it
    for criterion in ("points", *rules.tiebreakers):
        groups = [part for group in groups for part in _split_by(group, criterion, scores, rules)]
        behind_on = dict.fromkeys(accumulate(map(len, groups)), criterion) | behind_on
    table: list[Standing] = []
    for group in groups:
        rank = len(table) + 1
        table += [
            replace(standing, rank=rank, behind_on=behind_on.get(position, ""))
            for position, standing in enumerate(group, len(table))
        ]
    return table


def _totals(
    clubs: Iterable[int], scores: Iterable[Score], rules: CompetitionRules, deducted: Mapping[int, int]
) -> list[Standing]:
    goals: dict[int, list[tuple[int, int]]] = {club: [] for club in clubs}
    for score in scores:
        if score.home in goals and score.away in goals:
            goals[score.home].append((score.home_goals, score.away_goals))
            goals[score.away].append((score.away_goals, score.home_goals))
    totals = []
    for club, matches in goals.items():
        won = sum(own > other for own, other in matches)
        lost = sum(own < other for own, other in matches)
        drawn = len(matches) - won - lost
        scored, conceded = sum(own for own, _other in matches), sum(other for _own, other in matches)
        points = won * rules.points_for_win + drawn * rules.points_for_draw - deducted.get(club, 0)
        minus = lost * rules.points_for_win + drawn * rules.points_for_draw
        totals.append(Standing(club, 0, won, drawn, lost, scored, conceded, points, minus))
    return totals


def _split_by(
    tied: list[Standing], criterion: str, scores: Sequence[Score], rules: CompetitionRules
) -> list[list[Standing]]:
    """Split tied clubs by one criterion into groups that are still tied, with the best group first."""
    if len(tied) < 2:
        return [tied]
    keys: dict[int, tuple[Fraction | int, ...]]
    if criterion == "head_to_head":  # only the matches among the tied clubs count
        among = _totals((standing.club for standing in tied), scores, rules, {})
        keys = {standing.club: (standing.points, standing.goal_difference) for standing in among}
    elif criterion == "goal_ratio":
        keys = {standing.club: _goal_ratio(standing) for standing in tied}
    else:
        keys = {standing.club: (getattr(standing, criterion),) for standing in tied}
    ordered = sorted(tied, key=lambda standing: keys[standing.club], reverse=True)
    return [list(group) for _key, group in groupby(ordered, key=lambda standing: keys[standing.club])]


def _goal_ratio(standing: Standing) -> tuple[int, Fraction]:
    """Return a sort key for the goal ratio. Scoring without conceding beats every ratio, and 0:0 counts as 1."""
    if standing.goals_against:
        return 0, Fraction(standing.goals_for, standing.goals_against)
    return int(standing.goals_for > 0), Fraction(1)
