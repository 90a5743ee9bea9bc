"""Paints what moves: players, ball and overlays."""

from collections.abc import Container
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from engine.bkick.geometry import ball_path
from engine.bkick.values import KEEPER, TEAM_SIZE, EventKind, Replay, side_of
from gui.screens.bkick.camera import Camera
from gui.screens.bkick.markers import spread_markers
from gui.screens.bkick.overlays import Overlay
from gui.screens.bkick.scene import PitchScene, is_restart, nearest_area, recent_steps, scene_at
from gui.screens.bkick.turf import SIDE_COLOURS, faded

_KEEPER_COLOURS = (QColor("#ffb43a"), QColor("#7fe0f2"))
_HIGHLIGHT = QColor("#ffe45c")
_INK = QColor("#14201a")
_FLASHES = {EventKind.KICK: "white", EventKind.CATCH: "#ffe45c", EventKind.BREACH: "#ff4fd8"}
# The number of steps that each of these overlays covers.
_TRAIL, _RUNS, _PATH, _FLASH, _SAFE = 22, 25, 20, 4, 8


_MOVEMENT_OVERLAYS = (Overlay.RUNS, Overlay.PATH, Overlay.TRAIL)


def marker_radius(camera: Camera, replay: Replay, overlays: Container[Overlay]) -> float:
    """In pixels. Markers grow more slowly than the zoom, so that a close-up shows the radii around them."""
    reach = replay.parameters.k * camera.scale
    radius = max(min(0.85 * reach, 6 + 0.35 * reach), 4.5)
    return max(min(radius, 0.64 * reach), 3) if Overlay.RADII in overlays else radius


def marker_points(camera: Camera, replay: Replay, scene: PitchScene, radius: float) -> list[QPointF]:
    """Markers make room for a ball that rests or is dribbled. A faster one passes over them."""
    frame = replay.frames[scene.step]
    slow = abs(frame.velocity) <= 1.01 * replay.parameters.s_max or is_restart(frame)
    places = spread_markers(scene.players, radius / camera.scale, scene.ball if slow else None)
    return [camera.point(place) for place in places]


class ScenePainter:
    def __init__(self, painter: QPainter, camera: Camera, replay: Replay, position: float) -> None:
        self._painter, self._camera, self._replay, self._position = painter, camera, replay, position
        self._rules = replay.parameters
        self._scene = scene_at(replay, position)
        self._spots = [camera.point(place) for place in self._scene.players]

    def paint(self, overlays: Container[Overlay], chosen: int | None) -> None:
        self._painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._size = marker_radius(self._camera, self._replay, overlays)
        self._markers = marker_points(self._camera, self._replay, self._scene, self._size)
        for overlay, paint in (
            (Overlay.SPACE, self._space),
            (Overlay.SAFE, self._safe_distance),
            (Overlay.RADII, self._radii),
            (Overlay.RUNS, self._runs),
            (Overlay.PATH, self._path),
            (Overlay.TRAIL, self._trail),
        ):
            if overlay in overlays and not (self._scene.gliding and overlay in _MOVEMENT_OVERLAYS):
                paint()
        self._flashes()
        if chosen is not None:
            self._disc(self._markers[chosen], self._size + 4, None, _HIGHLIGHT, 2)
        self._players(Overlay.NUMBERS in overlays)
        if Overlay.NAMES in overlays:
            self._names()
        self._ball()

    def _disc(
        self, at: QPointF, radius: float, fill: QColor | None, rim: QColor | None, width: float = 1
    ) -> None:
        self._painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else fill)
        self._painter.setPen(QPen(Qt.PenStyle.NoPen) if rim is None else QPen(rim, width))
        self._painter.drawEllipse(at, radius, radius)

    def _space(self) -> None:
        corner = complex(self._rules.length, self._rules.width) / 2
        self._painter.setPen(QPen(faded("white", 0.3), 1))
        for player, place in enumerate(self._scene.players):
            self._painter.setBrush(faded(SIDE_COLOURS[side_of(player)], 0.55))
            cell = nearest_area(place, self._scene.players, corner)
            self._painter.drawPolygon([self._camera.point(point) for point in cell])

    def _safe_distance(self) -> None:
        """Paints the circle of r_safe around the ball at a restart. It fades over the next steps."""
        frames, step = self._replay.frames, self._scene.step
        corner = complex(self._rules.length, self._rules.width) / 2
        for at in range(min(step + 1, len(frames) - 1), max(step - _SAFE, -1), -1):
            if is_restart(frames[at]) and (at <= step or step == 0 or self._scene.gliding):
                strength = min(1 - (self._position - at) / _SAFE, 1)
                self._painter.save()
                self._painter.setClipRect(
                    self._camera.rectangle(-corner, corner), Qt.ClipOperation.IntersectClip
                )
                spot, radius = self._camera.point(frames[at].ball), self._rules.r_safe * self._camera.scale
                self._disc(spot, radius, faded(_HIGHLIGHT, 0.18 * strength), faded(_HIGHLIGHT, strength))
                self._painter.restore()
                return

    def _radii(self) -> None:
        for spot in self._spots:
            self._disc(spot, self._rules.k * self._camera.scale, faded("white", 0.2), faded("white", 0.7))

    def _runs(self) -> None:
        frames = [self._replay.frames[step] for step in recent_steps(self._replay, self._scene.step, _RUNS)]
        for player, spot in enumerate(self._spots):
            self._painter.setPen(QPen(SIDE_COLOURS[side_of(player)].lighter(150), 1))
            self._painter.drawPolyline(
                [*(self._camera.point(frame.players[player]) for frame in frames), spot]
            )

    def _path(self) -> None:
        frame = self._replay.frames[self._scene.step]
        if not frame.velocity:
            return
        path = ball_path(frame.ball, frame.velocity, self._rules, _PATH)
        share = self._position - self._scene.step
        points = [self._scene.ball, *(leg.start for leg in path.legs if leg.begins > share), path.end]
        self._painter.setPen(QPen(_HIGHLIGHT, 1.5, Qt.PenStyle.DashLine))
        self._painter.drawPolyline([self._camera.point(point) for point in points])
        self._disc(self._camera.point(path.end), 2.5, _HIGHLIGHT, None)

    def _trail(self) -> None:
        places: list[complex] = []
        for step in recent_steps(self._replay, self._scene.step, _TRAIL):
            frame = self._replay.frames[step]
            places += (*frame.rebounds, frame.ball)
        points = [self._camera.point(place) for place in (*places, *self._scene.rebounds, self._scene.ball)]
        for age, (end, start) in enumerate(pairwise(reversed(points))):
            strength = max(1 - age / (_TRAIL + 2), 0)
            pen = QPen(
                faded("white", 0.65 * strength), 1 + 0.25 * self._size * strength, c=Qt.PenCapStyle.FlatCap
            )
            self._painter.setPen(pen)
            self._painter.drawLine(start, end)

    def _flashes(self) -> None:
        """A ring spreads from whoever has just kicked, caught or broken a rule."""
        latest = {
            event.player: (step, _FLASHES[event.kind])
            for step in range(max(self._scene.step - _FLASH + 1, 0), self._scene.step + 1)
            for event in self._replay.frames[step].events
            if event.kind in _FLASHES and event.player is not None
        }
        for player, (step, colour) in latest.items():
            age = (self._position - step) / _FLASH
            self._disc(
                self._markers[player], self._size * (1.3 + age), None, faded(colour, 0.9 * (1 - age)), 2
            )

    def _players(self, numbered: bool) -> None:
        size, painter = self._size, self._painter
        font = painter.font()
        font.setPixelSize(max(round(1.3 * size), 7))
        font.setBold(True)
        painter.setFont(font)
        for spot in self._markers:
            self._disc(spot + QPointF(0.15 * size, 0.25 * size), size * 1.05, faded("black", 0.28), None)
        for player, spot in enumerate(self._markers):
            side, index = divmod(player, TEAM_SIZE)
            keeper = index == KEEPER
            # A white disc under a smaller one is much quicker to paint than an outline.
            self._disc(spot, size, SIDE_COLOURS[side] if keeper else QColor("white"), None)
            self._disc(spot, size * 0.86, (_KEEPER_COLOURS if keeper else SIDE_COLOURS)[side], None)
            if numbered:
                painter.setPen(_INK if keeper else QColor("white"))
                box = QRectF(spot.x() - size, spot.y() - size, 2 * size, 2 * size)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(index + 1))

    def _names(self) -> None:
        painter = self._painter
        font = painter.font()
        font.setPixelSize(min(max(round(1.1 * self._size), 10), 16))
        font.setBold(False)
        painter.setFont(font)
        painter.setPen(QColor("white"))
        written: list[QRectF] = []
        for side, named in enumerate(self._replay.sides):
            for name, spot in zip(named.players, self._markers[side * TEAM_SIZE :], strict=False):
                surname = painter.fontMetrics().elidedText(
                    name.rpartition(" ")[2], Qt.TextElideMode.ElideRight, 110
                )
                # Home's names stand above and away's below, so that two opponents side by side are both named.
                y = spot.y() + (self._size + 0.7 * font.pixelSize()) * (1 if side else -1)
                width = painter.fontMetrics().horizontalAdvance(surname) + 2
                box = QRectF(spot.x() - width / 2, y - 0.6 * font.pixelSize(), width, 1.2 * font.pixelSize())
                if not any(map(box.intersects, written)):
                    written.append(box)
                    painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, surname)

    def _ball(self) -> None:
        spot, size = self._camera.point(self._scene.ball), max(0.52 * self._size, 3)
        # The number shows through a ball that passes over a marker.
        nearest = min(QLineF(spot, marker).length() for marker in self._markers)
        self._painter.setOpacity(min(max(nearest / self._size, 0.35), 1))
        self._disc(spot + QPointF(0.3 * size, 0.4 * size), size, faded("black", 0.35), None)
        self._disc(spot, size, QColor("white"), _INK)
        self._disc(spot, 0.35 * size, _INK, None)
        self._painter.setOpacity(1)
