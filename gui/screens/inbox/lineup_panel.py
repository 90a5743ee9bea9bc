"""The line-up editor beside a mail, with which the GM finishes an order by hand."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QTabBar, QWidget

from engine.match.setup import Lineup
from engine.players import Row
from gui.base.context import Context
from gui.shared.lineup_editor.editor import LineupEditor
from gui.shared.lineup_editor.loading import load_edited_lineup
from gui.shared.lineup_editor.messages import source_icon, source_text
from gui.widgets.buttons import button, icon_button
from gui.widgets.cards import EmptyState
from gui.widgets.icons import icon
from gui.widgets.labels import ElidedLabel, escape_ampersands, shortcut_text
from gui.widgets.layout import boxed, column, row, scrolled
from gui.widgets.theme import colours
from model.matches.lineups import LineupPlan, round_plans, set_lineup
from resources.i18n import _


class LineupPanel(QWidget):
    finished = Signal()  # The GM has entered by hand what the program could not read.
    closed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self._plans: list[LineupPlan] = []
        self.tabs = QTabBar(expanding=False, drawBase=False)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tabs.currentChanged.connect(self._show_plan)
        self.source = ElidedLabel("", "small", "muted")
        self.finish_button = button(
            _("order|Finished"),
            self.finished.emit,
            icon="check",
            tip=_(
                "Stop asking about this order, and go to the next ({keys})", keys=shortcut_text("Ctrl+Return")
            ),
        )
        close = icon_button("close", _("Close the editor (Esc)"), self.closed.emit)
        self.editor = LineupEditor(context, with_squad=False)
        self.editor.edited.connect(self._store)
        room = scrolled(self.editor)
        room.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._page = boxed(column(self.source, room, spacing=4))
        self._page.hide()
        self.nothing = EmptyState(_("No match to line up for"), icon="pitch")
        top = row(self.tabs, self.finish_button, close, spacing=4)
        top.setStretch(0, 1)
        layout = column(top, spacing=4)
        for page in (self._page, self.nothing):
            layout.addWidget(page, 1)
        self.setLayout(layout)
        for keys, slot in (
            ("Ctrl+Return", self.finish_button.click),
            ("Ctrl+Enter", self.finish_button.click),
            ("Ctrl+PgDown", lambda: self._step(1)),
            ("Ctrl+PgUp", lambda: self._step(-1)),
        ):
            QShortcut(QKeySequence(keys), self).activated.connect(slot)

    def show_club(self, club_id: int | None) -> None:
        """Show the club's matches that have no result yet. The chosen match stays while the club does."""
        plans = round_plans(self.context.league, club_id) if club_id is not None else []
        stays = bool(self._plans) and self._plans[0].club.id == club_id
        chosen = self.tabs.currentIndex() if stays else 0
        self._plans = [plan for plan in plans if not plan.fixture.result]
        self.tabs.blockSignals(True)
        while self.tabs.count():
            self.tabs.removeTab(0)
        for plan in self._plans:
            name, tone = source_icon(plan)
            self.tabs.addTab(icon(name, colours().tone(tone)), escape_ampersands(plan.fixture.occasion))
        self.tabs.setCurrentIndex(chosen)
        self.tabs.blockSignals(False)
        self._show_plan()

    def show_match(self, slot: str) -> None:
        for index, plan in enumerate(self._plans):
            if plan.fixture.slot == slot:
                self.tabs.setCurrentIndex(index)

    def start_typing(self, row: Row = Row.T) -> None:
        if self._plans:
            self.editor.pitch.rows[row].start_typing()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)

    def _show_plan(self) -> None:
        if self._plans:
            plan = self._plans[self.tabs.currentIndex()]
            self.editor.show_lineup(load_edited_lineup(self.context.league, plan, plan.lineup))
            self.source.setText(source_text(plan, False)[0])
        self._page.setVisible(bool(self._plans))
        self.nothing.setVisible(not self._plans)

    def _step(self, by: int) -> None:
        if self._plans:
            self.tabs.setCurrentIndex((self.tabs.currentIndex() + by) % len(self._plans))
            self.start_typing()

    def _store(self, lineup: Lineup) -> None:
        plan = self._plans[self.tabs.currentIndex()]
        if lineup != plan.lineup:
            self.context.run(lambda: set_lineup(self.context.league, plan.fixture.id, plan.club.id, lineup))
