"""The rules of a tournament: who plays whom, how a match counts, and the table.

Teams are numbers here: their places in the tournament's list of teams.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from engine.bkick.confidence import MeanMargin, mean_margin
from engine.bkick.values import AWAY, HOME, EventKind, Replay
from engine.dice import derive_seed

POINTS_FOR_WIN, POINTS_FOR_DRAW = 3, 1
FORFEIT_GOALS = 3


class ScheduledMatch(NamedTuple):
    home: int
    away: int
    # Counts the matches of one pairing, from 1.
    number: int
    seed: int

    @property
    def teams(self) -> tuple[int, int]:
        return self.home, self.away


def schedule_matches(names: Sequence[str], matches: int, seed: int) -> list[ScheduledMatch]:
    """Every pairing's first match, then every pairing's second, and so on. The ends swap from match to match.

    With an odd number of matches, each team has the extra home match against half of its opponents.
    """
    schedule = []
    for number in range(1, matches + 1):
        for first, second in combinations(range(len(names)), 2):
            home, away = (second, first) if (first + second + number) % 2 else (first, second)
            digits = derive_seed("bkick tournament", seed, names[first], names[second], number)
            schedule.append(ScheduledMatch(home, away, number, int(digits, 16) % 10**9))
    return schedule


@dataclass(frozen=True)
class ThinkingTime:
    """How many answers were timed, their total time and the longest, in seconds."""

    answers: int = 0
    total: float = 0.0
    longest: float = 0.0

    def __add__(self, other: "ThinkingTime") -> "ThinkingTime":
        return ThinkingTime(
            self.answers + other.answers, self.total + other.total, max(self.longest, other.longest)
        )


@dataclass(frozen=True)
class SideResult:
    """Goals and breaches are counted until a program fails, since its players only stand still after that."""

    goals: int
    breaches: int = 0
    thinking: ThinkingTime = ThinkingTime()
    # The step in which the side's program failed, with the cause and detail of that event.
    failed_at: int | None = None
    cause: str = ""
    detail: str = ""

    @property
    def failed(self) -> bool:
        return self.failed_at is not None


def side_results(replay: Replay, thinking: Sequence[ThinkingTime]) -> tuple[SideResult, SideResult]:
    goals, breaches = [0, 0], [0, 0]
    failures: dict[int, tuple[int, str, str]] = {}
    for step, frame in enumerate(replay.frames):
        for event in frame.events:
            if event.kind is EventKind.FAILURE:
                failures[event.side] = step, event.code, event.detail
            elif event.kind is EventKind.GOAL and not failures:
                goals[event.side] += 1
            elif event.kind is EventKind.BREACH and event.side not in failures:
                breaches[event.side] += 1
    home, away = (
        SideResult(goals[side], breaches[side], thinking[side], *failures.get(side, (None, "", "")))
        for side in (HOME, AWAY)
    )
    return home, away


@dataclass(frozen=True)
class TournamentMatch:
    scheduled: ScheduledMatch
    sides: tuple[SideResult, SideResult]

    @property
    def forfeited(self) -> bool:
        return any(side.failed for side in self.sides)

    @property
    def score(self) -> tuple[int, int]:
        """A side whose program fails loses 0:3, or by the score at that moment if it was further behind.

        If both programs fail, no goals count.
        """
        home, away = self.sides
        if home.failed and away.failed:
            return 0, 0
        if home.failed and away.goals - home.goals <= FORFEIT_GOALS:
            return 0, FORFEIT_GOALS
        if away.failed and home.goals - away.goals <= FORFEIT_GOALS:
            return FORFEIT_GOALS, 0
        return home.goals, away.goals


@dataclass(frozen=True)
class TeamTotals:
    """What a team has achieved in some matches."""

    team: int
    won: int
    drawn: int
    lost: int
    goals_for: int
    goals_against: int
    breaches: int
    failures: int
    thinking: ThinkingTime

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def points(self) -> int:
        return POINTS_FOR_WIN * self.won + POINTS_FOR_DRAW * self.drawn

    @property
    def goal_difference(self) -> int:
        return self.goals_for - self.goals_against


def _seen_by(team: int, matches: Iterable[TournamentMatch]) -> list[tuple[SideResult, int, int]]:
    """For each of a team's matches: its own side, its goals, and its opponent's goals."""
    return [
        (match.sides[side], match.score[side], match.score[1 - side])
        for match in matches
        for side in (HOME, AWAY)
        if match.scheduled.teams[side] == team
    ]


def team_totals(team: int, matches: Iterable[TournamentMatch]) -> TeamTotals:
    own = _seen_by(team, matches)
    won = sum(scored > conceded for _side, scored, conceded in own)
    drawn = sum(scored == conceded and not side.failed for side, scored, conceded in own)
    return TeamTotals(
        team,
        won,
        drawn,
        lost=len(own) - won - drawn,
        goals_for=sum(scored for _side, scored, _conceded in own),
        goals_against=sum(conceded for _side, _scored, conceded in own),
        breaches=sum(side.breaches for side, _scored, _conceded in own),
        failures=sum(side.failed for side, _scored, _conceded in own),
        thinking=sum((side.thinking for side, _scored, _conceded in own), ThinkingTime()),
    )


def tournament_table(teams: int, matches: Sequence[TournamentMatch]) -> list[TeamTotals]:
    """Sorted by points, goal difference and goals scored. Teams that are level keep their order."""
    totals = [team_totals(team, matches) for team in range(teams)]
    return sorted(totals, key=lambda team: (-team.points, -team.goal_difference, -team.goals_for))


@dataclass(frozen=True)
class PairingResult:
    """The matches of two teams against each other, as the team of `totals` sees them."""

    totals: TeamTotals
    opponent: int
    margin: MeanMargin
    forfeits: int


def pairing_results(matches: Iterable[TournamentMatch]) -> dict[tuple[int, int], PairingResult]:
    """By team and opponent, so each pairing that has played is there twice."""
    grouped: dict[tuple[int, int], list[TournamentMatch]] = {}
    for match in matches:
        home, away = match.scheduled.teams
        for pair in ((home, away), (away, home)):
            grouped.setdefault(pair, []).append(match)
    return {
        (team, opponent): PairingResult(
            team_totals(team, played),
            opponent,
            mean_margin([scored - conceded for _side, scored, conceded in _seen_by(team, played)]),
            sum(match.forfeited for match in played),
        )
        for (team, opponent), played in grouped.items()
    }
