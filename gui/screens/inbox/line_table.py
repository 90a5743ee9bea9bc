"""The original of an order beside what was understood, line by line."""

from collections import defaultdict

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
)

from gui.widgets.buttons import ENTER_KEYS
from gui.widgets.table_model import Index
from gui.widgets.theme import Tone, colours
from model.orders.parser.lines import OrderLine
from model.orders.parser.notes import Remark
from model.orders.parser.parse import Reading
from resources.i18n import _

_MOST_WRAPPED_LINES = 400  # Measuring the height of more lines would be too slow.
_LONGEST_CELL = 600


class _FramedSelection(QStyledItemDelegate):
    """Marks the selected line with a frame, because the usual green fill would make a fault look corrected."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        plain = QStyleOptionViewItem(option)
        plain.state &= ~(QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_HasFocus)
        super().paint(painter, plain, index)
        if option.state & QStyle.StateFlag.State_Selected:
            cell, colour = option.rect, colours().tone("muted")
            for top in (cell.top(), cell.bottom()):
                painter.fillRect(cell.left(), top, cell.width(), 1, colour)
            if index.column() == 0:
                painter.fillRect(cell.left(), cell.top(), 3, cell.height(), colour)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return super().sizeHint(option, index) + QSize(0, 6)


class LineTable(QTableWidget):
    line_selected = Signal()
    line_activated = Signal()

    def __init__(self) -> None:
        super().__init__(0, 3)
        self._lines: list[OrderLine] = []
        self.setHorizontalHeaderLabels(["", _("As sent"), _("As understood")])
        self.setAccessibleName(_("Line by line"))
        self.setItemDelegate(_FramedSelection(self))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(self.fontMetrics().height() + 4)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
        self.setColumnWidth(0, self.fontMetrics().horizontalAdvance("! 000") + 18)
        self.itemSelectionChanged.connect(self.line_selected)
        self.itemDoubleClicked.connect(self.line_activated)

    @property
    def current_line(self) -> OrderLine | None:
        return self._lines[self.currentRow()] if 0 <= self.currentRow() < len(self._lines) else None

    def show_reading(self, reading: Reading, *, with_meaning: bool) -> None:
        remarks: dict[int, list[Remark]] = defaultdict(list)
        for remark in reading.remarks:
            remarks[remark.line].append(remark)
        self.blockSignals(True)
        self._lines = [line for line in reading.lines if line.original.strip() or line.number in remarks]
        self.setRowCount(0)
        self.setRowCount(len(self._lines))
        self.setColumnHidden(2, not with_meaning)
        for row, line in enumerate(self._lines):
            self._fill(row, line, reading.understood.get(line.number, ""), remarks[line.number], with_meaning)
        self.blockSignals(False)
        self._fit_rows()

    def select_line(self, number: int) -> None:
        row = next((row for row, line in enumerate(self._lines) if line.number >= number), 0)
        self.setCurrentCell(row, 1)
        if item := self.item(row, 1):
            self.scrollToItem(item, QTableWidget.ScrollHint.PositionAtCenter)

    def _fill(
        self, row: int, line: OrderLine, meaning: str, remarks: list[Remark], with_meaning: bool
    ) -> None:
        has_fault = any(remark.is_fault for remark in remarks)
        wash: Tone | None = "danger" if has_fault else "warning" if remarks else None
        said = [meaning] if meaning else []
        said += [remark.text for remark in remarks[:3] if not (remark.is_fault and meaning)]
        if line.corrected:
            said.append(_("(passed over by the GM)") if line.passed_over else _("(corrected by the GM)"))
        is_read = bool(meaning or remarks) or not with_meaning
        cells: list[tuple[str, Tone]] = [
            (f"! {line.number}" if has_fault else str(line.number), "danger" if has_fault else "muted"),
            (line.original.expandtabs(4), "text" if is_read else "muted"),
            ("\n".join(said), wash or ("info" if line.corrected else "good")),
        ]
        for column, (text, tone) in enumerate(cells):
            item = QTableWidgetItem(text[:_LONGEST_CELL])
            item.setForeground(colours().tone(tone))
            if wash:
                item.setBackground(colours().wash(wash))
            if column == 0:
                item.setTextAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            self.setItem(row, column, item)

    def _fit_rows(self) -> None:
        if len(self._lines) <= _MOST_WRAPPED_LINES:
            for row in range(len(self._lines)):
                self.setRowHeight(row, self.sizeHintForRow(row))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit_rows()
        if item := self.currentItem():
            self.scrollToItem(item)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.line_activated.emit()
        else:
            super().keyPressEvent(event)
