"""The dialog for the reports' title, logo, paper, web address and secrecy."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit

from gui.base.context import Context
from gui.shared.dialogs.crest_dialog import PictureField
from gui.widgets.dialogs import FormDialog
from gui.widgets.labels import muted
from model.clubs.crests import league_logo, set_logo
from model.clubs.pictures import LOGO_PIXELS
from model.league.settings import league_info
from model.report_data.options import PAPERS, ReportOptions, report_options, set_report_options
from resources.i18n import _


class ReportOptionsDialog(FormDialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context.window, _("Report settings"), _("report|Apply"))
        self._league = context.league
        options = report_options(self._league)
        self.masthead = QLineEdit(options.title, placeholderText=league_info(self._league).name)
        self.logo = PictureField(context, self, LOGO_PIXELS, league_logo(self._league))
        self.paper = QComboBox()
        self.paper.addItems(PAPERS)
        self.paper.setCurrentText(options.paper)
        self.web_address = QLineEdit(options.web_address, placeholderText="https://example.org/league/")
        self.web_address.setToolTip(
            _("With it, the round's mail has a link that opens the club's order page on a phone.")
        )
        self.stories = QCheckBox(_("Write a story for each match"))
        self.stories.setChecked(options.stories)
        self.judgements = QCheckBox(_("Let the stories judge by the odds"))
        self.judgements.setToolTip(
            _("They say in coarse words who was stronger, and whether tactics and hardness paid.")
        )
        self.judgements.setChecked(options.judgements)
        self.judgements.setEnabled(options.stories)
        self.stories.toggled.connect(self.judgements.setEnabled)
        self.open_league = QCheckBox(_("report|Open league"))
        self.open_league.setChecked(options.open_league)
        self.chances_by_row = QCheckBox(_("Club sheets show the chances of each row"))
        self.chances_by_row.setToolTip(
            _("From them, a manager can work out the row values of his opponents.")
        )
        self.chances_by_row.setChecked(options.chances_by_row)
        self.add_field(_("Masthead"), self.masthead)
        self.add_field(_("Logo"), self.logo)
        self.add_field(_("Paper"), self.paper)
        self.add_field(_("Web address"), self.web_address)
        self.form.addRow("", self.stories)
        self.form.addRow("", self.judgements)
        self.form.addRow("", self.chances_by_row)
        self.form.addRow("", self.open_league)
        self.form.addRow("", muted(_("In an open league the public report shows line-ups, levels and cash.")))

    def submit(self) -> None:
        options = ReportOptions(
            self.masthead.text(),
            "A4" if self.paper.currentText() == "A4" else "Letter",
            open_league=self.open_league.isChecked(),
            chances_by_row=self.chances_by_row.isChecked(),
            stories=self.stories.isChecked(),
            judgements=self.judgements.isChecked(),
            web_address=self.web_address.text(),
        )
        if options != report_options(self._league):
            set_report_options(self._league, options)
        if self.logo.picture != league_logo(self._league):
            set_logo(self._league, self.logo.picture)
