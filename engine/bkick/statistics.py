"""Counts possession, shots and passes in a replay, so that they can be shown for any step."""

from bisect import bisect_right
from enum import StrEnum

from engine.bkick.geometry import ball_path
from engine.bkick.values import AWAY, HOME, BkickEvent, EventKind, Frame, Replay, forward

# A kick counts as a shot only if it would reach the goal within this many pitch lengths.
_LONGEST_SHOT = 0.4


class Statistic(StrEnum):
    GOALS = "goals"
    POSSESSION = "possession"
    SHOTS = "shots"
    PASSES = "passes"
    BOARD_PASSES = "board_passes"
    BALLS_WON = "balls_won"
    CONTESTS_WON = "contests_won"
    CATCHES = "catches"
    BREACHES = "breaches"


_COUNTED = {
    EventKind.GOAL: Statistic.GOALS,
    EventKind.CATCH: Statistic.CATCHES,
    EventKind.BREACH: Statistic.BREACHES,
}


class Statistics:
    """A side has possession from its touch until the other side's, or a goal.

    A pass is a kick that a team-mate touches next. A shot is a kick at more than running pace which,
    left alone, would go in, and any other kick that scores.
    """

    def __init__(self, replay: Replay) -> None:
        self._rules = replay.parameters
        self._steps: dict[tuple[Statistic, int], list[int]] = {
            (figure, side): [] for figure in Statistic for side in (HOME, AWAY)
        }
        last: BkickEvent | None = None
        rebounded = False
        touched: list[Statistic] = []
        for step, frame in enumerate(replay.frames):
            rebounded = rebounded or bool(frame.rebounds)
            for event in frame.events:
                if event.kind in _COUNTED:
                    self._steps[_COUNTED[event.kind], event.side].append(step)
                if event.kind is EventKind.GOAL:
                    if last and last.side == event.side and Statistic.SHOTS not in touched:
                        self._steps[Statistic.SHOTS, event.side].append(step)
                    last = None
                elif event.kind in (EventKind.KICK, EventKind.CATCH):
                    touched = self._touch(event, last, frame, rebounded)
                    for figure in touched:
                        self._steps[figure, event.side].append(step)
                    last, rebounded = event, False
            if last:
                self._steps[Statistic.POSSESSION, last.side].append(step)

    def _touch(
        self, touch: BkickEvent, last: BkickEvent | None, frame: Frame, rebounded: bool
    ) -> list[Statistic]:
        figures = []
        if last and last.side != touch.side:
            figures += [Statistic.BALLS_WON] if touch.kind is EventKind.KICK else []
        elif last and last.player != touch.player:
            figures += [Statistic.PASSES, Statistic.BOARD_PASSES] if rebounded else [Statistic.PASSES]
        if any(event.kind is EventKind.CONTEST and event.player == touch.player for event in frame.events):
            figures.append(Statistic.CONTESTS_WON)
        speed = abs(frame.velocity)
        if speed > 1.01 * self._rules.s_max and frame.velocity.real * forward(touch.side) > 0:
            steps = _LONGEST_SHOT * self._rules.length / speed
            if ball_path(frame.ball, frame.velocity, self._rules, steps).goal_for == touch.side:
                figures.append(Statistic.SHOTS)
        return figures

    def steps_of(self, figure: Statistic, side: int) -> list[int]:
        return self._steps[figure, side]

    def until(self, figure: Statistic, step: int) -> tuple[int, int]:
        """Home's and away's count up to and including a step."""
        return bisect_right(self._steps[figure, HOME], step), bisect_right(self._steps[figure, AWAY], step)
