"""A list that may have thousands of lines, and fetches only the first ones until the GM wants more."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtWidgets import QComboBox, QWidget

from gui.widgets.buttons import button
from gui.widgets.labels import muted
from gui.widgets.layout import column, row
from gui.widgets.table import Table
from gui.widgets.table_panel import SearchField
from resources.i18n import _

T = TypeVar("T")
FIRST_LINES = 100


class LongList(QWidget, Generic[T]):
    """Sorting, filtering and exporting first fetch the remaining lines, so they always cover the whole list."""

    def __init__(self, table: Table[T], *controls: QWidget, search: SearchField | None = None) -> None:
        super().__init__()
        self.table = table
        self._fetch: Callable[[int | None], Sequence[T]] = lambda _limit: ()
        self._is_partial = self._shows_all = False
        self._filters = search is None  # A search field that is passed in is handled by its owner.
        self.search = search or SearchField("", table)
        if self._filters:
            self.search.setMaximumWidth(220)
            self.search.textChanged.connect(self._filter_by)
        self.note = muted(wrap=False)
        self.all_button = button(_("Show all"), self.show_all, role="quiet")
        self.export_button = button(_("Export"), table.export, role="quiet", icon="export")
        table.horizontalHeader().sortIndicatorChanged.connect(lambda: self.show_all())
        table.verticalScrollBar().valueChanged.connect(self._scrolled)
        table.all_rows_wanted.connect(self.show_all)
        self.setLayout(
            column(row(self.search, *controls, None, self.note, self.all_button, self.export_button), table)
        )
        self.all_button.hide()

    def load(self, fetch: Callable[[int | None], Sequence[T]]) -> None:
        """Fill the list. `fetch` is called with the greatest number of lines to return, or with None for all."""
        self._fetch = fetch
        is_sorted = 0 <= self.table.horizontalHeader().sortIndicatorSection() < len(self.table.source.columns)
        self._shows_all = self._shows_all and self.table.verticalScrollBar().value() > 0
        whole = self._shows_all or is_sorted or bool(self._filters and self.search.text())
        rows = fetch(None if whole else FIRST_LINES + 1)
        self._show(rows, cut=not whole and len(rows) > FIRST_LINES)

    def show_all(self) -> None:
        if self._is_partial:
            self._shows_all = True
            with self.table.context.attempt():
                self._show(self._fetch(None), cut=False)

    def _show(self, rows: Sequence[T], *, cut: bool) -> None:
        self._is_partial = cut
        self.table.set_rows(rows[:FIRST_LINES] if cut else rows)
        self.note.setText(_("The first {n}", n=FIRST_LINES) if cut else "")
        self.all_button.setVisible(cut)

    def _scrolled(self, position: int) -> None:
        if position and position == self.table.verticalScrollBar().maximum():
            self.show_all()

    def _filter_by(self, text: str) -> None:
        self.show_all()
        self.table.set_filter(text)


def replace_entries(choice: QComboBox, entries: Sequence[tuple[str, object]]) -> None:
    """Replace the entries, and keep the chosen one if it is still among them."""
    before = choice.currentData()
    choice.clear()
    for text, data in entries:
        choice.addItem(text, data)
    choice.setCurrentIndex(0 if before is None else max(choice.findData(before), 0))


def table_choice(
    name: str, table: Table[T], chosen: Callable[[], object], *entries: tuple[str, object]
) -> QComboBox:
    """Make a combo box that chooses what a table shows. Choosing scrolls the table back to its top."""
    choice = QComboBox()
    choice.setAccessibleName(name)
    choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    replace_entries(choice, entries)
    choice.activated.connect(table.scrollToTop)
    choice.activated.connect(lambda: chosen())
    return choice
