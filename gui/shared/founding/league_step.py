"""The guide's first step, and the one for the rules."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QComboBox, QGridLayout, QLabel, QLineEdit, QRadioButton

from gui.base.context import Context
from gui.shared.founding.step import Answers, GuideStep
from gui.shared.rule_editor.editor import RulesEditor
from gui.widgets.cards import Card
from gui.widgets.icons import pixmap
from gui.widgets.labels import label, muted, restyle
from gui.widgets.layout import column, row
from gui.widgets.theme import colours
from model.store.validation import LONGEST_NAME, checked_name
from resources.i18n import N_, _, languages


class _ChoiceCard(Card):
    """A radio button on a card. A click anywhere on the card selects it."""

    def __init__(self, icon: str, title: str, text: str) -> None:
        super().__init__()
        self.button, picture, explanation = QRadioButton(title), QLabel(), muted(text)
        font = self.button.font()
        font.setBold(True)
        self.button.setFont(font)
        picture.setPixmap(pixmap(icon, 72, colours().accent))
        for centred in (picture, explanation):
            centred.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.body.setContentsMargins(60, 14, 60, 14)
        self.body.setSpacing(14)
        self.add(None, picture, row(None, self.button, None), explanation, None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.button.setChecked(True)


class LeagueStep(GuideStep):
    title = N_("step|League")
    lead = N_("Start from nothing, or bring in a league that is already running.")

    def __init__(self, context: Context, answers: Answers) -> None:
        super().__init__(context, answers)
        self.name = QLineEdit(answers.setup.name, maxLength=LONGEST_NAME)
        self.language = QComboBox()
        for code, title in languages().items():
            self.language.addItem(title, code)
        self.language.setCurrentIndex(self.language.findData(answers.setup.language))
        self.cup = QCheckBox(_("All clubs also play a knock-out cup"))
        self.cup.setChecked(True)
        form = QGridLayout()
        form.setHorizontalSpacing(14)
        form.setVerticalSpacing(10)
        fields = {_("Name"): self.name, _("Language of the reports"): self.language, _("Cup"): self.cup}
        for y, (name, field) in enumerate(fields.items()):
            form.addWidget(label(name, tone="muted"), y, 0)
            form.addWidget(field, y, 1)
            field.setAccessibleName(name)
        text = _(
            "You name the divisions, clubs and managers. Each club gets a generated squad, or one you type in."
        )
        self._choices = [_ChoiceCard("ball", _("Found a new league"), text)]
        text = _(
            "From your spreadsheets, also in mid-season: squads, results, cup, bans, cash and past champions."
        )
        self._choices.append(_ChoiceCard("table", _("Take over a running league"), text))
        self.anew, self.take_over = (choice.button for choice in self._choices)
        group = QButtonGroup(self)
        for choice in self._choices:
            group.addButton(choice.button)
        group.buttonToggled.connect(self._take_choice)
        (self.take_over if answers.taking_over else self.anew).setChecked(True)
        layout = column(Card("", form), row(*self._choices, spacing=14), spacing=14)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.name)
        self.name.selectAll()

    def _take_choice(self) -> None:
        self.answers.taking_over = self.take_over.isChecked()
        for choice in self._choices:
            restyle(choice, current=choice.button.isChecked())
        self.changed.emit()

    def leave(self) -> None:
        self.answers.setup = replace(
            self.answers.setup,
            name=checked_name(self.name.text(), _("The league's name")),
            language=self.language.currentData(),
            cup=self.cup.isChecked(),
        )


class RulesStep(GuideStep):
    title = N_("Rules")
    lead = N_("These are Hyper-United's. Change what your league does otherwise, now or at any time later.")

    def __init__(self, context: Context, answers: Answers) -> None:
        super().__init__(context, answers)
        self.editor = RulesEditor(answers.setup.rules)
        self.setLayout(column(self.editor))
        self.setFocusProxy(self.editor.search)

    def leave(self) -> None:
        self.answers.setup = replace(self.answers.setup, rules=self.editor.rules())
