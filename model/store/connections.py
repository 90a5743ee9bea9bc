"""Opens connections to a league file, and turns SQLite's errors into messages for the GM."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path, PurePath
from typing import cast

from sqlalchemy import Compiled, Connection, Dialect, Engine, Pool, create_engine, event, make_url
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import DBAPIError
from sqlalchemy.pool import QueuePool, StaticPool
from sqlalchemy.util import LRUCache

from model.errors import Damaged, NotALeague, Refusal
from resources.i18n import _

BUSY_SECONDS = 20
_COMPILED: LRUCache[object, Compiled] = LRUCache(1000)


def sqlite_uri(path: PurePath) -> str:
    """SQLite takes no host in a URI, so the server of a Windows share must be part of the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def connect(path: Path, *, create: bool = False) -> sqlite3.Connection:
    # Even a reader opens the file for writing if it may, because only then can it roll back a transaction that a
    # crash left unfinished. isolation_level=None stops the driver from committing by itself; the engines issue
    # BEGIN.
    connection = sqlite3.connect(
        f"{sqlite_uri(path.absolute())}?mode={'rwc' if create else 'rw'}",
        uri=True,
        isolation_level=None,
        check_same_thread=False,
        timeout=BUSY_SECONDS,
    )
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA fullfsync = ON")  # Without it, macOS leaves a commit in the disk's cache.
    return connection


def writing_engine(connection: sqlite3.Connection) -> Engine:
    return _engine(StaticPool(lambda: cast(DBAPIConnection, connection)), "BEGIN IMMEDIATE")


def reading_engine(path: Path) -> Engine:
    """Return an engine that gives each reading thread a connection of its own."""

    def reader() -> DBAPIConnection:
        connection = connect(path)
        connection.execute("PRAGMA query_only = ON")
        return cast(DBAPIConnection, connection)

    return _engine(QueuePool(reader, max_overflow=-1), "BEGIN")


@cache
def _dialect() -> Dialect:
    engine = create_engine("sqlite://")
    engine.connect().close()  # The dialect learns from its first connection what this SQLite can do.
    engine.dispose()
    return engine.dialect


def _engine(pool: Pool, begin_statement: str) -> Engine:
    """All engines have one dialect and one cache, so a statement is compiled once for all readers and writers."""

    def begin(connection: Connection) -> None:
        connection.exec_driver_sql(begin_statement)

    engine = Engine(pool, _dialect(), make_url("sqlite://"), execution_options={"compiled_cache": _COMPILED})
    event.listen(engine, "begin", begin)
    return engine


@contextmanager
def refusing_file_errors(path: Path) -> Iterator[None]:
    """Turn an error of the disk or the file into a refusal. Any other error is a bug and is raised unchanged."""
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        code = getattr(cause, "sqlite_errorcode", 0)
        if code == sqlite3.SQLITE_READONLY_DIRECTORY:
            raise Refusal(folder_not_writable_text(path)) from error
        code &= 0xFF
        if code == sqlite3.SQLITE_CORRUPT:
            raise damaged_error(path) from error
        if code == sqlite3.SQLITE_NOTADB:
            raise not_a_league_error(path) from error
        reason = _error_text(code, path)
        if reason is None:
            raise
        raise Refusal(reason) from error


def _error_text(code: int, path: Path) -> str | None:
    match code:
        case sqlite3.SQLITE_FULL:
            return _("{path}: the disk is full. Nothing was changed. Make room and try again.", path=path)
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return _not_writable_text(path)
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return _("{path} is busy in another program. Nothing was changed. Try again.", path=path)
        case sqlite3.SQLITE_IOERR:
            return _("{path}: the disk reported an error, or is full. Nothing was changed.", path=path)
    return None


def damaged_error(path: Path) -> Damaged:
    return Damaged(
        _(
            "{path} is damaged. It has been left as it is. Open it in the window to restore a backup.",
            path=path,
        )
    )


def not_a_league_error(path: Path) -> NotALeague:
    return NotALeague(_("{path} is not a Hyper-United league file.", path=path))


def folder_not_writable_text(path: Path) -> str:
    return _(
        "{name} cannot be changed, because its folder {folder} is read-only. Nothing was changed.",
        name=path.name,
        folder=path.absolute().parent,
    )


def _not_writable_text(path: Path) -> str:
    if path.is_dir():
        return _("The folder {path} is read-only. Nothing was changed.", path=path)
    return _(
        "{path} cannot be written: the file or its folder is read-only, or gone. Nothing was changed.",
        path=path,
    )
