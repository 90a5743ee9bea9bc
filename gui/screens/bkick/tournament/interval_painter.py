"""Draws a pairing's confidence interval as a bar under its figures."""

from PySide6.QtCore import QLineF, QPointF, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from engine.bkick.tournament import PairingResult
from gui.widgets.table_cells import PADDING
from gui.widgets.theme import colours

# The bars show margins up to this many goals. A longer one runs to the edge of its cell.
_WIDEST_MARGIN = 5


def paint_interval(painter: QPainter, area: QRect, pairing: PairingResult) -> None:
    """All rows have the same scale, with a margin of zero in the middle of the cell."""
    margin = pairing.margin
    if margin.interval is None:
        return
    cell, theme = area.toRectF(), colours()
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
