"""A Windows of the check's own: a Wine prefix in the work folder, on a virtual screen."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

from PIL import Image, ImageGrab

from scripts.windows.runtime import SITE_PACKAGES
from scripts.windows.stages import HERE, remove, stage
from scripts.windows.wine_gaps import DLL_OVERRIDES, fill_gaps, font_commands

# The space and the umlauts are there to find paths that are not quoted, or not encoded.
USER = "Jörg Müßig"
SHARE = r"\\server\share"
_TIMEOUT_SECONDS = 600
_WAIT_SECONDS = 300
_MOST_OUTPUT = 2**20


def expect(holds: object, claim: str, seen: object = "") -> None:
    if not holds:
        sys.exit(f"FAILED: {claim}\n{seen}")
    print(f"ok: {claim}", flush=True)


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + _WAIT_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            sys.exit(f"FAILED: waited in vain until {what}.")
        time.sleep(1)


def printed_so_far(process: subprocess.Popen[bytes]) -> list[bytes]:
    """What is new on stdout and stderr. Wine's services keep the pipes open, so their end is never waited for."""
    printed = []
    for pipe in filter(None, (process.stdout, process.stderr)):
        os.set_blocking(pipe.fileno(), False)
        printed.append(pipe.read() or b"")
    return printed


class WineComputer:
    def __init__(self, work: Path, runtime: Path, display: str) -> None:
        self._folder, self._runtime, self._display = work / "wine", runtime, display
        self._prefix = self._folder / "prefix"
        self.drive = self._prefix / "drive_c"
        self.profile = self.drive / "users" / USER
        self.documents = self.profile / "Documents"
        self.share = self._prefix / "dosdevices/unc/server/share"  # Wine shows this folder as SHARE.
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(self._folder),
            "USER": USER,
            "LC_ALL": "C.UTF-8",
            "DISPLAY": display,
            "WINEPREFIX": str(self._prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": DLL_OVERRIDES,
        }

    def start_afresh(self) -> None:
        """The prefix is made once. Later checks only put back its registry and the user's folders."""
        version = subprocess.check_output(["wineserver", "--version"], stderr=subprocess.STDOUT, text=True)
        stage(self._folder, [version, USER, HERE / "wine_gaps.py"], self._make_prefix)
        remove(self.drive / "users", self.share)
        self.share.mkdir(parents=True)
        shutil.copytree(self._folder / "fresh", self._prefix, symlinks=True, dirs_exist_ok=True)
        # Wine's services would otherwise start anew for each program.
        subprocess.run(["wineserver", "--persistent=60"], env=self.environment, check=True)

    def _make_prefix(self, folder: Path) -> None:
        folder.mkdir()
        for command in (
            ["wine", "wineboot", "--init"],
            ["wine", "winecfg", "-v", "win10"],
            *font_commands(),
            ["wineserver", "-w"],
        ):
            subprocess.run(
                command, env=self.environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
            )
        fill_gaps(folder.parent, self.drive / "windows/system32", self._runtime / SITE_PACKAGES / "PySide6")
        for link in filter(Path.is_symlink, list(self.profile.iterdir())):
            link.unlink()
            link.mkdir()
        shutil.copytree(self.drive / "users", folder / "fresh/drive_c/users", symlinks=True)
        for registry in self._prefix.glob("*.reg"):
            shutil.copy(registry, folder / "fresh")

    def shut_down(self) -> None:
        """Ends the programs of this prefix, and no others."""
        for option in ("--kill", "--wait"):
            subprocess.run(["wineserver", option], env=self.environment)

    def windows_path(self, path: Path) -> str:
        on_drive = path.is_relative_to(self.drive)
        return str(
            PureWindowsPath("C:/", path.relative_to(self.drive)) if on_drive else PureWindowsPath("Z:", path)
        )

    def start(self, *command: str | Path, folder: Path | None = None) -> subprocess.Popen[bytes]:
        """Python under Wine 8 does not start unless all three streams are pipes."""
        words = [self.windows_path(each) if isinstance(each, Path) else each for each in command]
        pipe = subprocess.PIPE
        return subprocess.Popen(
            ["wine", *words],
            cwd=folder or self.documents,
            env=self.environment,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            pipesize=_MOST_OUTPUT,
        )

    def run(self, *command: str | Path) -> subprocess.CompletedProcess[bytes]:
        process = self.start(*command)
        process.wait(_TIMEOUT_SECONDS)
        return subprocess.CompletedProcess(command, process.returncode, *printed_so_far(process))

    def command(self, *arguments: str) -> subprocess.CompletedProcess[bytes]:
        """Runs one of the program's commands at the command prompt, which must find it on the PATH."""
        return self.run("cmd", "/c", "hyper-united", *arguments)

    @contextmanager
    def in_german(self) -> Iterator[None]:
        """Wine takes its language from the name of the locale, so any locale with UTF-8 serves under that name."""
        remove(locales := self._folder / "locales")
        shutil.copytree("/usr/lib/locale/C.utf8", locales / "de_DE.UTF-8")
        english = self.environment
        self.environment = english | {"LOCPATH": str(locales), "LC_ALL": "de_DE.UTF-8"}
        yield
        self.environment = english

    def double_click(self, file: Path) -> None:
        # Wine 8 reads only the file types of all users.
        self.run("reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f")
        self.run("start", file)

    def windows(self, *request: str) -> list[str]:
        """The text of each visible window. probe.py lists the requests that can be sent to these windows."""
        answer = self.run(self._runtime / "runtime/python.exe", "-B", HERE / "probe.py", *request)
        return list(json.loads(answer.stdout))

    def await_window(self, text: str) -> None:
        wait_until(lambda: any(text in window for window in self.windows()), f"a window says {text!r}")

    def press_default_button(self) -> None:
        self.windows("accept")

    def close_windows(self) -> None:
        """Closing one message box may bring up another."""
        wait_until(
            lambda: not self.windows("close") and b"python" not in self._processes(), "the program has ended"
        )

    def _processes(self) -> bytes:
        return self.run("wmic", "process", "get", "name").stdout.replace(b"\0", b"")  # It prints UTF-16.

    def screenshot(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self._display)


@contextmanager
def wine_computer(work: Path, runtime: Path) -> Iterator[WineComputer]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        assert screen.stdout is not None
        computer = WineComputer(work, runtime, f":{screen.stdout.readline().strip()}")
        try:
            computer.start_afresh()
            yield computer
        finally:
            computer.shut_down()
            screen.terminate()
