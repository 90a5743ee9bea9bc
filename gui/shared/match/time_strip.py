"""A strip that shows a match's events from left to right: the home side's above, the visitors' below."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from engine.match.record import EXTRA_TIME, NORMAL_TIME, Event, Match, Outcome, Play
from engine.match.setup import Side
from gui.widgets.theme import colours
from resources.i18n import _

_MARGIN = 14
_LANE = 19  # The distance from the middle line to a side's marks, in pixels.


class TimeStrip(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._match: Match | None = None
        self.setFixedHeight(2 * _LANE + 20)
        self.setToolTip(_("Large dots are goals, small ones other chances. The home side is above the line."))

    def set(self, match: Match) -> None:
        self._match = match
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._match is None:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_line(painter, self._match)
            for moment in sorted(self._match.events, key=lambda moment: moment.outcome == Outcome.GOAL):
                self._paint_event(painter, self._match, moment)

    def _x(self, match: Match, minute: int, stoppage: int = 0) -> float:
        length = NORMAL_TIME + match.stoppage + EXTRA_TIME * match.extra_time
        elapsed = minute + (match.stoppage if minute > NORMAL_TIME else stoppage)
        return _MARGIN + (self.width() - 2 * _MARGIN) * elapsed / length

    def _paint_line(self, painter: QPainter, match: Match) -> None:
        middle = self.height() / 2
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours().border))
        painter.drawRoundedRect(QRectF(0, middle - 8, self.width(), 16), 8, 8)
        font = painter.font()
        font.setPointSizeF(font.pointSizeF() * 0.8)
        painter.setFont(font)
        painter.setPen(QColor(colours().muted))
        for minute in range(15, NORMAL_TIME + EXTRA_TIME * match.extra_time + 1, 15):
            area = QRectF(self._x(match, minute) - 20, middle - 8, 40, 16)
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, str(minute))

    def _paint_event(self, painter: QPainter, match: Match, event: Event) -> None:
        palette, home = colours(), event.side == Side.HOME
        at = QPointF(
            self._x(match, event.minute, event.stoppage), self.height() / 2 + (-_LANE if home else _LANE)
        )
        painter.setPen(QPen(QColor(palette.window), 1))
        if event.play == Play.CARD:
            painter.setBrush(
                QColor(palette.yellow_card if event.outcome == Outcome.YELLOW else palette.red_card)
            )
            painter.drawRoundedRect(QRectF(at.x() - 5, at.y() - 7, 10, 14), 2, 2)
        else:
            radius = 8 if event.outcome == Outcome.GOAL else 3.5
            painter.setBrush(QColor(palette.home if home else palette.away))
            painter.drawEllipse(at, radius, radius)
