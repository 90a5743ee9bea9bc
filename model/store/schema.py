"""Tells a league file from other files, and brings an older one up to date."""

import sqlite3
from pathlib import Path

from sqlalchemy import Connection
from sqlmodel import SQLModel

import model.tables  # noqa: F401 (fills the metadata)
from model.errors import Refusal
from model.store.connections import damaged_error, not_a_league_error, writing_engine
from resources.i18n import _

APPLICATION_ID = int.from_bytes(b"HUGM", "big")
# These are the migrations in order. They are listed here so that opening a current file need not import alembic.
REVISIONS = ("0001", "0002")
MIGRATIONS = Path(__file__).parent / "migrations"


def create_schema(connection: Connection) -> None:
    """Create the tables of a new file without alembic, which would take 0.3 s.

    A test verifies that running all migrations gives the same tables.
    """
    SQLModel.metadata.create_all(connection)
    connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.exec_driver_sql("CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY)")
    connection.exec_driver_sql("INSERT INTO alembic_version VALUES (?)", (REVISIONS[-1],))


def revision_of(connection: sqlite3.Connection, path: Path) -> str:
    """Return the file's format revision without writing to it.

    Refuses a file that is not a league, lacks a table or column, or comes from a newer version.
    """
    is_ours = connection.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    if (
        not is_ours
        or not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").fetchone()
    ):
        raise not_a_league_error(path)
    revision: str = connection.execute("SELECT max(version_num) FROM alembic_version").fetchone()[0]
    if revision not in REVISIONS:
        raise Refusal(
            _("{path} was written by a newer version of Hyper-United GM. Update the program.", path=path)
        )
    if revision == REVISIONS[-1] and not _has_every_table(connection):
        raise damaged_error(path)
    return revision


def _has_every_table(connection: sqlite3.Connection) -> bool:
    found = connection.execute(
        "SELECT t.name, c.name FROM sqlite_master t JOIN pragma_table_info(t.name) c WHERE t.type = 'table'"
    )
    needed = {
        (name, column.name) for name, table in SQLModel.metadata.tables.items() for column in table.columns
    }
    return needed <= set(found)


def require_undamaged(connection: sqlite3.Connection, path: Path) -> None:
    """Raise an error if the file is damaged. This reads every page, so it takes longer the larger the file is."""
    if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise damaged_error(path)


def migrate(connection: sqlite3.Connection) -> None:
    """Run all missing migrations in one transaction, so that a failed upgrade leaves the file as it was."""
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    # With foreign keys on, rebuilding a table silently deletes the child rows that cascade from it.
    connection.execute("PRAGMA foreign_keys = OFF")
    try:
        with writing_engine(connection).begin() as transaction:
            config.attributes["connection"] = transaction
            command.upgrade(config, "head")
            if transaction.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise Refusal(_("Upgrading the league file would break it, so it was left as it is."))
            transaction.exec_driver_sql("DELETE FROM undo_row")
            transaction.exec_driver_sql("DELETE FROM undo_step")
    finally:
        connection.execute("PRAGMA foreign_keys = ON")
