"""Runs a command so that its exit code tells what became of the file, whatever goes wrong and whenever."""

import errno
import io
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from typing import TextIO

from model.errors import Refusal
from model.store.commits import running_command

DONE, UNCHANGED, PARTLY_DONE = 0, 1, 3
_CLEANUP_SECONDS = 1.0  # For this long after Ctrl+C, another one does not interrupt the cleaning up.


class _Output(io.StringIO):
    """A standard stream that never raises an error, but notes why its text was lost."""

    def __init__(self, stream: TextIO | None) -> None:
        super().__init__()
        self._stream = stream
        self.error: OSError | None = None
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")

    def write(self, text: str) -> int:
        # Libraries that were interrupted print tracebacks while they clean up.
        if text and not running_command.was_stopped:
            self.write_anyway(text)
        return len(text)

    def write_anyway(self, text: str) -> None:
        if self._stream is None:
            self.error = OSError(errno.EBADF, "it is closed")
            return
        try:
            self._stream.write(text)
            self._stream.flush()
        except OSError as error:
            # A reader such as `head` has all that it wants. Windows reports its closed pipe as EINVAL.
            if error.errno not in (errno.EPIPE, errno.EINVAL):
                self.error = error
            # Python would otherwise try to write the text again when it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())


class _CtrlC:
    def __init__(self) -> None:
        self._ignored_until = 0.0

    def handle(self, _number: int, _frame: object) -> None:
        if time.monotonic() >= self._ignored_until:
            self._ignored_until = time.monotonic() + _CLEANUP_SECONDS
            running_command.stop_is_wanted = True
            running_command.stop_if_wanted()


def run_command(command: Callable[[], int]) -> int:
    running_command.reset()
    out, errors = _Output(sys.stdout), _Output(sys.stderr)
    earlier_handler = signal.getsignal(signal.SIGINT)
    with redirect_stdout(out), redirect_stderr(errors):
        code, reasons = _run_stoppably(command)
    if running_command.was_stopped:
        sys.stderr = errors  # What was left half done may still complain when Python exits.
        advice = running_command.how_to_resume or "The work was not done, and no league file is changed."
        code, reasons = UNCHANGED, [f"Stopped. {advice}"]
    elif out.error:
        reasons.append(f"The output could not be written: {_reason(out.error)}.")
        code = code if running_command.has_committed else code or UNCHANGED
    if reasons and running_command.is_done:
        reasons.insert(0, "The work is done and stored, so do not repeat it. This went wrong afterwards:")
        code = DONE if code is None else code
    elif code != DONE and running_command.has_committed and not running_command.is_done:
        code = PARTLY_DONE
    for reason in reasons:
        errors.write_anyway(f"{reason}\n")
    signal.signal(signal.SIGINT, earlier_handler)
    return UNCHANGED if code is None else code


def _run_stoppably(command: Callable[[], int]) -> tuple[int | None, list[str]]:
    """Return the command's own exit code, or None and the reason if it raised an error."""
    try:
        try:
            signal.signal(signal.SIGINT, _CtrlC().handle)
            return command(), []
        finally:
            running_command.holds += 1
    except SystemExit as stop:  # This is how argparse ends.
        return int(stop.code or 0), []
    except BaseException as error:  # A library may turn Ctrl+C into any other error.
        running_command.holds += 1
        return None, [] if running_command.was_stopped else [_error_text(error)]


def _reason(error: OSError) -> str:
    from model.files import reason_of

    return reason_of(error)


def _error_text(error: BaseException) -> str:
    import traceback

    from model.files import file_error_text

    if isinstance(error, Refusal):
        return str(error)
    if isinstance(error, OSError):
        return file_error_text(error)
    return "".join(traceback.format_exception(error)).rstrip()
