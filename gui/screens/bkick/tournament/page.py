"""Starts, resumes, opens and saves a tournament."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from gui.base.context import Context
from gui.base.jobs import ProgressCallback
from gui.screens.bkick.setup import SetupPanel
from gui.screens.bkick.tournament.dialog import TournamentDialog, confirm_programs
from gui.screens.bkick.tournament.results import TournamentTables
from gui.widgets.buttons import button, primary_button
from gui.widgets.cards import EmptyState, Notice
from gui.widgets.layout import clear, column
from model.bkick.tournament import TournamentInterrupted, plan_resumption, play_tournament
from model.bkick.tournament_folder import TournamentPlan, TournamentResults, read_tournament
from model.bkick.tournament_text import table_sheet, unfinished_text
from model.errors import Cancelled
from model.spreadsheets.write import Sheet, save_sheets
from resources.i18n import _, local_digits

_FORMATS = {"PDF": ".pdf", "HTML": ".html", "CSV": ".csv", "Excel": ".xlsx"}


def _save(results: TournamentResults, sheets: list[Sheet], path: Path) -> None:
    if path.suffix.lower() == ".xlsx":
        save_sheets(path, sheets)
        return
    if path.suffix.lower() == ".csv":
        # Where the comma is the decimal mark, spreadsheets expect semicolons between the cells.
        save_sheets(path, [table_sheet(results)], ";" if local_digits(".") == "," else ",")
        return
    from reports.documents.bkick_tournament import tournament_document
    from reports.files import save_document

    save_document(tournament_document(results), path)


class TournamentPage(QWidget):
    results_changed = Signal()
    match_chosen = Signal(object)  # the path of its replay

    def __init__(self, context: Context, setup: SetupPanel) -> None:
        super().__init__()
        self._context, self._setup = context, setup
        self.results: TournamentResults | None = None
        self.tables: TournamentTables | None = None
        self.new_button = primary_button(_("New tournament…"), self.start_new, icon="cup", tip="F5")
        self.open_button = button(_("Open…"), self._open, icon="open", tip=_("Open a tournament"))
        self.save_button = button(_("report|Save as"), icon="export")
        self.save_menu = QMenu(self)
        for name in _FORMATS:
            self.save_menu.addAction(f"{name}…", partial(self._save_as, name))
        self.save_button.setMenu(self.save_menu)
        self.save_button.setEnabled(False)
        # The screen shows these in its header.
        self.buttons = (self.open_button, self.save_button, self.new_button)
        self.notice = Notice()
        self.resume_button = button(_("tournament|Resume"), self.resume, icon="play")
        self.notice.body.addWidget(self.resume_button)
        explanation = _(
            "Let built-in teams and your own programs play each other, and see which is really better."
        )
        self._content = column(EmptyState(_("No tournament is open"), explanation, icon="cup"))
        layout = column(self.notice, spacing=12)
        layout.addLayout(self._content, 1)
        self.setLayout(layout)

    def first_control(self) -> QWidget:
        if self.tables is None:
            return self.new_button
        return self.tables.matches if self.tables.matches.current else self.tables.shown_table

    def start_new(self) -> None:
        dialog = TournamentDialog(self, self._context, self._setup)
        if self.results:
            dialog.take_teams_of(self.results.plan)
        if dialog.ask():
            self._play(dialog.folder, dialog.plan)

    def resume(self) -> None:
        with self._context.attempt():
            if self.results:
                self._play(self.results.folder, plan_resumption(self.results))

    def open_folder(self, folder: Path) -> None:
        self._context.run_long(_("Reading the tournament"), partial(read_tournament, folder), then=self._take)

    def show_results(self, results: TournamentResults) -> None:
        self.results = results
        self.tables = TournamentTables(self._context, results)
        self.tables.match_chosen.connect(self.match_chosen)
        clear(self._content)
        self._content.addWidget(self.tables)
        self.notice.set(unfinished_text(results), "warning")
        self.save_button.setEnabled(True)

    def _take(self, results: TournamentResults) -> None:
        self.show_results(results)
        self.results_changed.emit()

    def _play(self, folder: Path, plan: TournamentPlan) -> None:
        def play(progress: ProgressCallback) -> tuple[TournamentResults, str]:
            """Returns what has been played, and the reason if something other than the user stopped it."""
            try:
                return play_tournament(folder, plan, progress=progress), ""
            except (Cancelled, TournamentInterrupted) as stop:
                return read_tournament(folder), str(stop)

        def show(outcome: tuple[TournamentResults, str]) -> None:
            results, reason = outcome
            self._take(results)
            if reason:
                self._context.refuse(reason)

        if confirm_programs(self, plan.programs):
            self._context.run_long(_("Playing the tournament"), play, then=show)

    def _open(self) -> None:
        if folder := self._context.ask_folder(_("Open a tournament")):
            self.open_folder(folder)

    def _save_as(self, name: str) -> None:
        results, ending, title = self.results, _FORMATS[name], _("Save the results")
        suggestion = _("B-KICK tournament") + ending
        if results is None or self.tables is None:
            return
        if path := self._context.ask_save_path(title, suggestion, f"{name} (*{ending})"):
            done, sheets = _("Saved as {name}.", name=path.name), self.tables.sheets()
            self._context.run_long(
                title, lambda progress: _save(results, sheets, path), done=done, cancellable=False
            )
