"""Paints the heat map and the map of passes and shots onto the pitch."""

from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from engine.bkick.kicks import TracedKick
from engine.bkick.values import KEEPER, TEAM_SIZE, Replay, side_of
from gui.screens.bkick.camera import Camera
from gui.screens.bkick.turf import GROUND, faded
from gui.screens.bkick.watched_match import WatchedMatch

PASS_COLOUR, LOST_COLOUR = QColor("#ffffff"), QColor("#ff8f8f")
SHOT_COLOUR, GOAL_COLOUR = QColor("#ffe45c"), QColor("#5cf2ff")
# The heat map's colours as red, green, blue and opacity, from never visited to most visited.
HEAT_COLOURS = (
    (255, 244, 140, 0),
    (255, 236, 110, 120),
    (255, 170, 50, 200),
    (240, 80, 30, 230),
    (150, 0, 40, 245),
)
# The number of cells along the pitch's longer edge, and the width of the blur in cells.
_HEAT_CELLS, _BLUR = 100, 2.2


class MapKind(StrEnum):
    HEAT = "heat"
    KICKS = "kicks"


class MapChoice(NamedTuple):
    """Which map is shown, and whether for a whole side or for one of its players."""

    kind: MapKind
    side: int
    player: int | None = None


def chosen_kicks(match: WatchedMatch, choice: MapChoice, until: int) -> list[TracedKick]:
    return [
        kick
        for kick in match.kicks
        if kick.ends <= until and side_of(kick.player) == choice.side and choice.player in (None, kick.player)
    ]


class HeatMap:
    """Where some players have been. A side's map leaves out its keeper, whose spot would outweigh all others."""

    def __init__(self, replay: Replay, choice: MapChoice) -> None:
        import numpy as np

        pitch, keeper = replay.parameters, choice.side * TEAM_SIZE + KEEPER
        players = range(keeper + 1, keeper + TEAM_SIZE) if choice.player is None else [choice.player]
        cell = max(pitch.length, pitch.width) / _HEAT_CELLS
        self._columns, self._rows = round(pitch.length / cell), round(pitch.width / cell)
        places = np.array([[frame.players[player] for player in players] for frame in replay.frames[1:]])
        x = ((places.real / pitch.length + 0.5) * self._columns).astype(int).clip(0, self._columns - 1)
        y = ((places.imag / pitch.width + 0.5) * self._rows).astype(int).clip(0, self._rows - 1)
        self._cells = y * self._columns + x
        self._blur_y, self._blur_x = (
            np.exp(-0.5 * (np.subtract.outer(np.arange(n), np.arange(n)) / _BLUR) ** 2)
            for n in (self._rows, self._columns)
        )

    def image(self, until: int) -> QImage:
        """The map of the steps 1 to `until`, with one pixel for each cell and home's goal on the left."""
        import numpy as np

        counts = np.bincount(self._cells[:until].ravel(), minlength=self._rows * self._columns)
        heat = self._blur_y @ counts.reshape(self._rows, self._columns) @ self._blur_x
        level = (heat / max(heat.max(), 1e-9)) ** 0.75
        stops = np.linspace(0, 1, len(HEAT_COLOURS))
        pixels = np.dstack([np.interp(level, stops, channel) for channel in np.array(HEAT_COLOURS).T])
        data = pixels.astype(np.uint8).tobytes()
        return QImage(data, self._columns, self._rows, QImage.Format.Format_RGBA8888).copy()


class MapPainter:
    """Paints one choice of map for one match, up to any step."""

    def __init__(self, match: WatchedMatch, choice: MapChoice) -> None:
        self.match, self.choice = match, choice
        self._heat = HeatMap(match.replay, choice) if choice.kind is MapKind.HEAT else None

    def paint(self, painter: QPainter, camera: Camera, until: int) -> None:
        pitch = self.match.replay.parameters
        corner = complex(pitch.length, pitch.width) / 2
        area = camera.rectangle(-corner, corner)
        painter.fillRect(area, faded(GROUND, 0.45))
        if self._heat:
            image = self._heat.image(until)
            if camera.turn < 0:
                image = image.flipped(Qt.Orientation.Horizontal | Qt.Orientation.Vertical)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(area, image)
            return
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        kicks = chosen_kicks(self.match, self.choice, until)
        for kick in sorted(kicks, key=lambda kick: (kick.is_goal, kick.is_shot, kick.is_pass)):
            _paint_arrow(painter, camera, kick)


def _pen(kick: TracedKick) -> QPen:
    if kick.is_shot:
        return QPen(GOAL_COLOUR, 3) if kick.is_goal else QPen(SHOT_COLOUR, 1.8)
    if kick.is_pass:
        return QPen(faded(PASS_COLOUR, 0.75), 1)
    return QPen(faded(LOST_COLOUR, 0.8), 1, Qt.PenStyle.DashLine)


def _paint_arrow(painter: QPainter, camera: Camera, kick: TracedKick) -> None:
    pen = _pen(kick)
    painter.setPen(pen)
    painter.drawPolyline([camera.point(point) for point in kick.points])
    if legs := [end - start for start, end in pairwise(kick.points) if end != start]:
        tip, back = kick.points[-1], -legs[-1] / abs(legs[-1]) * (5 + 2 * pen.widthF()) / camera.scale
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(pen.color())
        corners = (tip, tip + back * (1 + 0.4j), tip + back * (1 - 0.4j))
        painter.drawPolygon([camera.point(point) for point in corners])
