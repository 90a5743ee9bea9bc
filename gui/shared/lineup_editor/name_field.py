"""A text field that completes players' names, and the list of suggestions that it opens."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from engine.players import Player, Row
from gui.shared.lineup_editor.edited_lineup import EditedLineup
from gui.widgets.buttons import ENTER_KEYS
from gui.widgets.labels import Badge
from gui.widgets.players import player_badges
from gui.widgets.table_cells import badges_width, paint_badges
from gui.widgets.theme import colours
from resources.i18n import _

_MARGIN = 5
_SEPARATORS = ",;"


def is_undo_or_redo_key(event: QEvent) -> bool:
    """Tell whether Qt is offering Undo or Redo to a field. In the editor, these keys act on the league."""
    return (
        event.type() == QEvent.Type.ShortcutOverride
        and isinstance(event, QKeyEvent)
        and (event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo))
    )


class NameList(QWidget):
    """The list of suggested names. It floats beside its field, and never takes the focus from it."""

    picked = Signal(int)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.players: list[Player] = []
        self.current = 0
        self._badges: list[list[Badge]] = []
        self._line = self.fontMetrics().height() + 9
        self.setMouseTracking(True)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.hide()

    def offer(self, players: list[Player], edited_lineup: EditedLineup, beside: QRect, current: int) -> None:
        """Show these players next to the rectangle `beside`, without covering it."""
        area = self.parentWidget()
        assert area is not None
        self.players, self.current = players[: (area.height() - 4 * _MARGIN) // self._line], current
        self._badges = [
            [*player_badges(player), *([Badge(row)] if (row := edited_lineup.row_of(player.id)) else [])]
            for player in self.players
        ]
        advance = self.fontMetrics().horizontalAdvance
        widths = [
            advance(f"{player.name}    {player.data}") + badges_width(self.font(), badges)
            for player, badges in zip(self.players, self._badges, strict=True)
        ]
        width = min(
            max(widths, default=advance(_("Nobody in the squad has such a name."))) + 36, area.width()
        )
        height = max(len(self.players), 1) * self._line + 2 * _MARGIN
        left, top = beside.left(), beside.bottom() + 3
        if top + height > area.height():
            top = beside.top() - height - 2
            if top < 0:
                left, top = beside.right() + 3, area.height() - height - _MARGIN
        self.setGeometry(min(left, area.width() - width), top, width, height)
        self.show()
        self.raise_()
        self.update()

    def step(self, by: int) -> None:
        if self.players:
            self.current = (max(self.current, -1 if by > 0 else 0) + by) % len(self.players)
            self.update()

    def line_rect(self, number: int) -> QRect:
        return QRect(_MARGIN, _MARGIN + number * self._line, self.width() - 2 * _MARGIN, self._line)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, middle = colours(), Qt.AlignmentFlag.AlignVCenter
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.disabled))
            painter.setBrush(QColor(theme.surface))
            painter.drawRoundedRect(self.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
            if not self.players:
                painter.setPen(theme.tone("danger"))
                painter.drawText(
                    self.rect(), Qt.AlignmentFlag.AlignCenter, _("Nobody in the squad has such a name.")
                )
            for number, player in enumerate(self.players):
                line = self.line_rect(number)
                if number == self.current:
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(QColor(theme.selection))
                    painter.drawRoundedRect(line, 5, 5)
                line.adjust(8, 0, -8, 0)
                painter.setPen(QColor(theme.text if player.available else theme.disabled))
                painter.drawText(line, middle, player.name)
                after = line.left() + self.fontMetrics().horizontalAdvance(player.name)
                paint_badges(painter, self.font(), after, line.center().y() + 1, self._badges[number])
                painter.setPen(QColor(theme.muted))
                painter.drawText(line, middle | Qt.AlignmentFlag.AlignRight, player.data)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.current = max(0, min(int(event.position().y() - _MARGIN) // self._line, len(self.players) - 1))
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        inside = self.rect().contains(event.position().toPoint())
        if self.players and inside and event.button() == Qt.MouseButton.LeftButton:
            self.picked.emit(self.players[self.current].id)


class NameField(QLineEdit):
    """Enter, Tab or a comma accepts the highlighted name. A click, or Space in the empty field, lists everybody."""

    chosen = Signal(int)
    skipped = Signal()  # Enter was pressed while no name was suggested.

    def __init__(self, edited_lineup: Callable[[], EditedLineup], row: Row | None = None) -> None:
        super().__init__()
        self._edited_lineup, self._row = edited_lineup, row
        self.list: NameList | None = None
        self.headroom = 0  # The list must leave this many pixels above the field uncovered.
        self.setAcceptDrops(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.textEdited.connect(self._typed)

    @property
    def list_is_open(self) -> bool:
        return self.list is not None and self.list.isVisible()

    def reset(self) -> None:
        self.clear()
        if self.list is not None:
            self.list.hide()

    def offer(self) -> None:
        """Open the list of suggestions. A name that only resembles the typed one is listed, but not highlighted."""
        if self.list is None:
            self.list = NameList(self.window())
            self.list.picked.connect(self._pick)
            self.destroyed.connect(self.list.deleteLater)
        edited_lineup = self._edited_lineup()
        typed = self.text().partition(",")[0]
        found = edited_lineup.candidates(typed, self._row)
        # A click on the list must not move the focus to whatever lies behind it.
        self.list.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.list.setFocusProxy(self)
        corner = self.mapTo(self.window(), QPoint(0, 0))
        beside = QRect(corner, self.size()).adjusted(0, -self.headroom, 0, 0)
        self.list.offer(found or edited_lineup.lookalikes(typed), edited_lineup, beside, 0 if found else -1)

    def _typed(self, text: str) -> None:
        """Accept each name that ends in a comma, so that a whole row can be pasted.

        The first name that does not fit exactly one player stays in the field, with all that follows it.
        """
        *finished, rest = text.replace(";", ",").replace("\n", ",").split(",")
        for number, name in enumerate(finished):
            if not name.strip():
                continue
            player = self._edited_lineup().only_candidate(name, self._row)
            if player is None:
                rest = ",".join([*finished[number:], rest]).strip(" ,")
                break
            self._take(player.id)
        if finished:
            self.setText(rest.lstrip())
        if self.text():
            self.offer()
        else:
            self.reset()

    def _take(self, player: int) -> None:
        self.reset()
        self.chosen.emit(player)

    def _pick(self, player: int) -> None:
        """Accept a suggested player, and go on with the rest of a pasted list."""
        rest = self.text().partition(",")[2]
        self._take(player)
        if rest.strip():
            self._typed(rest + ",")

    def _take_marked(self) -> None:
        if self.list is not None and self.list.players and self.list.current >= 0:
            self._pick(self.list.players[self.list.current].id)

    def event(self, event: QEvent) -> bool:
        if is_undo_or_redo_key(event) and not self.text():
            event.ignore()
            return True
        if isinstance(event, QKeyEvent) and self.list_is_open:
            if event.type() == QEvent.Type.ShortcutOverride and event.key() == Qt.Key.Key_Escape:
                event.accept()
                return True
            if event.type() == QEvent.Type.KeyPress and event.key() == Qt.Key.Key_Tab and self.text():
                self._take_marked()
                if self.text():
                    return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if self.list is not None and self.list_is_open:
            if key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
                self.list.step(1 if key == Qt.Key.Key_Down else -1)
                return
            if key in ENTER_KEYS or (event.text() and event.text() in _SEPARATORS):
                self._take_marked()
                return
            if key == Qt.Key.Key_Escape:
                self.reset()
                return
        elif key in ENTER_KEYS:
            self.skipped.emit()
            return
        if key == Qt.Key.Key_Space and not self.text():
            self.offer()
        else:
            super().keyPressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self.list_is_open and not self.text():
            self.reset()
        elif event.button() == Qt.MouseButton.LeftButton:
            self.offer()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """Empty the field, unless the GM has only switched to another window, for example to read the order."""
        if event.reason() != Qt.FocusReason.ActiveWindowFocusReason:
            self.reset()
        super().focusOutEvent(event)
