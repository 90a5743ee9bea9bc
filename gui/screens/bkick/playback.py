"""The viewer's position in a replay, and the speed and direction in which it plays."""

from bisect import bisect_left, bisect_right
from math import ceil, floor

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from engine.bkick.parameters import Parameters
from engine.bkick.referee import opening_state
from engine.bkick.statistics import Statistic, Statistics
from engine.bkick.values import AWAY, HOME, BkickSide, Frame, Replay

STEPS_PER_SECOND = 10
SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0)
# A jump to an event lands this many steps before it.
LEAD_IN_STEPS = 20
# Playing forwards, the picture rests on a goal for as long as these steps would take.
_GOAL_PAUSE_STEPS = 12.0


def _before_any_match() -> Replay:
    state = opening_state(Parameters())
    return Replay(Parameters(), "", (BkickSide("", ""), BkickSide("", "")), (Frame(0j, 0j, state.players),))


class Playback(QObject):
    loaded = Signal()
    moved = Signal()
    stepped = Signal()  # moved to another whole step
    switched = Signal()  # another speed or direction

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.position = 0.0
        self.speed = 1.0
        # 1 forwards, -1 backwards, 0 paused.
        self.direction = 0
        self._resting = 0.0
        self._watch = QElapsedTimer()
        self._timer = QTimer(self)
        self._timer.setInterval(16)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(lambda: self.advance(self._watch.restart() / 1000))
        self.load(_before_any_match())

    def load(self, replay: Replay) -> None:
        self.replay = replay
        self.statistics = Statistics(replay)
        self.goals = sorted(
            step for side in (HOME, AWAY) for step in self.statistics.steps_of(Statistic.GOALS, side)
        )
        self.position = self._resting = 0.0
        self.play(0)
        self.loaded.emit()
        self.moved.emit()
        self.stepped.emit()

    @property
    def last_step(self) -> int:
        """0 while there is no match."""
        return len(self.replay.frames) - 1

    @property
    def step(self) -> int:
        return floor(self.position)

    def seek(self, position: float) -> None:
        before = self.step
        self.position = float(min(max(position, 0), self.last_step))
        self._resting = 0.0
        self.moved.emit()
        if self.step != before:
            self.stepped.emit()

    def play(self, direction: int) -> None:
        if direction > 0 and self.position == self.last_step:
            self.seek(0)
        self.direction = direction
        self._watch.start()
        if direction:
            self._timer.start()
        else:
            self._timer.stop()
        self.switched.emit()

    def toggle(self) -> None:
        self.play(0 if self.direction else 1)

    def toggle_backwards(self) -> None:
        self.play(0 if self.direction < 0 else -1)

    def set_speed(self, speed: float) -> None:
        self.speed = speed
        self.switched.emit()

    def change_speed(self, notches: int) -> None:
        self.set_speed(SPEEDS[min(max(SPEEDS.index(self.speed) + notches, 0), len(SPEEDS) - 1)])

    def single_step(self, direction: int) -> None:
        self.play(0)
        self.seek(self.step + 1 if direction > 0 else ceil(self.position) - 1)

    def lead_up_to(self, step: int) -> None:
        self.seek(step - LEAD_IN_STEPS)

    def next_goal(self) -> None:
        index = bisect_right(self.goals, self.position + LEAD_IN_STEPS)
        if index < len(self.goals):
            self.lead_up_to(self.goals[index])

    def previous_goal(self) -> None:
        # While playing, the goal that is about to fall is skipped. Otherwise the key would always return to it.
        index = bisect_left(self.goals, self.position + (0 if self.direction > 0 else LEAD_IN_STEPS))
        self.lead_up_to(self.goals[index - 1] if index else 0)

    def advance(self, seconds: float) -> None:
        steps = seconds * STEPS_PER_SECOND * self.speed * self.direction
        if 0 < steps <= self._resting:
            self._resting -= steps
            return
        target = self.position + steps
        ahead = bisect_right(self.goals, self.position)
        if ahead < len(self.goals) and self.goals[ahead] <= target:
            self.seek(self.goals[ahead])
            self._resting = _GOAL_PAUSE_STEPS
        else:
            self.seek(target)
        if steps and self.position == (self.last_step if steps > 0 else 0):
            self.play(0)
