"""The dialog that imports tables into the open league."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from gui.base.context import Context
from gui.shared.founding.background import run_for_dialog
from gui.shared.founding.tables_panel import TablesPanel
from gui.widgets.dialogs import FormDialog
from model.clubs.clubs import clubs
from model.founding.import_tables import import_tables, preview_import
from model.spreadsheets.findings import ImportOutcome
from resources.i18n import _, plural


class ImportDialog(FormDialog):
    def __init__(self, context: Context) -> None:
        text = _("Tables add and correct. They remove nothing, and an empty cell changes nothing.")
        super().__init__(context.window, _("Import tables"), _("verb|Import"), text)
        self.context = context
        names = [club.name for club in clubs(context.league)]
        self.panel = TablesPanel(context, lambda: partial(preview_import, context.league), names)
        self.panel.checked.connect(self._enable)
        self.body.addWidget(self.panel, 1)
        self.resize(1040, 650)
        self._enable()
        self.panel.choose_button.setFocus()

    def _enable(self) -> None:
        outcome = self.panel.outcome
        self.ok_button.setEnabled(self.panel.is_sound and bool(outcome and outcome.changes))

    def accept(self) -> None:
        work = partial(import_tables, self.context.league, list(self.panel.tables))
        run_for_dialog(self.context, self.panel.notice, _("Import tables"), work, self._imported)

    def _imported(self, outcome: ImportOutcome) -> None:
        self.context.toast(plural("Imported {n} change.", "Imported {n} changes.", len(outcome.changes)))
        super().accept()


def import_tables_dialog(context: Context, paths: Sequence[Path] = ()) -> None:
    dialog = ImportDialog(context)
    dialog.panel.add_files(paths)
    dialog.ask()
