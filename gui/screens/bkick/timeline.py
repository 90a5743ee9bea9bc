"""The timeline of a match. It shows which half the ball was in, the goals, and the present step."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QAbstractSlider, QSizePolicy

from engine.bkick.statistics import Statistic
from engine.bkick.values import AWAY, HOME
from gui.screens.bkick.playback import Playback
from gui.screens.bkick.turf import SIDE_COLOURS, faded
from gui.widgets.labels import plain_tip
from gui.widgets.theme import colours
from resources.i18n import _

_EDGE = 9
_BAR = 4
_MARK = 5.0


class ReplayTimeline(QAbstractSlider):
    def __init__(self, playback: Playback) -> None:
        super().__init__()
        self._playback = playback
        self._drag_start: int | None = None
        self._strip: tuple[object, QPixmap] | None = None
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setAccessibleName(_("Timeline"))
        self.setToolTip(
            plain_tip(_("Red bars: the ball is in the away half. Blue: in the home half. Dots: goals."))
        )
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(44)
        self.setPageStep(100)
        self.actionTriggered.connect(lambda action: playback.seek(self.sliderPosition()))
        playback.loaded.connect(self._load)
        playback.stepped.connect(lambda: self.setValue(playback.step))
        playback.revealed_changed.connect(self.update)
        playback.marks_changed.connect(self.update)
        self._load()

    def _load(self) -> None:
        self._strip = None
        self.setRange(0, self._playback.last_step)
        self.update()

    def x_of(self, step: float) -> float:
        return _EDGE + (self.width() - 2 * _EDGE) * step / max(self.maximum(), 1)

    def _step_at(self, x: float) -> int:
        return round((x - _EDGE) / (self.width() - 2 * _EDGE) * self.maximum())

    def goal_marks(self) -> list[tuple[int, int, QPointF]]:
        """Each revealed goal's step, side and place: home's above the line and away's below."""
        return [
            (step, side, QPointF(self.x_of(step), y))
            for side, y in ((HOME, _MARK + 3), (AWAY, self.height() - _MARK - 3))
            for step in self._playback.match.statistics.steps_of(Statistic.GOALS, side)
            if step <= self._playback.revealed
        ]

    def _paint_strip(self) -> QPixmap:
        """The bars of the whole match. Only their revealed part is ever shown."""
        strip = QPixmap(self.size() * self.devicePixelRatioF())
        strip.setDevicePixelRatio(self.devicePixelRatioF())
        strip.fill(Qt.GlobalColor.transparent)
        replay, middle = self._playback.replay, self.height() / 2
        with QPainter(strip) as painter:
            for x in range(_EDGE, self.width() - _EDGE - _BAR + 1, _BAR):
                frames = replay.frames[self._step_at(x) : self._step_at(x + _BAR) + 1]
                lean = sum(frame.ball.real for frame in frames) / len(frames) / replay.parameters.length
                colour = faded(SIDE_COLOURS[HOME if lean > 0 else AWAY], 0.45)
                painter.fillRect(
                    QRectF(x, middle, _BAR - 1, -lean * (self.height() - 12)).normalized(), colour
                )
        return strip

    def paintEvent(self, event: QPaintEvent) -> None:
        look = (self.size(), self.devicePixelRatioF())
        if self._strip is None or self._strip[0] != look:
            self._strip = look, self._paint_strip()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours().accent if self.hasFocus() else colours().border))
            painter.setBrush(QColor(colours().surface))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)
            middle = self.height() / 2
            painter.drawLine(QPointF(_EDGE, middle), QPointF(self.width() - _EDGE, middle))
            self._paint_stretch(painter)
            painter.setClipRect(QRectF(0, 0, self.x_of(self._playback.revealed), self.height()))
            painter.drawPixmap(0, 0, self._strip[1])
            painter.setClipping(False)
            painter.setPen(QPen(QColor(colours().surface), 1.5))
            for _step, side, place in self.goal_marks():
                painter.setBrush(SIDE_COLOURS[side])
                painter.drawEllipse(place, _MARK, _MARK)
            painter.setPen(QPen(QColor(colours().text), 2.5, c=Qt.PenCapStyle.RoundCap))
            x = self.x_of(self.value())
            painter.drawLine(QPointF(x, 3), QPointF(x, self.height() - 3))

    def _paint_stretch(self, painter: QPainter) -> None:
        if stretch := self._playback.stretch:
            left, right = map(self.x_of, stretch)
            painter.setPen(QColor(colours().warning))
            painter.setBrush(faded(colours().yellow_card, 0.3))
            painter.drawRect(QRectF(left, 2.5, right - left, self.height() - 5))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Dragging with Shift marks a stretch, and a click with Shift removes the marks."""
        self._drag_start = None
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._playback.mark(None, None)
            self.mouseMoveEvent(event)
            self._drag_start = self._playback.step
            return
        for step, _side, place in self.goal_marks():
            if (place - event.position()).manhattanLength() <= 1.6 * _MARK:
                self._playback.lead_up_to(step)
                return
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._playback.seek(self._step_at(event.position().x()))
        if self._drag_start is not None:
            self._playback.mark(self._drag_start, self._playback.step)
