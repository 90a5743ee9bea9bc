"""The guide's step for the squads: they are generated, or typed in and checked against the budget."""

import secrets

from PySide6.QtCore import QSignalBlocker, QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QCheckBox, QHeaderView, QListWidget

from engine.club.new_squad import squad_cost
from engine.dice import Dice
from engine.rules import Rules
from gui.base.context import Context
from gui.shared.founding.cell_grid import CellGrid
from gui.shared.founding.step import Answers, GuideStep
from gui.widgets.buttons import button
from gui.widgets.cards import Notice
from gui.widgets.icons import pixmap
from gui.widgets.labels import BadgeLabel
from gui.widgets.layout import column, row
from gui.widgets.theme import colours
from model.clubs.new_players import generated_squad
from model.errors import Refusal
from model.founding.draft import (
    DraftClub,
    draft_plan,
    read_squad,
    split_player_data,
    squad_cells,
    squad_faults,
)
from model.founding.found import complete_plan
from model.spreadsheets.findings import Findings
from resources.i18n import N_, _


class SquadsStep(GuideStep):
    title = N_("Squads")
    lead = N_("Each club has a generated squad. Change it, or type or paste the one its manager sent.")

    def __init__(self, context: Context, answers: Answers) -> None:
        super().__init__(context, answers)
        self._generated_under: Rules | None = None
        self.clubs = QListWidget()
        self.clubs.setAccessibleName(_("Clubs"))
        self.clubs.setIconSize(QSize(16, 16))
        self.clubs.setFixedWidth(250)
        self.grid = CellGrid((_("Name"), _("Rows"), _("Age"), _("Level")), _("Squad"), split_player_data)
        for index in (1, 2, 3):
            self.grid.horizontalHeader().setSectionResizeMode(index, QHeaderView.ResizeMode.Fixed)
        self.grid.setColumnWidth(3, self.fontMetrics().horizontalAdvance("10 >11 [0.5] 4*M") + 32)
        self.budget, self.notice = BadgeLabel(), Notice()
        self.generate_button = button(_("Generate anew"), self._generate, icon="dice")
        self.clear_button = button(_("verb|Empty"), self._clear, icon="trash")
        self.paste_button = button(_("Paste cells"), self.grid.paste, icon="copy")
        self.overrule = QCheckBox(_("Allow squads that break the budget"))
        tools = row(self.generate_button, self.clear_button, self.paste_button, None, self.budget)
        right = column(tools, self.grid, self.notice, spacing=10)
        self.setLayout(column(row(self.clubs, right, spacing=14), self.overrule, spacing=10))
        self.setFocusProxy(self.clubs)
        self.clubs.currentRowChanged.connect(self._show_squad)
        self.grid.edited.connect(self._store_cells)
        self.grid.refused.connect(lambda text: self.notice.set(text, "danger"))

    @property
    def club(self) -> DraftClub:
        return self.answers.clubs[self.clubs.currentRow()]

    @property
    def rules(self) -> Rules:
        return self.answers.setup.rules

    def enter(self) -> None:
        with QSignalBlocker(self.clubs):
            self.clubs.clear()
            for number, club in enumerate(self.answers.clubs):
                if not club.typed and (not club.squad or self._generated_under != self.rules):
                    self._give_squad(club)
                self.clubs.addItem(club.name)
                self._mark_club(number)
        self._generated_under = self.rules
        self.clubs.setCurrentRow(0)

    def _give_squad(self, club: DraftClub) -> None:
        club.squad, club.typed = (
            squad_cells(generated_squad(self.rules, self.answers.setup.language, Dice(secrets.token_hex(8)))),
            False,
        )

    def _generate(self) -> None:
        text = _("The squad that you have typed for {club} is replaced.", club=self.club.name)
        typed = self.club.typed and any(map(any, self.club.squad))
        if not typed or self.context.confirm(_("Generate anew"), text, _("Generate anew"), danger=True):
            self._give_squad(self.club)
            self._show_squad()

    def _clear(self) -> None:
        self.club.squad, self.club.typed = [], True
        self._show_squad()
        self.grid.setCurrentCell(0, 0)
        self.grid.setFocus()

    def _show_squad(self) -> None:
        self.grid.set_cells(self.club.squad, max(self.rules.squad_limit, self.rules.new_squad_size))
        self._check_squad()

    def _store_cells(self) -> None:
        self.club.squad, self.club.typed = self.grid.cells(), True
        self._check_squad()

    def _check_squad(self) -> None:
        players, faults = read_squad(self.club.squad)
        unreadable, breaches = squad_faults(self.club, self.rules)
        cost, allowed = squad_cost(players, self.rules), self.rules.new_squad_wp
        self.grid.mark(faults)
        self.budget.set(
            _("{cost} of {allowed} WP", cost=cost, allowed=allowed), "danger" if cost > allowed else "good"
        )
        if unreadable or breaches:
            self.notice.set("\n".join((unreadable or breaches)[:3]), "danger" if unreadable else "warning")
        else:
            text = _("Within the budget: {size} players, up to {talents} of them nT 0, the rest of age I.")
            self.notice.set(
                text.format(size=self.rules.new_squad_size, talents=self.rules.new_squad_talents), "good"
            )
        self._mark_club(self.clubs.currentRow())

    def _mark_club(self, number: int) -> None:
        faulty = any(squad_faults(self.answers.clubs[number], self.rules))
        picture = pixmap(
            "warning" if faulty else "check", 16, colours().tone("warning" if faulty else "good")
        )
        self.clubs.item(number).setIcon(QIcon(picture))

    def leave(self) -> None:
        for number, club in enumerate(self.answers.clubs):
            unreadable, breaches = squad_faults(club, self.rules)
            if unreadable or (breaches and not self.overrule.isChecked()):
                self.clubs.setCurrentRow(number)
                raise Refusal(_("The squad of {club} is not in order yet.", club=club.name))
        answers = self.answers
        answers.plan, answers.findings = draft_plan(answers.divisions), Findings()
        complete_plan(answers.plan, answers.setup, answers.findings)
        answers.findings.refuse_faults()
