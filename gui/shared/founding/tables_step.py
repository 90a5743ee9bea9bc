"""The guide's step for a running league's tables."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from PySide6.QtWidgets import QCheckBox, QSpinBox

from gui.base.context import Context
from gui.shared.founding.step import Answers, GuideStep
from gui.shared.founding.tables_panel import TablesPanel
from gui.widgets.labels import label
from gui.widgets.layout import column, row
from model.founding.found import plan_league
from model.founding.plan.values import LeaguePlan
from model.spreadsheets.findings import ImportOutcome
from model.spreadsheets.header import ImportTable
from resources.i18n import N_, _


@dataclass(slots=True)
class _Planned(ImportOutcome):
    plan: LeaguePlan = field(default_factory=LeaguePlan)


class TablesStep(GuideStep):
    title = N_("Your tables")
    lead = N_("Squads or results are enough. Check above each column what it is taken for.")

    def __init__(self, context: Context, answers: Answers) -> None:
        super().__init__(context, answers)
        self.panel = TablesPanel(context, self._checker)
        self.season = QSpinBox(maximum=9999)
        self.round = QSpinBox(maximum=200)
        self.draw_rest = QCheckBox(_("Draw the fixtures that are missing"))
        self.draw_rest.setChecked(True)
        options = row()
        for name, box in ((_("Season"), self.season), (_("Open round"), self.round)):
            box.setSpecialValueText(_("automatic"))
            box.setAccessibleName(name)
            box.setMinimumWidth(box.fontMetrics().horizontalAdvance(box.specialValueText()) + 48)
            box.valueChanged.connect(self.panel.check)
            options.addLayout(row(label(name, tone="muted"), box))
        self.draw_rest.toggled.connect(self.panel.check)
        self.panel.checked.connect(self.changed)
        self.setLayout(column(self.panel, row(options, None, self.draw_rest), spacing=10))

    @property
    def ready(self) -> bool:
        return self.panel.is_sound

    def _checker(self) -> Callable[[Sequence[ImportTable]], ImportOutcome]:
        season, round_ = self.season.value() or None, self.round.value() or None
        setup = replace(self.answers.setup, season=season, round=round_, draw_rest=self.draw_rest.isChecked())

        def check(tables: Sequence[ImportTable]) -> ImportOutcome:
            plan, findings = plan_league(tables, setup)
            when = _("Season {season}, round {round}", season=plan.season, round=plan.round)
            return _Planned(findings, summary=f"{when}: {plan.summary}.", plan=plan)

        return check

    def enter(self) -> None:
        self.setFocusProxy(self.panel.kind if self.panel.tables else self.panel.choose_button)
        self.panel.check()

    def leave(self) -> None:
        if isinstance(outcome := self.panel.outcome, _Planned):
            self.answers.plan, self.answers.findings = outcome.plan, outcome.findings
