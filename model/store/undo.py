"""Undo and redo: triggers log each row's former state, and undoing plays the log backwards.

Playing it backwards is logged in turn, and that log is the redo. The triggers are TEMP and made from the file's
tables on opening, so no migration has to know about them. The log holds values, never SQL. They are in the order of
the file's columns.
"""

import json
import sqlite3
from typing import Any, NamedTuple

from model.tables import whole_schema
from model.tables.base import OUTSIDE_UNDO

STEPS_KEPT = 100


class MergeableStepName(str):
    """Marks the name of an undo step that may be merged into the step before it.

    The two are merged if they have the same name and have updated at least one row in common.
    """


def undone_tables() -> list[str]:
    return [name for name in whole_schema().tables if name not in OUTSIDE_UNDO]


class _Column(NamedTuple):
    name: str  # This is quoted for use in SQL.
    type: str

    def logging_sql(self) -> str:
        # JSON cannot hold a blob, and SQLite writes a float into it with too few digits, so both are logged as text.
        value = f"old.{self.name}"
        function = {"BLOB": "hex", "FLOAT": "quote"}.get(self.type)
        return f"CASE WHEN {value} IS NOT NULL THEN {function}({value}) END" if function else value

    def restored(self, logged: Any) -> Any:
        if logged is not None and self.type == "BLOB":
            return bytes.fromhex(logged)
        return float(logged) if logged is not None and self.type == "FLOAT" else logged


def _undone_columns(connection: sqlite3.Connection) -> dict[str, list[_Column]]:
    """Read the columns from the file, which is much quicker than defining every table's class."""
    found: dict[str, list[_Column]] = {}
    for table, name, type_ in connection.execute(
        "SELECT t.name, c.name, c.type FROM sqlite_master t JOIN pragma_table_info(t.name) c "
        "WHERE t.type = 'table' AND t.rootpage > 0 AND EXISTS "
        "(SELECT 1 FROM pragma_table_info(t.name) WHERE name = 'id' AND pk) ORDER BY t.name, c.cid"
    ):
        # Another tool may have added a table or a column, with any name.
        if table not in OUTSIDE_UNDO and table.isidentifier() and name.isidentifier():
            found.setdefault(table, []).append(_Column(f'"{name}"', type_))
    return found


class UndoLog:
    """The undo log of one connection. Every method but the constructor runs inside the caller's transaction."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection.execute
        self._columns = _undone_columns(connection)
        for name, columns in self._columns.items():
            old = f"json_array({', '.join(column.logging_sql() for column in columns)})"
            for change, row, values in (
                ("insert", "new", "NULL"),
                ("update", "old", old),
                ("delete", "old", old),
            ):
                self._sql(
                    f'CREATE TEMP TRIGGER "undo_{name}_{change}" AFTER {change} ON main."{name}" BEGIN '
                    f"INSERT INTO undo_row (table_name, row_id, change, old) "
                    f"VALUES ('{name}', {row}.id, '{change}', {values}); END"
                )

    def mark(self) -> int:
        last: int = self._sql("SELECT coalesce(max(id), 0) FROM undo_row").fetchone()[0]
        return last

    def add_step(self, name: str, mark: int) -> None:
        """Make one undo step of the rows logged since `mark`. An action that changed nothing adds no step."""
        last = self.mark()
        if last == mark:
            return
        self._delete_steps("WHERE undone")
        if isinstance(name, MergeableStepName) and self._merge_with_previous(name, mark, last):
            return
        self._sql(
            "INSERT INTO undo_step (name, undone, first_row, last_row) VALUES (?, 0, ?, ?)",
            (name, mark + 1, last),
        )
        self._delete_steps(f"ORDER BY id DESC LIMIT -1 OFFSET {STEPS_KEPT}")

    def _merge_with_previous(self, name: str, mark: int, last: int) -> bool:
        before = self._sql(next_step_sql(redo=False)).fetchone()
        if before is None or before[0] != name:
            return False
        _name, step, *span = before
        updated = "SELECT table_name, row_id FROM undo_row WHERE change = 'update' AND id BETWEEN ? AND ?"
        if not self._sql(f"{updated} INTERSECT {updated}", (*span, mark + 1, last)).fetchone():
            return False
        self._sql("UPDATE undo_step SET last_row = ? WHERE id = ?", (last, step))
        return True

    def _delete_steps(self, which: str) -> None:
        for step, first, last in self._sql(
            f"SELECT id, first_row, last_row FROM undo_step {which}"
        ).fetchall():
            self._sql("DELETE FROM undo_row WHERE id BETWEEN ? AND ?", (first, last))
            self._sql("DELETE FROM undo_step WHERE id = ?", (step,))

    def reverse(self, *, redo: bool) -> str | None:
        """Undo or redo one step and return its name, or return None if there is no such step."""
        found = self._sql(next_step_sql(redo=redo)).fetchone()
        if found is None:
            return None
        name, step, *span = found
        rows = self._sql(
            "SELECT table_name, row_id, change, old FROM undo_row WHERE id BETWEEN ? AND ? ORDER BY id DESC",
            span,
        ).fetchall()
        self._sql("DELETE FROM undo_row WHERE id BETWEEN ? AND ?", span)
        self._sql("PRAGMA defer_foreign_keys = ON")
        mark = self.mark()
        for row in rows:
            self._restore_row(*row)
        self._sql(
            "UPDATE undo_step SET undone = ?, first_row = ?, last_row = ? WHERE id = ?",
            (not redo, mark + 1, self.mark(), step),
        )
        return str(name)

    def _restore_row(self, table: str, row_id: int, change: str, old: str) -> None:
        columns = self._columns[table]
        if change == "insert":
            self._sql(f'DELETE FROM "{table}" WHERE id = ?', (row_id,))
            return
        # Columns that another tool has added since come last, and are not in the log.
        values = {c.name: c.restored(value) for c, value in zip(columns, json.loads(old), strict=False)}
        if change == "delete":
            marks = ", ".join("?" * len(values))
            self._sql(f'INSERT INTO "{table}" ({", ".join(values)}) VALUES ({marks})', list(values.values()))
        else:
            del values[
                '"id"'
            ]  # Naming it in SET would make SQLite search every table that refers to this one.
            settings = ", ".join(f"{name} = ?" for name in values)
            self._sql(f'UPDATE "{table}" SET {settings} WHERE id = ?', (*values.values(), row_id))


def next_step_sql(*, redo: bool) -> str:
    which = "undone ORDER BY id" if redo else "NOT undone ORDER BY id DESC"
    return f"SELECT name, id, first_row, last_row FROM undo_step WHERE {which} LIMIT 1"
