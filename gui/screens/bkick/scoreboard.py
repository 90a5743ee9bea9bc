"""Paints the score above the pitch and the caption on it, so that a saved picture has them too."""

from bisect import bisect_right

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from engine.bkick.statistics import Statistic
from engine.bkick.values import AWAY, HOME, EventKind
from gui.screens.bkick.playback import Playback
from gui.screens.bkick.turf import GROUND, SIDE_COLOURS, faded
from gui.screens.bkick.watched_match import WatchedMatch
from model.bkick.text import event_text
from resources.i18n import _

HEIGHT = 46
_CAPTION_STEPS = {EventKind.GOAL: 20, EventKind.CATCH: 10}
_CENTRE = Qt.AlignmentFlag.AlignCenter


def _write(painter: QPainter, box: QRectF, text: str, size: int, align: Qt.AlignmentFlag = _CENTRE) -> None:
    font = painter.font()
    font.setPixelSize(size)
    font.setBold(size > 13)
    painter.setFont(font)
    painter.setPen(QColor("white" if size > 13 else "#a9c2b4"))
    fitting = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
    painter.drawText(box, align | Qt.AlignmentFlag.AlignVCenter, fitting)


def _rounded_box(painter: QPainter, box: QRectF, colour: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(box, 6, 6)


def paint_scoreboard(painter: QPainter, width: float, match: WatchedMatch, step: int, turn: int) -> None:
    """Each side's name stands above the half that it defends."""
    painter.fillRect(QRectF(0, 0, width, HEIGHT), GROUND)
    if not match.last_step:
        return
    middle, room = width / 2, min(max(width / 2 - 150, 40), 240)
    score = match.statistics.until(Statistic.GOALS, step)
    left, right = (HOME, AWAY)[::turn]
    for side, x in ((left, middle - 46 - room), (right, middle + 46)):
        box = QRectF(x, 10, room, 30)
        _rounded_box(painter, box, SIDE_COLOURS[side].darker(115))
        _write(painter, box.adjusted(8, 0, -8, 0), match.replay.sides[side].name, 14)
    _write(painter, QRectF(middle - 46, 8, 92, 34), f"{score[left]} : {score[right]}", 21)
    clock = f"{step} / {match.last_step}"
    _write(painter, QRectF(width - 104, 10, 94, 30), clock, 12, Qt.AlignmentFlag.AlignRight)


def hint(playback: Playback) -> str:
    """What the user can do next. Saved pictures do not show this."""
    if not playback.last_step:
        return _("Play a new match, or drop a replay here.")
    return _("The space bar starts the match.") if playback.position == 0 and not playback.direction else ""


def caption(match: WatchedMatch, step: int) -> tuple[str, int | None]:
    """The caption for a step, and the side in whose colour it is shown."""
    if 0 < match.last_step == step:
        return _("Full time"), None
    first, end = (
        bisect_right(match.events, limit, key=lambda listed: listed.step)
        for limit in (step - max(_CAPTION_STEPS.values()), step)
    )
    for listed in reversed(match.events[first:end]):
        kind = listed.event.kind
        if step - listed.step < _CAPTION_STEPS.get(kind, 0):
            return event_text(match.replay, listed), listed.event.side if kind is EventKind.GOAL else None
    return "", None


def paint_caption(painter: QPainter, area: QRectF, text: str, side: int | None) -> None:
    size = 14 if side is None else 20
    font = painter.font()
    font.setPixelSize(size)
    font.setBold(True)
    painter.setFont(font)
    width = min(painter.fontMetrics().horizontalAdvance(text) + 34, area.width() - 20)
    box = QRectF(area.center().x() - width / 2, area.bottom() - 2 * size - 12, width, 2 * size + 2)
    _rounded_box(painter, box, faded("#08120d", 0.88) if side is None else SIDE_COLOURS[side].darker(115))
    _write(painter, box.adjusted(12, 0, -12, 0), text, size)


def paint_corner_note(painter: QPainter, text: str) -> None:
    _write(painter, QRectF(10, 10, 94, 30), text, 12, Qt.AlignmentFlag.AlignLeft)
