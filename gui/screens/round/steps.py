"""The checklist as a row of tiles, one for each step of a round."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.widgets.buttons import Button
from gui.widgets.icons import pixmap
from gui.widgets.layout import row
from gui.widgets.theme import colours
from model.rounds.checklist import PUBLISHING_STEPS, Checklist, RoundStep
from resources.i18n import N_, _, plural

TITLES = {
    RoundStep.ORDERS: N_("Orders"),
    RoundStep.LINEUPS: N_("Line-ups"),
    RoundStep.EVALUATE: N_("Evaluate"),
    RoundStep.REVIEW: N_("step|Review"),
    RoundStep.REPORT: N_("Report"),
    RoundStep.SEND: N_("step|Send"),
    RoundStep.WEBSITE: N_("step|Website"),
}


def status_of(step: RoundStep, round_state: Checklist) -> str:
    if step == RoundStep.WEBSITE and not round_state.has_website:
        return _("step|Optional")
    if step in PUBLISHING_STEPS:
        if round_state.reported is None:
            return _("After closing")
        done = round_state.is_done(step)
        return (
            _("Round {n}: done", n=round_state.reported.number)
            if done
            else _("Round {n}: to do", n=round_state.reported.number)
        )
    if round_state.round is None:
        return _("Season played out")
    if step == RoundStep.ORDERS:
        if round_state.open_messages:
            return plural("{n} needs you", "{n} need you", round_state.open_messages)
        return _(
            "{n} of {total} are in",
            n=round_state.orders_in,
            total=round_state.orders_in + len(round_state.missing),
        )
    if step == RoundStep.LINEUPS:
        if round_state.faulty:
            return _("{n} with faults", n=len(round_state.faulty))
        if round_state.stand_ins:
            return _("{n} by the stand-in", n=round_state.stand_ins)
        if round_state.on_standing_order:
            return _("{n} by standing order", n=round_state.on_standing_order)
        return _("All in order") if round_state.unplayed else _("All played")
    if step == RoundStep.EVALUATE:
        return _(
            "{n} of {total} played",
            n=len(round_state.fixtures) - len(round_state.unplayed),
            total=len(round_state.fixtures),
        )
    return _("After evaluating") if round_state.unplayed else _("Ready to close")


class StepTile(Button):
    def __init__(self, number: int, title: str) -> None:
        super().__init__(title)
        self.number, self.status, self.done, self.is_next = number, "", False, False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def set(self, status: str, *, done: bool, is_next: bool) -> None:
        self.status, self.done, self.is_next = status, done, is_next
        self.setAccessibleDescription(status)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(160, 2 * self.fontMetrics().height() + 34)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            marked = self.is_next or self.hasFocus()
            painter.setPen(
                QPen(QColor(theme.accent if marked else theme.border), 2.5 if self.hasFocus() else 1)
            )
            painter.setBrush(
                theme.wash("accent")
                if self.is_next
                else QColor(theme.raised if self.underMouse() else theme.surface)
            )
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5), 9, 9)
            line = self.fontMetrics().height()
            disc = QRectF(0, 0, 22, 22)
            disc.moveCenter(QPointF(24, 13 + line / 2))
            self._paint_disc(painter, disc)
            bold = QFont(self.font())
            bold.setBold(True)
            for font, colour, text, area in (
                (bold, theme.text, self.text(), QRect(42, 13, self.width() - 48, line)),
                (self.font(), theme.muted, self.status, QRect(13, 22 + line, self.width() - 19, line)),
            ):
                painter.setFont(font)
                painter.setPen(QColor(colour))
                painter.drawText(
                    area, painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, area.width())
                )

    def _paint_disc(self, painter: QPainter, disc: QRectF) -> None:
        theme = colours()
        filled = self.done or self.is_next
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.accent_fill if filled else theme.raised))
        painter.drawEllipse(disc)
        if self.done:
            painter.drawPixmap(disc.topLeft() + QPointF(4, 4), pixmap("check", 14, "white"))
        else:
            painter.setPen(QColor("white" if filled else theme.muted))
            painter.drawText(disc, Qt.AlignmentFlag.AlignCenter, str(self.number))


class StepBar(QWidget):
    def __init__(self, go_to_step: Callable[[RoundStep], object]) -> None:
        super().__init__()
        self.tiles = {
            step: StepTile(number, _(title)) for number, (step, title) in enumerate(TITLES.items(), 1)
        }
        for step, tile in self.tiles.items():
            tile.clicked.connect(lambda _checked=False, step=step: go_to_step(step))
        line = row(*self.tiles.values())
        for place, tile in enumerate(self.tiles.values()):
            # A long title gets a wider tile, so that it is not cut off in a small window.
            line.setStretch(place, max(130, 70 + tile.fontMetrics().horizontalAdvance(tile.text())))
        self.setLayout(line)

    def show_round_state(self, round_state: Checklist) -> None:
        for step, tile in self.tiles.items():
            tile.set(
                status_of(step, round_state),
                done=round_state.is_done(step),
                is_next=step == round_state.next_step,
            )
