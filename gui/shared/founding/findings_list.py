"""A list that shows the faults of an import, then what it leaves out, then its other notes, then its changes."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication, QIcon, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from gui.widgets.icons import pixmap
from gui.widgets.theme import Tone, colours
from model.spreadsheets.findings import Finding, Findings
from resources.i18n import _

MOST_SHOWN = 1000


class FindingsList(QListWidget):
    chosen = Signal(object)  # carries the finding's CellPlace

    def __init__(self) -> None:
        super().__init__()
        self._all: list[Finding] = []
        self.setAccessibleName(_("Faults and notes"))
        self.setIconSize(QSize(16, 16))
        self.setWordWrap(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.currentRowChanged.connect(self._choose)

    def show_findings(self, findings: Findings, changes: Sequence[Finding] = ()) -> None:
        with QSignalBlocker(
            self
        ):  # Clearing moves the current row, which would turn to that finding's sheet.
            self.clear()
        notes = findings.shown_notes()
        self._all = [*findings.faults, *notes, *changes]
        groups: list[tuple[Sequence[Finding], str, Tone]] = [
            (findings.faults, "warning", "danger"),
            ([note for note in notes if note.is_omission], "warning", "warning"),
            ([note for note in notes if not note.is_omission], "info", "info"),
            (changes, "edit", "good"),
        ]
        for found, name, tone in groups:
            icon = QIcon(pixmap(name, 16, colours().tone(tone)))
            for finding in found[: MOST_SHOWN - self.count()]:
                self.addItem(QListWidgetItem(icon, str(finding)))
        if len(self._all) > MOST_SHOWN:
            self.addItem(_("… and {n} more. Ctrl+C copies them all.", n=len(self._all) - MOST_SHOWN))
        self.setVisible(bool(self._all))

    @property
    def question(self) -> Finding | None:
        """The current finding if it has answers, or else the first that has."""
        current = self._all[self.currentRow() :][:1] if self.currentRow() >= 0 else []
        return next((finding for finding in (*current, *self._all) if finding.candidates), None)

    def texts(self) -> list[str]:
        return [self.item(row).text() for row in range(self.count())]

    def _choose(self, row: int) -> None:
        if 0 <= row < len(self._all):
            self.chosen.emit(self._all[row].place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            QGuiApplication.clipboard().setText("\n".join(map(str, self._all)))
        else:
            super().keyPressEvent(event)
