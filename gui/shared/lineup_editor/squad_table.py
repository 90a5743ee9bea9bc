"""The table of the club's squad beside the pitch."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QDragEnterEvent,
    QDragMoveEvent,
    QDropEvent,
    QKeyEvent,
    QMouseEvent,
)
from PySide6.QtWidgets import QApplication

from engine.players import Player, Row, home_rows
from gui.base.context import Context
from gui.shared.lineup_editor import edits
from gui.shared.lineup_editor.dragging import drag_player, dragged_player
from gui.shared.lineup_editor.edited_lineup import EditedLineup
from gui.widgets.players import player_badges
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from gui.widgets.theme import Tone
from resources.i18n import _


class SquadTable(Table[Player]):
    """Enter or a double click puts a player on the pitch or takes him off. T, A, V, M or S puts him in that row."""

    edited = Signal(object)
    menu_wanted = Signal(int, QPoint)

    def __init__(self, context: Context, edited_lineup: Callable[[], EditedLineup]) -> None:
        def tone(player: Player) -> Tone:
            return "text" if player.available else "disabled"

        columns: list[Column[Player]] = [
            Column(
                "", lambda p: edited_lineup().row_of(p.id), bold=True, align="centre", tone=lambda p: "accent"
            ),
            Column(
                _("Squad"),
                lambda p: p.name,
                text=lambda p: edited_lineup().short_names[p.id] if player_badges(p) else p.name,
                badges=player_badges,
                tone=tone,
                tip=lambda p: p.name,
                stretch=True,
            ),
            Column(
                _("Level"),
                lambda p: p.level,
                text=lambda p: p.data,
                link=lambda p: ("player", p.id),
                tone=tone,
            ),
        ]
        super().__init__(context, columns, name=_("Squad"), empty=_("The club has no players."))
        self._edited_lineup = edited_lineup
        self._shown: object = None  # This is all that the cells depend on.
        self._pressed: QPoint | None = None
        self.verticalHeader().setMinimumSectionSize(10)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 9)
        self.setAcceptDrops(True)
        self.row_activated.connect(self._toggle)

    def refresh(self) -> None:
        edited_lineup = self._edited_lineup()
        shown = edited_lineup.plan.squad, edited_lineup.lineup.players, edited_lineup.names
        if shown != self._shown:
            self._shown = shown
            self.set_rows(edited_lineup.plan.squad)

    def _toggle(self, player: Player) -> None:
        lineup = self._edited_lineup().lineup
        if self._edited_lineup().row_of(player.id):
            self.edited.emit(edits.without_player(lineup, player.id))
        else:
            thinnest = min(map(Row, home_rows(player.rows)), key=lambda row: len(lineup.in_row(row)))
            self.edited.emit(edits.with_player(lineup, player.id, thinnest))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        player, letter = self.current, event.text().upper()
        if player is not None and letter in list(Row):
            self.edited.emit(edits.with_player(self._edited_lineup().lineup, player.id, Row(letter)))
        elif player is not None and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.edited.emit(edits.without_player(self._edited_lineup().lineup, player.id))
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.current is not None:
            self.menu_wanted.emit(self.current.id, event.globalPos())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        point = event.position().toPoint()
        self._pressed = point if self.indexAt(point).isValid() else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None or self.current is None or not event.buttons() & Qt.MouseButton.LeftButton:
            super().mouseMoveEvent(event)
        elif (
            event.position().toPoint() - self._pressed
        ).manhattanLength() >= QApplication.startDragDistance():
            self._pressed = None
            drag_player(self, self.current.id)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self.dragMoveEvent(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        event.setAccepted(dragged_player(event.mimeData()) is not None and event.source() is not self)

    def dropEvent(self, event: QDropEvent) -> None:
        if (player := dragged_player(event.mimeData())) is not None:
            event.acceptProposedAction()
            self.edited.emit(edits.without_player(self._edited_lineup().lineup, player))
