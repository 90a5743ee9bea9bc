"""The guide's step for the divisions."""

from functools import partial
from itertools import count

from PySide6.QtWidgets import QGridLayout, QLineEdit, QSpinBox, QWidget

from engine.competitions.fixtures import round_of
from gui.base.context import Context
from gui.shared.founding.step import Answers, GuideStep
from gui.widgets.buttons import button, icon_button
from gui.widgets.cards import Card
from gui.widgets.labels import ElidedLabel, muted
from gui.widgets.layout import clear, column, row, scrolled
from model.errors import Refusal
from model.founding.draft import DraftDivision, division_faults
from model.founding.invented_clubs import CLASSIC_DIVISION
from model.store.validation import LONGEST_NAME
from resources.i18n import N_, _, in_language, plural

MOST_CLUBS = 40


class DivisionsStep(GuideStep):
    title = N_("Divisions")
    lead = N_(
        "Level 1 is the top. Divisions on one level run side by side; clubs go up and down between levels."
    )

    def __init__(self, context: Context, answers: Answers) -> None:
        super().__init__(context, answers)
        self.grid = QGridLayout()
        self.grid.setHorizontalSpacing(12)
        self.grid.setVerticalSpacing(8)
        self.grid.setColumnStretch(0, 1)
        self.names: list[QLineEdit] = []
        self.sizes: list[QSpinBox] = []
        self.add_button = button(_("Add a division"), self._add, icon="plus")
        self.classic_button = button(_("Classic: one first and two second divisions of 12"), self._classic)
        card, self.pyramid = Card("", self.grid), column(spacing=6)
        self.setLayout(
            column(
                row(self.add_button, self.classic_button, None),
                scrolled(column(card, self.pyramid, None, spacing=18)),
                spacing=12,
            )
        )
        self.setFocusProxy(self.add_button)

    def enter(self) -> None:
        if not self.answers.divisions:
            self.answers.divisions.append(DraftDivision(self._names()[0], 1, CLASSIC_DIVISION))
        clear(self.grid)
        self.names, self.sizes = [], []
        for x, title in enumerate((_("Name"), _("division|Level"), _("Clubs"))):
            self.grid.addWidget(muted(title, wrap=False), 0, x)
        last: QWidget = self.classic_button
        for y, division in enumerate(self.answers.divisions, 1):
            for field in self._add_line(y, division):
                self.setTabOrder(last, field)
                last = field

    def _add_line(self, y: int, division: DraftDivision) -> list[QWidget]:
        name = QLineEdit(division.name, maxLength=LONGEST_NAME)
        level = QSpinBox(minimum=1, maximum=20, value=division.level)
        size = QSpinBox(minimum=2, maximum=MOST_CLUBS, value=division.size)
        length = muted(wrap=False)
        length.setMinimumWidth(200)
        remove = icon_button("trash", _("Remove this division"), partial(self._remove, y - 1))
        remove.setEnabled(len(self.answers.divisions) > 1)

        def take() -> None:
            division.name, division.level, division.size = name.text(), level.value(), size.value()
            rounds = round_of(division.matchdays, self.answers.setup.rules.matchdays_per_round)
            length.setText(_("Matchdays: {days}, rounds: {rounds}", days=division.matchdays, rounds=rounds))
            self._draw_pyramid()

        for changed in (name.textChanged, level.valueChanged, size.valueChanged):
            changed.connect(take)
        take()
        for field, title in ((name, _("Name")), (level, _("division|Level")), (size, _("Clubs"))):
            field.setAccessibleName(title)
        for x, widget in enumerate((name, level, size, length, remove)):
            self.grid.addWidget(widget, y, x)
        self.names.append(name)
        self.sizes.append(size)
        return [name, level, size, remove]

    def _draw_pyramid(self) -> None:
        clear(self.pyramid)
        divisions = self.answers.divisions
        for level in sorted({division.level for division in divisions}):
            if self.pyramid.count():
                self.pyramid.addLayout(row(None, muted("↑  ↓", wrap=False), None))
            tiles = [
                Card("", ElidedLabel(each.name, "strong"), muted(plural("{n} club", "{n} clubs", each.size)))
                for each in divisions
                if each.level == level
            ]
            for tile in tiles:
                tile.setFixedWidth(min(200, 900 // len(tiles)))
            self.pyramid.addLayout(row(None, *tiles, None))

    def _names(self) -> list[str]:
        with in_language(self.answers.setup.language):
            return [_("1st Division"), _("2nd Division North"), _("2nd Division South")]

    def _add(self) -> None:
        divisions = self.answers.divisions
        level, taken = min(20, divisions[-1].level + 1), {division.name for division in divisions}
        with in_language(self.answers.setup.language):
            name = next(name for n in count(level) if (name := _("Division {n}", n=n)) not in taken)
        divisions.append(DraftDivision(name, level, divisions[-1].size))
        self.enter()
        self.names[-1].setFocus()
        self.names[-1].selectAll()

    def _classic(self) -> None:
        entered = [division.entered for division in self.answers.divisions] + [[], []]
        self.answers.divisions = [
            DraftDivision(name, level, CLASSIC_DIVISION, clubs)
            for name, level, clubs in zip(self._names(), (1, 2, 2), entered, strict=False)
        ]
        self.enter()

    def _remove(self, index: int) -> None:
        division = self.answers.divisions[index]
        text = _("The clubs that you have entered for it go with it.")
        named = any(club.name for club in division.clubs)
        if not named or self.context.confirm(_("Remove this division"), text, _("Remove"), danger=True):
            del self.answers.divisions[index]
            self.add_button.setFocus()
            self.enter()

    def leave(self) -> None:
        if faults := division_faults(self.answers.divisions):
            raise Refusal(*faults)
