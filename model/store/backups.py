"""Writes verified copies of a league file into a folder beside it, and deletes more of them as they get older."""

import re
import shutil
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from pathlib import Path

from model.store.connections import connect, refusing_file_errors
from model.store.schema import require_undamaged


class BackupOccasion(StrEnum):
    """Why a backup was made. The values are part of the files' names, so they never change."""

    CLOSE = "close"
    SEASON = "season"
    UPGRADE = "upgrade"
    RESTORE = "restore"
    HAND = "hand"


ALWAYS_KEPT = (BackupOccasion.UPGRADE, BackupOccasion.HAND)
NEWEST_KEPT = 10
# Each pair is an age and a period: up to that age, the newest backup of each day, week or month is kept. Of still
# older backups, one for each year is kept.
PERIODS = ((timedelta(days=14), "%Y-%m-%d"), (timedelta(weeks=13), "%G-W%V"), (timedelta(days=366), "%Y-%m"))
_STAMP = "%Y-%m-%d %H%M%S.%f"
_NAME = re.compile(r"(\d{4}-\d\d-\d\d \d{6}\.\d{3}) (?:s(\d+)r(\d+) )?([a-z]+)\.league")


@dataclass(frozen=True, slots=True)
class Backup:
    path: Path
    at: datetime
    occasion: str  # This is read from the file's name, so it need not be a known `BackupOccasion`.
    season: int | None
    round: int | None


def backup_folder(league_path: Path, parent: Path | None = None) -> Path:
    return (parent or league_path.absolute().parent) / f"{league_path.name}.backups"


def backups_in(folder: Path) -> list[Backup]:
    """List the backups, newest first. Files with other names are the GM's own, and are never listed or deleted."""
    found = []
    for path in folder.glob("*.league"):
        if named := _NAME.fullmatch(path.name):
            stamp, season, number, occasion = named.groups()
            when = (int(season), int(number)) if season else (None, None)
            found.append(Backup(path, datetime.strptime(stamp, _STAMP), occasion, *when))
    return sorted(found, key=lambda backup: backup.at, reverse=True)


def outdated_backups(backups: Iterable[Backup], now: datetime) -> list[Backup]:
    """Return the backups that may be deleted. Those made before an upgrade or by hand are always kept."""
    periods_seen, old = set(), []
    for place, backup in enumerate(sorted(backups, key=lambda backup: backup.at, reverse=True)):
        period = backup.at.strftime(next((form for age, form in PERIODS if now - backup.at <= age), "%Y"))
        if place >= NEWEST_KEPT and period in periods_seen and backup.occasion not in ALWAYS_KEPT:
            old.append(backup)
        periods_seen.add(period)
    return old


def copy_league(source: Path, target: Path) -> None:
    """Copy the committed state of a league file, or refuse if it is damaged.

    After a failure, the caller must remove `target`.
    """
    with closing(connect(source)) as original, closing(sqlite3.connect(target)) as copy:
        with refusing_file_errors(source):
            require_undamaged(original, source)
        with refusing_file_errors(target.parent):
            original.backup(copy)


def write_backup(
    path: Path, occasion: BackupOccasion, now: datetime, when: tuple[int, int] | None = None
) -> Path:
    """Write a backup and return its path.

    `when` holds the numbers of the season and the round. Old backups are deleted only after the new one has been
    written without a fault.
    """
    folder = backup_folder(path)
    name = f"{now.strftime(_STAMP)[:-3]} {f's{when[0]}r{when[1]} ' if when else ''}{occasion}.league"
    _store_and_thin_out(folder, name, lambda draft: copy_league(path, draft), now)
    return folder / name


def mirror_backup(backup: Path, league_path: Path, second_folder: Path, now: datetime) -> None:
    _store_and_thin_out(
        backup_folder(league_path, second_folder),
        backup.name,
        lambda draft: shutil.copyfile(backup, draft),
        now,
    )


def _store_and_thin_out(folder: Path, name: str, write: Callable[[Path], object], now: datetime) -> None:
    folder.mkdir(exist_ok=True)
    draft = folder / "unfinished"
    for leftover in folder.glob("unfinished*"):  # A crash may have left these behind.
        leftover.unlink()
    try:
        write(draft)
        draft.replace(folder / name)
    finally:
        draft.unlink(missing_ok=True)
    for backup in outdated_backups(backups_in(folder), now):
        backup.path.unlink()
