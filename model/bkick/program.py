"""A team that is somebody's program, run as a child process."""

import os
import re
import shutil
import signal
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

from engine.bkick.parameters import Parameters
from engine.bkick.values import Action, FailureCause, TeamFailure, View
from model.bkick.protocol import parse_answer, start_line, step_line
from model.errors import Refusal
from model.files import decode_text, reason_of
from model.names import tidy
from resources.i18n import _

FIRST_ANSWER_SECONDS = 10.0
ANSWER_SECONDS = 2.0
_POLL_SECONDS = 0.05
_EXIT_SECONDS = 0.3
_MAX_ANSWER = 2**16
_MAX_DETAIL = 200
_KEPT_LINES = 40
_ERROR = re.compile(rb"(Error|Exception)\b|\b(error|panic|panicked)\b")
# The window runs in pythonw.exe on Windows. It has no console that could be hidden, so each program that a team
# started from it would open one.
_PYTHON = re.sub(r"pythonw\.exe$", "python.exe", sys.executable)
_INTERPRETERS = {".py": (_PYTHON, "-u", "-X", "utf8"), ".js": ("node",), ".jar": ("java", "-jar")}


def is_program(path: Path) -> bool:
    if sys.platform == "win32":
        executable = path.suffix.lower() in (".exe", ".bat", ".cmd")
    else:
        executable = os.access(path, os.X_OK)
    return path.is_file() and (executable or path.suffix.lower() in _INTERPRETERS)


def program_command(path: Path) -> list[str]:
    """The command line that starts a team program, or a refusal that says why there is none."""
    interpreter = _INTERPRETERS.get(path.suffix.lower(), ())
    if interpreter and not shutil.which(interpreter[0]):
        raise Refusal(
            _("{name} needs {program}, which is not installed.", name=path.name, program=interpreter[0])
        )
    if path.is_file() and not is_program(path):
        raise Refusal(
            _(
                "{name} cannot be started. A team is a .py, .js or .jar file, or an executable.",
                name=path.name,
            )
        )
    return [*interpreter, str(path)]


def _start(path: Path) -> subprocess.Popen[bytes]:
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW
    pipe = subprocess.PIPE
    try:
        return subprocess.Popen(
            program_command(path),
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            cwd=path.parent,
            creationflags=flags,
            start_new_session=True,
        )
    except OSError as error:
        reason = _("The team program {path} cannot be started: {reason}", path=path, reason=reason_of(error))
        raise Refusal(reason) from error


def _readable(output: bytes) -> str:
    try:
        text = output.decode()
    except UnicodeDecodeError:  # On Windows, many programs write in one of the system's code pages.
        text = decode_text(output)
    return "".join(letter if letter.isprintable() else " " for letter in text.rstrip())


def _detail(output: bytes) -> str:
    text = tidy(_readable(output))
    return text if len(text) <= _MAX_DETAIL else text[: _MAX_DETAIL - 1] + "…"


def _error_line(lines: Sequence[bytes]) -> bytes:
    """The last line that names an error. Node and Java print an indented stack after it, which is skipped."""
    errors = [line for line in lines if _ERROR.search(line) and not line[:1].isspace()]
    return (errors or lines or [b""])[-1]


class ProgramTeam:
    """Threads do all the reading and writing, because a pipe has no time limit on Windows.

    `waiting` is called again and again while the program thinks, and may raise to end the match.
    `note`, if given, is called from another thread with each line that the program writes to stderr.
    """

    def __init__(
        self,
        path: Path,
        rules: Parameters,
        seed: str,
        waiting: Callable[[], None],
        note: Callable[[str], None] | None,
    ) -> None:
        self._process = _start(path.absolute())
        self._waiting, self._note = waiting, note
        self._start_line = start_line(rules, seed)
        self._questions: SimpleQueue[bytes | None] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        self._stderr_lines: deque[bytes] = deque(maxlen=_KEPT_LINES)
        self._closed = False
        process = self._process
        self._stderr_reader = Thread(target=self._read_stderr, args=(process.stderr,), daemon=True)
        self._stderr_reader.start()
        Thread(target=self._exchange_lines, args=(process.stdin, process.stdout), daemon=True).start()

    def answer(self, view: View) -> list[Action]:
        seconds = FIRST_ANSWER_SECONDS if self._start_line else ANSWER_SECONDS
        self._questions.put(self._start_line + step_line(view))
        self._start_line = b""
        line = self._await_answer(seconds)
        if line and (actions := parse_answer(line, view)):
            return actions
        self.close()
        if line:
            raise TeamFailure(FailureCause.NONSENSE, _detail(line))
        error_line = _detail(_error_line(list(self._stderr_lines)))
        if line is None:
            raise TeamFailure(FailureCause.TIMED_OUT, error_line)
        raise TeamFailure(FailureCause.CRASHED, error_line or f"exit code {self._process.returncode}")

    def close(self) -> None:
        """Closes the program's input and waits a moment. Then it kills the program and its child processes."""
        if self._closed:
            return
        self._closed = True
        self._questions.put(None)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_EXIT_SECONDS)
        with suppress(OSError):
            if sys.platform != "win32":
                os.killpg(self._process.pid, signal.SIGKILL)
            elif self._process.poll() is None:
                command = ["taskkill", "/F", "/T", "/PID", str(self._process.pid)]
                subprocess.run(command, capture_output=True, creationflags=subprocess.CREATE_NO_WINDOW)
        self._process.kill()
        self._process.wait()
        self._stderr_reader.join(_EXIT_SECONDS)

    def _await_answer(self, seconds: float) -> bytes | None:
        for _poll in range(round(seconds / _POLL_SECONDS)):
            try:
                return self._answers.get(timeout=_POLL_SECONDS)
            except Empty:
                self._waiting()
        return None

    def _exchange_lines(self, questions: IO[bytes], answers: IO[bytes]) -> None:
        with answers, suppress(OSError), questions:
            while (question := self._questions.get()) is not None:
                # A program that has ended may still have written an answer, so a failed write is ignored.
                with suppress(OSError):
                    questions.write(question)
                    questions.flush()
                self._answers.put(answers.readline(_MAX_ANSWER))

    def _read_stderr(self, stderr: IO[bytes]) -> None:
        with stderr:
            while line := stderr.readline(_MAX_ANSWER):
                if line.strip():
                    self._stderr_lines.append(line)
                    if self._note:
                        self._note(_readable(line))
