"""Draws the cup bracket. A click on a name opens the club; a click on a score, or Enter, opens the match."""

from dataclasses import dataclass

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QFont, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from gui.base.context import Context
from gui.widgets.labels import plain_tip
from gui.widgets.links import Link
from gui.widgets.theme import colours
from model.competitions.bracket import CupBracket, TieView
from model.competitions.fixtures import ClubRef, FixtureView
from model.competitions.text import aggregate_text
from resources.i18n import _

GAP, HEADING_HEIGHT, NARROWEST, WIDEST = 16, 30, 150, 250
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


@dataclass(frozen=True, slots=True)
class TieBox:
    area: QRectF
    tie: TieView | None  # The tie is None until its stage is drawn.
    leads_to: QPointF | None  # The point in the next stage to which the winner's line leads.


def _goals(fixture: FixtureView, club: ClubRef) -> str:
    """Return the club's goals in this match, followed by its shootout goals in brackets."""
    if fixture.result is None:
        return "–"
    away = club.id == fixture.away.id
    goals = (fixture.result.home_goals, fixture.result.away_goals)[away]
    return f"{goals} ({fixture.result.penalties[away]})" if fixture.result.penalties else str(goals)


def _score(tie: TieView, club: ClubRef) -> str:
    """Return the club's goals in each match of a tie, and their sum after two legs."""
    goals, last = "  ".join(_goals(fixture, club) for fixture in tie.fixtures), tie.fixtures[-1]
    return f"{goals} = {last.aggregate[club.id == last.away.id]}" if last.aggregate else goals


def _next_or_last(tie: TieView) -> FixtureView:
    return next((fixture for fixture in tie.fixtures if not fixture.result), tie.fixtures[-1])


def _describe(tie: TieView) -> str:
    lines = [f"{f.occasion}: {f.pairing} {f.result.text if f.result else ''}" for f in tie.fixtures]
    return "\n".join([*lines, *filter(None, [aggregate_text(tie.fixtures[-1])])])


class BracketView(QWidget):
    moved_to = Signal(QPoint)  # The keyboard has moved to the tie at this point.

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context, self.bracket = context, CupBracket(())
        self._cursor = (0, 0)  # The stage and the place within it of the tie that the keyboard is on.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        self.setAccessibleName(_("Cup bracket"))

    @property
    def _line_height(self) -> int:
        return self.fontMetrics().height() + 4

    def _rows(self) -> list[list[TieView | None]]:
        """Return the ties of each stage. A bye gets no box, and its club first appears in the next stage."""
        return [
            [tie for tie in stage.ties if tie.away] or [None] * stage.size for stage in self.bracket.stages
        ]

    def show_bracket(self, bracket: CupBracket) -> None:
        self.bracket = bracket
        rows, (stage, place) = self._rows(), self._cursor
        if stage >= len(rows) or place >= len(rows[stage]) or rows[stage][place] is None:
            self._cursor = (0, 0)
        tallest = max(map(len, rows), default=0)
        narrowest = (
            WIDEST if any(fixture.leg for tie in bracket.ties for fixture in tie.fixtures) else NARROWEST
        )
        self.setMinimumSize(
            max(len(bracket.stages) * (narrowest + GAP) - GAP, 0),
            HEADING_HEIGHT + tallest * (2 * self._line_height + 8),
        )
        self.resize(
            self.minimumSize()
        )  # The scroll area enlarges it again, but would not shrink it by itself.
        self.update()

    def boxes(self) -> list[list[TieBox]]:
        rows = self._rows()
        width = min((self.width() + GAP - 2) / max(len(rows), 1) - GAP, WIDEST)
        tallest = max(map(len, rows), default=1)
        height = min(self.height() - HEADING_HEIGHT, tallest * 5 * self._line_height)
        columns: list[list[TieBox]] = []
        following: list[TieBox] = []
        for index, ties in reversed(list(enumerate(rows))):
            boxes: list[TieBox] = []
            for place, tie in enumerate(ties):
                leads_to = self._entry_point(tie, following)
                middle = HEADING_HEIGHT + (place + 0.5) * height / len(ties)
                if leads_to is not None and len(ties) < 2 * len(following):
                    # This is a first stage with byes, so each box is put beside the tie that it leads to.
                    middle = max(
                        leads_to.y(),
                        boxes[-1].area.bottom() + self._line_height + 6
                        if boxes
                        else HEADING_HEIGHT + self._line_height,
                    )
                    middle = min(
                        middle,
                        HEADING_HEIGHT + height - (len(ties) - place - 0.5) * (2 * self._line_height + 6),
                    )
                area = QRectF(
                    1 + index * (width + GAP), middle - self._line_height, width, 2 * self._line_height
                )
                boxes.append(TieBox(area, tie, leads_to))
            columns.insert(0, following := boxes)
        return columns

    def _entry_point(self, tie: TieView | None, following: list[TieBox]) -> QPointF | None:
        for box in following:
            if tie and tie.winner and box.tie and tie.winner in (box.tie.home, box.tie.away):
                offset = self._line_height / 2 * (-1 if tie.winner == box.tie.home else 1)
                return QPointF(box.area.left(), box.area.center().y() + offset)
        return None

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for stage, boxes in zip(self.bracket.stages, self.boxes(), strict=True):
                painter.setFont(self.font())
                painter.setPen(QColor(theme.muted))
                painter.drawText(
                    QRectF(boxes[0].area.left() + 7, 4, boxes[0].area.width(), HEADING_HEIGHT - 8), stage.name
                )
                for box in boxes:
                    self._paint_box(painter, box)
            if self.hasFocus() and (current := self.current):
                painter.setPen(QPen(QColor(theme.accent), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(current.area, 5, 5)

    def _paint_box(self, painter: QPainter, box: TieBox) -> None:
        theme = colours()
        painter.setPen(
            QPen(QColor(theme.strong_border), 1, Qt.PenStyle.SolidLine if box.tie else Qt.PenStyle.DashLine)
        )
        if box.leads_to is not None:
            start, bend = QPointF(box.area.right(), box.area.center().y()), box.area.right() + GAP / 2
            painter.drawPolyline(
                [start, QPointF(bend, start.y()), QPointF(bend, box.leads_to.y()), box.leads_to]
            )
        painter.setBrush(QColor(theme.surface) if box.tie else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box.area, 5, 5)
        if box.tie is None or box.tie.away is None:
            return
        for line, club in enumerate((box.tie.home, box.tie.away)):
            area = QRectF(
                box.area.left() + 7,
                box.area.top() + line * self._line_height,
                box.area.width() - 14,
                self._line_height,
            )
            font = QFont(self.font())
            font.setPointSizeF(font.pointSizeF() * 0.92)
            painter.setFont(font)
            painter.setPen(
                QColor(
                    theme.text
                    if box.tie.winner is None
                    else theme.accent
                    if club == box.tie.winner
                    else theme.muted
                )
            )
            goals = _score(box.tie, club)
            room = int(area.width()) - painter.fontMetrics().horizontalAdvance(goals) - 5
            name = painter.fontMetrics().elidedText(club.name, Qt.TextElideMode.ElideRight, room)
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, name)
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, goals)

    def _link_at(self, point: QPointF) -> tuple[TieView, Link] | None:
        for box in (box for boxes in self.boxes() for box in boxes):
            if box.tie and box.tie.away and box.area.contains(point):
                if point.x() > box.area.right() - 20 - 16 * len(box.tie.fixtures):
                    return box.tie, ("match", _next_or_last(box.tie).id)
                return box.tie, (
                    "club",
                    (box.tie.home if point.y() < box.area.center().y() else box.tie.away).id,
                )
        return None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        found = self._link_at(event.position())
        self.setCursor(Qt.CursorShape.PointingHandCursor if found else Qt.CursorShape.ArrowCursor)
        self.setToolTip(plain_tip(_describe(found[0]) if found else ""))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (found := self._link_at(event.position())):
            self.context.go(*found[1])

    @property
    def current(self) -> TieBox | None:
        """The tie that the keyboard is on."""
        stage, place = self._cursor
        return self.boxes()[stage][place] if self.bracket.stages else None

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._announce()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        box = self.current
        if box is None or box.tie is None or event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier:
            super().keyPressEvent(event)
        elif event.key() in _ARROWS:
            self._step(box, *_ARROWS[event.key()])
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.context.go("match", _next_or_last(box.tie).id)
        else:
            super().keyPressEvent(event)

    def _step(self, start: TieBox, across: int, down: int) -> None:
        columns, (stage, place) = self.boxes(), self._cursor
        stage, place = stage + across, place + down
        if not 0 <= stage < len(columns):
            return
        boxes = columns[stage]
        if across:
            level = (
                start.leads_to.y() if across > 0 and start.leads_to is not None else start.area.center().y()
            )
            place = min(range(len(boxes)), key=lambda each: abs(boxes[each].area.center().y() - level))
        if 0 <= place < len(boxes) and boxes[place].tie:
            self._cursor = stage, place
            self._announce()

    def _announce(self) -> None:
        if (box := self.current) and box.tie:
            self.setAccessibleDescription(_describe(box.tie))
            self.moved_to.emit(box.area.center().toPoint())
            self.update()
