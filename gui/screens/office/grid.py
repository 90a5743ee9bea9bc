"""The entry grid, into which the GM types or pastes the values that he works out himself."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractItemDelegate, QCheckBox, QHeaderView, QTableView, QWidget

from gui.base.context import Context
from gui.base.screen import Panel
from gui.screens.office.grid_model import NAME_COLUMNS, GridModel
from gui.widgets.buttons import button
from gui.widgets.cards import EmptyState
from gui.widgets.labels import muted
from gui.widgets.layout import boxed, column, row
from gui.widgets.table_panel import SearchField
from model.league.calendar import open_round
from model.office.entry_grid import CellEntry, EntryGrid, enter_cells, entry_grid
from model.office.entry_grid_paste import entry_for, pasted_entries
from model.spreadsheets.write import Sheet, csv_text
from resources.i18n import _, plural


class GridTab(Panel):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.source = GridModel(self._enter, self)
        self.view = QTableView()
        self.view.setModel(self.source)
        self.view.itemDelegate().closeEditor.connect(self._move_on)
        self.view.setAccessibleName(_("Entry grid"))
        self.view.setTabKeyNavigation(False)
        self.view.setWordWrap(False)
        self.view.verticalHeader().hide()
        self.view.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 10)
        self.view.horizontalHeader().setHighlightSections(False)
        self.view.horizontalHeader().setResizeContentsPrecision(60)
        self.search, self.filled_only = SearchField(), QCheckBox(_("Only rows with entries"))
        self.search.setMaximumWidth(260)
        self.paste_button = button(_("Paste"), self.paste)
        self.copy_button = button(_("Copy the table"), self.copy, role="quiet", icon="copy")
        self.clear_button = button(_("Clear cells"), self.clear_cells, role="quiet", icon="trash")
        self._hint = muted()
        self._general_hint = _(
            "Cards count when a match is evaluated, the rest when the round is closed. Pasted cells fill the "
            "grid from the cursor; lines that begin with a club or a player find their row."
        )
        controls = row(
            self.search, self.filled_only, None, self.clear_button, self.copy_button, self.paste_button
        )
        self._content = boxed(column(controls, self.view, self._hint))
        self._rules_button = button(_("Open the rules"), partial(context.go, "rules"))
        self.empty = EmptyState("", "", self._rules_button, icon="table")
        self.body.addWidget(self._content)
        self.body.addWidget(self.empty)
        keys = QKeySequence.StandardKey
        for key, slot in ((keys.Paste, self.paste), (keys.Copy, self.copy), (keys.Delete, self.clear_cells)):
            QShortcut(key, self.view, slot, context=Qt.ShortcutContext.WidgetShortcut)
        self.search.textChanged.connect(lambda: self._show(self.source.grid))
        self.search.returnPressed.connect(self.view.setFocus)
        self.filled_only.toggled.connect(lambda: self._show(self.source.grid))

    def refresh(self) -> None:
        is_open = open_round(self.context.league) is not None
        grid = entry_grid(self.context.league) if is_open else EntryGrid((), ())
        if is_open:
            text = _(
                "If you have formulas of your own for cards, injuries, doping, training or money, let the rules "
                "say that you enter them. Each then gets its columns here."
            )
            self.empty.set(_("Nothing is left for you to enter"), text)
        else:
            self.empty.set(
                _("No round is open"), _("The season is played out. End it to open the next round.")
            )
        self._rules_button.setVisible(is_open)
        self._content.setVisible(bool(grid.columns))
        self.empty.setVisible(not grid.columns)
        self._hint.setText(
            " ".join([self._general_hint, *{c.explanation for c in grid.columns if c.for_cards}])
        )
        reshaped = grid.columns != self.source.grid.columns
        self._show(grid)
        if reshaped:
            self._share_width()

    def _show(self, grid: EntryGrid) -> None:
        self.source.show(grid, self.search.text(), self.filled_only.isChecked())

    def _share_width(self) -> None:
        header = self.view.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        header.setStretchLastSection(True)
        self.view.resizeColumnsToContents()
        for number in range(header.count()):
            self.view.setColumnWidth(number, min(max(self.view.columnWidth(number), 64), 190))

    def _enter(self, entries: Sequence[CellEntry]) -> None:
        self.context.run(partial(enter_cells, self.context.league, entries))

    def _move_on(self, _editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """Move down after Enter, as a spreadsheet does."""
        current = self.view.currentIndex()
        if hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache and current.isValid():
            self.view.setCurrentIndex(self.source.open_below(current))

    def paste(self) -> None:
        selected = self.view.selectedIndexes() or [self.view.currentIndex()]
        top, left = min(index.row() for index in selected), min(index.column() for index in selected)
        text = QGuiApplication.clipboard().text()

        def enter() -> int:
            column_at = left - NAME_COLUMNS if left >= NAME_COLUMNS else None
            entries = pasted_entries(self.source.grid, text, self.source.rows[max(top, 0) :], column_at)
            enter_cells(self.context.league, entries)
            return sum(bool(entry.text) for entry in entries)

        self.context.run(
            enter, then=lambda n: self.context.toast(plural("{n} cell pasted.", "{n} cells pasted.", n))
        )

    def copy(self) -> None:
        """Copy all that is shown, with names and headings, so that it can be filled in and pasted back."""
        sheet = Sheet("", self.source.titles(), [[*self.source.texts(each)] for each in self.source.rows])
        QGuiApplication.clipboard().setText(csv_text(sheet, "\t"))
        self.context.toast(_("The grid is on the clipboard."))

    def clear_cells(self) -> None:
        cells = filter(self.source.is_open, self.view.selectedIndexes())
        self._enter(
            [entry_for(self.source.rows[index.row()], self.source.key_at(index), "") for index in cells]
        )
