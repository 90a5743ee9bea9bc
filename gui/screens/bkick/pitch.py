"""The widget that shows the match. It can zoom, and follow the ball or a player."""

from typing import Any

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPaintEvent, QPixmap, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.bkick.geometry import on_pitch
from gui.base.screen import DraftKeeper
from gui.screens.bkick import scoreboard
from gui.screens.bkick.animation import AnimationLook
from gui.screens.bkick.camera import MAX_ZOOM, Camera, aim_camera
from gui.screens.bkick.maps import MapChoice, MapPainter
from gui.screens.bkick.overlays import SHOWN_AT_FIRST, Overlay
from gui.screens.bkick.playback import Playback
from gui.screens.bkick.scene import scene_at
from gui.screens.bkick.scene_painter import ScenePainter, marker_points, marker_radius
from gui.screens.bkick.turf import paint_turf
from model.bkick.text import player_name
from model.odds.text import decimal_text
from resources.i18n import _

ZOOM_NOTCH = 1.25
_FOLLOWING_ZOOM = 2.0
# The camera aims at the mean position over these steps before and after now, so that it moves smoothly.
_SMOOTHING_STEPS = (-6, -4.5, -3, -1.5, 0, 1.5, 3, 4.5, 6)
_CLICK_PIXELS = 16


def _place_text(place: complex) -> str:
    return f"{decimal_text(place.real, 1)} | {decimal_text(place.imag, 1)}"


class PitchView(QWidget, DraftKeeper):
    following_changed = Signal(bool)
    chosen_changed = Signal()

    def __init__(self, playback: Playback) -> None:
        super().__init__()
        self._playback = playback
        self.overlays = set(SHOWN_AT_FIRST)
        self.zoom = 1.0
        self.following = False
        # The player who is marked, and followed in place of the ball.
        self.chosen: int | None = None
        self._turn = 1
        self._focus = 0j
        self._map: MapPainter | None = None
        self._turf: tuple[object, QPixmap] | None = None
        self._last_look: object = None
        self._pointer: QPointF | None = None
        self._pressed = QPointF()
        self.setAccessibleName(_("The pitch"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(320, 220)
        self.setMouseTracking(True)
        playback.moved.connect(self.update)
        playback.switched.connect(self.update)
        playback.revealed_changed.connect(self.update)
        playback.loaded.connect(self._load)

    def _load(self) -> None:
        self.chosen = self._map = None

    def draft(self) -> tuple[Any, ...]:
        return self._playback.bookmark(), self.chosen, self.following, self.zoom, self._focus

    def take_draft(self, draft: tuple[Any, ...]) -> None:
        bookmark, self.chosen, self.following, self.zoom, self._focus = draft
        self.following_changed.emit(self.following)
        self._playback.go_on_from(bookmark)

    def sizeHint(self) -> QSize:
        return QSize(760, 500)

    # The camera

    def _area(self) -> QRectF:
        return QRectF(self.rect()).adjusted(0, scoreboard.HEIGHT, 0, 0)

    def camera(self) -> Camera:
        focus = self._followed() if self.following else self._focus
        return aim_camera(self._area(), self._playback.replay.parameters, self.zoom, focus, self._turn)

    def _followed(self) -> complex:
        playback = self._playback
        now = scene_at(playback.replay, playback.shown_position)
        moments = [
            min(max(playback.shown_position + offset / self.zoom, 0), playback.last_step)
            for offset in _SMOOTHING_STEPS
        ]
        scenes = [scene_at(playback.replay, moment) for moment in moments]
        subject, *around = (s.ball if self.chosen is None else s.players[self.chosen] for s in (now, *scenes))
        # Around a restart the mean lies far from the subject, which must stay in the picture.
        lag, most = sum(around) / len(around) - subject, 0.2 * playback.replay.parameters.width / self.zoom
        return subject + (lag if abs(lag) <= most else lag * most / abs(lag))

    def zoom_by(self, factor: float, around: QPointF | None = None) -> None:
        """Zooms so that the place under the screen point `around` stays where it is."""
        centre, before = self._area().center(), self.camera()
        fixed = before.place(centre if around is None else around)
        zoom = min(max(self.zoom * factor, 1.0), MAX_ZOOM)
        self._focus = fixed + (before.place(centre) - fixed) * self.zoom / zoom
        self.zoom = zoom
        self.update()

    def pan(self, pixels: QPointF) -> None:
        self.follow(False)
        self._focus = self.camera().place(self._area().center() + pixels)
        self.update()

    def follow(self, on: bool) -> None:
        if on != self.following:
            self._focus = self.camera().place(self._area().center())
            self.following = on
            self.zoom = max(self.zoom, _FOLLOWING_ZOOM) if on else self.zoom
            self.following_changed.emit(on)
            self.update()

    def show_whole_pitch(self) -> None:
        self.follow(False)
        self.zoom_by(1 / MAX_ZOOM)

    def swap_ends(self, swapped: bool) -> None:
        self._turn = -1 if swapped else 1
        self.update()

    def choose_next_player(self) -> None:
        """Chooses the fourteen players in turn, and after the last one nobody."""
        order = [None, *range(len(self._playback.replay.frames[0].players)), None]
        self.choose(order[order.index(self.chosen) + 1])

    def choose(self, player: int | None) -> None:
        self.chosen = player
        self.chosen_changed.emit()
        self.update()

    def show_map(self, choice: MapChoice | None) -> None:
        self._map = MapPainter(self._playback.match, choice) if choice else None
        self.update()

    def show_overlay(self, overlay: Overlay, on: bool) -> None:
        (self.overlays.add if on else self.overlays.discard)(overlay)
        self.update()

    # Painting

    def animation_look(self) -> AnimationLook:
        return AnimationLook(frozenset(self.overlays), self.chosen, self._turn, self.font())

    def picture(self) -> QImage:
        """The frame as it is seen, at twice the size."""
        image = QImage(self.size() * 2, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(2)
        with QPainter(image) as painter:
            painter.setFont(self.font())
            camera = self.camera()
            self._paint_background(painter, camera)
            self._paint_match(painter, camera)
        return image

    def paintEvent(self, event: QPaintEvent) -> None:
        camera = self.camera()
        with QPainter(self) as painter:
            self._paint_cached_background(painter, camera)
            self._paint_match(painter, camera, scoreboard.hint(self._playback))
            if self._pointer is not None and self._playback.last_step:
                place = camera.place(self._pointer)
                if on_pitch(place, self._playback.replay.parameters):
                    scoreboard.paint_corner_note(painter, _place_text(place))

    def _paint_background(self, painter: QPainter, camera: Camera) -> None:
        paint_turf(painter, QRectF(self.rect()), camera, self._playback.replay.parameters)
        if self._map:
            self._map.paint(painter, camera, self._playback.counted_until)

    def _paint_cached_background(self, painter: QPainter, camera: Camera) -> None:
        """Turf and map are cached while they stay the same. While they change, a cache would only cost time."""
        pitch, density = self._playback.replay.parameters, self.devicePixelRatioF()
        look = (camera, pitch, self.size(), density, self._map and (self._map, self._playback.counted_until))
        resting, self._last_look = look == self._last_look, look
        if not resting:
            self._paint_background(painter, camera)
            return
        if self._turf is None or self._turf[0] != look:
            self._turf = look, QPixmap(self.size() * density)
            self._turf[1].setDevicePixelRatio(density)
            with QPainter(self._turf[1]) as cache:
                self._paint_background(cache, camera)
        painter.drawPixmap(0, 0, self._turf[1])

    def _paint_match(self, painter: QPainter, camera: Camera, hint: str = "") -> None:
        playback = self._playback
        ScenePainter(painter, camera, playback.replay, playback.shown_position).paint(
            self.overlays, self.chosen
        )
        scoreboard.paint_scoreboard(painter, self.width(), playback.match, playback.step, self._turn)
        text, side = scoreboard.caption(playback.match, playback.step)
        if not text and self.chosen is not None:
            place = playback.replay.frames[playback.step].players[self.chosen]
            text = f"{player_name(playback.replay, self.chosen)}   {_place_text(place)}"
        if text or hint:
            scoreboard.paint_caption(painter, self._area(), text or hint, side)

    # The mouse

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(ZOOM_NOTCH ** (event.angleDelta().y() / 120), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = self._pointer = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton and self._pointer is not None and self._dragged(event):
            self.pan(self._pointer - event.position())
        self._pointer = event.position()
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and not self._dragged(event):
            camera, replay = self.camera(), self._playback.replay
            scene = scene_at(replay, self._playback.shown_position)
            markers = marker_points(camera, replay, scene, marker_radius(camera, replay, self.overlays))
            distance, nearest = min(
                (QLineF(marker, event.position()).length(), player) for player, marker in enumerate(markers)
            )
            self.choose(
                nearest if distance < max(_CLICK_PIXELS, replay.parameters.k * camera.scale) else None
            )

    def _dragged(self, event: QMouseEvent) -> bool:
        return (event.position() - self._pressed).manhattanLength() > 4

    def leaveEvent(self, event: QEvent) -> None:
        self._pointer = None
        self.update()
