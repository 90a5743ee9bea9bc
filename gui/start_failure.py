"""Tells the GM why the window did not open.

This module uses only the standard library, because Qt or the translations may be what is broken.
"""

import ctypes
import os
import shutil
import subprocess
import sys
import traceback

# The desktop entry on Linux sets this variable, since its stderr goes to a log that nobody reads.
FROM_MENU = "HYPER_UNITED_FROM_MENU"

_TITLE = "Hyper-United GM"
_HEADING = (
    "The program cannot start. Your leagues are safe. If nothing below helps, install it again.\n"
    "Das Programm kann nicht starten. Deinen Ligen ist nichts passiert. "
    "Wenn das Folgende nicht hilft, installiere es neu."
)
_LONGEST_REASON = 1500  # A message box does not scroll.
_ERROR_ICON_IN_FRONT = 0x10 | 0x10000
# Each of these takes the text as its last argument.
_BOX_PROGRAMS = (
    ("zenity", "--error", "--no-markup", "--width=600", "--title", _TITLE, "--text"),
    ("kdialog", "--title", _TITLE, "--error"),
    ("xmessage", "-center", "-title", _TITLE),
)


def tell_start_failure(reason: str) -> None:
    """Print the reason, and show it in a message box too if the program was started without a terminal."""
    if sys.stderr is not None:
        print(reason, file=sys.stderr, flush=True)
    if sys.stderr is None or os.environ.get(FROM_MENU):
        _show_box(f"{_HEADING}\n\n{reason[-_LONGEST_REASON:]}")


def tell_start_error(error: Exception) -> None:
    tell_start_failure("".join(traceback.format_exception(error)).rstrip())


def _show_box(text: str) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, _ERROR_ICON_IN_FRONT)
    elif program := next((each for each in _BOX_PROGRAMS if shutil.which(each[0])), None):
        subprocess.run([*program, text])
