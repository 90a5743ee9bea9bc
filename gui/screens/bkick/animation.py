"""Turns a stretch of a match into an animated GIF, which mail programs and messengers show."""

from collections.abc import Callable
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QImage, QPainter

from gui.screens.bkick import scoreboard
from gui.screens.bkick.camera import aim_camera
from gui.screens.bkick.overlays import Overlay
from gui.screens.bkick.scene import recent_steps
from gui.screens.bkick.scene_painter import ScenePainter
from gui.screens.bkick.turf import paint_turf
from gui.screens.bkick.watched_match import STEPS_PER_SECOND, WatchedMatch
from model.errors import Refusal
from resources.i18n import _

if TYPE_CHECKING:
    from PIL.Image import Image

WIDTH, HEIGHT = 640, 450
MAX_STEPS = 300
STEPS_BEFORE_GOAL = 60
_FRAME_MS, _GOAL_MS, _LAST_FRAME_MS = 50, 1200, 2000
_PALETTE_SAMPLES = 4


class AnimationLook(NamedTuple):
    """The settings of the viewer that an animation takes over. It always shows the whole pitch."""

    overlays: frozenset[Overlay]
    chosen: int | None
    turn: int
    font: QFont


def goal_stretch(match: WatchedMatch, goal: int) -> tuple[int, int]:
    """The first and last step of the attack that led to a goal."""
    return recent_steps(match.replay, goal, STEPS_BEFORE_GOAL)[0], goal


def check_stretch(first: int, last: int) -> None:
    if last - first > MAX_STEPS:
        raise Refusal(
            _(
                "An animated picture holds at most {most} steps, but {n} are marked.",
                most=MAX_STEPS,
                n=last - first,
            )
        )


def _positions(match: WatchedMatch, first: int, last: int) -> list[float]:
    positions = [float(first)]
    while positions[-1] < last:
        after = match.position_after(positions[-1], STEPS_PER_SECOND * _FRAME_MS / 1000)
        # Rounding keeps the whole steps among the positions, and with them the goals.
        positions.append(min(round(after, 6), last))
    return positions


def animated_gif(
    match: WatchedMatch, first: int, last: int, look: AnimationLook, progress: Callable[[int, int], None]
) -> bytes:
    """It paints only on images, so it may run outside the window's thread."""
    from PIL import Image

    area = QRectF(0, scoreboard.HEIGHT, WIDTH, HEIGHT - scoreboard.HEIGHT)
    camera = aim_camera(area, match.replay.parameters, 1, 0j, look.turn)
    turf = QImage(WIDTH, HEIGHT, QImage.Format.Format_RGB32)
    with QPainter(turf) as painter:
        paint_turf(painter, area, camera, match.replay.parameters)

    def picture(position: float) -> Image.Image:
        image = turf.copy()
        with QPainter(image) as painter:
            painter.setFont(look.font)
            ScenePainter(painter, camera, match.replay, position).paint(look.overlays, look.chosen)
            scoreboard.paint_scoreboard(painter, WIDTH, match, int(position), look.turn)
            text, side = scoreboard.caption(match, int(position))
            if text:
                scoreboard.paint_caption(painter, area, text, side)
        image.convertTo(QImage.Format.Format_RGB888)
        return Image.frombytes("RGB", (WIDTH, HEIGHT), bytes(image.constBits()))

    positions = _positions(match, first, last)
    samples = [positions[(len(positions) - 1) * n // (_PALETTE_SAMPLES - 1)] for n in range(_PALETTE_SAMPLES)]
    palette = _shared_palette([picture(position) for position in samples])

    def frame(number: int) -> Image.Image:
        progress(number, len(positions))
        return picture(positions[number]).quantize(palette=palette, dither=Image.Dither.NONE)

    durations = [_GOAL_MS if position in match.goals else _FRAME_MS for position in positions[:-1]]
    output = BytesIO()
    frame(0).save(
        output,
        "GIF",
        save_all=True,
        append_images=map(frame, range(1, len(positions))),
        duration=[*durations, _LAST_FRAME_MS],
        loop=0,
    )
    return output.getvalue()


def _shared_palette(pictures: list["Image"]) -> "Image":
    """With one palette for all frames the grass does not flicker, and only what moves has to be stored."""
    from PIL import Image

    sheet = Image.new("RGB", (WIDTH, HEIGHT * len(pictures)))
    for number, picture in enumerate(pictures):
        sheet.paste(picture, (0, number * HEIGHT))
    # One of the 256 colours stays free, to mark the pixels that have not changed.
    return sheet.quantize(255, Image.Quantize.MAXCOVERAGE)
