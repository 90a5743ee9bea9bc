import os
import shutil
import tempfile
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from model.clubs.clubs import edit_club
from model.errors import Damaged, Refusal
from model.league.backup import back_up, backups_of, restore, set_second_folder
from model.league.calendar import open_round
from model.league.journal import journal
from model.matches.evaluate import evaluate_round
from model.rounds.close import close_round, play_round, reopen_round
from model.store.backups import (
    Backup,
    BackupOccasion,
    backup_folder,
    backups_in,
    outdated_backups,
    unpack_backup,
)
from model.store.league_file import League
from scripts.kill_test import kills
from tests.rows import all_rows, run_sql


def damage(path):
    ((page, size),) = run_sql(
        path, "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'appearance'"
    )
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


def rows_in(backup):
    with tempfile.TemporaryDirectory() as folder:
        unpack_backup(backup, Path(folder, "copy"))
        return all_rows(Path(folder, "copy"))


def test_closing_and_ending_a_season_start_with_a_backup_but_a_rehearsal_does_not(make_league):
    league = make_league(2, cup=False)
    evaluate_round(league)
    before = all_rows(league.path)
    with league.rehearse() as db:
        close_round(db)
    close_round(league)
    play_round(league)
    assert [(b.occasion, b.season, b.round) for b in backups_of(league.path)] == [
        ("season", 1, 1),
        ("close", 1, 1),
    ]
    assert rows_in(backups_of(league.path)[1].path) == before


def test_backups_thin_out_by_day_week_month_and_year():
    now = datetime(2030, 6, 30, 12)
    made = [Backup(Path(), now - timedelta(hours=6 * n), "close", 1, 1) for n in range(4 * 1200)]
    upgrade = Backup(Path(), now - timedelta(days=900, hours=1), "upgrade", None, None)
    kept = sorted(
        set(made) - set(outdated_backups([*made, upgrade], now)), key=lambda backup: backup.at, reverse=True
    )
    assert kept[:10] == made[:10]
    assert {backup.at.date() for backup in made[: 4 * 14]} <= {backup.at.date() for backup in kept}
    assert {(2029, month) for month in range(7, 13)} <= {(backup.at.year, backup.at.month) for backup in kept}
    assert [backup.at.year for backup in kept[-2:]] == [2028, 2027]
    assert len(kept) < 50
    assert upgrade not in outdated_backups([*made, upgrade], now)


def test_a_second_folder_gets_a_copy_and_its_absence_only_warns(league, tmp_path):
    stick, warnings = tmp_path / "stick", []
    stick.mkdir()
    league.warn = warnings.append
    set_second_folder(league, stick)
    play_round(league)
    assert len(backups_in(backup_folder(league.path, stick))) == 1
    shutil.rmtree(stick)
    play_round(league)
    assert (open_round(league).number, len(warnings)) == (3, 1)


def test_no_round_is_closed_without_its_backup(league):
    backup_folder(league.path).write_text("in the way")
    with pytest.raises(Refusal, match="No backup could be written"):
        play_round(league)
    assert open_round(league).number == 1


def test_restoring_keeps_the_replaced_file_and_the_journal_and_empties_undo(league):
    edit_club(league, 1, name="Before")
    before = all_rows(league.path)
    play_round(league)
    reopen_round(league)
    replaced = all_rows(league.path)
    with pytest.raises(Refusal, match="open in another window"):
        restore(league.path, backups_of(league.path)[0].path)
    league.close()
    kept = restore(league.path, backups_of(league.path)[0].path)
    assert (all_rows(league.path), all_rows(kept)) == (before, replaced)
    with League.open(league.path) as restored:
        assert restored.undo_name() is None
        assert [line.text for line in journal(restored)] == [
            "The GM reopened round 1.",
            "The GM restored a backup.",
        ]


def test_a_damaged_file_is_refused_deletes_no_backup_and_is_kept_after_restoring(league):
    play_round(league)
    evaluate_round(league)
    league.close()
    damage(league.path)
    broken, backups = league.path.read_bytes(), backups_of(league.path)
    with pytest.raises(Damaged):
        League.open(league.path)
    with League.open(league.path, verify=False) as unchecked, pytest.raises(Damaged):
        close_round(unchecked)
    assert (league.path.read_bytes(), backups_of(league.path)) == (broken, backups)
    assert restore(league.path, backups[0].path).read_bytes() == broken
    with League.open(league.path) as restored:
        assert open_round(restored).number == 1


def test_a_damaged_backup_replaces_nothing(league):
    play_round(league)
    league.close()
    backup, before = backups_of(league.path)[0].path, league.path.read_bytes()
    damage(backup)
    with pytest.raises(Damaged, match="Choose another one"):
        restore(league.path, backup)
    assert league.path.read_bytes() == before


def test_a_folder_is_neither_restored_nor_restored_from(league, tmp_path):
    league.close()
    for paths in ((Path(), league.path), (tmp_path, league.path), (league.path, tmp_path)):
        with pytest.raises(Refusal, match="is not a Hyper-United league file"):
            restore(*paths)


def test_a_full_disk_loses_nothing_and_the_league_goes_on_afterwards(league):
    before = all_rows(league.path)
    league._connection.execute("PRAGMA max_page_count = 1")  # SQLite now acts as on a full disk.
    with pytest.raises(Refusal, match="the disk is full"):
        play_round(league)
    assert all_rows(league.path) == before
    league._connection.execute("PRAGMA max_page_count = 1000000")
    assert play_round(league).number == 1


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_a_read_only_folder_is_named_and_can_still_be_read(league):
    with tempfile.TemporaryDirectory() as name:
        path, user = Path(shutil.copy(league.path, name)), os.geteuid()
        path.chmod(0o444)
        path.parent.chmod(0o555)
        os.seteuid(user or 65534)  # Root could write anywhere, so the test runs as another user.
        try:
            with pytest.raises(Refusal, match=f"its folder {name} is read-only"):
                League.open(path)
            with League.open(path, read_only=True) as reader:
                assert open_round(reader).number == 1
        finally:
            os.seteuid(user)
            path.parent.chmod(0o755)


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
@pytest.mark.parametrize("occasion", [BackupOccasion.CLOSE, BackupOccasion.HAND])
def test_a_read_only_backups_folder_is_named(league, occasion):
    with tempfile.TemporaryDirectory() as name:
        path, user = Path(shutil.copy(league.path, name)), os.geteuid()
        path.parent.chmod(0o777)
        backup_folder(path).mkdir(mode=0o555)
        with League.open(path) as copy:
            path.chmod(0o666)
            os.seteuid(user or 65534)
            try:
                with pytest.raises(Refusal) as refusal:
                    back_up(copy, occasion)
            finally:
                os.seteuid(user)
    assert str(backup_folder(path)) in str(refusal.value)
    assert "unfinished" not in str(refusal.value)


def test_a_killed_process_leaves_the_state_before_or_after(tmp_path):
    assert set(kills(tmp_path, 7, (4,))) <= {"before", "rolled back", "after"}
