"""The guide's first step, and the one for the rules."""

from dataclasses import replace

from PySide6.QtWidgets import QButtonGroup, QCheckBox, QComboBox, QFormLayout, QLineEdit, QRadioButton

from gui.founding.step import Answers, Step
from gui.rules.editor import RulesEditor
from gui.shell.context import Context
from gui.widgets.cards import Card
from gui.widgets.labels import label, muted, restyle
from gui.widgets.layout import column, row
from model.checks import LONGEST_NAME, checked_name
from resources.i18n import LANGUAGES, _, later


class LeagueStep(Step):
    title = later("step|League")
    lead = later("Start from nothing, or bring in a league that is already running.")

    def __init__(self, context: Context, answers: Answers) -> None:
        super().__init__(context, answers)
        self.name = QLineEdit(answers.charter.name, maxLength=LONGEST_NAME)
        self.language = QComboBox()
        for code, title in LANGUAGES.items():
            self.language.addItem(title, code)
        self.language.setCurrentIndex(self.language.findData(answers.charter.language))
        self.cup = QCheckBox(_("All clubs also play a knock-out cup"))
        self.cup.setChecked(True)
        form = QFormLayout(horizontalSpacing=14, verticalSpacing=10)
        for name, field in (
            (_("Name"), self.name),
            (_("Language of the reports"), self.language),
            (_("Cup"), self.cup),
        ):
            form.addRow(label(name, tone="muted"), field)
            field.setAccessibleName(name)
        self.anew, self.take_over = (
            QRadioButton(_("Found a new league")),
            QRadioButton(_("Take over a running league")),
        )
        texts = (
            _(
                "You name the divisions, clubs and managers. Each club gets a generated squad, or one you type in."
            ),
            _(
                "From your spreadsheets, also in mid-season: squads, results, cup, bans, cash and past champions."
            ),
        )
        self._ways = QButtonGroup(self)
        self._cards = []
        for way, text in zip((self.anew, self.take_over), texts, strict=True):
            font = way.font()
            font.setBold(True)
            way.setFont(font)
            self._ways.addButton(way)
            self._cards.append(Card("", way, muted(text), None))
        self._ways.buttonToggled.connect(self._choose_way)
        (self.take_over if answers.taking_over else self.anew).setChecked(True)
        layout = column(Card("", form), row(*self._cards, spacing=14), None, spacing=14)
        self.setLayout(layout)
        self.setFocusProxy(self.name)
        self.name.selectAll()

    def _choose_way(self) -> None:
        self.answers.taking_over = self.take_over.isChecked()
        for card, way in zip(self._cards, (self.anew, self.take_over), strict=True):
            restyle(card, current=way.isChecked())
        self.changed.emit()

    def leave(self) -> None:
        self.answers.charter = replace(
            self.answers.charter,
            name=checked_name(self.name.text(), _("The league's name")),
            language=self.language.currentData(),
            cup=self.cup.isChecked(),
        )


class RulesStep(Step):
    title = later("Rules")
    lead = later(
        "These are Hyper-United's. Change what your league does otherwise, now or at any time later."
    )

    def __init__(self, context: Context, answers: Answers) -> None:
        super().__init__(context, answers)
        self.editor = RulesEditor(answers.charter.rules)
        self.setLayout(column(self.editor))
        self.setFocusProxy(self.editor.search)

    def leave(self) -> None:
        self.answers.charter = replace(self.answers.charter, rules=self.editor.rules())
