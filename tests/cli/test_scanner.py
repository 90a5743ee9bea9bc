"""A virus scanner or a sync client opens each file for a moment, and Windows then refuses to rename or delete it."""

import errno
import os
import sys
import tempfile
from pathlib import Path
from threading import Timer

import pytest

from cli.main import main
from model import files
from model.league.backup import backups_of
from tests.rows import all_rows


@pytest.fixture
def scanner(tmp_path, monkeypatch):
    """Holds each file when the program first tries to rename or delete it. Other systems only pretend."""
    scanned = []

    def hold(path):
        if sys.platform != "win32":
            raise PermissionError(errno.EACCES, "Access is denied", str(path))
        Timer(0.1, path.open("rb").close).start()

    def after_scanning(operation):
        def run(name, *target, **options):
            if (path := Path(name)).is_absolute() and path.is_file() and path not in scanned:
                scanned.append(path)
                hold(path)
            operation(name, *target, **options)

        return run

    monkeypatch.setattr(files, "_ON_WINDOWS", True)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    for name in ("rename", "replace", "unlink"):
        monkeypatch.setattr(os, name, after_scanning(getattr(os, name)))
    return scanned


def test_rounds_are_closed_and_restored_beside_a_scanner(league, scanner, tmp_path):
    league.close()
    file = str(league.path)
    assert main(["evaluate", file]) == 0
    before = all_rows(file)
    assert main(["evaluate", file]) == 0
    backup = backups_of(league.path)[0].path
    assert main(["export", str(backup), "table"]) == 0
    (left_by_a_crash := tmp_path / f".{league.path.name}.restoring").touch()
    assert main(["restore", file, str(backup)]) == 0
    assert all_rows(file) == before
    assert left_by_a_crash in scanner


@pytest.mark.skipif(sys.platform != "win32", reason="other systems delete a file that is open")
def test_an_old_backup_that_another_program_holds_blocks_no_closing(league, monkeypatch):
    league.close()
    assert main(["evaluate", str(league.path)]) == 0
    (old,) = backups_of(league.path)
    monkeypatch.setattr("model.store.backups.NEWEST_KEPT", 1)
    monkeypatch.setattr("model.store.backup_changes.MOST_CHANGED", 0)  # No backup builds on the old one.
    with old.path.open("rb"):
        assert main(["evaluate", str(league.path)]) == 0
    assert old in backups_of(league.path)
    assert main(["evaluate", str(league.path)]) == 0
    assert old not in backups_of(league.path)
