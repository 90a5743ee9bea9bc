"""Writes backups of a league file into a folder beside it, and deletes more of them as they get older."""

import os
import re
import secrets
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from pathlib import Path

from model.errors import Refusal
from model.files import reason_of, when_released
from model.store.backup_changes import CHANGES_SUFFIX, packed_changes, rebuild, whole_backup_of, write_changes
from model.store.connections import connect, refusing_file_errors
from model.store.file_bytes import FileBytes
from model.store.schema import require_undamaged
from resources.i18n import _


class BackupOccasion(StrEnum):
    """Why a backup was made. The values are part of the files' names, so they never change."""

    CLOSE = "close"
    SEASON = "season"
    UPGRADE = "upgrade"
    RESTORE = "restore"
    HAND = "hand"


ALWAYS_KEPT = (BackupOccasion.UPGRADE, BackupOccasion.HAND)
EACH_ROUND = (BackupOccasion.CLOSE, BackupOccasion.SEASON)
NEWEST_KEPT = 10
# Each pair is an age and a period: up to that age, the newest backup of each day, week or month is kept. Of still
# older backups, one for each year is kept.
PERIODS = ((timedelta(days=14), "%Y-%m-%d"), (timedelta(weeks=13), "%G-W%V"), (timedelta(days=366), "%Y-%m"))
_STAMP = "%Y-%m-%d %H%M%S.%f"
_NAME = re.compile(r"(\d{4}-\d\d-\d\d \d{6}\.\d{3}) (?:s(\d+)r(\d+) )?([a-z]+)\.league(?:-changes)?")


@dataclass(frozen=True, slots=True)
class Backup:
    path: Path
    at: datetime
    occasion: str  # This is read from the file's name, so it need not be a known `BackupOccasion`.
    season: int | None
    round: int | None

    @property
    def is_whole(self) -> bool:
        return self.path.suffix != CHANGES_SUFFIX

    @property
    def builds_on(self) -> Path | None:
        """The whole backup that this one needs. A backup that cannot be read needs none."""
        with suppress(Refusal, OSError):
            return None if self.is_whole else whole_backup_of(self.path)
        return None


def backup_folder(league_path: Path, parent: Path | None = None) -> Path:
    return (parent or league_path.absolute().parent) / f"{league_path.name}.backups"


def backups_in(folder: Path) -> list[Backup]:
    """List the backups, newest first. Files with other names are the GM's own, and are never listed or deleted."""
    found = []
    for path in folder.glob("*.league*"):
        if named := _NAME.fullmatch(path.name):
            stamp, season, number, occasion = named.groups()
            when = (int(season), int(number)) if season else (None, None)
            found.append(Backup(path, datetime.strptime(stamp, _STAMP), occasion, *when))
    return sorted(found, key=lambda backup: backup.at, reverse=True)


def is_named_as_backup(path: Path) -> bool:
    return bool(_NAME.fullmatch(path.name))


def must_stay_unchanged(path: Path) -> bool:
    """Whether a file is a backup that holds only changes, or one that such a backup needs."""
    if path.suffix == CHANGES_SUFFIX:
        return True
    return is_named_as_backup(path) and any(each.builds_on == path for each in backups_in(path.parent))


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
    with refusing_file_errors(source), closing(connect(source)) as original:
        require_undamaged(original, source)
        with refusing_file_errors(target.parent), closing(connect(target, create=True)) as copy:
            original.backup(copy)


def unpack_backup(backup: Path, target: Path) -> None:
    """Write the league file that a backup of either kind holds. After a failure, the caller must remove `target`."""
    if backup.suffix == CHANGES_SUFFIX:
        rebuild(backup, target)
    else:
        shutil.copyfile(backup, target)


@contextmanager
def refusing_failed_backup(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(
            _(
                "No backup could be written to {path}: {reason}. Nothing was changed.",
                path=folder,
                reason=reason_of(error),
            )
        ) from error


def backup_name(occasion: BackupOccasion, now: datetime, when: tuple[int, int] | None = None) -> str:
    """Return the name without its suffix. `when` holds the numbers of the season and the round."""
    return f"{now.strftime(_STAMP)[:-3]} {f's{when[0]}r{when[1]} ' if when else ''}{occasion}"


def write_whole_backup(path: Path, folder: Path, name: str, now: datetime) -> Path:
    """Check a league file, write a backup that is itself a league file, and return its path."""
    return _store_and_thin_out(folder / f"{name}.league", lambda draft: copy_league(path, draft), now)


def write_round_backup(league: FileBytes, folder: Path, name: str, now: datetime) -> Path:
    """Write what has changed since the last whole backup, or a whole one if that is much. Returns its path.

    The file must be sound, and nobody may commit to it meanwhile.
    """
    changes = None
    with suppress(OSError):  # If the earlier backup is gone or cannot be read, the new one is whole.
        if whole := _whole_to_build_on(folder):
            changes = packed_changes(league, whole)

    def write(draft: Path) -> None:
        with draft.open("wb") as file:
            if changes:
                write_changes(changes, file)
            else:
                file.writelines(league.chunks())
            file.flush()
            os.fsync(file.fileno())

    return _store_and_thin_out(folder / f"{name}{CHANGES_SUFFIX if changes else '.league'}", write, now)


def _whole_to_build_on(folder: Path) -> Path | None:
    """Nothing builds on a backup that the GM made, or on one from before an upgrade, so he may open or move those."""
    last = next((each for each in backups_in(folder) if each.occasion != BackupOccasion.HAND), None)
    if last is None or last.occasion not in EACH_ROUND:
        return None
    return last.path if last.is_whole else last.builds_on


def _store_and_thin_out(target: Path, write: Callable[[Path], object], now: datetime) -> Path:
    """Old backups are deleted only after the new one has been written without a fault."""
    folder = target.parent
    folder.mkdir(exist_ok=True)
    for leftover in folder.glob("unfinished*"):  # A crash may have left these behind.
        _delete_if_possible(leftover)
    draft = folder / f"unfinished-{secrets.token_hex(4)}"
    try:
        write(draft)
        when_released(lambda: draft.replace(target))
    finally:
        _delete_if_possible(draft)
    _thin_out(folder, now)
    return target


def _thin_out(folder: Path, now: datetime) -> None:
    backups = backups_in(folder)
    outdated = outdated_backups(backups, now)
    # A backup that cannot be read at this moment needs the last whole backup before it.
    unknown = [each.at for each in backups if not (each.is_whole or each in outdated or each.builds_on)]
    needed = {each.builds_on for each in backups if each not in outdated}
    needed |= {
        next(
            (each.path for each in backups if each.is_whole and each.occasion in EACH_ROUND and each.at < at),
            None,
        )
        for at in unknown
    }
    for backup in outdated:
        if backup.path not in needed:
            _delete_if_possible(backup.path)


def _delete_if_possible(path: Path) -> None:
    """A file that another program holds, or that is write-protected, is tried again with the next backup."""
    with suppress(OSError):
        path.unlink()
