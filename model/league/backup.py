"""Backing a league up, and restoring it."""

import shutil
from contextlib import closing
from datetime import datetime
from pathlib import Path

from sqlmodel import Session

from model.errors import Damaged, NotALeague, Refusal
from model.files import delete_file, reason_of, when_released
from model.league.calendar import current_round
from model.league.journal import write_journal
from model.league.settings import get_option, set_option
from model.store import schema
from model.store.backup_changes import damaged_backup_error
from model.store.backups import (
    EACH_ROUND,
    Backup,
    BackupOccasion,
    backup_folder,
    backup_name,
    backups_in,
    must_stay_unchanged,
    refusing_failed_backup,
    unpack_backup,
    write_round_backup,
    write_whole_backup,
)
from model.store.commits import committing
from model.store.connections import connect, not_a_league_error, refusing_file_errors
from model.store.league_file import League, action, league_of, query
from model.store.lock import writer_lock
from model.store.undo import undone_tables
from model.tables import whole_schema
from resources.i18n import N_, _

SECOND_FOLDER = "second backup folder"


@query
def second_folder(db: Session) -> Path | None:
    folder = get_option(db, SECOND_FOLDER)
    return Path(folder) if folder else None


@action("Change backup folder")
def set_second_folder(db: Session, folder: Path | None) -> None:
    if folder is not None and not folder.is_dir():
        raise Refusal(_("The folder {path} does not exist.", path=folder))
    set_option(db, SECOND_FOLDER, str(folder.absolute()) if folder else None)


@query
def back_up(db: Session, occasion: BackupOccasion) -> None:
    """Copy the file as it was before this action. If the backup cannot be written, the action is refused.

    If the second folder cannot be reached, as with a stick that is not plugged in, the GM only gets a warning.
    """
    if db.info.get("provisional") or db.info.get("backed up"):
        return
    league, now, today = league_of(db), current_round(db), datetime.now()
    name = backup_name(occasion, today, (now.season, now.number))

    def write(folder: Path) -> None:
        if occasion in EACH_ROUND:
            write_round_backup(league.bytes, folder, name, today)
        else:
            write_whole_backup(league.path, folder, name, today)

    if occasion in EACH_ROUND:
        league.require_sound()
    with refusing_failed_backup(folder := backup_folder(league.path)):
        write(folder)
    db.info["backed up"] = True
    if (second := second_folder(db)) and second != league.path.absolute().parent:
        try:
            write(backup_folder(league.path, second))
        except (OSError, Refusal) as error:
            reason = reason_of(error) if isinstance(error, OSError) else _("the disk is full or read-only")
            league.warn(
                _(
                    "The second backup could not be written to {path}: {reason}. The first one was made.",
                    path=second,
                    reason=reason if second.is_dir() else _("the folder is out of reach"),
                )
            )


def backups_of(path: Path, second: Path | None = None) -> list[Backup]:
    """List a league's backups, newest first. A backup that is in both folders is listed once."""
    folders = [backup_folder(path, second), backup_folder(path)]
    found = {backup.path.stem: backup for folder in folders for backup in backups_in(folder)}
    return sorted(found.values(), key=lambda backup: backup.at, reverse=True)


def restore(path: Path, backup: Path) -> Path | None:
    """Replace a league that is not open with a backup. Returns the path where the replaced file is kept.

    As with undo, the journal and the log of sent mails stay as they are, provided that the replaced file can be
    read.
    """
    if must_stay_unchanged(path):
        raise Refusal(_("{path} is a backup, and must stay as it is. Restore a league from it.", path=path))
    for each in (path, backup):
        if each.is_dir():
            raise not_a_league_error(each)
    if not backup.is_file():
        raise Refusal(_("{path} does not exist.", path=backup))
    draft = path.with_name(f".{path.name}.restoring")
    with writer_lock(path):
        try:
            for leftover in (draft, _sqlite_journal_of(draft)):
                delete_file(leftover)
            _unpack_and_upgrade(backup, draft, path)
            kept = _keep_replaced_file(path, draft) if path.exists() else None
            with League.open(path, draft=draft) as league, league.step(N_("Restore backup")) as db:
                write_journal(db, N_("The GM restored a backup."), note=backup.name)
            with committing():
                # SQLite would apply this journal to the restored file.
                delete_file(_sqlite_journal_of(path))
                when_released(lambda: draft.replace(path))
        except OSError as error:
            raise Refusal(
                _(
                    "{path} cannot be restored: {reason}. Nothing was changed.",
                    path=path,
                    reason=reason_of(error),
                )
            ) from error
        finally:
            delete_file(draft)
    return kept


def _sqlite_journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def _unpack_and_upgrade(backup: Path, draft: Path, path: Path) -> None:
    unpack_backup(backup, draft)
    whole_schema()  # `revision_of` looks for the tables that are defined.
    try:
        with refusing_file_errors(backup), closing(connect(draft)) as connection:
            revision = schema.revision_of(connection, backup)
            schema.require_undamaged(connection, backup)
    except Damaged as error:
        raise damaged_backup_error(backup) from error
    with refusing_file_errors(path), closing(connect(draft)) as connection:
        if revision != schema.REVISIONS[-1]:
            schema.migrate(connection)
        connection.executescript("BEGIN; DELETE FROM undo_row; DELETE FROM undo_step; COMMIT")


def _keep_replaced_file(path: Path, draft: Path) -> Path:
    now = datetime.now()
    try:
        with refusing_file_errors(path), closing(connect(path)) as connection:
            revision = schema.revision_of(connection, path)
            schema.require_undamaged(connection, path)
    except (Damaged, NotALeague):
        kept = path.with_name(f"{path.name}.damaged-{now:%Y-%m-%d-%H%M%S}")
        shutil.copyfile(path, kept)
        if _sqlite_journal_of(path).exists():  # SQLite would apply this journal to the restored file.
            when_released(lambda: _sqlite_journal_of(path).replace(_sqlite_journal_of(kept)))
        return kept
    when = None
    if revision == schema.REVISIONS[-1]:
        _copy_tables_outside_undo(path, draft)
        with League.open(path, read_only=True, verify=False) as league:
            reached = current_round(league)
        when = reached.season, reached.number
    with refusing_failed_backup(folder := backup_folder(path)):
        return write_whole_backup(path, folder, backup_name(BackupOccasion.RESTORE, now, when), now)


def _copy_tables_outside_undo(path: Path, draft: Path) -> None:
    """Copy the tables that undo leaves alone into the restored file, if both files hold the same league."""
    tables = [table for name, table in whole_schema().tables.items() if name not in undone_tables()]
    with refusing_file_errors(path), closing(connect(draft)) as connection:
        connection.execute("ATTACH ? AS present", (str(path),))
        if not connection.execute("SELECT 1 FROM main.league JOIN present.league USING (seed)").fetchone():
            return
        connection.execute("BEGIN")
        connection.execute("PRAGMA defer_foreign_keys = ON")
        tables = [table for table in tables if not table.name.startswith("undo_")]
        for table in tables:
            connection.execute(f'DELETE FROM main."{table.name}"')
        for table in tables:
            columns = ", ".join(f'"{column.name}"' for column in table.columns)
            connection.execute(
                f'INSERT INTO main."{table.name}" ({columns}) SELECT {columns} FROM present."{table.name}"'
            )
        connection.execute("COMMIT")
