"""A grid of the probability of each score. The likelier a score is, the stronger its colour."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.odds.exact import Forecast
from gui.widgets.theme import colours, mix
from model.odds.text import percent_text
from resources.i18n import _

_SIZE = 6  # The grid covers this many goal counts for each side, around its expected goals.
_LEAST_SHOWN = 0.005  # A score that is less probable than this has an empty cell.


class ScoreMap(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.cells: dict[tuple[int, int], float] = {}
        self.setMinimumSize(300, _SIZE * (2 * self.fontMetrics().height() + 2))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_forecast(self, forecast: Forecast) -> None:
        odds = forecast.odds
        home, away = (max(0, round(mean) - _SIZE // 2) for mean in (odds.home_goals, odds.away_goals))
        scores = [(home + down, away + across) for down in range(_SIZE) for across in range(_SIZE)]
        self.cells = {score: forecast.probability(*score) for score in scores}
        likeliest = (f"{s.home}:{s.away} {percent_text(s.probability)}" for s in forecast.likeliest(3))
        self.setAccessibleName(_("Likeliest scores: {scores}", scores=", ".join(likeliest)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, most = colours(), max(self.cells.values(), default=0) or 1
        width, height = self.width() / _SIZE, self.height() / _SIZE
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.3)
            font = self.font()
            font.setPointSizeF(font.pointSizeF() * 0.92)
            for place, ((home, away), share) in enumerate(self.cells.items()):
                down, across = divmod(place, _SIZE)
                cell = QRectF(across * width, down * height, width - 2, height - 2)
                side = theme.muted if home == away else theme.home if home > away else theme.away
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(mix(QColor(theme.surface), QColor(side), 0.05 + 0.4 * share / most))
                painter.drawRoundedRect(cell, 4, 4)
                if share < _LEAST_SHOWN:
                    continue
                painter.setPen(QColor(theme.text))
                for text, bold, line in ((f"{home}:{away}", True, -0.5), (percent_text(share), False, 0.5)):
                    font.setBold(bold)
                    painter.setFont(font)
                    area = cell.translated(0, line * painter.fontMetrics().height())
                    painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)
