"""Starts the program in the current folder as a GM does, and prints times from its window as JSON.

    python window_probe.py SETTINGS_FOLDER TASKS [LEAGUE]

`benchmarks.league` runs this file, also in the release's checkout. So, except in `ACTIONS`, it uses only names that
both programs have. TASKS is JSON: `started` is the time at which the process was started, `places` holds the arguments
of each screen to visit, `refreshed` names those that then read the league again, `actions` names the group of
changes to the league that is timed, if any, and `ahead` whether the window may build screens before they are visited.
"""

import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from importlib import import_module
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, QEventLoop, QObject, QSettings, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow, QTabWidget, QWidget

TRIALS = 3
REACTION_MS = 300  # The GM presses a key no sooner than this after a screen has appeared.
IDLE_MS = 1200  # The GM reads the first screen for this long after the window's last work.


class WindowTime(NamedTuple):
    """The milliseconds that one step in the window took."""

    painted: float  # On the clock, until the window was painted.
    blocked: float  # The CPU time of the window's thread, until background work had been painted too.
    cpu: float  # The CPU time of all threads until then.
    finished: float  # On the clock, until then.


Figures = Iterator[tuple[str, WindowTime]]


def _finish_work(window: Any) -> None:
    QApplication.processEvents()
    while not window.context.idle:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # A running event loop would do this too.


def _timed(window: Any, work: Callable[[], object]) -> WindowTime:
    clock, thread, process = time.perf_counter(), time.thread_time(), time.process_time()
    work()
    QApplication.processEvents()
    painted = time.perf_counter() - clock
    _finish_work(window)
    seconds = (
        painted,
        time.thread_time() - thread,
        time.process_time() - process,
        time.perf_counter() - clock,
    )
    return WindowTime(*(1000 * each for each in seconds))


def _median(
    window: Any, work: Callable[[], object], after: Callable[[], object] = lambda: None
) -> WindowTime:
    times = []
    for _trial in range(TRIALS):
        times.append(_timed(window, work))
        _timed(window, after)
    return WindowTime(*(sorted(each)[TRIALS // 2] for each in zip(*times, strict=True)))


def _refresh(screen: Any) -> None:
    for panel in (screen, *screen.findChildren(QWidget)):
        if hasattr(panel, "invalidate"):
            panel.invalidate()


def _screens(window: Any, places: dict[str, list[int]], refreshed: list[str]) -> Figures:
    """Time each screen's first visit, and how long its slowest tab takes to read the league again."""
    for place, arguments in places.items():
        visit = _timed(window, partial(window.context.go, place, *arguments))
        if place != "round":  # The league opens on this screen, so its first visit is part of the start.
            yield f"first visit: {place}", visit
        if place not in refreshed:
            continue
        tabs, times = window.current.findChild(QTabWidget), []
        for tab in range(tabs.count() if tabs else 1):
            if tabs:
                _timed(window, partial(tabs.setCurrentIndex, tab))
            times.append(_median(window, partial(_refresh, window.current)))
        yield f"screen: {place}", WindowTime(*map(max, zip(*times, strict=True)))


def _everyday_actions(window: Any) -> Figures:
    from model.clubs.squads import edit_player, squad
    from model.matches.evaluate import evaluate_round

    league, context = window.context.league, window.context
    context.go("players")
    search = window.current.search
    yield "player search", _median(window, partial(search.setText, "m"), search.clear)
    context.go("club", 1)
    player, numbers = squad(league, 1)[0].id, count()
    yield (
        "small edit",
        _median(window, lambda: edit_player(league, player, {"name": f"Name {next(numbers)}"})),
    )
    yield "its undo", _median(window, league.undo)
    context.go("round")
    yield "round evaluated", _median(window, partial(evaluate_round, league), league.undo)


def _lineup_edits(window: Any) -> Figures:
    from engine.players import Row

    def edit() -> None:
        editor = window.current.editor
        editor.edited.emit(replace(editor.edited_lineup().lineup, hardness={Row.M: next(points)}))

    points = count(1)
    window.context.go("lineups")
    for _turn in range(2):  # The first paints the screen, and the second starts its work in the background.
        QApplication.processEvents()
    time.sleep(REACTION_MS / 1000)
    yield "first edit of a line-up", _timed(window, edit)  # It waits while the background reads the file.
    yield "later edits of a line-up", _median(window, edit)


ACTIONS = {"everyday": _everyday_actions, "line-ups": _lineup_edits}


class _StartWatcher(QObject):
    """Notes when the window has first been painted, and when it has first been painted with its league."""

    def __init__(self, window: Any, started: float) -> None:
        super().__init__()
        self.times: dict[str, WindowTime] = {}
        self._window, self._started = window, started
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:  # noqa: N802
        if (
            event.type() == QEvent.Type.Paint
        ):  # The window's children are painted next, and then the timer runs.
            QTimer.singleShot(0, partial(self._note, "window"))
            if self._window.context.has_league:
                QTimer.singleShot(0, partial(self._note, "league"))
        return False

    def _note(self, name: str) -> None:
        clock = time.time() - self._started
        seconds = (clock, time.thread_time(), time.process_time(), clock)
        self.times.setdefault(name, WindowTime(*(1000 * each for each in seconds)))


def _wait_until_idle(window: Any) -> WindowTime:
    """Let the window do what it does in its first seconds, and return the longest time that it did not answer."""
    longest, last_work = WindowTime(0, 0, 0, 0), time.perf_counter()
    while time.perf_counter() < last_work + IDLE_MS / 1000 or not window.context.idle:
        clock, thread = time.perf_counter(), time.thread_time()
        QApplication.processEvents()
        pause, blocked = 1000 * (time.perf_counter() - clock), 1000 * (time.thread_time() - thread)
        longest = WindowTime(*map(max, longest, (pause, blocked, blocked, pause)))
        if blocked > 2:
            last_work = time.perf_counter()
        time.sleep(0.005)
    return longest


def _peak_megabytes() -> float:
    """Windows has no `resource`, so there it is 0."""
    if sys.platform == "win32":
        return 0
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def _exit_on_error(*error: Any) -> None:
    """Qt would carry on after an exception, and a screen that failed would look quick."""
    sys.__excepthook__(*error)
    os._exit(1)


def _measure(tasks: dict[str, Any], has_league: bool) -> int:
    sys.excepthook = _exit_on_error
    window: Any = next(each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow))
    start = _StartWatcher(window, tasks["started"])
    window.showNormal()
    window.resize(1280, 720)
    while ("league" if has_league else "window") not in start.times:
        QApplication.processEvents()
    window.removeEventFilter(start)
    figures = dict(start.times)
    if not tasks["ahead"]:
        window.builder.discard()
    figures["longest pause"] = _wait_until_idle(window)
    figures.update(_screens(window, tasks["places"], tasks["refreshed"]))
    if tasks["actions"]:
        figures.update(ACTIONS[tasks["actions"]](window))
    print(json.dumps([figures, _peak_megabytes()]))
    window.close()
    return 0


def main() -> int:
    settings, tasks, *league = sys.argv[1:]
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, settings)
    sys.path[0], sys.argv[1:] = str(Path.cwd()), league
    # The probe takes the place of the event loop, so everything up to there is the program's own start.
    QApplication.exec = staticmethod(partial(_measure, json.loads(tasks), bool(league)))  # type: ignore[method-assign]
    code: int = import_module("app").main()
    return code


if __name__ == "__main__":
    sys.exit(main())
