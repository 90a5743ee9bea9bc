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
from engine.bkick.values import Action, BreachCode, TeamFailure, View
from model.bkick.protocol import parse_answer, start_line, step_line
from model.errors import Refusal
from model.names import tidy
from resources.i18n import _

FIRST_ANSWER_SECONDS = 10.0
ANSWER_SECONDS = 2.0
_POLL_SECONDS = 0.05
_LEAVING_SECONDS = 0.3
_MAX_ANSWER = 2**16
_MAX_DETAIL = 200
_KEPT_LINES = 40
_ERROR = re.compile(rb"(Error|Exception)\b|\b(error|panic|panicked)\b")
_INTERPRETERS = {".py": (sys.executable, "-u"), ".js": ("node",), ".jar": ("java", "-jar")}


def _command(path: Path) -> list[str]:
    interpreter = _INTERPRETERS.get(path.suffix.lower(), ())
    if interpreter and not shutil.which(interpreter[0]):
        raise Refusal(
            _("{name} needs {program}, which is not installed.", name=path.name, program=interpreter[0])
        )
    if not interpreter and path.is_file() and not os.access(path, os.X_OK):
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
            _command(path),
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            cwd=path.parent,
            creationflags=flags,
            start_new_session=True,
        )
    except OSError as error:
        reason = _("The team program {path} cannot be started: {reason}", path=path, reason=error.strerror)
        raise Refusal(reason) from error


def _readable(output: bytes) -> str:
    text = output.decode(errors="replace").rstrip()
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _detail(output: bytes) -> str:
    text = tidy(_readable(output))
    return text if len(text) <= _MAX_DETAIL else text[: _MAX_DETAIL - 1] + "…"


def _last_words(lines: Sequence[bytes]) -> bytes:
    """Python ends with the error, but Node and Java go on with the stack, which is indented."""
    errors = [line for line in lines if _ERROR.search(line) and not line[:1].isspace()]
    return (errors or lines or [b""])[-1]


class ProgramTeam:
    """Threads do all the reading and writing, because a pipe has no time limit on Windows.

    `waiting` is called again and again while the program thinks, and may raise to end the match.
    `note` is called, from another thread, with each line that the program writes to stderr.
    """

    def __init__(
        self,
        path: Path,
        rules: Parameters,
        seed: str,
        waiting: Callable[[], None],
        note: Callable[[str], None],
    ) -> None:
        self._process = _start(path.absolute())
        self._waiting, self._note = waiting, note
        self._greeting = start_line(rules, seed)
        self._questions: SimpleQueue[bytes | None] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        self._complaints: deque[bytes] = deque(maxlen=_KEPT_LINES)
        self._closed = False
        process = self._process
        self._listener = Thread(target=self._listen, args=(process.stderr,), daemon=True)
        self._listener.start()
        Thread(target=self._converse, args=(process.stdin, process.stdout), daemon=True).start()

    def answer(self, view: View) -> list[Action]:
        seconds = FIRST_ANSWER_SECONDS if self._greeting else ANSWER_SECONDS
        self._questions.put(self._greeting + step_line(view))
        self._greeting = b""
        line = self._await_answer(seconds)
        if line and (actions := parse_answer(line, view)):
            return actions
        self.close()
        if line:
            raise TeamFailure(BreachCode.NONSENSE, _detail(line))
        last_words = _detail(_last_words(list(self._complaints)))
        if line is None:
            raise TeamFailure(BreachCode.TIMED_OUT, last_words)
        raise TeamFailure(BreachCode.CRASHED, last_words or f"exit code {self._process.returncode}")

    def close(self) -> None:
        """Ends the program's input, gives it a moment to leave, then ends it and whatever it has started."""
        if self._closed:
            return
        self._closed = True
        self._questions.put(None)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_LEAVING_SECONDS)
        with suppress(OSError):
            if sys.platform != "win32":
                os.killpg(self._process.pid, signal.SIGKILL)
            elif self._process.poll() is None:
                command = ["taskkill", "/F", "/T", "/PID", str(self._process.pid)]
                subprocess.run(command, capture_output=True, creationflags=subprocess.CREATE_NO_WINDOW)
        self._process.kill()
        self._process.wait()
        self._listener.join(_LEAVING_SECONDS)

    def _await_answer(self, seconds: float) -> bytes | None:
        for _poll in range(round(seconds / _POLL_SECONDS)):
            try:
                return self._answers.get(timeout=_POLL_SECONDS)
            except Empty:
                self._waiting()
        return None

    def _converse(self, questions: IO[bytes], answers: IO[bytes]) -> None:
        with answers, suppress(OSError), questions:
            while (question := self._questions.get()) is not None:
                # A program that has gone may still have left an answer, which tells more than this error.
                with suppress(OSError):
                    questions.write(question)
                    questions.flush()
                self._answers.put(answers.readline(_MAX_ANSWER))

    def _listen(self, complaints: IO[bytes]) -> None:
        with complaints:
            while line := complaints.readline(_MAX_ANSWER):
                if line.strip():
                    self._complaints.append(line)
                    self._note(_readable(line))
