import os
import shutil
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from model.clubs.clubs import club, edit_club
from model.errors import ChangedOutside, Damaged, Refusal
from model.rounds.close import play_round
from model.store import schema
from model.store.connections import sqlite_uri
from model.store.league_file import League
from tests.model.league.test_backup import damage
from tests.rows import run_sql

not_on_windows = pytest.mark.skipif(os.name == "nt", reason="Windows lets nobody move an open file")


@pytest.fixture
def whole_checks(monkeypatch):
    checks, check = [], schema.require_undamaged
    monkeypatch.setattr(schema, "require_undamaged", lambda *args: (checks.append(args[1]), check(*args)))
    return checks


def test_a_file_that_is_as_the_program_left_it_is_not_checked_page_by_page(league, tmp_path, whole_checks):
    play_round(league)
    league.close()
    whole_checks.clear()
    with League.open(shutil.copy(league.path, tmp_path / "copy.league")) as copy:
        play_round(copy)
    League.open(copy.path).close()
    assert whole_checks == []
    run_sql(copy.path, "UPDATE club SET name = name || 'x'")
    League.open(copy.path).close()
    assert whole_checks == [copy.path]


def test_damage_while_the_league_is_open_gets_neither_a_backup_nor_a_checksum(league):
    play_round(league)
    damage(league.path)
    os.utime(league.path, (1, 1))  # The file's clock may be too coarse to tell the two writes apart.
    edit_club(league, 1, name="Later")
    with pytest.raises(Damaged):
        league.require_sound()
    league.close()
    with pytest.raises(Damaged):
        League.open(league.path)


def test_a_refused_action_leaves_every_byte_of_a_file_without_a_checksum(league):
    league.close()
    run_sql(league.path, "PRAGMA user_version = 0")
    before = league.path.read_bytes()
    with League.open(league.path) as again, pytest.raises(Refusal):
        edit_club(again, 1, name="")
    assert league.path.read_bytes() == before


@pytest.mark.parametrize(
    "change",
    [
        pytest.param(lambda path, older: os.truncate(path, 5000), id="cut short"),
        pytest.param(lambda path, older: shutil.copyfile(older, path), id="overwritten"),
        pytest.param(lambda path, older: older.replace(path), id="replaced", marks=not_on_windows),
        pytest.param(lambda path, older: path.unlink(), id="deleted", marks=not_on_windows),
    ],
)
def test_a_file_changed_by_another_program_is_neither_read_nor_written(league, tmp_path, change):
    older = shutil.copy(league.path, tmp_path / "older")
    edit_club(league, 1, name="Newer")
    change(league.path, older)
    left = league.path.exists() and league.path.read_bytes()
    for attempt in (lambda: club(league, 1), lambda: edit_club(league, 1, name="Lost"), league.undo):
        with pytest.raises(ChangedOutside, match="while it was open"):
            attempt()
    league.close()
    assert (league.path.exists() and league.path.read_bytes()) == left


@not_on_windows
def test_an_action_is_refused_if_the_file_is_replaced_before_it_ends(league, tmp_path):
    older = shutil.copy(league.path, tmp_path / "older")

    def edit_while_it_is_replaced():
        with league.step("Edit club") as db:
            edit_club(db, 1, name="Lost")
            older.replace(league.path)

    with pytest.raises(ChangedOutside):
        edit_while_it_is_replaced()
    league.close()
    with League.open(league.path) as again:
        assert club(again, 1).name != "Lost"


def test_a_new_date_alone_is_no_change(league):
    os.utime(league.path, (1, 1))
    assert play_round(league).number == 1


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\server\share\My #1.league"), "file:////server/share/My%20%231.league"),
        (PureWindowsPath(r"C:\Liga\a.league"), "file:///C:/Liga/a.league"),
        (PurePosixPath("/home/a?.league"), "file:///home/a%3F.league"),
    ],
)
def test_a_share_is_named_as_sqlite_wants_it(path, uri):
    assert sqlite_uri(path) == uri


def test_a_commit_asks_macos_to_empty_the_disks_cache(league):
    assert league._connection.execute("PRAGMA fullfsync").fetchone() == (1,)
