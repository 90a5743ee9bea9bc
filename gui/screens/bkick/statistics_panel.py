"""The statistics up to the present step, as pairs of bars."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.bkick.statistics import Statistic
from gui.screens.bkick.playback import Playback
from gui.screens.bkick.turf import SIDE_COLOURS
from gui.widgets.cards import Card
from gui.widgets.theme import colours
from resources.i18n import N_, _

_TITLES = {
    Statistic.GOALS: N_("Goals"),
    Statistic.POSSESSION: N_("Possession in %"),
    Statistic.SHOTS: N_("Shots on goal"),
    Statistic.PASSES: N_("Passes completed"),
    Statistic.BOARD_PASSES: N_("of them off the boards"),
    Statistic.BALLS_WON: N_("Balls won"),
    Statistic.CONTESTS_WON: N_("Contests won"),
    Statistic.CATCHES: N_("Catches"),
    Statistic.BREACHES: N_("Breaches"),
}


class _StatisticBars(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rows: dict[str, tuple[int, int]] = {}
        self.setMinimumHeight(len(_TITLES) * (self.fontMetrics().height() + 10))

    def paintEvent(self, event: QPaintEvent) -> None:
        line, width = self.fontMetrics().height(), self.width()
        row_height = min(self.height() / len(_TITLES), 3.4 * line)
        with QPainter(self) as painter:
            for number, (title, (home, away)) in enumerate(self.rows.items()):
                text = QRectF(0, number * row_height, width, line)
                painter.setPen(QColor(colours().muted))
                painter.drawText(text, Qt.AlignmentFlag.AlignHCenter, title)
                painter.setPen(QColor(colours().text))
                painter.drawText(text, Qt.AlignmentFlag.AlignLeft, str(home))
                painter.drawText(text, Qt.AlignmentFlag.AlignRight, str(away))
                bar = QRectF(0, text.bottom() + 3, width, 5)
                painter.fillRect(bar, QColor(colours().raised))
                if home + away:
                    split = width * home / (home + away)
                    painter.fillRect(bar.adjusted(0, 0, split - width, 0), SIDE_COLOURS[0])
                    painter.fillRect(bar.adjusted(split, 0, 0, 0), SIDE_COLOURS[1])


class MatchStatisticsPanel(Card):
    def __init__(self, playback: Playback) -> None:
        super().__init__()
        self._playback = playback
        self.bars = _StatisticBars()
        self.body.addWidget(self.bars, 1)
        playback.revealed_changed.connect(self._count)
        playback.stepped.connect(self._count)
        self._count()

    def _count(self) -> None:
        statistics, step = self._playback.match.statistics, self._playback.counted_until
        counts = {figure: statistics.until(figure, step) for figure in _TITLES}
        if held := sum(counts[Statistic.POSSESSION]):
            share = round(100 * counts[Statistic.POSSESSION][0] / held)
            counts[Statistic.POSSESSION] = share, 100 - share
        rows = {_(_TITLES[figure]): pair for figure, pair in counts.items()}
        if rows != self.bars.rows:
            self.bars.rows = rows
            self.bars.setAccessibleName(", ".join(f"{title} {a}:{b}" for title, (a, b) in rows.items()))
            self.bars.update()
