"""The viewer's position in a replay, and the speed and direction in which it plays."""

from bisect import bisect_left, bisect_right
from math import ceil, floor
from typing import NamedTuple

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, QVariantAnimation, Signal

from engine.bkick.parameters import Parameters
from engine.bkick.referee import opening_state
from engine.bkick.values import BkickSide, Frame, Replay
from gui.screens.bkick.watched_match import RESTART_STEPS, STEPS_PER_SECOND, WatchedMatch

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0)
# A jump to an event lands this many steps before it.
LEAD_IN_STEPS = 20
# Playing forwards, the picture rests on a goal for as long as these steps would take.
_GOAL_PAUSE_STEPS = 12.0
# Above this speed, the players' glide to a restart gets no faster.
_FASTEST_GLIDE = 4.0
_SINGLE_STEP_GLIDE_MS = 400


def _before_any_match() -> Replay:
    state = opening_state(Parameters())
    return Replay(Parameters(), "", (BkickSide("", ""), BkickSide("", "")), (Frame(0j, 0j, state.players),))


class PlaybackBookmark(NamedTuple):
    position: float
    furthest: int
    speed: float
    direction: int
    marks: tuple[int | None, int | None]


class Playback(QObject):
    loaded = Signal()
    moved = Signal()
    stepped = Signal()  # moved to another whole step
    switched = Signal()  # another speed or direction
    revealed_changed = Signal()
    marks_changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.position = 0.0
        self.speed = 1.0
        self.whole_match = False
        # 1 forwards, -1 backwards, 0 paused.
        self.direction = 0
        self._resting = 0.0
        self._watch = QElapsedTimer()
        self._timer = QTimer(self)
        self._timer.setInterval(16)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(lambda: self.advance(self._watch.restart() / 1000))
        self._glide = QVariantAnimation(self)
        self._glide.setDuration(_SINGLE_STEP_GLIDE_MS)
        self._glide.valueChanged.connect(lambda position: self.moved.emit())
        self.load(_before_any_match())

    def load(self, replay: Replay) -> None:
        self.replay = replay
        self.match = WatchedMatch(replay)
        self.goals = self.match.goals
        self._furthest = 0
        # The steps at which the user has marked the start and the end of a stretch.
        self.marks: tuple[int | None, int | None] = (None, None)
        self._glide.stop()
        self.position = self._resting = 0.0
        self.play(0)
        self.loaded.emit()
        self.moved.emit()
        self.stepped.emit()

    @property
    def last_step(self) -> int:
        """0 while there is no match."""
        return self.match.last_step

    @property
    def step(self) -> int:
        return floor(self.position)

    @property
    def shown_position(self) -> float:
        """The position that the pitch shows. After a single step into a restart, it follows in a glide."""
        gliding = self._glide.state() == QVariantAnimation.State.Running
        return float(self._glide.currentValue()) if gliding else self.position

    @property
    def revealed(self) -> int:
        """The last step whose events may be shown: the furthest that the user has been to."""
        return self.last_step if self.whole_match else self._furthest

    @property
    def counted_until(self) -> int:
        """The last step that the statistics and the maps include."""
        return self.last_step if self.whole_match else self.step

    @property
    def stretch(self) -> tuple[int, int] | None:
        """The first and last marked step. While only one end is marked, the present step is the other."""
        first, last = sorted(self.step if mark is None else mark for mark in self.marks)
        return (first, last) if first < last else None

    def bookmark(self) -> PlaybackBookmark:
        return PlaybackBookmark(self.position, self._furthest, self.speed, self.direction, self.marks)

    def go_on_from(self, bookmark: PlaybackBookmark) -> None:
        self.seek(bookmark.furthest)
        self.seek(bookmark.position)
        self.mark(*bookmark.marks)
        self.set_speed(bookmark.speed)
        self.play(bookmark.direction)

    def mark(self, start: int | None, end: int | None) -> None:
        self.marks = start, end
        self.marks_changed.emit()

    def mark_start(self) -> None:
        self.mark(self.step, None)

    def mark_end(self) -> None:
        self.mark(self.marks[0], self.step)

    def show_whole_match(self, on: bool) -> None:
        self.whole_match = on
        self.revealed_changed.emit()

    def nearest_goal(self) -> int | None:
        """The goal nearest to the present step, among those that are revealed or are just being led up to."""
        known = self.goals[: bisect_right(self.goals, max(self.revealed, self.step + LEAD_IN_STEPS))]
        return min(known, key=lambda goal: abs(goal - self.step), default=None)

    def seek(self, position: float) -> None:
        self._glide.stop()
        before = self.step
        self.position = float(min(max(position, 0), self.last_step))
        self._resting = 0.0
        if self.step > self._furthest:
            self._furthest = self.step
            self.revealed_changed.emit()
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
        before = self.position
        self.seek(self.step + 1 if direction > 0 else ceil(self.position) - 1)
        if before != self.position and ceil(max(before, self.position)) in self.match.restarts:
            self._glide.setStartValue(before)
            self._glide.setEndValue(self.position)
            self._glide.start()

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
        restart_steps = RESTART_STEPS * max(self.speed / _FASTEST_GLIDE, 1)
        target = self.match.position_after(self.position, steps, restart_steps)
        ahead = bisect_right(self.goals, self.position)
        if ahead < len(self.goals) and self.goals[ahead] <= target:
            self.seek(self.goals[ahead])
            self._resting = _GOAL_PAUSE_STEPS
        else:
            self.seek(target)
        if steps and self.position == (self.last_step if steps > 0 else 0):
            self.play(0)
