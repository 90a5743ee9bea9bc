"""The panel in which the GM adds files or pasted cells, maps their columns and sees their faults."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QPushButton, QSpinBox, QStackedWidget, QTabBar, QWidget

from gui.base.context import Context
from gui.shared.founding.background import run_for_dialog, show_refusal
from gui.shared.founding.findings_list import FindingsList
from gui.shared.founding.preview import TablePreview
from gui.widgets.buttons import button, icon_button, primary_button
from gui.widgets.cards import Card, EmptyState, Notice
from gui.widgets.labels import escape_ampersands, label
from gui.widgets.layout import boxed, clear, column, row
from model.errors import Refusal
from model.names import tidy
from model.spreadsheets.cells import WORKBOOK_SUFFIXES, text_grid
from model.spreadsheets.findings import CellPlace, ImportOutcome
from model.spreadsheets.header import ImportTable, find_table, with_header
from model.spreadsheets.kinds import KIND_TITLES, TableKind
from model.spreadsheets.open import blank_sheets, tables_in
from model.spreadsheets.write import save_sheets
from resources.i18n import _, plural


class TablesPanel(QWidget):
    """`checker` is called on the GUI thread. The function that it returns checks the tables in a worker."""

    checked = Signal()

    def __init__(
        self,
        context: Context,
        checker: Callable[[], Callable[[Sequence[ImportTable]], ImportOutcome]],
        clubs: Sequence[str] = (),
    ) -> None:
        super().__init__()
        self.context, self._checker = context, checker
        self.tables: list[ImportTable] = []
        self.outcome: ImportOutcome | None = None  # None while there is no table, or the check is running
        self.notice, self.preview, self.findings = Notice(), TablePreview(), FindingsList()
        self.answer_buttons: list[QPushButton] = []
        self._answers = row()
        self.tabs = QTabBar(expanding=False)
        self.kind, self.club = QComboBox(), QComboBox(editable=True)
        self.header = QSpinBox()
        self.header.setSpecialValueText(_("header|none"))
        self.header.setKeyboardTracking(False)
        self._club_label = label(_("Squad of"), tone="muted")
        for kind, title in KIND_TITLES.items():
            self.kind.addItem(_(title), kind.value)
        self.kind.addItem(_("Nothing to take over"), "")
        self.club.addItems(["", *clubs])
        self.club.setMinimumWidth(190)
        for field, name in (
            (self.kind, _("Holds")),
            (self.header, _("Header in row")),
            (self.club, _("Squad of")),
        ):
            field.setAccessibleName(name)
        self._pages = QStackedWidget()
        self._pages.addWidget(self._empty_page())
        self._pages.addWidget(self._tables_page())
        self.setLayout(column(self._pages, self._answers, self.notice))
        self.setAcceptDrops(True)
        self.findings.hide()

        self.tabs.currentChanged.connect(self._show_current)
        self.kind.activated.connect(self._choose_kind)
        self.header.valueChanged.connect(self._choose_header)
        self.club.currentTextChanged.connect(
            lambda name: self._change(replace(self.current, club=tidy(name)[:80]))
        )
        self.preview.mapped.connect(lambda index, key: self._change_alike(self.current.with_key(index, key)))
        self.findings.chosen.connect(self._go_to)
        QShortcut(QKeySequence.StandardKey.Paste, self, self.paste)

    def _empty_page(self) -> QWidget:
        self.choose_button = primary_button(_("Choose files…"), self.choose_files, icon="open")
        self.paste_button = button(_("Paste cells"), self.paste, icon="copy")
        self.blank_button = button(_("Save a blank workbook…"), self._save_blank, role="quiet")
        text = _(
            "CSV, .xlsx, .xls, .ods or copied cells: squads, results, clubs, the cup, past champions.\n"
            "You see how each table is read before anything is written."
        )
        buttons = (self.choose_button, self.paste_button, self.blank_button)
        return Card("", EmptyState(_("Drop your tables here"), text, *buttons, icon="table"))

    def _tables_page(self) -> QWidget:
        self.remove_button = icon_button("trash", _("Remove this table"), self._remove)
        more = button(_("More files…"), self.choose_files, icon="open")
        paste = button(_("Paste cells"), self.paste, icon="copy")
        holds, header = label(_("Holds"), tone="muted"), label(_("Header in row"), tone="muted")
        top = row(self.tabs, more, paste)
        top.setStretch(0, 1)
        fields = row(
            holds, self.kind, header, self.header, self._club_label, self.club, None, self.remove_button
        )
        layout = column(top, fields, self.preview, self.findings)
        layout.setStretch(2, 5)
        layout.setStretch(3, 2)
        order = (self.tabs, more, paste, self.kind, self.header, self.club, self.remove_button, self.preview)
        page = boxed(layout)
        for first, second in zip(order, (*order[1:], self.findings), strict=True):
            QWidget.setTabOrder(first, second)
        return page

    @property
    def current(self) -> ImportTable:
        return self.tables[self.tabs.currentIndex()]

    @property
    def is_sound(self) -> bool:
        return self.outcome is not None and not self.outcome.findings.faults

    def choose_files(self) -> None:
        tables = " ".join(f"*{suffix}" for suffix in (".csv", *WORKBOOK_SUFFIXES, ".tsv", ".txt"))
        patterns = f"{_('Tables')} ({tables});;{_('All files')} (*)"
        self.add_files(self.context.ask_open_paths(_("Choose tables"), patterns))

    def add_files(self, paths: Sequence[Path]) -> None:
        def read() -> list[ImportTable]:
            return [table for path in paths for table in tables_in(path)]

        if paths:
            run_for_dialog(self.context, self.notice, _("Reading the tables"), read, self._add)

    def paste(self) -> None:
        taken = {table.grid.source for table in self.tables}
        name = next(name for n in count(1) if (name := _("Pasted cells {n}", n=n)) not in taken)
        try:
            self._add([find_table(text_grid(QGuiApplication.clipboard().text(), name))])
        except Refusal as refusal:
            show_refusal(self.notice, refusal)

    def _add(self, tables: Sequence[ImportTable]) -> None:
        """Adds tables. One that is added again replaces its earlier version, since the GM has corrected it."""
        again = {table.grid.source for table in tables}
        self.tables = [table for table in self.tables if table.grid.source not in again] + list(tables)
        self._list_tables(len(self.tables) - len(tables))
        self.kind.setFocus()

    def _remove(self) -> None:
        del self.tables[self.tabs.currentIndex()]
        self._list_tables(0)

    def _list_tables(self, current: int) -> None:
        with QSignalBlocker(self.tabs):
            while self.tabs.count():
                self.tabs.removeTab(0)
            for _table in self.tables:
                self.tabs.addTab("")
            self.tabs.setCurrentIndex(current)
        self._pages.setCurrentIndex(bool(self.tables))
        self._show_current()
        self.check()

    def _show_current(self) -> None:
        if not self.tables:
            return
        table = self.current
        for index, each in enumerate(self.tables):
            name = escape_ampersands(each.grid.source.rpartition(" › ")[2])
            self.tabs.setTabText(index, _("{sheet} (left out)", sheet=name) if each.is_left_out else name)
        self.header.setEnabled(not table.is_left_out)
        with QSignalBlocker(self.header), QSignalBlocker(self.club):
            self.kind.setCurrentIndex(self.kind.findData("" if table.is_left_out else table.kind.value))
            self.header.setRange(0, table.grid.lines[-1].number)
            self.header.setValue(table.headings.number)
            if tidy(self.club.currentText()) != table.club:
                self.club.setCurrentText(table.club)
        for widget in (self._club_label, self.club):
            widget.setVisible(
                table.kind is TableKind.SQUADS and "club" not in table.keys and not table.is_left_out
            )
        self.preview.show_table(table)
        self.preview.mark(self.outcome.findings.faults if self.outcome else ())

    def _choose_kind(self) -> None:
        table, kind = self.current, self.kind.currentData()
        if not kind:
            self._change(replace(table, is_left_out=True))
            return
        chosen = replace(find_table(table.grid, TableKind(kind)), meant=table.meant)
        self._change_alike(chosen if chosen.first_block else chosen.of_club(table.club or table.grid.sheet))

    def _choose_header(self, number: int) -> None:
        """Empty rows are stepped over, in the direction of the change."""
        table = self.current
        above = [index for index, line in enumerate(table.grid.lines) if line.number <= number]
        index = above[-1] if above else None
        if number > table.headings.number and (index is None or table.grid.lines[index].number < number):
            index = len(above)
        self._change_alike(
            replace(with_header(table.grid, table.kind, index), meant=table.meant).of_club(table.club)
        )

    def _change_alike(self, table: ImportTable) -> None:
        """The sheets with the same headings follow, unless the GM has mapped them differently."""
        before = self.current
        if table.kind is not TableKind.CROSS:
            self.tables = [each.following(before, table) for each in self.tables]
        self._change(table)

    def _show_answers(self) -> None:
        clear(self._answers)
        question, self.answer_buttons = self.findings.question, []
        if question is None:
            return
        self._answers.addWidget(label(_('"{name}" is', name=question.club)))
        for club in question.candidates:
            title = _("a club of its own") if club == question.club else club
            self.answer_buttons.append(button(title, partial(self._answer, question.club, club)))
            self._answers.addWidget(self.answer_buttons[-1])
        self._answers.addStretch()

    def _answer(self, name: str, club: str) -> None:
        self.tables = [replace(table, meant=(*table.meant, (name, club))) for table in self.tables]
        self.tabs.setFocus()
        self.check()

    def _change(self, table: ImportTable) -> None:
        self.tables[self.tabs.currentIndex()] = table
        self._show_current()
        self.check()

    def check(self) -> None:
        self.outcome = None
        self.checked.emit()
        check, tables = self._checker(), list(self.tables)
        self.context.compute(
            self, lambda progress: _checked(check, tables), partial(self._show_outcome, tables)
        )

    def _show_outcome(self, tables: list[ImportTable], outcome: ImportOutcome) -> None:
        self.outcome = outcome if tables else None
        self.findings.show_findings(outcome.findings, outcome.changes)
        self._show_answers()
        self.preview.mark(outcome.findings.faults)
        if faults := len(outcome.findings.faults):
            counted = plural("{n} fault.", "{n} faults.", faults)
            hint = _("Change what a column means, or correct the file and add it again.")
            self.notice.set(f"{counted} {hint}", "danger")
        elif any(note.is_omission for note in outcome.findings.notes):
            omission = _("Not everything is taken over: the list begins with what is left out.")
            self.notice.set(f"{omission} {outcome.summary}", "warning")
        else:
            self.notice.set(outcome.summary, "good")
        self.checked.emit()

    def _go_to(self, place: CellPlace) -> None:
        self._show_answers()
        for index, table in enumerate(self.tables):
            if table.grid.source == place.source:
                self.tabs.setCurrentIndex(index)
                self.preview.go_to(place)

    def _save_blank(self) -> None:
        if path := self.context.ask_save_path(_("Blank workbook"), _("league-books.xlsx"), "Excel (*.xlsx)"):
            saved = partial(self.notice.set, _("Saved as {name}.", name=path.name), "good")
            work = partial(save_sheets, path, blank_sheets())
            run_for_dialog(self.context, self.notice, _("Blank workbook"), work, lambda nothing: saved())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.add_files([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])


def _checked(
    check: Callable[[Sequence[ImportTable]], ImportOutcome], tables: Sequence[ImportTable]
) -> ImportOutcome:
    try:
        return check(tables) if tables else ImportOutcome()
    except Refusal as refusal:
        outcome = ImportOutcome()
        for reason in refusal.reasons:
            outcome.findings.fault(CellPlace(), reason)
        return outcome
