"""An open league file, and the decorators `@action` and `@query` through which it is written and read.

An action is one transaction, one named undo step and one change signal. Actions and queries take the
league as their first argument; called inside another, they take its session and join its transaction.
"""

import secrets
import sqlite3
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext, suppress
from datetime import datetime
from functools import partial, wraps
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Concatenate, ParamSpec, Self, TypeVar

from sqlmodel import Session

from model.errors import ChangedOutside, OnlyABackup, Refusal
from model.files import delete_file, when_released
from model.store import schema
from model.store.backups import (
    BackupOccasion,
    backup_folder,
    backup_name,
    is_named_as_backup,
    must_stay_unchanged,
    refusing_failed_backup,
    unpack_backup,
    write_whole_backup,
)
from model.store.commits import committing
from model.store.connections import (
    connect,
    not_a_league_error,
    reading_engine,
    refusing_file_errors,
    writing_engine,
)
from model.store.file_bytes import FileBytes
from model.store.lock import writer_lock
from model.store.read_cache import RESULTS
from model.store.undo import UndoLog, next_step_sql
from model.tables import whole_schema
from resources.i18n import _

P = ParamSpec("P")
R = TypeVar("R")
SUFFIX = ".league"

# Long work calls this with `(done, total)` as it goes. It may raise Cancelled to stop the work.
Progress = Callable[[int, int], None]


def no_progress(done: int, total: int) -> None:
    """Ignore the progress. This is the default for callers that do not show it."""


class _ThreadState(threading.local):
    session: Session | None = None
    writing = False


class League:
    def __init__(self, path: Path, file: Path, cleanup: ExitStack, *, read_only: bool) -> None:
        """`path` is the file that the GM knows. `file` differs from it if the work is done on a draft or a copy."""
        self.path = path
        self.read_only = read_only
        self._file = file
        self._cleanup = cleanup
        self._connection = connect(file)
        try:
            self._connection.execute("PRAGMA schema_version")  # This rolls back what a crash left unfinished.
            self.bytes = FileBytes(file)
            cleanup.callback(self.bytes.close)
        finally:
            cleanup.callback(self._connection.close)
        self._writer = writing_engine(self._connection)
        self._reader = reading_engine(file)
        cleanup.callback(self._reader.dispose)
        self._log: UndoLog | None = None
        self._write_lock = threading.RLock()
        self._thread = _ThreadState()
        self._subscribers: list[Callable[[], None]] = []
        self._was_verified = False
        # This is called, on the action's thread, with each problem that does not stop the action.
        self.warn: Callable[[str], object] = partial(print, file=sys.stderr)
        # This is called, on any thread, before a query or an action is refused because of another program's change.
        self.on_changed_outside: Callable[[str], object] = lambda _reason: None

    @classmethod
    def open(
        cls, path: Path | str, *, read_only: bool = False, verify: bool = True, draft: Path | None = None
    ) -> Self:
        """Open a league file, and upgrade it first if an older version wrote it.

        With `read_only` no lock is kept, so `export` and `report` work while the window is open. The window opens
        the file without `verify`, and calls `verify_pages` in the background. If a `draft` is given, that file is
        opened, and messages speak of `path`.
        """
        path = Path(path)
        file = draft or path
        if not file.is_file():
            raise (
                not_a_league_error(path) if file.exists() else Refusal(_("{path} does not exist.", path=path))
            )
        with ExitStack() as cleanup, refusing_file_errors(path):
            # Reading a backup of an older version must not upgrade it.
            if must_stay_unchanged(file) or (read_only and is_named_as_backup(file)):
                file = cleanup.enter_context(_copy_of_backup(path, read_only=read_only))
            lock = cleanup.enter_context(ExitStack())
            league = cls(path, file, cleanup.enter_context(ExitStack()), read_only=read_only)
            # If the file is known to be sound, its tables need not all be defined in order to look for them.
            league._was_verified = verify and league._has_own_checksum()
            if not league._was_verified:
                whole_schema()
            outdated = schema.revision_of(league._connection, path) != schema.REVISIONS[-1]
            if outdated or not read_only:
                lock.enter_context(writer_lock(file))
                league.bytes.note_state()  # Another process may have written until this one had the lock.
            if outdated:
                league._upgrade()
            elif verify:
                league.require_sound()
            # If SQLite wrote its cache to the file in the middle of a long action, it would lock out the readers,
            # and so freeze the window, until the action ends. A round's backup also relies on this.
            league._connection.execute("PRAGMA cache_spill = OFF")
            league._log = None if read_only else UndoLog(league._connection)
            league._cleanup = cleanup.pop_all()
            return league

    def _upgrade(self) -> None:
        if self._file == self.path:
            now = datetime.now()
            with refusing_failed_backup(folder := backup_folder(self.path)):
                write_whole_backup(self.path, folder, backup_name(BackupOccasion.UPGRADE, now), now)
            self._was_verified = True  # A damaged file gets no backup.
        else:
            self.verify_pages()
        with self._own_change():
            schema.migrate(self._connection)

    @classmethod
    @contextmanager
    def creating(cls, path: Path | str) -> Iterator[Session]:
        """Fill a new file in one transaction. It appears whole or not at all, with nothing to undo."""
        path = Path(path)
        _refuse_existing(path)
        if not path.parent.is_dir():
            raise Refusal(_("The folder {path} does not exist.", path=path.parent))
        draft = path.with_name(f".{secrets.token_hex(6)}.new")
        try:
            with refusing_file_errors(path), ExitStack() as cleanup:
                connect(draft, create=True).close()
                league = cls(path, draft, cleanup, read_only=False)
                # A match's record is about 3 kB, which would leave a quarter of each usual 4 kB page empty.
                league._connection.execute("PRAGMA page_size = 1024")
                with league._transaction() as db:
                    db.info["provisional"] = True  # A new file needs no backup.
                    whole_schema()  # The schema is made from the tables that are defined.
                    schema.create_schema(db.connection())
                    yield db
                    db.commit()
                league._store_checksum()
            _refuse_existing(path)
            with committing():
                when_released(lambda: draft.rename(path))
        finally:
            # After an error, its journal may be left too.
            for leftover in draft.parent.glob(f"{draft.name}*"):
                delete_file(leftover)

    def verify_pages(self) -> None:
        """Read every page of the file, and raise an error if one is damaged."""
        with refusing_file_errors(self.path), closing(connect(self._file)) as connection:
            schema.require_undamaged(connection, self.path)
        self._was_verified = True

    def require_sound(self) -> None:
        """Like `verify_pages`, but quick if the file is just as this program left it after such a check."""
        if self._was_verified and not self.bytes.was_touched:
            return
        if self._has_own_checksum():
            self._was_verified = True
        else:
            self.verify_pages()

    def _has_own_checksum(self) -> bool:
        stored: int = self._connection.execute("PRAGMA user_version").fetchone()[0]
        return stored != 0 and stored == self.bytes.checksum()

    def _store_checksum(self) -> None:
        self._connection.execute(f"PRAGMA user_version = {self.bytes.checksum()}")

    def close(self) -> None:
        with self._write_lock, self._cleanup:
            if self.bytes.was_written and self._was_verified:
                self._was_verified = False
                # Without the checksum, the next command merely takes longer.
                with suppress(ChangedOutside, OSError, sqlite3.Error):
                    self.bytes.require_unchanged()
                    if not self.bytes.was_touched:
                        self._connection.execute("PRAGMA busy_timeout = 0")
                        self._store_checksum()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def subscribe(self, callback: Callable[[], None]) -> Callable[[], None]:
        """Call `callback` after each change, on the thread that made it. Returns a function that unsubscribes."""
        self._subscribers.append(callback)
        return lambda: self._subscribers.remove(callback)

    @contextmanager
    def read(self) -> Iterator[Session]:
        """Yield a session in which all queries see the same state of the file."""
        if self._thread.session is not None:
            yield self._thread.session
            return
        self._require_unchanged()
        with (
            refusing_file_errors(self.path),
            Session(self._reader, info={"league": self, RESULTS: {}}) as db,
        ):
            self._thread.session = db
            try:
                yield db
            finally:
                self._thread.session = None

    @contextmanager
    def step(self, name: str) -> Iterator[Session]:
        """Make all changes in the block one transaction and one undo step.

        `name` is the step's English name, which is translated when it is shown.
        """
        if self._thread.writing and self._thread.session is not None:
            yield self._thread.session
            return
        with self._transaction() as db:
            mark = self._undo_log.mark()
            yield db
            db.flush()
            self._undo_log.add_step(name, mark)
            self._commit(db)
        self._notify_subscribers()

    @contextmanager
    def rehearse(self) -> Iterator[Session]:
        """Run real actions in the block to see what they would do, and roll all their changes back afterwards."""
        if self._thread.writing and self._thread.session is not None:
            trial = self._thread.session.begin_nested()
            try:
                yield self._thread.session
            finally:
                trial.rollback()
            return
        with self._transaction() as db:
            db.info["provisional"] = True
            yield db

    def undo(self) -> str:
        """Take back the last step and return its translated name."""
        return self._reverse(redo=False)

    def redo(self) -> str:
        return self._reverse(redo=True)

    def undo_name(self) -> str | None:
        return self._step_name(redo=False)

    def redo_name(self) -> str | None:
        return self._step_name(redo=True)

    def _step_name(self, *, redo: bool) -> str | None:
        with self.read() as db:
            name = db.connection().exec_driver_sql(next_step_sql(redo=redo)).scalar()
        return _(name) if name else None

    def _reverse(self, *, redo: bool) -> str:
        with self._transaction() as db:
            name = self._undo_log.reverse(redo=redo)
            if name is None:
                raise Refusal(_("There is nothing to redo.") if redo else _("There is nothing to undo."))
            self._commit(db)
        self._notify_subscribers()
        return _(name)

    @property
    def _undo_log(self) -> UndoLog:
        assert self._log is not None, "only a file that is open for writing gets this far"
        return self._log

    @contextmanager
    def _transaction(self) -> Iterator[Session]:
        """Yield a writing session, which is rolled back unless the block commits it."""
        if self.read_only:
            raise Refusal(_("{path} is open for reading only.", path=self.path))
        outer = self._thread.session, self._thread.writing
        with self._write_lock, refusing_file_errors(self.path):
            self._require_unchanged()
            try:
                with Session(self._writer, expire_on_commit=False, info={"league": self}) as db:
                    db.connection()
                    self._thread.session, self._thread.writing = db, True
                    yield db
            finally:
                self._thread.session, self._thread.writing = outer
                if self._connection.in_transaction:  # SQLite keeps the transaction open if COMMIT fails.
                    self._connection.rollback()

    def _commit(self, db: Session) -> None:
        is_draft = self._file != self.path
        with self._own_change(), nullcontext() if is_draft else committing():
            db.commit()

    def _require_unchanged(self) -> None:
        if not self.read_only:  # A reader shares the file with the window, which may write to it.
            try:
                self.bytes.require_unchanged()
            except ChangedOutside as change:
                self.on_changed_outside(str(change))
                raise

    @contextmanager
    def _own_change(self) -> Iterator[None]:
        self._require_unchanged()
        self._was_verified &= not self.bytes.was_touched
        with self.bytes.own_change():
            yield

    def _notify_subscribers(self) -> None:
        for callback in list(self._subscribers):
            callback()


@contextmanager
def _copy_of_backup(backup: Path, *, read_only: bool) -> Iterator[Path]:
    if not read_only:
        raise OnlyABackup(
            _("{path} is a backup, and must stay as it is. Restore a league from it.", path=backup)
        )
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        unpack_backup(backup, copy := Path(folder, "copy"))
        yield copy


def _refuse_existing(path: Path) -> None:
    if path.exists() or path.is_symlink():
        raise Refusal(_("{path} exists already. Choose another name.", path=path))


Source = League | Session


def league_of(source: Source) -> League:
    league: League = source if isinstance(source, League) else source.info["league"]
    return league


def action(
    name: str,
) -> Callable[[Callable[Concatenate[Session, P], R]], Callable[Concatenate[Source, P], R]]:
    def decorate(function: Callable[Concatenate[Session, P], R]) -> Callable[Concatenate[Source, P], R]:
        @wraps(function)
        def run(source: Source, /, *args: P.args, **kwargs: P.kwargs) -> R:
            with source.step(name) if isinstance(source, League) else nullcontext(source) as db:
                return function(db, *args, **kwargs)

        return run

    return decorate


def query(function: Callable[Concatenate[Session, P], R]) -> Callable[Concatenate[Source, P], R]:
    @wraps(function)
    def run(source: Source, /, *args: P.args, **kwargs: P.kwargs) -> R:
        with source.read() if isinstance(source, League) else nullcontext(source) as db:
            return function(db, *args, **kwargs)

    return run
