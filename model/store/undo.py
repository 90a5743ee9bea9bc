"""Undo and redo: triggers log each row's former state, and undoing plays the log backwards.

Playing it backwards is logged in turn, and that log is the redo. The triggers are TEMP and made from the
tables on opening, so no migration has to know about them. The log holds values, never SQL.
"""

import json
import sqlite3
from functools import cache
from typing import Any

from sqlalchemy import Column, Float, LargeBinary

from model.tables import whole_schema

STEPS_KEPT = 100


class MergeableStepName(str):
    """Marks the name of an undo step that may be merged into the step before it.

    The two are merged if they have the same name and have updated at least one row in common.
    """


@cache
def undone_tables() -> dict[str, list[Column[Any]]]:
    tables = whole_schema().tables
    return {name: list(table.columns) for name, table in tables.items() if table.info.get("undo", True)}


def _logging_sql(column: Column[Any]) -> str:
    # JSON cannot hold a blob, and SQLite writes a float into it with too few digits, so both are logged as text.
    value = f'old."{column.name}"'
    for kind, function in ((LargeBinary, "hex"), (Float, "quote")):
        if isinstance(column.type, kind):
            return f"CASE WHEN {value} IS NOT NULL THEN {function}({value}) END"
    return value


def _restored_value(column: Column[Any], value: Any) -> Any:
    if value is not None and isinstance(column.type, LargeBinary):
        return bytes.fromhex(value)
    return float(value) if value is not None and isinstance(column.type, Float) else value


class UndoLog:
    """The undo log of one connection. Every method but the constructor runs inside the caller's transaction."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection.execute
        for name, columns in undone_tables().items():
            old = f"json_array({', '.join(map(_logging_sql, columns))})"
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
        columns = undone_tables()[table]
        if change == "insert":
            self._sql(f'DELETE FROM "{table}" WHERE id = ?', (row_id,))
            return
        values = [
            _restored_value(column, value) for column, value in zip(columns, json.loads(old), strict=True)
        ]
        names = ", ".join(f'"{column.name}"' for column in columns)
        marks = ", ".join("?" * len(columns))
        if change == "delete":
            self._sql(f'INSERT INTO "{table}" ({names}) VALUES ({marks})', values)
        else:
            # Naming the id in SET would make SQLite search every table that refers to this one.
            rest = {
                f'"{c.name}" = ?': value for c, value in zip(columns, values, strict=True) if c.name != "id"
            }
            self._sql(f'UPDATE "{table}" SET {", ".join(rest)} WHERE id = ?', (*rest.values(), row_id))


def next_step_sql(*, redo: bool) -> str:
    which = "undone ORDER BY id" if redo else "NOT undone ORDER BY id DESC"
    return f"SELECT name, id, first_row, last_row FROM undo_step WHERE {which} LIMIT 1"
