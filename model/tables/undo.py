"""The tables of the undo log. `model.store.undo` reads and writes them with plain SQL."""

from model.tables.base import BaseTable


class UndoStep(BaseTable, table=True):
    __tablename__ = "undo_step"
    name: str  # This is an English phrase, which is translated when it is shown.
    undone: bool = False
    first_row: int
    last_row: int


class UndoRow(BaseTable, table=True):
    __tablename__ = "undo_row"
    table_name: str
    row_id: int
    change: str  # This is "insert", "update" or "delete".
    old: str | None = None  # This JSON list holds the row's values before the change.
