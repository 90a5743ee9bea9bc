"""Builds screens ahead of their first visit, while the GM reads the one in front."""

import gc
import sys
from collections.abc import Callable, Container, Iterator
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import delete

from gui.base.context import Context
from gui.base.jobs import ProgressCallback
from gui.base.places import PLACES, Place
from gui.base.screen import Screen
from model.errors import Refusal

if TYPE_CHECKING:
    from model.store.league_file import League

# A step waits this long after the GM's last key or move of the mouse, after the last painting, and after a step.
_AFTER_INPUT_MS, _AFTER_PAINTING_MS, _AFTER_STEP_MS = 700, 120, 10
_INPUT = {
    QEvent.Type.ShortcutOverride,  # Qt sends this for each key, also for one that a shortcut then takes.
    QEvent.Type.KeyPress,
    QEvent.Type.KeyRelease,
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseButtonRelease,
    QEvent.Type.MouseMove,
    QEvent.Type.Wheel,
    QEvent.Type.DragMove,
}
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
    """It works in short steps on the GUI thread, and only while the GM and the window do nothing else.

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
        """Until this is called, each screen is built only when it is taken. The window must have been shown."""
        self._works_ahead = True
        self._start()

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
            self._start()

    def build_next(self) -> bool:
        """Take one step, and return whether there was one."""
        return any(True for _done in self._steps)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _INPUT:
            self._timer.start(_AFTER_INPUT_MS)
        elif kind == QEvent.Type.UpdateRequest:
            self._timer.start(max(_AFTER_PAINTING_MS, self._timer.remainingTime()))
        return False

    @property
    def _watched(self) -> tuple[QObject, ...]:
        """The system's window gets all input, and the widget in it is asked to paint."""
        return self._context.window.windowHandle(), self._context.window

    def _start(self) -> None:
        for each in self._watched:
            each.installEventFilter(self)
        self._timer.start(_AFTER_INPUT_MS)

    def _step(self) -> None:
        if (
            QApplication.activeModalWidget() or QApplication.activePopupWidget()
        ):  # Their input is not seen here.
            self._timer.start(_AFTER_INPUT_MS)
        elif not self._context.idle:
            self._timer.start(_AFTER_PAINTING_MS)
        elif self.build_next():
            self._timer.start(_AFTER_STEP_MS)
        else:
            for each in self._watched:
                each.removeEventFilter(self)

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
        if self._context.has_league:
            from gui.window.first_reads import FIRST_READS

            for read in FIRST_READS:
                self._context.compute(
                    self, partial(_try_read, read, self._context.league), lambda _none: None
                )
                yield


def _try_read(read: Callable[["League"], object], league: "League", _progress: ProgressCallback) -> None:
    with suppress(Refusal):  # The GM has asked for nothing, so there is nothing to tell him.
        read(league)


def _import_screens() -> Iterator[None]:
    for module in (*_LARGE_MODULES, *(place.screen.rpartition(".")[0] for place in PLACES.values())):
        if module not in sys.modules:
            import_module(module)
            gc.freeze()  # Modules stay for good, so searching them for garbage would only make the window pause.
            yield
