"""The Qt table model of the entry grid."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt
from PySide6.QtGui import QColor, QFont

from gui.widgets.labels import plain_tip
from gui.widgets.table_model import ROOT, Index
from gui.widgets.theme import colours
from model.names import fold
from model.office.entry_grid import CellEntry, EntryGrid, GridRow
from model.office.entry_grid_paste import entry_for
from resources.i18n import _

NAME_COLUMNS = 3  # The first columns show the club, the player and the player's data.
Role = Qt.ItemDataRole


class GridModel(QAbstractTableModel):
    """The model stores nothing itself. It passes an edit to `enter`, and shows it once the league has changed."""

    def __init__(self, enter: Callable[[Sequence[CellEntry]], None], parent: QObject) -> None:
        super().__init__(parent)
        self._enter = enter
        self.grid = EntryGrid((), ())
        self.rows: list[GridRow] = []

    def show(self, grid: EntryGrid, search: str, filled_only: bool) -> None:
        words = fold(search).split()
        rows = [
            row
            for row in grid.rows
            if all(word in fold(row.name) for word in words) and (any(row.cells.values()) or not filled_only)
        ]
        # If the rows and columns are the same, the model is not reset, so the cursor keeps its place.
        if grid.columns == self.grid.columns and [r.name for r in rows] == [r.name for r in self.rows]:
            self.grid, self.rows = grid, rows
            self.dataChanged.emit(self.index(0, 0), self.index(len(rows) - 1, self.columnCount() - 1))
        else:
            self.beginResetModel()
            self.grid, self.rows = grid, rows
            self.endResetModel()

    def key_at(self, index: Index) -> str:
        return self.grid.columns[index.column() - NAME_COLUMNS].key if index.column() >= NAME_COLUMNS else ""

    def is_open(self, index: Index) -> bool:
        row, key = self.rows[index.row()], self.key_at(index)
        return key in row.cells and key not in row.locked

    def open_below(self, index: Index) -> Index:
        """Return the next cell below that takes an entry, or this cell if there is none."""
        below = (self.index(row, index.column()) for row in range(index.row() + 1, len(self.rows)))
        return next(filter(self.is_open, below), index)

    def titles(self) -> list[str]:
        return [_("Club"), _("Player"), _("player|Data"), *(column.title for column in self.grid.columns)]

    def texts(self, row: GridRow) -> list[str]:
        player = (row.player.name, row.player.data) if row.player else ("", "")
        return [row.club, *player, *(row.cells.get(column.key, "") for column in self.grid.columns)]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else NAME_COLUMNS + len(self.grid.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if index.isValid() and self.is_open(index) else flags

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row, key = self.rows[index.row()], self.key_at(index)
        if role in (Role.DisplayRole, Role.EditRole):
            # A club's row repeats its name in the player column, so that it stays visible when scrolling sideways.
            return row.club if row.player is None and index.column() == 1 else self.texts(row)[index.column()]
        if role == Role.BackgroundRole and key and not self.is_open(index):
            return QColor(colours().wash("muted"))
        if role == Role.ForegroundRole and (key in row.locked or index.column() == 0):
            return QColor(colours().muted)
        if role == Role.FontRole and row.player is None and index.column() == 1:
            font = QFont()
            font.setBold(True)
            return font
        if role == Role.ToolTipRole and key in row.locked:
            return plain_tip(_("The match has a result. Reopen it to change its cards."))
        return Qt.AlignmentFlag.AlignCenter if role == Role.TextAlignmentRole and key else None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        self._enter([entry_for(self.rows[index.row()], self.key_at(index), str(value))])
        return True

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation != Qt.Orientation.Horizontal or not 0 <= section < self.columnCount():
            return None
        if role == Role.DisplayRole:
            return self.titles()[section]
        if role == Role.TextAlignmentRole and section < NAME_COLUMNS:
            return Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        if role == Role.ToolTipRole and section >= NAME_COLUMNS:
            return plain_tip(self.grid.columns[section - NAME_COLUMNS].explanation)
        return None
