import gzip
import json
import shutil
import zipfile
import zlib
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from cli.main import main
from model.clubs.clubs import club, edit_club
from model.errors import OnlyABackup, Refusal
from model.league.backup import back_up, backups_of, restore, set_second_folder
from model.store.backup_changes import rebuild
from model.store.backups import BackupOccasion, backup_folder, backup_name, backups_in, write_round_backup
from model.store.league_file import League
from tests.model.league.test_backup import damage, rows_in
from tests.rows import all_rows
from tests.stored.releases import FOLDER

START = datetime(2030, 1, 1)


def rename_and_back_up(league, day):
    edit_club(league, 1, name=f"Club of day {day}")
    now = START + timedelta(days=day)
    return write_round_backup(
        league.bytes, backup_folder(league.path), backup_name("close", now, (1, 1)), now
    )


def test_a_later_backup_holds_only_the_changes_and_gives_the_same_bytes_back(league, tmp_path):
    whole, later = rename_and_back_up(league, 0), rename_and_back_up(league, 1)
    assert (whole.suffix, later.suffix) == (".league", ".league-changes")
    assert later.stat().st_size < whole.stat().st_size / 20
    rebuild(later, tmp_path / "again")
    assert (tmp_path / "again").read_bytes() == league.path.read_bytes()


def test_the_format_is_read_as_it_is_described(tmp_path):
    (tmp_path / "old.league").write_bytes(b"a" * 1024 + b"b" * 1024)
    meant = b"c" * 1024 + b"b" * 1024 + b"d" * 1024
    about = {"whole": "old.league", "size": 3072, "crc32": zlib.crc32(meant), "blocks": [0, 2]}
    with zipfile.ZipFile(tmp_path / "new.league-changes", "w") as archive:
        archive.writestr("about.json", json.dumps(about))
        archive.writestr("blocks", b"c" * 1024 + b"d" * 1024)
    rebuild(tmp_path / "new.league-changes", tmp_path / "new")
    assert (tmp_path / "new").read_bytes() == meant


def test_a_backup_is_whole_again_once_most_of_the_file_has_changed(league):
    rename_and_back_up(league, 0)
    with league.step("Edit club") as db:
        db.connection().exec_driver_sql("INSERT INTO option (key, value) VALUES ('x', hex(zeroblob(800000)))")
    assert rename_and_back_up(league, 1).suffix == ".league"


def test_thinning_out_keeps_the_whole_backup_that_others_need(league):
    whole = rename_and_back_up(league, 0)
    for day in (*range(1, 4), *range(800, 811)):
        rename_and_back_up(league, day)
    kept = backups_of(league.path)
    assert [(each.at - START).days for each in kept] == [*range(810, 799, -1), 3, 0]
    assert kept[-1].path == whole
    assert rows_in(kept[-2].path)["club"][0].count("Club of day 3") == 1


def test_an_old_backup_that_cannot_be_deleted_stops_nothing(league):
    stuck = backup_folder(league.path) / f"{backup_name('close', START - timedelta(days=2))}.league"
    stuck.mkdir(parents=True)  # Nobody can unlink a folder.
    (stuck.parent / "unfinished").mkdir()
    for day in (-1, *range(800, 811)):
        newest = rename_and_back_up(league, day)
    assert stuck.exists()
    assert rows_in(newest) == all_rows(league.path)


def test_a_backup_waits_for_a_virus_scanner(league, monkeypatch):
    replace, refusals = Path.replace, [PermissionError(13, "in use")] * 2

    def held_at_first(path, target):
        if refusals:
            raise refusals.pop()
        return replace(path, target)

    monkeypatch.setattr("model.files._ON_WINDOWS", True)
    monkeypatch.setattr(Path, "replace", held_at_first)
    assert rename_and_back_up(league, 0).is_file()


@pytest.mark.parametrize(
    ("mishap", "words"),
    [
        (lambda whole, later: whole.unlink(), "not in its folder"),
        (lambda whole, later: damage(whole), "changed or damaged"),
        (lambda whole, later: later.write_bytes(later.read_bytes()[:-40]), "is damaged"),
    ],
)
def test_a_backup_that_cannot_be_rebuilt_says_why_and_the_next_one_is_good(league, tmp_path, mishap, words):
    whole, later = rename_and_back_up(league, 0), rename_and_back_up(league, 1)
    mishap(whole, later)
    with pytest.raises(Refusal, match=words):
        restore(tmp_path / "new.league", later)
    assert not (tmp_path / "new.league").exists()
    assert rows_in(rename_and_back_up(league, 2)) == all_rows(league.path)


def test_backups_that_belong_together_can_be_read_but_not_changed(league):
    paths = rename_and_back_up(league, 0), rename_and_back_up(league, 1)
    before = [path.read_bytes() for path in paths]
    for day, path in enumerate(paths):
        with League.open(path, read_only=True) as backup:
            assert club(backup, 1).name == f"Club of day {day}"
        with pytest.raises(OnlyABackup):
            League.open(path)
    with pytest.raises(Refusal, match="must stay as it is"):
        restore(*paths)
    assert [path.read_bytes() for path in paths] == before


def test_reading_a_backup_of_the_first_release_leaves_it_as_it_is(tmp_path):
    backup = tmp_path / f"{backup_name('upgrade', START)}.league"
    backup.write_bytes(before := gzip.decompress((FOLDER / "league-0001.league.gz").read_bytes()))
    assert main(["export", str(backup), "table"]) == 0
    assert backup.read_bytes() == before
    assert not backup_folder(backup).exists()


def test_nothing_builds_on_a_backup_made_by_hand(league):
    back_up(league, BackupOccasion.HAND)
    with league.step("Edit club") as db:
        back_up(db, BackupOccasion.CLOSE)
    assert [each.is_whole for each in backups_of(league.path)] == [True, True]


def test_the_second_folder_needs_nothing_from_the_first(league, tmp_path, capsys):
    with league.step("Edit club") as db:
        back_up(db, BackupOccasion.CLOSE)
    (stick := tmp_path / "stick").mkdir()
    set_second_folder(league, stick)
    for name in ("First", "Second"):
        edit_club(league, 1, name=name)
        with league.step("Edit club") as db:
            back_up(db, BackupOccasion.CLOSE)
    assert len(backups_of(league.path, stick)) == 3
    shutil.rmtree(backup_folder(league.path))
    newest = backups_in(backup_folder(league.path, stick))[0]
    assert not newest.is_whole
    assert main(["restore", str(tmp_path / "new.league"), str(newest.path)]) == 0
    assert all_rows(tmp_path / "new.league") == all_rows(league.path)
