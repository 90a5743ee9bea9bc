"""One row of players on the pitch, filled by typing, clicking or dragging."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QKeyEvent,
    QMouseEvent,
    QMoveEvent,
    QPainter,
    QPaintEvent,
    QRegion,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from engine.players import FIELD_ROWS, Row
from gui.shared.lineup_editor import edits
from gui.shared.lineup_editor.dragging import drag_player, dragged_player
from gui.shared.lineup_editor.edited_lineup import EditedLineup, Shirt
from gui.shared.lineup_editor.messages import shirt_tip
from gui.shared.lineup_editor.name_field import NameField
from gui.shared.lineup_editor.shirts import (
    name_area,
    paint_free_place,
    paint_remove,
    paint_shirt,
    remove_area,
)
from gui.widgets.labels import plain_tip
from model.matches.text import row_name

_WIDEST_SLOT, _FREE_SLOT, _FIELD_WIDTH = 104, 40, 112


class PitchRow(QWidget):
    """Shows the shirts of one row, and has a cursor for the keyboard.

    If the cursor is on a shirt, a typed name replaces that player. If it is on the free place after the last
    shirt, a typed name adds a player.
    """

    edited = Signal(object)  # The signal carries the new line-up.
    stepped = Signal(int)  # The GM wants to go to the row above (-1) or below (1).
    menu_wanted = Signal(object, QPoint)  # The signal carries the shirt, and the position for its menu.
    geometry_changed = Signal()

    def __init__(self, row: Row, edited_lineup: Callable[[], EditedLineup]) -> None:
        super().__init__()
        self.row, self._edited_lineup = row, edited_lineup
        self.shirts: list[Shirt] = []
        self._cursor: int | None = None  # The index of a shirt, or None for the free place.
        self._hovered: int | None = None
        self._pressed: QPoint | None = None
        self._drag_is_over = False
        self.field = NameField(edited_lineup, row)
        self.field.setParent(self)
        self.field.headroom = 40
        self.field.setProperty("role", "on-pitch")
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.field.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.field.installEventFilter(self)
        self.field.chosen.connect(self._choose)
        self.field.skipped.connect(lambda: self.stepped.emit(1))
        self.field.textChanged.connect(self._hide_empty_field)
        self._hide_empty_field()
        self.setMinimumHeight(56)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMouseTracking(True)
        self.setAcceptDrops(True)

    def refresh(self) -> None:
        before, self.shirts = self.shirts, self._edited_lineup().shirts(self.row)
        self.field.setAccessibleName(f"{row_name(self.row)}: {', '.join(s.name for s in self.shirts)}")
        if self.shirts != before:
            self._move_cursor(self._cursor)

    def start_typing(self) -> None:
        """Take the focus, ready to add a player."""
        self.field.reset()
        self._move_cursor(None)
        self.field.setFocus()

    def _hide_empty_field(self) -> None:
        """Hide the name field while it is empty. A mask is used so that the field can keep the focus."""
        self.field.setMask(QRegion() if self.field.text() else QRegion(0, 0, 1, 1))

    @property
    def _has_free_place(self) -> bool:
        return self.row in FIELD_ROWS or not self.shirts

    def slot(self, number: int | None) -> QRect:
        """Return the area of the shirt with this index, or that of the free place for None."""
        free = _FREE_SLOT if self.row in FIELD_ROWS else 0
        width = min(_WIDEST_SLOT, (self.width() - free) // max(len(self.shirts), 1))
        span = width * len(self.shirts)
        left = min((self.width() - span) // 2, self.width() - span - free)
        if number is not None:
            return QRect(left + number * width, 0, width, self.height())
        return QRect(left + span - (0 if self.shirts else _FREE_SLOT // 2), 0, _FREE_SLOT, self.height())

    def _shirt_at(self, point: QPoint) -> int | None:
        return next((number for number in range(len(self.shirts)) if self.slot(number).contains(point)), None)

    def _move_cursor(self, cursor: int | None) -> None:
        if cursor is None or cursor >= len(self.shirts):
            cursor = None if self._has_free_place else 0
        self._cursor = cursor
        area = name_area(self.slot(cursor))
        left = area.left() if cursor is None and self.shirts else area.center().x() - _FIELD_WIDTH // 2
        left = max(0, min(left, self.width() - _FIELD_WIDTH))
        self.field.setGeometry(left, area.top(), _FIELD_WIDTH, area.height())
        self.update()

    def _place_player(self, player: int, on: int | None) -> None:
        place = None if on is None else self.shirts[on].place
        self.edited.emit(edits.with_player(self._edited_lineup().lineup, player, self.row, place))

    def _choose(self, player: int) -> None:
        on, self._cursor = self._cursor, None if self._cursor is None else self._cursor + 1
        self._place_player(player, on)
        self._move_cursor(self._cursor)

    def _remove(self, number: int | None) -> None:
        place = None if number is None else self.shirts[number].place
        if place is not None:
            self.edited.emit(edits.without_place(self._edited_lineup().lineup, place))

    def _handle_key(self, event: QKeyEvent) -> bool:
        """Handle a key that moves the cursor or removes a player. Return whether it was such a key."""
        key, count = event.key(), len(self.shirts)
        at = count if self._cursor is None else self._cursor
        erases = key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete)
        if key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.stepped.emit(1 if key == Qt.Key.Key_Down else -1)
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._move_cursor(max(at - 1, 0) if key == Qt.Key.Key_Left else at + 1)
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self._move_cursor(0 if key == Qt.Key.Key_Home else None)
        elif erases and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._move_cursor(None)
            self.edited.emit(edits.without_row(self._edited_lineup().lineup, self.row))
        elif key == Qt.Key.Key_Backspace and self._cursor is None:
            named = [number for number, shirt in enumerate(self.shirts) if shirt.place is not None]
            self._remove(named[-1] if named else None)
        elif erases:
            self._remove(self._cursor)
        else:
            return False
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.update()
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return not self.field.text() and not self.field.list_is_open and self._handle_key(event)
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._move_cursor(self._cursor)
        self.geometry_changed.emit()

    def moveEvent(self, event: QMoveEvent) -> None:
        self.geometry_changed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._drag_is_over or self.field.hasFocus():
                marked = self._hovered if self._drag_is_over else self._cursor
                whole = self._drag_is_over and marked is None
                painter.setPen(QColor(255, 255, 255, 170))
                painter.setBrush(QColor(255, 255, 255, 34))
                frame = (self.rect() if whole else self.slot(marked)).toRectF()
                inset = max(1.5, (frame.height() - 64) / 2)
                painter.drawRoundedRect(frame.adjusted(0.5, inset, -0.5, -inset), 8, 8)
            for number, shirt in enumerate(self.shirts):
                paint_shirt(painter, self.font(), self.slot(number), shirt)
                if number == self._hovered and shirt.place is not None and not self._drag_is_over:
                    paint_remove(painter, self.font(), self.slot(number))
            if self._has_free_place:
                paint_free_place(painter, self.slot(None))

    def _hover(self, number: int | None) -> None:
        if number != self._hovered:
            self._hovered = number
            self.setToolTip(
                "" if number is None else plain_tip(shirt_tip(self.shirts[number], self._edited_lineup()))
            )
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        list_was_open = self.field.list_is_open
        self.field.reset()
        self._move_cursor(self._shirt_at(point))
        self.field.setFocus()
        self._pressed = point if event.button() == Qt.MouseButton.LeftButton and not list_was_open else None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second click, which would otherwise remove the next player too."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        self._hover(self._shirt_at(point))
        if (
            self._pressed is not None
            and (point - self._pressed).manhattanLength() >= QApplication.startDragDistance()
        ):
            number, self._pressed = self._shirt_at(self._pressed), None
            if number is not None:
                drag_player(self, self.shirts[number].id)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point, self._pressed = self._pressed, None
        if point is None:
            return
        number = self._shirt_at(point)
        if number is not None and remove_area(self.slot(number)).contains(point):
            self._remove(number)
        elif number is not None or self.slot(None).contains(point):
            self.field.offer()

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self._cursor is not None:
            self.menu_wanted.emit(
                self.shirts[self._cursor], self.mapToGlobal(name_area(self.slot(self._cursor)).bottomLeft())
            )

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if dragged_player(event.mimeData()) in self._edited_lineup().squad:
            self._drag_is_over = True
            event.acceptProposedAction()
            self.update()

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self._hover(self._shirt_at(event.position().toPoint()))

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._drag_is_over, self._hovered = False, None
        self.update()

    def dropEvent(self, event: QDropEvent) -> None:
        self._drag_is_over, self._hovered = False, None
        if (player := dragged_player(event.mimeData())) is not None:
            event.acceptProposedAction()
            self._place_player(player, self._shirt_at(event.position().toPoint()))
        self.update()
