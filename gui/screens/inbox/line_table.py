"""The original of an order beside what was understood, line by line."""

from collections import defaultdict
from collections.abc import Collection
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QItemSelectionModel, QSize, Qt, Signal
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
from gui.widgets.labels import plain_tip
from gui.widgets.table_model import Index
from gui.widgets.theme import Tone, colours
from model.inbox.replies import LineAuthor
from model.inbox.review import Review
from model.orders.parser.lines import OrderLine
from model.orders.parser.notes import Remark
from resources.i18n import _, plural

_MOST_WRAPPED_LINES = 400  # Measuring the height of more lines would be too slow.
_LONGEST_CELL = 600
_SHORTEST_FOLD = 4
_SELECT_ROW = QItemSelectionModel.SelectionFlag.ClearAndSelect | QItemSelectionModel.SelectionFlag.Rows
_UNREAD = (LineAuthor.GM, LineAuthor.UNTOUCHED, LineAuthor.EARLIER)


class _ShownRow(NamedTuple):
    cells: list[tuple[str, Tone]]
    wash: Tone | None
    tip: str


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
        self._rows: list[_ShownRow] = []
        self._review: Review | None = None
        self._folds: dict[int, int] = {}  # The length of each folded quote, by the number of its first line.
        self._waiting: set[int] = set()  # The lines that another line's fault holds up.
        self._is_unfolded = False
        self.is_narrow = False
        self.setHorizontalHeaderLabels(["", _("As sent"), _("As understood")])
        self.setAccessibleName(_("Line by line"))
        self.setItemDelegate(_FramedSelection(self))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableWidget.SelectionMode.ContiguousSelection)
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
        self.itemDoubleClicked.connect(self._activate)

    @property
    def current_line(self) -> OrderLine | None:
        return self._lines[self.currentRow()] if 0 <= self.currentRow() < len(self._lines) else None

    @property
    def selected_lines(self) -> list[OrderLine]:
        """The row that stands for a folded quote is none of them."""
        rows = sorted(index.row() for index in self.selectionModel().selectedRows())
        return [self._lines[row] for row in rows if self._lines[row].number not in self._folds]

    def show_review(self, review: Review) -> None:
        if self._review is None or self._review.id != review.id:
            self._is_unfolded = False
        self._review, reading = review, review.reading
        remarks: dict[int, list[Remark]] = defaultdict(list)
        for remark in reading.remarks:
            remarks[remark.line].append(remark)
        waiting = {line.number for line in reading.uncounted if reading.faults and not line.corrected}
        self._waiting = waiting - remarks.keys() - reading.understood.keys()
        meanings = {
            **reading.understood,
            **{n: _("Message to you") for m in reading.messages for n in m.lines},
        }
        self.blockSignals(True)
        lines = [line for line in reading.lines if line.original.strip("> \t") or line.number in remarks]
        self._fold(lines, {*meanings, *remarks})
        rows = [
            self._row(line, meanings.get(line.number, ""), remarks[line.number], review.is_open)
            for line in self._lines
        ]
        self.setColumnHidden(2, self.is_narrow or not review.is_open)
        if rows != self._rows:
            self._fill(rows)
        self.blockSignals(False)
        self._fit_rows()

    def _fold(self, lines: list[OrderLine], notable: Collection[int]) -> None:
        """Show one row for each long run of quoted lines that do not count."""
        authors = self._review.authors if self._review else {}

        def is_idle(line: OrderLine) -> bool:
            return authors.get(line.number) in _UNREAD and not (line.corrected or line.number in notable)

        self._lines, self._folds = [], {}
        for idle, group in groupby(lines, is_idle):
            run = list(group)
            if idle and len(run) >= _SHORTEST_FOLD and not self._is_unfolded:
                self._folds[run[0].number] = len(run)
                del run[1:]
            self._lines += run

    def _activate(self) -> None:
        line = self.current_line
        if self._review and line and line.number in self._folds:
            self._is_unfolded = True
            self.show_review(self._review)
            self.select_line(line.number)
        else:
            self.line_activated.emit()

    def select_line(self, number: int) -> None:
        row = next((row for row, line in enumerate(self._lines) if line.number >= number), 0)
        self.setCurrentCell(row, 1, _SELECT_ROW)
        if item := self.item(row, 1):
            self.scrollToItem(item, QTableWidget.ScrollHint.PositionAtCenter)

    def _row(self, line: OrderLine, meaning: str, remarks: list[Remark], with_meaning: bool) -> _ShownRow:
        has_fault = any(remark.is_fault for remark in remarks)
        wash: Tone | None = "danger" if has_fault else "warning" if remarks else None
        said = [meaning] if meaning else []
        said += [remark.text for remark in remarks[:3] if not (remark.is_fault and meaning)]
        if line.corrected:
            said.append(_("(passed over by the GM)") if line.passed_over else _("(corrected by the GM)"))
        if is_waiting := line.number in self._waiting and not said:
            said.append(_("(does not count yet)"))
        is_read = bool(meaning or remarks) or is_waiting or not with_meaning
        written = line.original.expandtabs(4)
        if folded := self._folds.get(line.number):
            written = "▸ " + plural("{n} quoted line, unchanged", "{n} quoted lines, unchanged", folded)
        cells: list[tuple[str, Tone]] = [
            (f"! {line.number}" if has_fault else str(line.number), "danger" if has_fault else "muted"),
            (written, "text" if is_read else "muted"),
            ("\n".join(said), wash or ("warning" if is_waiting else "info" if line.corrected else "good")),
        ]
        return _ShownRow(cells, wash, plain_tip("\n".join(said)) if self.is_narrow else "")

    def _fill(self, rows: list[_ShownRow]) -> None:
        self._rows = rows
        self.setRowCount(0)
        self.setRowCount(len(rows))
        for row, (cells, wash, tip) in enumerate(rows):
            for column, (text, tone) in enumerate(cells):
                item = QTableWidgetItem(text[:_LONGEST_CELL])
                item.setForeground(colours().tone(tone))
                if tip:
                    item.setToolTip(tip)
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
            self._activate()
        else:
            super().keyPressEvent(event)
