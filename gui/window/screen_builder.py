"""Builds screens ahead of their first visit, while the GM reads the one in front."""

import gc
import sys
from collections.abc import Container, Iterator
from importlib import import_module

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget
from shiboken6 import delete

from gui.base.context import Context
from gui.base.places import PLACES, Place
from gui.base.screen import Screen

_FIRST_PAUSE_MS, _PAUSE_MS = 400, 20
# These are slow to import. Each gets a step of its own, so that no step takes long.
_LARGE_MODULES = (
    "sqlalchemy",
    "sqlalchemy.orm",
    "sqlmodel",
    "engine.rules",
    "model.tables.core",
    "model.store.league_file",
    "model.rounds.checklist",
    "model.rounds.close",
    "model.orders.parser.parse",
    "model.inbox.review",
    "babel.numbers",
    "numpy",
)


class ScreenBuilder(QObject):
    """It works in short steps on the GUI thread, and the window answers between them.

    A screen that is built ahead has not been entered and has not read the league, so it cannot be out of date.
    """

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context
        self._ready: dict[str, Screen] = {}
        self._steps: Iterator[None] = iter(())
        self._works_ahead = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)

    def work_ahead(self) -> None:
        """Until this is called, each screen is built only when it is taken."""
        self._works_ahead = True
        self._timer.start(_FIRST_PAUSE_MS)

    def take(self, place: Place) -> Screen:
        return self._ready.pop(place.screen, None) or place.load()(self._context)

    def discard(self) -> None:
        self._steps = iter(())
        while self._ready:
            delete(self._ready.popitem()[1])  # Deleted later, it would first be restyled for a new theme.

    def begin(self, holder: QWidget, taken: Container[str]) -> None:
        """Plan to build, hidden in `holder`, each screen whose name is not in `taken` by then."""
        self._steps = self._build(holder, taken)
        if self._works_ahead:
            self._timer.start(_FIRST_PAUSE_MS)

    def _step(self) -> None:
        for _done in self._steps:
            self._timer.start(_PAUSE_MS)
            return

    def _build(self, holder: QWidget, taken: Container[str]) -> Iterator[None]:
        yield from _import_screens()
        for place in PLACES.values():
            is_new = place.screen not in taken and place.screen not in self._ready
            if is_new and (self._context.has_league or not place.needs_league):
                screen = self._ready[place.screen] = place.load()(self._context)
                yield
                if place.screen in self._ready:
                    screen.setParent(holder)
                    screen.hide()
                    screen.ensurePolished()
                    screen.resize(holder.size())
                    screen.body.activate()
                    yield


def _import_screens() -> Iterator[None]:
    for module in (*_LARGE_MODULES, *(place.screen.rpartition(".")[0] for place in PLACES.values())):
        if module not in sys.modules:
            import_module(module)
            gc.freeze()  # Modules stay for good, so searching them for garbage would only make the window pause.
            yield
