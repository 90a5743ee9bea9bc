"""A replay with all that the viewer derives from it, and the pace at which it is shown."""

from functools import cached_property
from math import ceil, floor

from engine.bkick.kicks import TracedKick, trace_kicks
from engine.bkick.statistics import Statistic, Statistics
from engine.bkick.values import AWAY, HOME, Replay
from gui.screens.bkick.scene import is_restart
from model.bkick.text import listed_events

STEPS_PER_SECOND = 10
# At a restart the players are placed in a single step. It is shown for as long as this many other steps.
RESTART_STEPS = 10


class WatchedMatch:
    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.last_step = len(replay.frames) - 1
        self.statistics = Statistics(replay)
        self.events = listed_events(replay)
        self.goals = sorted(
            step for side in (HOME, AWAY) for step in self.statistics.steps_of(Statistic.GOALS, side)
        )
        self.restarts = {step for step, frame in enumerate(replay.frames) if is_restart(frame)}

    @cached_property
    def kicks(self) -> list[TracedKick]:
        return trace_kicks(self.replay, self.statistics)

    def position_after(self, position: float, steps: float, restart_steps: float = RESTART_STEPS) -> float:
        """Where playing arrives in the time of so many ordinary steps. A negative number plays backwards."""
        direction, time = (1 if steps > 0 else -1), abs(steps)
        while time > 0:
            target = floor(position) + 1 if direction > 0 else ceil(position) - 1
            if not 0 <= target <= self.last_step:
                break
            slowness = restart_steps if (target if direction > 0 else target + 1) in self.restarts else 1
            needed = abs(target - position) * slowness
            if time < needed:
                return position + direction * time / slowness
            position, time = target, time - needed
        return position
