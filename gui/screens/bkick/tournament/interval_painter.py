"""Draws a pairing's confidence interval as a bar under its figures."""

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QStyleOptionViewItem

from engine.bkick.tournament import PairingResult
from gui.widgets.table import Table
from gui.widgets.table_cells import PADDING, CellPainter
from gui.widgets.table_model import Index
from gui.widgets.theme import colours

# The bars show margins up to this many goals. A longer one runs to the edge of its cell.
_WIDEST_MARGIN = 5


class IntervalPainter(CellPainter):
    """All rows have the same scale, with a margin of zero in the middle of the cell."""

    def __init__(self, table: Table[PairingResult]) -> None:
        super().__init__(table, table)
        self._pairings = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        margin = self._pairings.rows[index.row()].margin
        if margin.interval is None:
            return
        cell, theme = option.rect.toRectF(), colours()
        y = cell.bottom() - 6

        def x(goals: float) -> float:
            return cell.center().x() + min(max(goals / _WIDEST_MARGIN, -1), 1) * (cell.width() / 2 - PADDING)

        colour = QColor(theme.good if margin.is_clear else theme.disabled)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(theme.border), 1))
        painter.drawLine(QLineF(x(-_WIDEST_MARGIN), y, x(_WIDEST_MARGIN), y))
        painter.setPen(QPen(colour, 3, c=Qt.PenCapStyle.FlatCap))
        painter.drawLine(QLineF(x(margin.interval[0]), y, x(margin.interval[1]), y))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawEllipse(QPointF(x(margin.mean), y), 3.5, 3.5)
        painter.setPen(QPen(QColor(theme.text), 1))
        painter.drawLine(QLineF(x(0), y - 4, x(0), y + 4))
        painter.restore()
