"""Measures the program's speed in a real window, with the 36-club sample after 3 seasons and after 30.

    python -m benchmarks.league FOLDER

The two leagues are made in FOLDER the first time, which takes some minutes. Times are on the clock, so run it
on an idle machine. Each is a median, painting included, and the lowest of three passes that take the two
leagues in turn, since a shared machine has slow minutes. The exit code is 1 if a target is missed.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from gui.window.main_window import MainWindow

SEASONS = (3, 30)
TRIALS = 5
PASSES = 3
# Any other figure may take 100 ms.
LIMITS = {"window ready": 1500, "round evaluated": 500, "one match": 2, "memory (MB)": 300, "file (MB)": 100}
MAY_GROW = 1.5  # A time above 50 ms may grow by this factor from 3 seasons to 30.
Figure = tuple[str, float]


def _exit_on_error(*error: Any) -> None:
    """Exit on an uncaught exception. Qt would carry on, and a screen that failed would look quick."""
    sys.__excepthook__(*error)
    os._exit(1)


def _window(path: Path) -> "MainWindow":
    from PySide6.QtCore import QSettings
    from PySide6.QtWidgets import QApplication

    from gui.launch import open_window

    application = QApplication([])
    settings = QSettings(str(path.with_suffix(".ini")), QSettings.Format.IniFormat)
    settings.setValue("language", "en")
    window = open_window(path, settings)
    sys.excepthook = _exit_on_error
    window.showNormal()
    window.resize(1280, 720)
    application.processEvents()
    return window


def _timed(
    work: Callable[[], object], after: Callable[[], object] = lambda: None, trials: int = TRIALS
) -> float:
    from PySide6.QtWidgets import QApplication

    times = []
    for _trial in range(trials):
        start = time.perf_counter()
        work()
        QApplication.processEvents()
        times.append((time.perf_counter() - start) * 1000)
        after()
    return median(times)


def _wait_until_idle(window: "MainWindow") -> None:
    from PySide6.QtCore import QEvent
    from PySide6.QtWidgets import QApplication

    QApplication.processEvents()
    while not window.context.idle:
        time.sleep(0.01)
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # A running event loop would do this too.


def _screens(window: "MainWindow") -> Iterator[Figure]:
    """Time the reloading and painting of each screen's slowest tab. Work in the background is not counted."""
    from PySide6.QtWidgets import QTabWidget

    from gui.base.places import PLACES
    from gui.base.screen import Panel
    from model.competitions.fixtures import round_fixtures
    from model.history.lists import Ranking, player_totals
    from model.league.calendar import current_round

    league = window.context.league
    now = current_round(league).id
    arguments = {
        "match": round_fixtures(league, now - 1)[0].id,
        "desk": round_fixtures(league, now)[0].id,
        "club": 1,
        "player": player_totals(league, Ranking.MATCHES, limit=1)[0].id,
    }

    def refresh() -> None:
        for panel in (window.current, *window.current.findChildren(Panel)):
            panel.invalidate()

    for each in PLACES.values():  # The window also imports the screens in its first idle seconds.
        each.load()
    first_visits = []
    for place in sorted(set(PLACES) - {"start", "clubs"}):
        go = partial(window.context.go, place, *([arguments[place]] if place in arguments else []))
        first_visits.append(_timed(go, trials=1))
        _wait_until_idle(window)
        tabs = window.current.findChild(QTabWidget)
        slowest = 0.0
        for tab in range(tabs.count() if tabs else 1):
            if tabs:
                tabs.setCurrentIndex(tab)
            _wait_until_idle(window)
            slowest = max(slowest, _timed(refresh, partial(_wait_until_idle, window)))
        yield f"screen: {place}", slowest
    yield "first visit, median", median(first_visits)
    yield "first visit, slowest", max(first_visits)


def _actions(window: "MainWindow") -> Iterator[Figure]:
    from engine.match.play import play_match
    from model.clubs.squads import edit_player, squad
    from model.competitions.fixtures import round_fixtures
    from model.league.calendar import current_round
    from model.matches.evaluate import evaluate_round, prepare_match

    league, context = window.context.league, window.context
    context.go("players")
    players: Any = window.current
    yield (
        "player search",
        _timed(partial(players.search.setText, "m"), lambda: (players.search.clear(), players.refresh())),
    )
    context.go("club", 1)
    player, numbers = squad(league, 1)[0].id, count()
    yield "small edit", _timed(lambda: edit_player(league, player, {"name": f"Name {next(numbers)}"}))
    yield "its undo", _timed(league.undo)
    fixtures = round_fixtures(league, current_round(league).id)
    matches = [prepare_match(league, fixture.id) for fixture in fixtures]
    yield "one match", median(_timed(partial(play_match, m.setup, m.rules, m.dice)) for m in matches)
    context.go("round")
    yield "round evaluated", _timed(partial(evaluate_round, league), league.undo)


def _peak_megabytes() -> float:
    if sys.platform == "win32":
        return 0
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def _run_as_child(task: str, path: Path) -> None:
    window = _window(path)
    print(flush=True)  # This line tells the parent process that the window is ready.
    if task == "measure":
        _wait_until_idle(window)
        print(json.dumps(dict([*_actions(window), *_screens(window), ("memory (MB)", _peak_megabytes())])))
    window.close()


def _start_child(task: str, path: Path) -> tuple[float, str]:
    environment = {"QT_QPA_PLATFORM": "offscreen", "OPENBLAS_NUM_THREADS": "1", **os.environ}
    command, start = [sys.executable, "-m", "benchmarks.league", task, str(path)], time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as child:
        assert child.stdout is not None
        child.stdout.readline()
        return (time.perf_counter() - start) * 1000, child.stdout.read()


def _measure(folder: Path, seasons: int) -> dict[str, float]:
    from model.sample.league import write_sample
    from model.store.league_file import League

    source = folder / f"{seasons}-seasons.league"
    if not source.exists():
        start = time.perf_counter()
        write_sample(source, seasons=seasons, rounds=3, seed=1)
        print(f"Playing {seasons} seasons took {time.perf_counter() - start:.0f} s.")
    # A bad file must fail here, because the window would show a message and wait for a click.
    League.open(source).close()
    with TemporaryDirectory(dir=folder) as scratch:
        path = Path(shutil.copy(source, scratch))
        ready = median(_start_child("open", path)[0] for _trial in range(TRIALS))
        return {
            "window ready": ready,
            **json.loads(_start_child("measure", path)[1]),
            "file (MB)": source.stat().st_size / 1e6,
        }


def main(folder: Path) -> int:
    folder.mkdir(parents=True, exist_ok=True)
    passes = [[_measure(folder, seasons) for seasons in SEASONS] for _pass in range(PASSES)]
    after_3, after_30 = (
        {name: min(each[name] for each in own) for name in own[0]} for own in zip(*passes, strict=True)
    )
    print(f"{'ms':22}{'3 seasons':>11}{'30 seasons':>11}{'target':>8}")
    missed = 0
    for name in after_3:
        limit = LIMITS.get(name, 100)
        grew = "MB" not in name and after_30[name] > 50 and after_30[name] > MAY_GROW * after_3[name]
        verdict = "MISSED" if max(after_3[name], after_30[name]) > limit else "GREW" if grew else ""
        missed += bool(verdict)
        print(f"{name:22}{after_3[name]:11.1f}{after_30[name]:11.1f}{limit:8} {verdict}")
    return int(missed > 0)


if __name__ == "__main__":
    if len(sys.argv) == 3:
        _run_as_child(sys.argv[1], Path(sys.argv[2]))
    else:
        sys.exit(main(Path(sys.argv[1])) if len(sys.argv) == 2 else __doc__)
