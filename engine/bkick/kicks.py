"""Follows each kick of a replay to its end, for the map of passes and shots."""

from typing import NamedTuple

from engine.bkick.statistics import Statistic, Statistics
from engine.bkick.values import AWAY, HOME, BkickEvent, EventKind, Replay


class TracedKick(NamedTuple):
    """Passes and shots are those of `Statistics`. A shot that a team-mate touches is a pass as well."""

    player: int
    # The step in which the ball was next touched, or went in.
    ends: int
    # Where the ball was kicked, where it met the boards, and where its way ended.
    points: tuple[complex, ...]
    is_pass: bool
    is_shot: bool
    is_goal: bool

    @property
    def is_lost(self) -> bool:
        return not self.is_pass and not self.is_shot


def trace_kicks(replay: Replay, statistics: Statistics) -> list[TracedKick]:
    """In the order of play. A kick after which the same player touches the ball again is left out."""
    shots = [set(statistics.steps_of(Statistic.SHOTS, side)) for side in (HOME, AWAY)]
    kicks = []
    last: BkickEvent | None = None
    points: list[complex] = []
    shot = False
    for step, frame in enumerate(replay.frames):
        points += frame.rebounds
        for event in frame.events:
            if event.kind is EventKind.GOAL_KICK:
                # The ball was carried from the catch to the spot.
                points = [frame.ball]
            if event.kind not in (EventKind.KICK, EventKind.CATCH, EventKind.GOAL):
                continue
            scored = event.kind is EventKind.GOAL
            if last and last.player is not None and (shot or scored or event.player != last.player):
                own = event.side == last.side
                passed, goal = own and not scored and event.player != last.player, own and scored
                kicks.append(TracedKick(last.player, step, (*points, frame.ball), passed, shot or goal, goal))
            last, points, shot = None if scored else event, [frame.ball], step in shots[event.side]
    if last and last.player is not None and shot:
        end = len(replay.frames) - 1
        kicks.append(TracedKick(last.player, end, (*points, replay.frames[end].ball), False, True, False))
    return kicks
