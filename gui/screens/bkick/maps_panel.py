"""The side panel's page that chooses a map for the pitch, and explains its colours."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPixmap, QShowEvent
from PySide6.QtWidgets import QComboBox, QLabel, QRadioButton

from engine.bkick.values import AWAY, HOME, TEAM_SIZE, side_of
from gui.screens.bkick import maps
from gui.screens.bkick.maps import MapChoice, MapKind, chosen_kicks
from gui.screens.bkick.pitch import PitchView
from gui.screens.bkick.playback import Playback
from gui.screens.bkick.turf import GROUND, side_icon
from gui.widgets.cards import Card
from gui.widgets.labels import label
from gui.widgets.layout import boxed, column, row
from model.bkick.text import player_name
from resources.i18n import _

# Each entry of the list is a side, and one of its players or None for all of them.
_SUBJECTS = [(HOME, None), (AWAY, None), *((side_of(player), player) for player in range(2 * TEAM_SIZE))]


def _sample(pen: QPen, width: int = 34) -> QLabel:
    """A line on the pitch's dark green, for the legend."""
    picture = QPixmap(width, 16)
    picture.fill(GROUND.lighter(190))
    with QPainter(picture) as painter:
        painter.setPen(pen)
        painter.drawLine(4, 8, width - 4, 8)
    sample = QLabel()
    sample.setPixmap(picture)
    return sample


def _heat_scale(width: int) -> QLabel:
    gradient = QLinearGradient(QPointF(0, 0), QPointF(width, 0))
    for index, colour in enumerate(maps.HEAT_COLOURS):
        gradient.setColorAt(index / (len(maps.HEAT_COLOURS) - 1), QColor(*colour))
    return _sample(QPen(gradient, 16), width)


class MapsPanel(Card):
    def __init__(self, playback: Playback, pitch: PitchView) -> None:
        super().__init__()
        self._playback, self._pitch = playback, pitch
        self.kinds = {
            None: QRadioButton(_("No map")),
            MapKind.HEAT: QRadioButton(_("Heat map")),
            MapKind.KICKS: QRadioButton(_("Passes and shots")),
        }
        self.kinds[None].setChecked(True)
        self.subject = QComboBox()
        self.subject.setAccessibleName(_("Side or player"))
        self.subject.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.subject.setMaxVisibleItems(len(_SUBJECTS))
        self.counts = [label() for _kind in range(4)]
        pens = (
            QPen(maps.PASS_COLOUR, 2),
            QPen(maps.LOST_COLOUR, 2, Qt.PenStyle.DashLine),
            QPen(maps.SHOT_COLOUR, 2),
            QPen(maps.GOAL_COLOUR, 4),
        )
        lines = (row(_sample(pen), count, None) for pen, count in zip(pens, self.counts, strict=True))
        ends = row(label(_("seldom there"), "small"), None, label(_("often there"), "small"))
        self._legends = {
            MapKind.HEAT: boxed(column(_heat_scale(260), ends)),
            MapKind.KICKS: boxed(column(*lines)),
        }
        hint = label(_("Click a player on the pitch to see his own map."), "small", tone="muted", wrap=True)
        self.add(*self.kinds.values(), self.subject, *self._legends.values(), None, hint)
        for control in (*self.kinds.values(), self.subject):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for choice in self.kinds.values():
            choice.toggled.connect(self._show_map)
        self.subject.currentIndexChanged.connect(self._show_map)
        self.subject.activated.connect(lambda index: pitch.choose(_SUBJECTS[index][1]))
        pitch.chosen_changed.connect(self._follow_choice)
        playback.loaded.connect(self._list_subjects)
        playback.stepped.connect(self._count)
        playback.revealed_changed.connect(self._count)
        self._list_subjects()

    def toggle(self, kind: MapKind) -> None:
        self.kinds[None if self.kinds[kind].isChecked() else kind].setChecked(True)

    def showEvent(self, event: QShowEvent) -> None:
        self._count()

    def _list_subjects(self) -> None:
        replay, side = self._playback.replay, _SUBJECTS[max(self.subject.currentIndex(), 0)][0]
        self.subject.clear()
        for own_side, player in _SUBJECTS:
            name = replay.sides[own_side].name if player is None else player_name(replay, player)
            self.subject.addItem(side_icon(own_side), name)
        self.subject.setCurrentIndex(side)

    def _follow_choice(self) -> None:
        player = self._pitch.chosen
        side = _SUBJECTS[self.subject.currentIndex()][0] if player is None else side_of(player)
        self.subject.setCurrentIndex(_SUBJECTS.index((side, player)))

    def _choice(self) -> MapChoice | None:
        kind = next((kind for kind, choice in self.kinds.items() if choice.isChecked()), None)
        if kind is None or not self._playback.last_step:
            return None
        return MapChoice(kind, *_SUBJECTS[max(self.subject.currentIndex(), 0)])

    def _show_map(self) -> None:
        choice = self._choice()
        self._pitch.show_map(choice)
        for kind, legend in self._legends.items():
            legend.setVisible(choice is not None and choice.kind is kind)
        self._count()

    def _count(self) -> None:
        choice = self._choice()
        if choice is None or choice.kind is not MapKind.KICKS or not self.isVisible():
            return
        kicks = chosen_kicks(self._playback.match, choice, self._playback.counted_until)
        texts = (
            _("Passes completed: {n}", n=sum(kick.is_pass for kick in kicks)),
            _("Balls lost: {n}", n=sum(kick.is_lost for kick in kicks)),
            _("Shots on goal: {n}", n=sum(kick.is_shot for kick in kicks)),
            _("Goals: {n}", n=sum(kick.is_goal for kick in kicks)),
        )
        for count, text in zip(self.counts, texts, strict=True):
            count.setText(text)
