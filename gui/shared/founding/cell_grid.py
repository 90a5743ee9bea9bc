"""A small grid to type into, which takes a block of cells from a spreadsheet."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QBrush, QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from gui.widgets.buttons import ENTER_KEYS
from gui.widgets.labels import plain_tip
from gui.widgets.theme import colours
from model.names import tidy
from model.spreadsheets.columns import KNOWN_HEADINGS, heading_key
from resources.i18n import _


class CellGrid(QTableWidget):
    edited = Signal()
    refused = Signal(str)

    def __init__(
        self, titles: Sequence[str], name: str, reshape: Callable[[list[str]], list[str]] = list
    ) -> None:
        super().__init__(0, len(titles))
        self._reshape = reshape
        self.setAccessibleName(name)
        self.setHorizontalHeaderLabels(titles)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setWordWrap(False)
        self.setEditTriggers(self.editTriggers() | QTableWidget.EditTrigger.SelectedClicked)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setDefaultAlignment(
            Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        )
        self.horizontalHeader().setHighlightSections(False)
        self.verticalHeader().setHighlightSections(False)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 14)
        self.itemChanged.connect(self.edited)

    def make_read_only(self) -> None:
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.horizontalHeader().setResizeContentsPrecision(60)
        self.setHorizontalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()

    def cells(self) -> list[list[str]]:
        columns = range(self.columnCount())
        return [[tidy(self._item(y, x).text()) for x in columns] for y in range(self.rowCount())]

    def set_cells(self, cells: Sequence[Sequence[str]], rows: int = 0) -> None:
        """Shows the cells, and adds empty rows until there are at least `rows`."""
        with QSignalBlocker(self):
            self.setRowCount(max(rows, len(cells)))
            for y in range(self.rowCount()):
                for x in range(self.columnCount()):
                    self.setItem(y, x, QTableWidgetItem(cells[y][x] if y < len(cells) else ""))
        if not self.currentIndex().isValid():
            self.setCurrentCell(0, 0)

    def mark(self, faults: Mapping[tuple[int, int], str]) -> None:
        with QSignalBlocker(self):
            for y in range(self.rowCount()):
                for x in range(self.columnCount()):
                    fault, item = faults.get((y, x), ""), self._item(y, x)
                    item.setBackground(QBrush(colours().wash("danger")) if fault else QBrush())
                    item.setToolTip(plain_tip(fault))

    def paste(self) -> None:
        """Pastes the clipboard from the current cell on. A block that does not fit is refused whole."""
        lines = QGuiApplication.clipboard().text().splitlines()
        block = [self._reshape(line.rstrip().split("\t")) for line in lines if line.strip()]
        if block and len(block[0]) > 1 and all(heading_key(cell) in KNOWN_HEADINGS for cell in block[0]):
            del block[0]
        top, left = max(0, self.currentRow()), max(0, self.currentColumn())
        width = max(map(len, block), default=0)
        if top + len(block) > self.rowCount() or left + width > self.columnCount():
            text = _(
                "{rows} × {columns} cells do not fit in from the current cell on.",
                rows=len(block),
                columns=width,
            )
            self.refused.emit(text)
            return
        with QSignalBlocker(self):
            for y, cells in enumerate(block, top):
                for x, cell in enumerate(cells, left):
                    self._item(y, x).setText(tidy(cell))
        self.edited.emit()

    def _item(self, y: int, x: int) -> QTableWidgetItem:
        item = self.item(y, x)
        assert item is not None, "set_cells fills every cell"
        return item

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.editTriggers():
            super().keyPressEvent(event)
        elif event.matches(QKeySequence.StandardKey.Paste):
            self.paste()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            with QSignalBlocker(self):
                for item in self.selectedItems():
                    item.setText("")
            self.edited.emit()
        elif event.key() in ENTER_KEYS:
            self.setCurrentCell(min(self.currentRow() + 1, self.rowCount() - 1), self.currentColumn())
        else:
            super().keyPressEvent(event)
