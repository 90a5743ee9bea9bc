"""Walks through the real window with random clicks and keys, and collects every exception and Qt warning.

For a long walk, run `python -m tests.gui.random_walk --help`.
"""

import argparse
import faulthandler
import gc
import os
import shutil
import sys
import time
import traceback
from contextlib import ExitStack, chdir, contextmanager
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import MagicMock, patch

import keyring.backends.null
from PySide6.QtCore import QEventLoop, QSettings, QThread, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QDialog

from gui.base.places import PLACES
from gui.base.progress import ProgressDialog
from gui.window.main_window import MainWindow
from model.errors import Refusal
from model.league.calendar import open_round
from model.league.rule_sets import load_rules
from model.rounds.check_file import check_league
from model.rounds.close import play_round
from model.rounds.season_end import end_season
from model.sample.league import write_sample
from model.store.league_file import League
from tests.gui.random_moves import RandomMoves

# The first comes from Qt's platform without a display, and the second from a click of the walk that misses.
HARMLESS_WARNINGS = ("This plugin does not support", "Mouse event at")
SECONDS_BEFORE_CANCELLING = 1.5
STEPS_WITHOUT_LEAGUE = 25
STEPS_BETWEEN_RETURNS = 10


@contextmanager
def shut_off_from_outside(folder):
    """No connection is made, no browser opens, nothing is printed, and new files land in the folder."""
    print_dialog = MagicMock()
    print_dialog.return_value.exec.return_value = 0
    homes = dict.fromkeys(("HOME", "USERPROFILE", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    with ExitStack() as stack:
        for each in (
            chdir(folder),
            patch.dict(os.environ, homes),
            patch("socket.getaddrinfo", side_effect=ConnectionRefusedError),
            patch("socket.socket.connect", side_effect=ConnectionRefusedError),
            patch("keyring.core._keyring_backend", keyring.backends.null.Keyring()),
            patch.object(QDesktopServices, "openUrl", return_value=True),
            patch("gui.shared.printing.QPrinter"),
            patch("gui.shared.printing.QPrintDialog", print_dialog),
        ):
            stack.enter_context(each)
        yield


class RandomWalk:
    """A step that opens a dialog does not return until it closes, so each step is started by a timer."""

    def __init__(self, window, path, seed, log=print, *, builds_ahead=False, place=None):
        self.builds_ahead = builds_ahead  # The walk leaves no pause in which the window would do this itself.
        self.place = place  # The walk keeps coming back to this screen.
        self.window, self.context, self.path, self.log = window, window.context, path, log
        self.moves = RandomMoves(window, Random(seed), path.parent)
        self.faults = {}  # This has the number of the step at which each fault first appeared.
        self.places = set()
        self.done = self._steps = self._without_league = 0
        self._loop = QEventLoop()
        self._levels = []  # These are the event loops in which a step is running.
        self._idle_at = time.monotonic()
        log(f"Seed {seed}")

    def run(self, steps):
        """Walk, check the league, and return the faults as texts."""
        self._steps = steps
        earlier = qInstallMessageHandler(self._note_warning)
        try:
            with (
                shut_off_from_outside(self.path.parent),
                patch("sys.excepthook", lambda _kind, error, _trace: self._note_error(error)),
                patch("sys.unraisablehook", lambda raised: self._note_error(raised.exc_value)),
            ):
                self.context.open_league(self.path)
                QTimer.singleShot(0, self._tick)
                self._loop.exec()
                self.context.set_league(None)
        finally:
            qInstallMessageHandler(earlier)
        with League.open(self.path, read_only=True) as league:
            for fault in check_league(league).faults:
                self._note(f"check: {fault}")
        return [f"Step {step}: {fault}" for fault, step in self.faults.items()]

    def _note(self, fault):
        if fault not in self.faults:
            self.faults[fault] = self.done
            self.log(f"FAULT {fault}")

    def _note_error(self, error):
        if not isinstance(error, Refusal):  # The window shows a refusal as a message, wherever it is raised.
            self._note("".join(traceback.format_exception(error)))

    def _note_warning(self, kind, _where, text):
        if kind not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg) and not text.startswith(HARMLESS_WARNINGS):
            self._note(f"Qt: {text}")

    def _tick(self):
        level, front = QThread.currentThread().loopLevel(), self.moves.front()
        is_ready = level not in self._levels and self._is_idle()
        if is_ready and self.done >= self._steps and front is self.window and not self._levels:
            self._loop.quit()
            return
        QTimer.singleShot(1 if is_ready else 5, self._tick)
        if is_ready:
            self._levels.append(level)
            try:
                self._step(front)
            finally:
                self._levels.remove(level)

    def _is_idle(self):
        """Waiting for the work in the background makes a walk repeatable. Long work is cancelled."""
        if self.context.idle:
            self._idle_at = time.monotonic()
            return True
        if time.monotonic() > self._idle_at + SECONDS_BEFORE_CANCELLING:
            for dialog in self.window.findChildren(ProgressDialog):
                dialog.cancel_button.click()
        return False

    def _step(self, front):
        if self.done >= self._steps:
            if isinstance(front, QDialog):
                front.done(QDialog.DialogCode.Rejected)
            elif front is not self.window:
                front.close()
            return
        self.done += 1
        if self.builds_ahead and front is self.window:
            self.window.builder.build_next()
        self.places.add(self.context.visit.place)
        is_away = not self.context.has_league or self.context.league.path != self.path
        self._without_league = self._without_league + 1 if is_away else 0
        if self._without_league > STEPS_WITHOUT_LEAGUE and front is self.window:
            name, move = "open the league", lambda: self.context.open_league(self.path)
        elif self.place and self.done % STEPS_BETWEEN_RETURNS == 1 and front is self.window and not is_away:
            name, move = f"go to {self.place}", lambda: self.context.go(self.place)
        else:
            name, move = self.moves.choose()
        self.log(f"{self.done} {self.context.visit.place}: {name}")
        move()


def play_on(league, rounds):
    """Play rounds as steps that the walk can undo."""
    for _round in range(rounds):
        (play_round if open_round(league) else end_season)(league)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=3000)
    parser.add_argument("--rules", default="hyper-united", help="of the small sample league that is walked")
    parser.add_argument("--league", type=Path, help="walk through a copy of this league instead")
    parser.add_argument("--rounds", type=int, default=1, help="to play first, with a season's end as one")
    parser.add_argument("--place", choices=PLACES, help="a screen to keep coming back to")
    args = parser.parse_args()
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    faulthandler.enable()
    gc.set_threshold(50_000)
    _app = QApplication([])
    with TemporaryDirectory() as name:
        folder = Path(name).resolve()
        path = folder / "walk.league"
        if args.league:
            shutil.copyfile(args.league, path)
        else:
            write_sample(path, sizes=(4, 4), rounds=0, seed=args.seed, rules=load_rules(args.rules))
        with League.open(path) as league:
            play_on(league, args.rounds)
        settings = QSettings(str(folder / "window.ini"), QSettings.Format.IniFormat)
        for key in ("folder", "leagues", "samples"):
            settings.setValue(key, str(folder))
        window = MainWindow(settings)
        window.show()
        log = partial(print, flush=True)
        walk = RandomWalk(window, path, args.seed, log, builds_ahead=True, place=args.place)
        faults = walk.run(args.steps)
        window.close()
    print(*faults, f"Seed {args.seed}, {walk.done} steps, faults: {len(faults)}", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
