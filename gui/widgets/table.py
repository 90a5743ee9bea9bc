"""The table that all screens use. It sorts, filters, follows links and exports, by mouse or keyboard."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QModelIndex, QPoint, QSignalBlocker, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFontMetrics,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QHeaderView, QMenu, QTableView

from gui.widgets.buttons import ENTER_KEYS
from gui.widgets.host import WidgetHost
from gui.widgets.labels import escape_ampersands
from gui.widgets.links import Link
from gui.widgets.table_cells import (
    CREST_ROOM,
    PADDING,
    CellPainter,
    WholeTextTips,
    badges_width,
    derived_font,
)
from gui.widgets.table_export import copy_rows, export_rows
from gui.widgets.table_model import Column, Index, TableModel
from gui.widgets.theme import Tone, colours
from resources.i18n import _

T = TypeVar("T")
_MEASURED_ROWS = 60
_NARROWEST = 90  # Wide columns shrink to this many pixels before the table scrolls sideways.


class Table(QTableView, Generic[T]):
    """A table whose rows can be any values. `key` identifies a row, so that it stays selected after `set_rows`.

    Enter or a double click follows the cell's link, or else emits `row_activated`. With `fit`, the table is
    as tall as its rows. `stripe` colours a row's left edge. `name` is the name of the exported file.
    """

    row_activated = Signal(object)
    row_selected = Signal(object)
    # This is emitted before copying or exporting, so that an owner who set only the first rows can set them all.
    all_rows_wanted = Signal()

    def __init__(
        self,
        context: WidgetHost,
        columns: Sequence[Column[T]],
        *,
        name: str = "",
        empty: str = "",
        key: Callable[[T], Hashable] | None = None,
        stripe: Callable[[T], Tone | None] | None = None,
        sortable: bool = True,
        fit: bool = False,
    ) -> None:
        super().__init__()
        self.context, self.name, self.empty, self.stripe = context, name, empty, stripe
        self.hovered: tuple[int, int] | None = None
        self._key, self._fit, self._sortable = key, fit, sortable
        self._widths: list[int] = []
        self._restoring = False
        self.source: TableModel[T] = TableModel(columns, self)
        self.setModel(self.source)
        self.setItemDelegate(WholeTextTips(self, self.source))
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setMouseTracking(True)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 12)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setMinimumSectionSize(20)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionsClickable(sortable)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(sortable)
        header.setSortIndicatorClearable(True)
        header.sortIndicatorChanged.connect(self._sort)
        if fit:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def rows(self) -> list[T]:
        """The rows as they are shown, after filtering and sorting."""
        return self.source.rows

    @property
    def current(self) -> T | None:
        index = self.currentIndex()
        return self.rows[index.row()] if index.isValid() else None

    def set_rows(self, rows: Iterable[T]) -> None:
        self._keeping_selection(lambda: self.source.set_rows(rows))
        self._measure()

    def set_columns(self, columns: Sequence[Column[T]]) -> None:
        """Replace the columns and end the sorting. The table is empty until `set_rows` is called."""
        self.source.set_columns(columns)
        self.sort_by(-1)
        self._measure()

    def set_filter(self, text: str) -> None:
        self._keeping_selection(lambda: self.source.set_filter(text))

    def sort_by(self, column: int, descending: bool = False) -> None:
        order = Qt.SortOrder.DescendingOrder if descending else Qt.SortOrder.AscendingOrder
        self.horizontalHeader().setSortIndicator(column, order)

    def select(self, wanted: Callable[[T], bool], column: int = 0) -> None:
        """Make the first row for which `wanted` is true the current one, without emitting `row_selected`."""
        number = next((number for number, row in enumerate(self.rows) if wanted(row)), None)
        if number is not None:
            self._restoring = True
            self.setCurrentIndex(self.source.index(number, column))
            self._restoring = False

    def copy(self) -> None:
        self.all_rows_wanted.emit()
        copy_rows(self.source.columns, self.rows)

    def export(self) -> None:
        self.all_rows_wanted.emit()
        export_rows(self.context, self.name or _("Table"), self.source.columns, self.rows)

    def _sort(self, column: int, order: Qt.SortOrder) -> None:
        self._keeping_selection(lambda: self.source.set_order(column, order == Qt.SortOrder.DescendingOrder))

    def _keeping_selection(self, change: Callable[[], None]) -> None:
        before, column, scrolled = (
            self.current,
            self.currentIndex().column(),
            self.verticalScrollBar().value(),
        )
        change()
        if before is not None:
            key = self._key or (lambda row: getattr(row, "id", row))
            self.select(lambda row: key(row) == key(before), column)
        self.verticalScrollBar().setValue(scrolled)

    def _measure(self) -> None:
        rows = self.source.all_rows
        sample = rows[:: len(rows) // _MEASURED_ROWS + 1]
        font, self._widths = self.font(), []
        for column in self.source.columns:
            advance = QFontMetrics(derived_font(font, bold=column.bold)).horizontalAdvance
            cells = {(column.shown(row), tuple(column.badges_of(row))) for row in sample}
            widths = [advance(text) + badges_width(font, badges) for text, badges in cells]
            slack = (3 if len(sample) == len(rows) else 14) + CREST_ROOM * bool(column.crest)
            self._widths.append(max([advance(column.title), *widths]) + 2 * PADDING + slack)
        self._share_width()

    def _share_width(self) -> None:
        widths = [max(width, self.horizontalHeader().minimumSectionSize()) for width in self._widths]
        if not widths:
            return
        spare = self.viewport().width() - sum(widths)
        if spare >= 0:
            growing = [n for n, column in enumerate(self.source.columns) if column.stretch]
            growing = growing or [widths.index(max(widths))]
            for number in growing:
                widths[number] += spare // len(growing)
        else:
            while spare < 0 and max(widths) > _NARROWEST:
                widths[widths.index(max(widths))] -= 2
                spare += 2
        self._set_widths(widths)
        if self._fit:
            rows = (len(self.source.all_rows) or 2) * self.verticalHeader().defaultSectionSize()
            header = 0 if self.horizontalHeader().isHidden() else self.horizontalHeader().sizeHint().height()
            self.setFixedHeight(header + rows + 2 * self.frameWidth() + (12 if spare < 0 else 2))

    def _set_widths(self, widths: list[int]) -> None:
        """If Qt heard of each new width, it would paint the table a second time a moment later."""
        if changed := [(n, width) for n, width in enumerate(widths) if width != self.columnWidth(n)]:
            with QSignalBlocker(self.horizontalHeader()):
                for number, width in changed:
                    self.setColumnWidth(number, width)
            self.updateGeometries()
            self.viewport().update()

    def _link(self, index: Index) -> Link | None:
        return (
            self.source.columns[index.column()].link_of(self.rows[index.row()]) if index.isValid() else None
        )

    def _link_at(self, point: QPoint) -> Link | None:
        index = self.indexAt(point)
        link = self._link(index)
        return link if link and CellPainter(self, self.source).text_area(index)[0].contains(point) else None

    def _activate(self, index: QModelIndex, link: Link | None) -> None:
        row = self.rows[index.row()]
        if link is None and not self.receivers("2row_activated(PyObject)"):
            link = next(filter(None, (column.link_of(row) for column in self.source.columns)), None)
        if link is None:
            self.row_activated.emit(row)
        else:
            self.context.go(*link)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid() and current.row() != previous.row() and not self._restoring:
            self.row_selected.emit(self.rows[current.row()])

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            if self.rows:
                CellPainter(self, self.source).paint(painter, event.rect(), self.stripe, self.hovered)
            else:
                text = _("Nothing matches the filter.") if self.source.all_rows else self.empty
                painter.setPen(QColor(colours().muted))
                area = self.viewport().rect().adjusted(16, 0, -16, 0)
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        if event.key() in ENTER_KEYS and index.isValid():
            self._activate(index, self._link(index))
        elif event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        else:
            super().keyPressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        point = event.position().toPoint()
        index = self.indexAt(point)
        self._hover((index.row(), index.column()) if self._link_at(point) else None)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def _hover(self, cell: tuple[int, int] | None) -> None:
        if cell != self.hovered:
            self.hovered = cell
            self.viewport().setCursor(
                Qt.CursorShape.PointingHandCursor if cell else Qt.CursorShape.ArrowCursor
            )
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed_here = self.indexAt(event.position().toPoint()) == self.currentIndex()
        super().mouseReleaseEvent(event)
        link = self._link_at(event.position().toPoint())
        if link and pressed_here and event.button() == Qt.MouseButton.LeftButton:
            self.context.go(*link)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if index.isValid() and event.button() == Qt.MouseButton.LeftButton:
            self._activate(index, self._link_at(event.position().toPoint()))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if self.actions():
            menu.addActions(self.actions())
            menu.addSeparator()
        if self._sortable:
            column = max(self.currentIndex().column(), 0)
            title = escape_ampersands(self.source.columns[column].title)
            menu.addAction(_("Sort by {column}, ascending", column=title), lambda: self.sort_by(column))
            menu.addAction(
                _("Sort by {column}, descending", column=title), lambda: self.sort_by(column, True)
            )
            menu.addAction(_("Original order"), lambda: self.sort_by(-1))
            menu.addSeparator()
        menu.addAction(_("Copy the table"), self.copy)
        menu.addAction(_("Export the table…"), self.export)
        menu.popup(event.globalPos())
