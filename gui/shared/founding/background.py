"""Runs long work for a dialog and shows a refusal there, since the dialog would hide the window's message."""

from collections.abc import Callable
from typing import TypeVar

from gui.base.context import Context
from gui.widgets.cards import Notice
from model.errors import Refusal

T = TypeVar("T")


def run_for_dialog(
    context: Context, notice: Notice, title: str, work: Callable[[], T], then: Callable[[T], object]
) -> None:
    def attempt(progress: object) -> T | Refusal:
        try:
            return work()
        except Refusal as refusal:
            return refusal

    def finished(outcome: T | Refusal) -> None:
        if isinstance(outcome, Refusal):
            show_refusal(notice, outcome)
        else:
            then(outcome)

    context.run_long(title, attempt, then=finished, cancellable=False)


def show_refusal(notice: Notice, refusal: Refusal, most: int = 4) -> None:
    notice.set("\n".join(refusal.reasons[:most]) + ("\n…" if refusal.reasons[most:] else ""), "danger")
