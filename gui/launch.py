"""Opens the window, or says why it cannot.

Qt is imported late, because it aborts the process where it cannot start.
"""

import builtins
import ctypes
import gc
import importlib
import os
import re
import signal
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from gui.start_failure import tell_start_failure

if TYPE_CHECKING:
    from PySide6.QtCore import QSettings
    from PySide6.QtWidgets import QApplication

    from gui.window.main_window import MainWindow

# The Start menu entry has the same id. Without it, the taskbar would take the window for Python's.
WINDOWS_APP_ID = "HyperUnited.GM"

_WITHOUT_WINDOW = "The commands work without a window: see `hyper-united --help`."
# These libraries come in a Debian package that is not named after them.
_PACKAGES = {"libglib-2.0.so.0": "libglib2.0-0", "libgthread-2.0.so.0": "libglib2.0-0"}

_WINDOW_PACKAGES = (
    "libegl1",
    "libgl1",
    "libxkbcommon-x11-0",
    "libxcb-cursor0",
    "libxcb-icccm4",
    "libxcb-keysyms1",
    "libxcb-shape0",
)
# At Python's default of 700, a screen's visit often includes a search of all objects for garbage.
_OBJECTS_BETWEEN_COLLECTIONS = 10_000


def advice_for_library(error: str) -> str:
    found = re.search(r"(lib[\w.+-]+?)\.so\.(\d+): cannot open", error)
    if found is None:
        return f"Qt cannot be loaded: {error}\nInstall the program again."
    name, version = found.groups()
    package = _PACKAGES.get(f"{name}.so.{version}", f"{name.lower()}{'-' * name[-1].isdigit()}{version}")
    return (
        f"The window needs the system library {name}.so.{version}. On Debian or Ubuntu:\n"
        f"  sudo apt install {' '.join(dict.fromkeys([package, *_WINDOW_PACKAGES]))}"
    )


def obstacle_to_opening(environment: Mapping[str, str]) -> str | None:
    """Return what keeps a window from opening on this computer and how to mend it, or None."""
    try:
        import PySide6.QtWidgets  # noqa: F401
    except ImportError as error:
        return advice_for_library(str(error))
    if sys.platform != "linux" or environment.get("QT_QPA_PLATFORM", "xcb") != "xcb":
        return None
    if environment.get("WAYLAND_DISPLAY"):
        return None
    if not environment.get("DISPLAY"):
        return "There is no screen to open the window on. Start it from a desktop, or over `ssh -X`."
    spec = find_spec("PySide6")
    plugin = Path(spec.origin or "").parent / "Qt/plugins/platforms/libqxcb.so" if spec else None
    try:
        if plugin is not None and plugin.exists():
            # Loading the plugin names the library that is really missing, which Qt does not.
            ctypes.CDLL(str(plugin))
    except OSError as error:
        return advice_for_library(str(error))
    return None


def _start_application() -> "QApplication":
    """Start Qt. If it cannot start, for example because the display does not answer, print why and exit."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    messages: list[str] = []

    def listen(kind: QtMsgType, where: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            check = " Start it from a desktop, and check DISPLAY." if sys.platform == "linux" else ""
            advice = f"The window cannot be opened.{check} Qt says:"
            tell_start_failure("\n".join([advice, *(messages[:1] or [message]), _WITHOUT_WINDOW]))
            os._exit(1)
        messages.append(message)

    qInstallMessageHandler(listen)
    app = QApplication(sys.argv[:1])
    qInstallMessageHandler(None)
    return app


@contextmanager
def _keeping_all_objects() -> Iterator[None]:
    """The objects built at the start stay for good, so searching them for garbage would only delay the window."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@_keeping_all_objects()
def open_window(path: Path | None, settings: "QSettings") -> "MainWindow":
    """Show the window. The file is opened as soon as the window has been painted."""
    # With Python's default interval, a busy worker slows a 2 ms query on the GUI thread to 100 ms.
    sys.setswitchinterval(0.0005)
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)

    from gui.window.file_commands import open_document
    from gui.window.main_window import MainWindow
    from gui.window.opening_screen import OpeningScreen
    from gui.window.unexpected_errors import UnexpectedErrorHandler

    window = MainWindow(settings)
    sys.excepthook = UnexpectedErrorHandler(window.context).handle

    def open_file(path: Path) -> None:
        window.context.go("start")  # This screen stays if the file is refused.
        with _keeping_all_objects():
            importlib.import_module("gui.screens.round.screen")
        open_document(window.context, path)

    if path is not None:
        window.present(OpeningScreen(window.context, path, partial(open_file, path)))
    window.show_on_desktop()
    return window


def launch(path: Path | None) -> int:
    if reason := obstacle_to_opening(os.environ):
        tell_start_failure(f"{reason}\n{_WITHOUT_WINDOW}")
        return 1
    # PySide replaces `import` with a version that reads and keeps the source of every module, in case it uses
    # PySide's optional features. This program uses none.
    builtins.__import__ = importlib.__import__
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform == "win32":
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(WINDOWS_APP_ID)
    app = _start_application()
    app.setApplicationName("hyper-united")
    app.setDesktopFileName("hyper-united")

    from gui.window.preferences import user_settings

    window = open_window(path, user_settings())
    app.setWindowIcon(window.windowIcon())
    window.builder.work_ahead()
    return app.exec()
