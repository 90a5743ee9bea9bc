"""The exit code tells whether the file was changed, whenever Ctrl+C or an error comes."""

import json
import shutil
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from cli.main import main
from model.sample.league import write_sample
from model.store.commits import running_command
from tests.rows import all_rows

COMMIT, ROLLBACK = (f"sqlalchemy.engine.default.DefaultDialect.do_{name}" for name in ("commit", "rollback"))
PLAY, CLOSE = "model.rounds.close.play_round", "model.store.league_file.League.close"
FULL = "/dev/full"

# Each case is a command, the moment, where stdout and stderr go, the exit code, and a part of the message.
CASES = [
    ("evaluate FILE", "cli.main._module before ctrl_c_while_a_class_is_made", None, None, 1, "Stopped."),
    ("evaluate FILE", f"{PLAY} after ctrl_c", None, None, 1, "Stopped."),
    ("evaluate FILE", f"{PLAY} before ctrl_c_in_a_finalizer", None, None, 1, "Stopped."),
    ("evaluate FILE", f"{COMMIT} before ctrl_c", None, None, 0, ""),
    ("evaluate FILE", f"{CLOSE} after bug", None, None, 0, "do not repeat it"),
    ("evaluate FILE", "", FULL, None, 0, "output could not be written: the disk is full"),
    ("undo FILE", f"{COMMIT} after ctrl_c", None, None, 0, ""),
    ("undo FILE", f"{CLOSE} before ctrl_c", None, None, 0, ""),
    ("undo FILE", "gc.freeze before ctrl_c", None, None, 0, ""),
    ("undo FILE", "", FULL, FULL, 0, ""),
    ("restore FILE BACKUP", f"{COMMIT} after ctrl_c", None, None, 1, "Stopped."),
    ("restore FILE BACKUP", "model.league.backup.when_released after ctrl_c", None, None, 0, ""),
    ("export FILE table", f"{ROLLBACK} before ctrl_c", None, None, 1, "Stopped."),
    ("export FILE all --output BOOK", "cli.main._module before full_disk", None, None, 1, "is full.\n"),
    ("export FILE table", "", FULL, None, 1, "output could not be written"),
]


@pytest.mark.skipif(sys.platform != "linux", reason="It needs fork and /dev/full.")
def test_the_exit_code_is_1_exactly_if_the_file_is_unchanged(league, tmp_path):
    league.close()
    backup = shutil.copy(league.path, tmp_path / "backup.league")
    assert main(["evaluate", str(league.path)]) == 0
    before, cases = all_rows(league.path), []
    for number, (command, moment, stdout, stderr, *_expected) in enumerate(CASES):
        (folder := tmp_path / str(number)).mkdir()
        names = {
            "FILE": str(shutil.copy(league.path, folder / "my.league")),
            "BACKUP": str(backup),
            "BOOK": str(folder / "all.xlsx"),
        }
        arguments = [names.get(word, word) for word in command.split()]
        streams = {"stdout": stdout or str(folder / "out"), "stderr": stderr or str(folder / "errors")}
        cases.append({"arguments": arguments, "moment": moment, **streams})
    driver = [sys.executable, "-m", "tests.cli.disturbed", json.dumps(cases)]
    codes = subprocess.check_output(driver, cwd=Path(__file__).parents[2]).split()
    for number, (case, code) in enumerate(zip(CASES, map(int, codes), strict=True)):
        folder = tmp_path / str(number)
        errors = "" if case[3] else (folder / "errors").read_text()
        assert (code, all_rows(folder / "my.league") == before) == (case[4], case[4] == 1), (case, errors)
        assert case[5] in errors, case
        assert "bug" in case[1] or "Traceback" not in errors, (case, errors)
        assert not [*folder.glob(".*"), *folder.glob("*-journal")], case


def test_a_closed_stdout_fails_only_a_command_that_stores_nothing(league, monkeypatch):
    league.close()
    monkeypatch.setattr(sys, "stdout", None)
    assert main(["export", str(league.path), "table"]) == 1
    assert main(["evaluate", str(league.path)]) == 0


def test_a_replay_that_is_written_counts_as_done(tmp_path, monkeypatch):
    monkeypatch.setattr("cli.bkick._tell_faults", lambda _replay: signal.raise_signal(signal.SIGINT))
    assert main(["bkick", str(tmp_path / "match.bkick"), "--set", "steps=20"]) == 0
    assert running_command.stop_is_wanted


def test_demo_leaves_no_league_if_its_report_cannot_be_written(tmp_path, monkeypatch):
    monkeypatch.setattr("model.sample.league.write_sample", partial(write_sample, sizes=(2,), cup=False))
    (tmp_path / "out" / "round.txt").mkdir(parents=True)
    arguments = ["demo", str(tmp_path / "my.league"), "--rounds", "1", "--report", str(tmp_path / "out")]
    assert main(arguments) == 1
    assert [path.name for path in tmp_path.iterdir()] == ["out"]
    (tmp_path / "out" / "round.txt").rmdir()
    assert main(arguments) == 0
    assert "Nordstern" in (tmp_path / "out" / "round.txt").read_text(encoding="utf-8")
