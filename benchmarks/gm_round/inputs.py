"""Gives the window clicks and keys as the window system does, and counts those that arrive."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtGui import QKeySequence, QWindow
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from gui.base.context import Context
from gui.base.progress import ProgressDialog

Inputs = Iterator[Callable[[], None]]
_PATIENCE_SECONDS = 600
_TURNS_AT_REST = 4
# A press comes to a window first, and is counted there. A key that is a shortcut comes as a shortcut event instead.
_INPUTS = {QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.Shortcut}


class InputCounter(QObject):
    """Counts each press of a key or a mouse button under the current `step`. Ctrl is a key too."""

    def __init__(self) -> None:
        super().__init__()
        self.step, self.counts = "", Counter[str]()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:  # noqa: N802
        if event.type() in _INPUTS and (isinstance(watched, QWindow) or event.type() == QEvent.Type.Shortcut):
            self.counts[self.step] += 1
        return False


def _front() -> QWindow:
    front = QApplication.activeModalWidget() or QApplication.activeWindow()
    assert front is not None
    return front.windowHandle()


def press(*keys: str) -> Inputs:
    for each in keys:
        combination = QKeySequence(each)[0]  # type: ignore[index]
        yield partial(_press, combination.key(), combination.keyboardModifiers())


def _press(key: Qt.Key, modifiers: Qt.KeyboardModifier) -> None:
    QTest.keyClick(_front(), key, modifiers)


def write(text: str) -> Inputs:
    """Type ASCII text. A capital letter or a colon takes the Shift key as well."""
    for letter in text:
        if letter.isupper() or letter in ":!?":
            yield from press("Shift")
        yield partial(_write, letter)


def _write(letter: str) -> None:
    QTest.keyClick(_front(), letter)  # type: ignore[call-overload]


def click(widget: QWidget, x: int | None = None, y: int | None = None) -> Inputs:
    """Click the place on the screen where the widget is, by default its middle."""
    assert widget.isVisible(), "The GM cannot see what he should click."
    assert widget.isEnabled(), "What the GM should click is disabled."
    place = widget.rect().center()
    place.setX(place.x() if x is None else x)
    place.setY(place.y() if y is None else y)
    top, no_key = widget.window(), Qt.KeyboardModifier.NoModifier
    yield lambda: QTest.mouseClick(
        top.windowHandle(), Qt.MouseButton.LeftButton, no_key, widget.mapTo(top, place)
    )


def play(context: Context, inputs: Inputs) -> None:
    """Give one input after the other, each once the window has been at rest for a few turns of the event loop.

    They come from a timer, because an input that opens a dialog returns only when the dialog is closed.
    """
    loop, timer, failures = QEventLoop(), QTimer(), list[Exception]()
    last_input, turns_at_rest = time.monotonic(), 0

    def is_at_rest() -> bool:
        # Without a window manager, nothing else activates the window in front.
        front = QApplication.activeModalWidget() or context.window
        if not context.idle or isinstance(front, ProgressDialog):
            return False
        if not (is_active := QApplication.activeWindow() is front):
            front.activateWindow()
        return is_active

    def go_on() -> None:
        nonlocal last_input, turns_at_rest
        try:
            assert time.monotonic() < last_input + _PATIENCE_SECONDS, "The window does not finish its work."
            turns_at_rest = turns_at_rest + 1 if is_at_rest() else 0
            if turns_at_rest == _TURNS_AT_REST:
                QTimer.singleShot(0, next(inputs))
                last_input, turns_at_rest = time.monotonic(), 0
        except Exception as end:
            failures.extend([] if isinstance(end, StopIteration) else [end])
            timer.stop()
            QApplication.exit()

    context.refused.connect(print)
    timer.timeout.connect(go_on)
    timer.start(50)
    loop.exec()
    if failures:
        raise failures[0]
