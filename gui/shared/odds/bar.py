"""A bar that is divided according to a match's odds."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.odds.values import Odds
from gui.widgets.labels import plain_tip
from gui.widgets.theme import colours
from model.odds.text import percent_text
from resources.i18n import _


class OddsBar(QWidget):
    """Shows the shares of home win, draw and away win from left to right."""

    def __init__(self, height: int) -> None:
        super().__init__()
        self.shares: Sequence[float] = ()
        self.setFixedHeight(height)
        self.setMinimumWidth(120)

    def set_odds(self, odds: Odds) -> None:
        self.shares = (odds.home_win, odds.draw, odds.away_win)
        home, draw, away = (percent_text(share, 1) for share in self.shares)
        words = _("Home win {home}, draw {draw}, away win {away}", home=home, draw=draw, away=away)
        self.setToolTip(plain_tip(words))
        self.setAccessibleName(words)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, left = colours(), 0.0
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(self.rect()), 6, 6)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.3)
            for share, fill in zip(self.shares, (theme.home, theme.strong_border, theme.away), strict=False):
                part = QPainterPath()
                part.addRect(left, 0, share * self.width(), self.height())
                painter.fillPath(outline.intersected(part), QColor(fill))
                left += share * self.width()
