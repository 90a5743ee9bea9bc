"""Shows an imported table with its faulty cells marked, and a choice of meaning above each column."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QComboBox, QHeaderView, QTableView, QWidget

from gui.widgets.labels import plain_tip
from gui.widgets.table_model import ROOT, Index
from gui.widgets.theme import colours
from model.spreadsheets.columns import COLUMNS
from model.spreadsheets.findings import CellPlace, Finding
from model.spreadsheets.header import ImportTable
from resources.i18n import _

_WIDEST = 260


class _Cells(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.table: ImportTable | None = None
        self.faults: dict[tuple[int, int | None], str] = {}

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.table.grid.lines) if self.table and not parent.isValid() else 0

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.table.keys) if self.table and not parent.isValid() else 0

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if self.table is None:
            return None
        line, header = self.table.grid.lines[index.row()], self.table.header
        fault = self.faults.get((line.number, index.column())) or self.faults.get((line.number, None))
        if role == Qt.ItemDataRole.DisplayRole:
            return line.cell(index.column())
        if role == Qt.ItemDataRole.ToolTipRole:
            return plain_tip(fault or "")
        if role == Qt.ItemDataRole.BackgroundRole and fault:
            return colours().wash("danger")
        if role == Qt.ItemDataRole.ForegroundRole:
            unread = (
                self.table.is_left_out
                or self.table.keys[index.column()] is None
                or index.row() < (header or 0)
            )
            return colours().tone("danger" if fault else "muted" if unread else "text")
        if role == Qt.ItemDataRole.FontRole and index.row() == header:
            bold = QFont()
            bold.setBold(True)
            return bold
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if self.table and role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Vertical:
            return str(self.table.grid.lines[section].number)
        return None


class TablePreview(QTableView):
    mapped = Signal(int, object)  # a column, and its key or None

    def __init__(self) -> None:
        super().__init__()
        self.cells = _Cells(self)
        self.choices: list[QComboBox] = []
        self.setModel(self.cells)
        self.setAccessibleName(_("Preview of the table"))
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 9)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setCornerButtonEnabled(False)
        header = self.horizontalHeader()
        header.setFixedHeight(self.fontMetrics().height() + 24)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setResizeContentsPrecision(60)
        self.horizontalScrollBar().valueChanged.connect(self._place_choices)

    def show_table(self, table: ImportTable) -> None:
        before = self.cells.table
        if before is None or before.grid is not table.grid or before.kind is not table.kind:
            self.cells.beginResetModel()
            self.cells.table, self.cells.faults = table, {}
            self.cells.endResetModel()
            self._make_choices(table)
        self.cells.table = table
        for index, (choice, key) in enumerate(zip(self.choices, table.keys, strict=True)):
            choice.setCurrentIndex(0 if table.is_left_out else max(0, choice.findData(key or "")))
            choice.setEnabled(not table.is_left_out)
            needed = self.fontMetrics().horizontalAdvance(choice.currentText()) + 56
            self.setColumnWidth(index, max(needed, min(_WIDEST, self.sizeHintForColumn(index) + 16)))
        self._place_choices()
        self.viewport().update()

    def mark(self, faults: Iterable[Finding]) -> None:
        source = self.cells.table.grid.source if self.cells.table else None
        self.cells.faults = {
            (f.place.row, f.place.column): f.text for f in faults if f.place.source == source
        }
        self.viewport().update()

    def go_to(self, place: CellPlace) -> None:
        lines = self.cells.table.grid.lines if self.cells.table else ()
        if (row := next((n for n, line in enumerate(lines) if line.number == place.row), None)) is not None:
            self.setCurrentIndex(self.cells.index(row, place.column or 0))
            self.scrollTo(self.currentIndex(), QTableView.ScrollHint.PositionAtCenter)

    def _make_choices(self, table: ImportTable) -> None:
        for choice in self.choices:
            choice.hide()
            choice.deleteLater()
        self.choices = [self._choice(table, index) for index in range(len(table.keys))]
        previous: QWidget = self
        for choice in self.choices:
            QWidget.setTabOrder(previous, choice)
            previous = choice

    def _choice(self, table: ImportTable, index: int) -> QComboBox:
        choice = QComboBox(self.horizontalHeader().viewport())
        choice.setAccessibleName(_("Meaning of column {n}", n=index + 1))
        choice.addItem(_("Leave out"), "")
        for column in COLUMNS[table.kind]:
            choice.addItem(_(column.title), column.key)
        choice.setMaxVisibleItems(16)
        choice.view().setMinimumWidth(choice.view().sizeHintForColumn(0) + 40)
        choice.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        choice.activated.connect(partial(self._chosen, index))
        choice.installEventFilter(self)
        choice.show()
        return choice

    def _chosen(self, index: int, item: int) -> None:
        self.mapped.emit(index, self.choices[index].itemData(item) or None)

    def _place_choices(self) -> None:
        header = self.horizontalHeader()
        for index, choice in enumerate(self.choices):
            left = header.sectionPosition(index) - self.horizontalScrollBar().value()
            choice.setGeometry(left + 2, 4, header.sectionSize(index) - 4, header.height() - 8)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(watched, QComboBox):
            return super().eventFilter(watched, event)
        if event.type() == QEvent.Type.FocusIn and watched in self.choices:
            self.scrollTo(self.cells.index(max(0, self.rowAt(0)), self.choices.index(watched)))
        return event.type() == QEvent.Type.Wheel  # scrolling past must not change a column's meaning
