"""What a widget needs from the window that shows it."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, Protocol


class WidgetHost(Protocol):
    """The methods that widgets call. `gui.base.context.Context` implements and documents them."""

    def go(self, place: str, *arguments: Any) -> None: ...
    def run(self, work: Callable[[], object], *, done: str = "") -> None: ...
    def attempt(self) -> AbstractContextManager[None]: ...
    def ask_save_path(self, title: str, name: str, patterns: str = "") -> Path | None: ...
