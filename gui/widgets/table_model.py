"""The description of a table's columns, and the Qt model that sorts and filters its rows."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Generic, Literal, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, QRect, Qt
from PySide6.QtGui import QPainter

from gui.widgets.labels import Badge, plain_tip
from gui.widgets.links import Link
from gui.widgets.theme import Tone
from model.clubs.crest_design import Crest
from model.names import fold

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
# Qt asks for headings hundreds of times in each layout, and looking up a member of an enum is slow.
_HORIZONTAL, _TITLE = Qt.Orientation.Horizontal, Qt.ItemDataRole.DisplayRole
_ALIGNMENT, _TIP = Qt.ItemDataRole.TextAlignmentRole, Qt.ItemDataRole.ToolTipRole
_ALIGNMENTS = {
    "left": Qt.AlignmentFlag.AlignLeft,
    "right": Qt.AlignmentFlag.AlignRight,
    "centre": Qt.AlignmentFlag.AlignHCenter,
}


@dataclass(frozen=True)  # The class has no slots, because with them `Column[Row](...)` fails on Python 3.11.
class Column(Generic[T]):
    """One column of a table. Each of its functions is called with the row.

    Numbers are aligned right and sort as numbers. A value of None gives an empty cell.
    """

    title: str
    value: Callable[[T], object]
    _: KW_ONLY
    text: Callable[[T], str] | None = None  # The text to show, if it differs from the value.
    link: Callable[[T], Link | None] | None = None
    badges: Callable[[T], Sequence[Badge]] | None = None
    crest: Callable[[T], Crest] | None = None  # It stands before the text.
    drawing: Callable[[QPainter, QRect, T], None] | None = None  # It paints on top of the cell.
    tone: Callable[[T], Tone | None] | None = None
    tip: Callable[[T], str] | None = None
    align: Literal["left", "right", "centre"] | None = None
    stretch: bool = False  # The column takes the spare width. If no column does, the widest one takes it.
    bold: bool = False
    explanation: str = ""  # The tooltip of the heading.

    def shown(self, row: T) -> str:
        if self.text is not None:
            return self.text(row)
        value = self.value(row)
        return "" if value is None else str(value)

    def badges_of(self, row: T) -> Sequence[Badge]:
        return self.badges(row) if self.badges else ()

    def in_words(self, row: T) -> str:
        """Return the cell's text followed by its badges, for the filter and for screen readers."""
        return " ".join([self.shown(row), *(badge.text for badge in self.badges_of(row))]).strip()

    def link_of(self, row: T) -> Link | None:
        link = self.link(row) if self.link else None
        return link if link and link[1] is not None else None


class TableModel(QAbstractTableModel, Generic[T]):
    def __init__(self, columns: Sequence[Column[T]], parent: QObject) -> None:
        super().__init__(parent)
        self.columns = list(columns)
        self.all_rows: list[T] = []
        self.rows: list[T] = []
        self.alignments = [Qt.AlignmentFlag.AlignLeft] * len(columns)
        self._search_texts: list[str] | None = None
        self._words: list[str] = []
        self._order: tuple[int, bool] | None = None

    def set_columns(self, columns: Sequence[Column[T]]) -> None:
        self.beginResetModel()
        self.columns, self.all_rows, self.rows, self._order = list(columns), [], [], None
        self._search_texts, self.alignments = None, [self._alignment(column) for column in columns]
        self.endResetModel()

    def set_rows(self, rows: Iterable[T]) -> None:
        self.all_rows, self._search_texts = list(rows), None
        self.alignments = [self._alignment(column) for column in self.columns]
        self._filter_and_sort()

    def set_filter(self, text: str) -> None:
        self._words = fold(text).split()
        self._filter_and_sort()

    def set_order(self, column: int, descending: bool) -> None:
        """Sort by a column. Column -1 restores the order in which the rows were given."""
        self._order = (column, descending) if 0 <= column < len(self.columns) else None
        self._filter_and_sort()

    def _alignment(self, column: Column[T]) -> Qt.AlignmentFlag:
        numbers = not column.align and any(
            isinstance(column.value(r), int | float) for r in self.all_rows[:20]
        )
        return _ALIGNMENTS[column.align or ("right" if numbers else "left")] | Qt.AlignmentFlag.AlignVCenter

    def _filter_and_sort(self) -> None:
        rows = self.all_rows
        if self._words:
            if self._search_texts is None:
                self._search_texts = [" ".join(fold(c.in_words(row)) for c in self.columns) for row in rows]
            found = zip(rows, self._search_texts, strict=True)
            rows = [row for row, search_text in found if all(word in search_text for word in self._words)]
        if self._order is not None:
            value, descending = self.columns[self._order[0]].value, self._order[1]
            filled = [row for row in rows if value(row) is not None]
            filled.sort(key=lambda row: _sort_key(value(row)), reverse=descending)
            rows = filled + [row for row in rows if value(row) is None]
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        column, row = self.columns[index.column()], self.rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return column.shown(row)
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return column.in_words(row)
        if role == Qt.ItemDataRole.ToolTipRole:
            tips = [column.tip(row) if column.tip else "", *(badge.tip for badge in column.badges_of(row))]
            return plain_tip("\n".join(tip for tip in tips if tip))
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if orientation != _HORIZONTAL or not 0 <= section < len(self.columns):
            return None
        if role == _TITLE:
            return self.columns[section].title
        if role == _ALIGNMENT:
            return self.alignments[section]
        if role == _TIP:
            return plain_tip(self.columns[section].explanation)
        return None


def _sort_key(value: object) -> tuple[bool, Any]:
    return (True, fold(value)) if isinstance(value, str) else (False, value)
