"""The dialog that exports the league's tables."""

import csv
import io

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox

from gui.base.context import Context
from gui.shared.founding.background import run_for_dialog
from gui.shared.founding.cell_grid import CellGrid
from gui.widgets.buttons import button
from gui.widgets.dialogs import FormDialog
from gui.widgets.layout import row
from model.founding.export_tables import EXPORTS, export_sheets
from model.league.settings import league_info
from model.spreadsheets.write import Sheet, csv_text, save_sheets
from resources.i18n import _, plural

_PREVIEWED = 1000


class ExportDialog(FormDialog):
    def __init__(self, context: Context) -> None:
        text = _(
            "The current season, in the form that the import reads. Squads and cash are for your eyes only."
        )
        super().__init__(context.window, _("Export tables"), _("Save…"), text)
        self.context = context
        self.sheets = dict(zip(EXPORTS, export_sheets(context.league, EXPORTS), strict=True))
        self.what, self.form_of = QComboBox(), QComboBox()
        self.what.addItem(_("Everything, in one workbook"), "")
        for kind, title in EXPORTS.items():
            self.what.addItem(_(title), kind)
        self.form_of.addItem(_("Workbook (.xlsx)"), "")
        self.form_of.addItem(_("CSV with commas"), ",")
        self.form_of.addItem(_("CSV with semicolons, for a German Excel"), ";")
        self.add_field(_("export|What"), row(self.what, None))
        self.add_field(_("export|As"), row(self.form_of, None))
        self.preview = CellGrid((), _("Preview of the table"))
        self.preview.make_read_only()
        self.body.addWidget(self.preview, 1)
        self.copy_button = button(_("Copy the cells"), self._copy, icon="copy")
        self.buttons.insertWidget(0, self.copy_button)
        self.what.currentIndexChanged.connect(self._show)
        self.resize(860, 600)
        self._show()
        self.what.setFocus()

    def _show(self) -> None:
        kind = self.what.currentData()
        self.form_of.setEnabled(bool(kind))
        self.copy_button.setEnabled(bool(kind))
        if kind:
            sheet = self.sheets[kind]
        else:
            self.form_of.setCurrentIndex(0)
            contents = [
                (_(EXPORTS[key]), len(sheet.rows), len(sheet.header)) for key, sheet in self.sheets.items()
            ]
            sheet = Sheet("", (_("export|Sheet"), _("export|Rows"), _("export|Columns")), contents)
        lines = list(csv.reader(io.StringIO(csv_text(sheet))))[: _PREVIEWED + 1]
        self.preview.setColumnCount(len(sheet.header))
        self.preview.setHorizontalHeaderLabels(lines[0])
        self.preview.set_cells(lines[1:])

    def _copy(self) -> None:
        sheet = self.sheets[self.what.currentData()]
        QGuiApplication.clipboard().setText(csv_text(sheet, "\t"))
        self.show_notice(plural("Copied {n} row.", "Copied {n} rows.", len(sheet.rows)), "good")

    def accept(self) -> None:
        kind, separator = self.what.currentData(), self.form_of.currentData()
        suffix = "csv" if separator else "xlsx"
        name = league_info(self.context.league).name + (f" - {_(EXPORTS[kind])}" if kind else "")
        if path := self.context.ask_save_path(_("Export tables"), f"{name}.{suffix}", f"*.{suffix}"):
            sheets = [self.sheets[kind]] if kind else list(self.sheets.values())
            run_for_dialog(
                self.context,
                self.notice,
                _("Export tables"),
                lambda: save_sheets(path, sheets, separator or ","),
                lambda nothing: self._saved(path.name),
            )

    def _saved(self, name: str) -> None:
        self.context.toast(_("Saved as {name}.", name=name))
        super().accept()


def export_tables_dialog(context: Context) -> None:
    ExportDialog(context).ask()
