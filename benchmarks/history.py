"""Measures the CPU time of the history screens in a real window, with painting, as the median of five runs in ms.

python -m benchmarks.history THREE_SEASONS.league THIRTY_SEASONS.league
"""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication

from benchmarks.timing import milliseconds
from gui.base.places import PLACES
from gui.window.main_window import MainWindow
from model.history.lists import Ranking, player_totals
from model.history.records import RECORDS
from model.store.league_file import League

Case = tuple[str, Callable[[], object]]


def _cases(window: MainWindow) -> Iterator[Case]:
    """Yield each case with its name. The caller must measure one before it asks for the next."""

    def visit(*place: Any) -> Any:
        window.context.go(*place)
        QApplication.processEvents()
        return window.current

    def first_visit(place: str, *arguments: Any) -> None:
        screen = PLACES[place].load()(window.context)
        screen.enter(*arguments)
        window.present(screen)

    longest = player_totals(window.context.league, Ranking.MATCHES, limit=1)[0]
    yield "first visit: players", partial(first_visit, "players")
    yield "first visit: player", partial(first_visit, "player", longest.id)
    yield "first visit: records", partial(first_visit, "records")
    players = visit("players")
    yield "today's players", players.invalidate
    players.search.setText("m")
    yield "search, first letter", players.invalidate
    yield (
        "search, further letter",
        lambda: players.search.setText("mu" if players.search.text() != "mu" else "mue"),
    )
    yield "the longest career", visit("player", longest.id).invalidate
    tabs = visit("records").tabs
    for index in range(tabs.count()):
        tabs.setCurrentIndex(index)
        panel = tabs.panel(index)
        if hasattr(panel, "season"):
            panel.season.setCurrentIndex(1)  # This selects "all time".
        if hasattr(panel, "key"):
            for key in RECORDS:
                yield f"record: {key}", partial(panel.show_record, key)
        else:
            yield tabs.tabText(index).lower(), panel.invalidate
    clubs = visit("club", 1)
    clubs.tabs.setCurrentWidget(clubs.history)
    for index in range(clubs.history.tabs.count()):
        clubs.history.tabs.setCurrentIndex(index)
        yield f"club: {clubs.history.tabs.tabText(index).lower()}", clubs.history.tabs.panel(index).invalidate


def _with_painting(work: Callable[[], object]) -> float:
    return milliseconds(lambda: (work(), QApplication.processEvents()))


def main(paths: list[str]) -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    figures: dict[str, list[float]] = {}
    with tempfile.TemporaryDirectory() as folder:
        settings = QSettings(f"{folder}/window.ini", QSettings.Format.IniFormat)
        settings.setValue("language", "en")
        window = MainWindow(settings)
        window.resize(1280, 720)
        window.show()
        for path in paths:
            window.context.set_league(League.open(Path(path)))
            for name, work in _cases(window):
                figures.setdefault(name, []).append(median(_with_painting(work) for _trial in range(5)))
        window.context.set_league(None)
    for name, times in figures.items():
        print(f"{name:28}", *(f"{each:6.0f}" for each in times))
    application.quit()


if __name__ == "__main__":
    main(sys.argv[1:])
