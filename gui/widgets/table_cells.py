"""Paints a table's cells. A delegate would be several times slower, because Qt asks the model often for each cell."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QHelpEvent, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QToolTip,
)

from gui.widgets.crests import crest_pixmap
from gui.widgets.labels import Badge, plain_tip
from gui.widgets.table_model import Column, Index, TableModel
from gui.widgets.theme import Tone, colours

PADDING = 8
_CREST = 18
CREST_ROOM = _CREST + 6
_BADGE_GAP = 5
_ELIDE = Qt.TextElideMode.ElideRight
_TEXT_FLAGS = int(Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip)
_HALVES_BEFORE = {
    Qt.AlignmentFlag.AlignCenter: 1,
    Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter: 2,
}


def derived_font(font: QFont, *, bold: bool = False, scale: float = 1) -> QFont:
    result = QFont(font)
    result.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    if scale != 1 and font.pointSizeF() > 0:
        result.setPointSizeF(font.pointSizeF() * scale)
    return result


def badges_width(font: QFont, badges: Sequence[Badge]) -> int:
    if not badges:
        return 0
    metrics = QFontMetrics(derived_font(font, bold=True, scale=0.85))
    return sum(metrics.horizontalAdvance(badge.text) + 12 + _BADGE_GAP for badge in badges)


def paint_badges(painter: QPainter, font: QFont, left: int, middle: int, badges: Sequence[Badge]) -> None:
    theme = colours()
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setFont(derived_font(font, bold=True, scale=0.85))
    metrics = painter.fontMetrics()
    height = metrics.height() + 4
    for badge in badges:
        pill = QRect(
            left + _BADGE_GAP, middle - height // 2, metrics.horizontalAdvance(badge.text) + 12, height
        )
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.wash(badge.tone))
        painter.drawRoundedRect(pill, 5, 5)
        painter.setPen(theme.tone(badge.tone))
        painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, badge.text)
        left = pill.right() + 1
    painter.restore()


class _ColumnLook(NamedTuple):
    """What the cells of one column have in common."""

    column: Column[Any]
    left: int
    width: int
    font: QFont
    metrics: QFontMetrics
    halves_before: int  # So many halves of a cell's spare width come before its text.


class CellPainter:
    """Paints a table's cells as it is now. Make a new one each time."""

    def __init__(self, view: QTableView, source: TableModel[Any]) -> None:
        self._view, self._source = view, source
        self._font, self._theme = view.font(), colours()
        self._tone = cache(self._theme.tone)

    def _look(self, number: int) -> _ColumnLook:
        view, column = self._view, self._source.columns[number]
        font = derived_font(self._font, bold=column.bold)
        halves = _HALVES_BEFORE.get(self._source.alignments[number], 0)
        left, width = view.columnViewportPosition(number), view.columnWidth(number)
        return _ColumnLook(column, left, width, font, QFontMetrics(font), halves)

    def _fitted(self, look: _ColumnLook, row: Any, badges: Sequence[Badge]) -> tuple[int, int, str]:
        """Return the left edge and the width of a cell's text, and as much of the text as fits."""
        before = PADDING + CREST_ROOM * bool(look.column.crest)
        room = look.width - before - PADDING - badges_width(self._font, badges)
        text = look.metrics.elidedText(look.column.shown(row).replace("\n", " "), _ELIDE, room)
        width = look.metrics.horizontalAdvance(text)
        return look.left + before + (room - width) * look.halves_before // 2, width, text

    def text_area(self, index: Index) -> tuple[QRect, str]:
        """Return the rectangle of a cell's text, and as much of the text as fits into it."""
        look, row = self._look(index.column()), self._source.rows[index.row()]
        left, width, text = self._fitted(look, row, look.column.badges_of(row))
        cell = self._view.visualRect(index)
        return QRect(left, cell.top(), width, cell.height()), text

    def paint(
        self,
        painter: QPainter,
        area: QRect,
        stripe: Callable[[Any], Tone | None] | None,
        hovered: tuple[int, int] | None,
    ) -> None:
        view, rows = self._view, self._source.rows
        first, last = view.rowAt(area.top()), view.rowAt(area.bottom())
        numbers = range(first, len(rows) if last < 0 else last + 1) if first >= 0 else ()
        lines = [(n, view.rowViewportPosition(n), view.rowHeight(n)) for n in numbers]
        self._paint_backgrounds(painter, lines, stripe)
        current = view.currentIndex()
        focused = (current.row(), current.column()) if view.hasFocus() else None
        for place in range(len(self._source.columns)):
            look = self._look(place)
            if look.left <= area.right() and look.left + look.width > area.left():
                painter.setFont(look.font)
                for number, top, height in lines:
                    cell = QRect(look.left, top, look.width, height)
                    is_focused, is_hovered = focused == (number, place), hovered == (number, place)
                    self._paint_cell(painter, look, rows[number], cell, is_focused, is_hovered)

    def _paint_backgrounds(
        self,
        painter: QPainter,
        lines: list[tuple[int, int, int]],
        stripe: Callable[[Any], Tone | None] | None,
    ) -> None:
        view, rows, theme = self._view, self._source.rows, self._theme
        left, width = view.columnViewportPosition(0), view.horizontalHeader().length()
        for number, top, height in lines:
            if number + 1 < len(rows):
                painter.fillRect(left, top + height - 1, width, 1, QColor(theme.window))
        for index in view.selectionModel().selectedIndexes():
            painter.fillRect(view.visualRect(index), QColor(theme.selection))
        for number, top, height in lines:
            if tone := stripe and stripe(rows[number]):
                painter.fillRect(left, top + 1, 3, height - 2, self._tone(tone))

    def _paint_cell(
        self, painter: QPainter, look: _ColumnLook, row: Any, cell: QRect, is_focused: bool, is_hovered: bool
    ) -> None:
        column, badges = look.column, look.column.badges_of(row)
        top, height = cell.top(), cell.height()
        middle = cell.center().y() + 1
        if column.crest:
            painter.drawPixmap(
                look.left + PADDING, middle - _CREST // 2, crest_pixmap(column.crest(row), _CREST)
            )
        left, width, text = self._fitted(look, row, badges)
        is_link = column.link_of(row) is not None
        if is_underlined := is_link and (is_focused or is_hovered):
            underlined = QFont(look.font)
            underlined.setUnderline(True)
            painter.setFont(underlined)
        if text:
            painter.setPen(
                self._tone((column.tone and column.tone(row)) or ("accent" if is_link else "text"))
            )
            painter.drawText(QRect(left, top, width, height), _TEXT_FLAGS, text)
        if is_underlined:
            painter.setFont(look.font)
        if badges:
            paint_badges(painter, self._font, left + width + 1 if text else left - _BADGE_GAP, middle, badges)
        if is_focused and not is_link:
            painter.fillRect(look.left, cell.bottom(), look.width, 1, self._tone("accent"))
        if column.drawing:
            column.drawing(painter, cell, row)


class WholeTextTips(QStyledItemDelegate):
    """Shows a shortened text in full as its tooltip, unless the cell has a tooltip of its own."""

    def __init__(self, view: QTableView, source: TableModel[Any]) -> None:
        super().__init__(view)
        self._view, self._source = view, source

    def helpEvent(
        self, event: QHelpEvent, view: QAbstractItemView, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        if index.isValid() and not index.data(Qt.ItemDataRole.ToolTipRole):
            whole = str(index.data())
            if CellPainter(self._view, self._source).text_area(index)[1] != whole:
                QToolTip.showText(event.globalPos(), plain_tip(whole), view)
                return True
        return super().helpEvent(event, view, option, index)
