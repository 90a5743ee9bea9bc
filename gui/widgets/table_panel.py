"""A table with a filter field and an export button above it."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from gui.widgets.buttons import ENTER_KEYS, button
from gui.widgets.icons import icon
from gui.widgets.layout import column, row
from gui.widgets.table import Table
from gui.widgets.theme import colours
from resources.i18n import _


class SearchField(QLineEdit):
    """A search field that Ctrl+F jumps to. Down or Enter moves on to its table, and Escape empties it."""

    def __init__(self, placeholder: str = "", table: Table[Any] | None = None) -> None:
        super().__init__()
        self._table = table
        self.setObjectName("search")
        self.setPlaceholderText(placeholder or _("Filter"))
        self.setAccessibleName(self.placeholderText())
        self.setClearButtonEnabled(True)
        self.addAction(icon("search", colours().muted), QLineEdit.ActionPosition.LeadingPosition)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.text():
            self.clear()
        elif self._table is not None and event.key() in (*ENTER_KEYS, Qt.Key.Key_Down):
            self._table.setCurrentIndex(self._table.source.index(0, 0))
            self._table.setFocus()
        else:
            super().keyPressEvent(event)


class TablePanel(QWidget):
    def __init__(self, table: Table[Any], *controls: QWidget, placeholder: str = "") -> None:
        super().__init__()
        self.table = table
        self.search = SearchField(placeholder, table)
        self.search.setMaximumWidth(280)
        self.search.textChanged.connect(table.set_filter)
        self.export_button = button(_("Export"), table.export, role="quiet", icon="export")
        self.setLayout(column(row(self.search, *controls, None, self.export_button), table))
