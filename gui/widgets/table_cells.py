"""Paints a table's cells. Qt's own delegate is slower, because it asks the model seven times for each cell."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QHelpEvent, QPainter
from PySide6.QtWidgets import QAbstractItemView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QToolTip

from gui.widgets.crests import crest_pixmap
from gui.widgets.labels import Badge, plain_tip
from gui.widgets.table_model import Index, TableModel
from gui.widgets.theme import Tone, colours

PADDING = 8
_CREST = 18
CREST_ROOM = _CREST + 6
_BADGE_GAP = 5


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


class PaintedTable(Protocol):
    """What the painter reads from its table."""

    source: TableModel[Any]
    stripe: Callable[[Any], Tone | None] | None
    hovered: tuple[int, int] | None

    def font(self) -> QFont: ...
    def visualRect(self, index: Index, /) -> QRect: ...


class CellPainter(QStyledItemDelegate):
    def __init__(self, table: PaintedTable, parent: QAbstractItemView) -> None:
        super().__init__(parent)
        self._table = table

    def font(self, column: int) -> QFont:
        return derived_font(self._table.font(), bold=self._table.source.columns[column].bold)

    def text_area(self, index: Index) -> tuple[QRect, str]:
        """Return the rectangle of a cell's text, and as much of the text as fits into it."""
        source = self._table.source
        column, row = source.columns[index.column()], source.rows[index.row()]
        badges = badges_width(self._table.font(), column.badges_of(row))
        room = self._table.visualRect(index).adjusted(
            PADDING + CREST_ROOM * bool(column.crest), 0, -PADDING - badges, 0
        )
        metrics = QFontMetrics(self.font(index.column()))
        text = metrics.elidedText(
            column.shown(row).replace("\n", " "), Qt.TextElideMode.ElideRight, room.width()
        )
        spare = room.width() - metrics.horizontalAdvance(text)
        alignment = source.alignments[index.column()]
        before = spare if alignment & Qt.AlignmentFlag.AlignRight else 0
        before = spare // 2 if alignment & Qt.AlignmentFlag.AlignHCenter else before
        return room.adjusted(before, 0, before - spare, 0), text

    def helpEvent(
        self, event: QHelpEvent, view: QAbstractItemView, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        """Show a shortened text in full as its tooltip, unless the cell has a tooltip of its own."""
        if index.isValid() and not index.data(Qt.ItemDataRole.ToolTipRole):
            whole = str(index.data())
            if self.text_area(index)[1] != whole:
                QToolTip.showText(event.globalPos(), plain_tip(whole), view)
                return True
        return super().helpEvent(event, view, option, index)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        table, theme, cell = self._table, colours(), option.rect
        column, row = table.source.columns[index.column()], table.source.rows[index.row()]
        stripe = table.stripe(row) if table.stripe and index.column() == 0 else None
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(cell, QColor(theme.selection))
        elif index.row() + 1 < len(table.source.rows):
            painter.fillRect(cell.left(), cell.bottom(), cell.width(), 1, QColor(theme.window))
        if stripe:
            painter.fillRect(cell.left(), cell.top() + 1, 3, cell.height() - 2, theme.tone(stripe))
        if column.crest:
            painter.drawPixmap(
                cell.left() + PADDING,
                cell.center().y() + 1 - _CREST // 2,
                crest_pixmap(column.crest(row), _CREST),
            )
        area, text = self.text_area(index)
        linked = column.link_of(row) is not None
        focused = bool(option.state & QStyle.StateFlag.State_HasFocus)
        font = self.font(index.column())
        font.setUnderline(linked and (focused or table.hovered == (index.row(), index.column())))
        painter.setFont(font)
        painter.setPen(theme.tone((column.tone and column.tone(row)) or ("accent" if linked else "text")))
        painter.drawText(area, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text)
        if badges := column.badges_of(row):
            left = area.right() + 2 if text else area.left() - _BADGE_GAP
            paint_badges(painter, table.font(), left, cell.center().y() + 1, badges)
        if focused and not linked:
            painter.fillRect(cell.left(), cell.bottom(), cell.width(), 1, QColor(theme.accent))
