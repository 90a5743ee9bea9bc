"""The chart of a player's level over time."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, floor

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from gui.widgets.theme import colours
from model.history.player import LevelPoint
from resources.i18n import _


class LevelChart(QWidget):
    """A step chart that spans whole seasons. Its caption names the change nearest to the mouse pointer."""

    def __init__(self) -> None:
        super().__init__()
        self.points: Sequence[LevelPoint] = ()
        self.pointed: LevelPoint | None = None
        self._first, self._last, self._top = 1, 2, 4
        self.setMouseTracking(True)
        self.setMinimumSize(220, 110)
        self.setAccessibleName(_("Level over time"))

    def set_points(self, points: Sequence[LevelPoint]) -> None:
        self.points, self.pointed = points, None
        self._first = floor(points[0].time)
        self._last = max(ceil(points[-1].time), self._first + 1)
        self._top = (max(point.level for point in points) // 4 + 1) * 4
        self.setAccessibleDescription(" → ".join(str(point.level) for point in points))
        self.update()

    def place(self, time: float, level: float) -> QPointF:
        line = self.fontMetrics().height()
        area = QRectF(self.rect()).adjusted(line * 1.5, line * 1.7, -6, -line - 4)
        across = (time - self._first) / (self._last - self._first)
        return QPointF(area.left() + across * area.width(), area.bottom() - level / self._top * area.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.points:
            return
        with QPainter(self) as painter:
            self._paint_grid(painter)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_steps(painter)
            self._paint_caption(painter)

    def _paint_grid(self, painter: QPainter) -> None:
        line, theme = self.fontMetrics().height(), colours()
        for level in range(0, self._top + 1, self._top // 4):
            left, right = self.place(self._first, level), self.place(self._last, level)
            painter.setPen(QColor(theme.border))
            painter.drawLine(left, right)
            painter.setPen(QColor(theme.muted))
            beside = QRectF(0, left.y() - line / 2, left.x() - 6, line)
            painter.drawText(beside, Qt.AlignmentFlag.AlignRight, str(level))
        width = self.place(self._first + 1, 0).x() - self.place(self._first, 0).x()
        every = ceil(line * 2.4 / width)
        for season in range(self._first, self._last):
            foot = self.place(season, 0)
            painter.setPen(QColor(theme.border))
            painter.drawLine(foot, self.place(season, self._top))
            if (season - self._first) % every == 0:
                painter.setPen(QColor(theme.muted))
                below = QRectF(foot.x() + width / 2 - 40, foot.y() + 3, 80, line)
                painter.drawText(below, Qt.AlignmentFlag.AlignHCenter, _("S {season}", season=season))

    def _paint_steps(self, painter: QPainter) -> None:
        first, last, accent = self.points[0], self.points[-1], QColor(colours().accent)
        steps = QPainterPath(self.place(first.time, first.level))
        for before, point in pairwise(self.points):
            steps.lineTo(self.place(point.time, before.level))
            steps.lineTo(self.place(point.time, point.level))
        under = QPainterPath(steps)
        under.lineTo(self.place(last.time, 0))
        under.lineTo(self.place(first.time, 0))
        painter.fillPath(under, QColor(accent.red(), accent.green(), accent.blue(), 36))
        painter.strokePath(steps, QPen(accent, 2))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(accent)
        for point in self.points:
            radius = 5 if point is self.pointed else 2.6
            painter.drawEllipse(self.place(point.time, point.level), radius, radius)

    def _paint_caption(self, painter: QPainter) -> None:
        painter.setPen(QColor(colours().muted))
        painter.drawText(self.rect(), Qt.AlignmentFlag.AlignLeft, _("Level"))
        painter.setPen(QColor(colours().text if self.pointed else colours().muted))
        painter.drawText(self.rect(), Qt.AlignmentFlag.AlignRight, self.caption())

    def caption(self) -> str:
        if at := self.pointed:
            return _("Season {season}, round {round}: level {level}", **at._asdict())
        best = max(self.points, key=lambda point: point.level)
        return _("Highest: {level}, in season {season}", level=best.level, season=best.season)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        def distance(point: LevelPoint) -> float:
            return (self.place(point.time, point.level) - event.position()).manhattanLength()

        self.pointed = min(self.points, key=distance, default=None)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed = None
        self.update()
