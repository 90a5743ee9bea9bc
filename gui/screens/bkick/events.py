"""The list of a match's events. Choosing one jumps to just before it."""

from bisect import bisect_right
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from engine.bkick.values import EventKind
from gui.screens.bkick.playback import Playback
from gui.screens.bkick.turf import SIDE_COLOURS, faded
from gui.widgets.labels import plain_tip
from gui.widgets.layout import column
from gui.widgets.table_model import ROOT, Index
from gui.widgets.theme import colours
from model.bkick.text import ListedEvent, event_text
from resources.i18n import N_, _

_FILTERS = {
    N_("All events ({n})"): tuple(EventKind),
    N_("Goals ({n})"): (EventKind.GOAL,),
    N_("Catches ({n})"): (EventKind.CATCH,),
    N_("Contests ({n})"): (EventKind.CONTEST,),
    N_("Breaches ({n})"): (EventKind.BREACH, EventKind.FAILURE),
}


class _EventModel(QAbstractListModel):
    def __init__(self, playback: Playback, parent: QObject) -> None:
        super().__init__(parent)
        self.playback = playback
        self.rows: list[ListedEvent] = []

    def show(self, rows: list[ListedEvent]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def extend(self, rows: list[ListedEvent]) -> None:
        self.beginInsertRows(ROOT, len(self.rows), len(self.rows) + len(rows) - 1)
        self.rows += rows
        self.endInsertRows()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        text = event_text(self.playback.replay, self.rows[index.row()])
        return text if role == Qt.ItemDataRole.DisplayRole else plain_tip(text)


class _EventPainter(QStyledItemDelegate):
    """Paints an event's step, its side's colour and two lines of text. Events still to come are grey."""

    def __init__(self, moments: _EventModel) -> None:
        super().__init__(moments)
        self._moments = moments

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, 2 * option.fontMetrics.lineSpacing() + 8)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        moment, box, theme = self._moments.rows[index.row()], option.rect, colours()
        goal, colour = moment.event.kind is EventKind.GOAL, SIDE_COLOURS[moment.event.side]
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, QColor(theme.selection))
        elif goal:
            painter.fillRect(box, faded(colour, 0.12))
        edge = option.fontMetrics.horizontalAdvance(str(self._moments.playback.last_step)) + 8
        painter.fillRect(QRect(box.left() + edge + 6, box.top() + 6, 3, box.height() - 12), colour)
        painter.setFont(option.font)
        painter.setPen(QColor(theme.muted))
        middle = Qt.AlignmentFlag.AlignVCenter
        painter.drawText(
            QRect(0, box.top(), edge, box.height()), middle | Qt.AlignmentFlag.AlignRight, str(moment.step)
        )
        font = QFont(option.font)
        font.setBold(goal)
        painter.setFont(font)
        painter.setPen(QColor(theme.text if moment.step <= self._moments.playback.step else theme.muted))
        room = box.adjusted(edge + 16, 3, -4, -3)
        text = painter.fontMetrics().elidedText(
            index.data(), Qt.TextElideMode.ElideRight, int(1.75 * room.width())
        )
        painter.drawText(room, middle | Qt.TextFlag.TextWordWrap, text)


class _EventView(QListView):
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.model().rowCount():
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(colours().muted))
                area = self.viewport().rect().adjusted(16, 0, -16, 0)
                text = _("Events appear here as you watch the match.")
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text)


class EventList(QWidget):
    def __init__(self, playback: Playback) -> None:
        super().__init__()
        self._playback = playback
        # For each filter, its events in the whole match.
        self._filtered: list[list[ListedEvent]] = [[] for _title in _FILTERS]
        self._passed = 0
        self.moments = _EventModel(playback, self)
        self.filter = QComboBox()
        self.filter.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.filter.setAccessibleName(_("Events"))
        self.filter.addItems([_(title, n=0) for title in _FILTERS])
        self.filter.currentIndexChanged.connect(self._apply_filter)
        self.view = _EventView()
        self.view.setAccessibleName(_("Events"))
        self.view.setModel(self.moments)
        self.view.setItemDelegate(_EventPainter(self.moments))
        self.view.setUniformItemSizes(True)
        self.view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.view.clicked.connect(self._jump)
        self.view.activated.connect(self._jump)
        self.setLayout(column(self.filter, self.view))
        playback.loaded.connect(self._load)
        playback.revealed_changed.connect(self._reveal)
        playback.stepped.connect(self._follow_playback)

    def _load(self) -> None:
        events = self._playback.match.events
        self._filtered = [[e for e in events if e.event.kind in kinds] for kinds in _FILTERS.values()]
        self._apply_filter()

    def _apply_filter(self) -> None:
        self.moments.show([])
        self._reveal()

    def _reveal(self) -> None:
        """The list and the filters' counts hold only the events that the user may see already."""
        counts = [
            bisect_right(events, self._playback.revealed, key=lambda listed: listed.step)
            for events in self._filtered
        ]
        for index, (title, count) in enumerate(zip(_FILTERS, counts, strict=True)):
            self.filter.setItemText(index, _(title, n=count))
        events, count = self._filtered[self.filter.currentIndex()], counts[self.filter.currentIndex()]
        if count > len(self.moments.rows):
            self.moments.extend(events[len(self.moments.rows) : count])
        elif count < len(self.moments.rows):
            self.moments.show(events[:count])

    def _jump(self, index: QModelIndex) -> None:
        self._playback.lead_up_to(self.moments.rows[index.row()].step)

    def _follow_playback(self) -> None:
        passed = bisect_right(self.moments.rows, self._playback.step, key=lambda moment: moment.step)
        if passed != self._passed:
            self._passed = passed
            self.view.viewport().update()
            # The list does not scroll while the user is choosing from it.
            if not self.view.underMouse() and not self.view.hasFocus():
                self.view.scrollTo(
                    self.moments.index(max(passed - 1, 0)), QListView.ScrollHint.PositionAtCenter
                )
