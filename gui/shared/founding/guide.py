"""The guide to founding a league, or to taking over a running one. Nothing is written before its last step."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QDialog, QStackedWidget, QWidget

from gui.base.context import Context
from gui.shared.founding.background import run_for_dialog, show_refusal
from gui.shared.founding.clubs_step import ClubsStep
from gui.shared.founding.divisions_step import DivisionsStep
from gui.shared.founding.league_step import LeagueStep, RulesStep
from gui.shared.founding.squads_step import SquadsStep
from gui.shared.founding.step import Answers, GuideStep
from gui.shared.founding.summary_step import SummaryStep
from gui.shared.founding.tables_step import TablesStep
from gui.shared.help import offer_help
from gui.widgets.buttons import button, primary_button
from gui.widgets.cards import Notice
from gui.widgets.labels import BadgeLabel, label, muted
from gui.widgets.layout import add, clear, column, row
from model.errors import Refusal
from model.founding.found import LeagueSetup, create_league
from model.league.rule_sets import load_rules
from resources.i18n import _, current_language

NEW_LEAGUE_STEPS: tuple[type[GuideStep], ...] = (
    LeagueStep,
    DivisionsStep,
    ClubsStep,
    RulesStep,
    SquadsStep,
    SummaryStep,
)
TAKEOVER_STEPS: tuple[type[GuideStep], ...] = (LeagueStep, RulesStep, TablesStep, SummaryStep)


class Guide(QDialog):
    def __init__(self, context: Context, files: Sequence[Path] = ()) -> None:
        super().__init__(context.window)
        self.context, self._files = context, files
        self.answers = Answers(
            LeagueSetup(_("My league"), load_rules(), language=current_language()), taking_over=bool(files)
        )
        self.path: Path | None = None
        self._step_index = 0
        self._steps: dict[type[GuideStep], GuideStep] = {}
        self.title, self.lead, self.notice = label("", "title"), muted(), Notice()
        self._step_list, self._pages = row(spacing=6), QStackedWidget()
        self.cancel_button = button(_("Cancel"), self.reject)
        self.back_button = button(_("Back"), self.back)
        self.next_button = primary_button("", self.next)
        self.next_button.setDefault(True)
        head = column(row(self.title, None, self._step_list), self.lead, spacing=4)
        buttons = row(self.cancel_button, None, self.back_button, self.next_button)
        layout = column(head, self._pages, self.notice, buttons, spacing=12)
        layout.setStretch(1, 1)
        layout.setContentsMargins(24, 18, 24, 18)
        self.setLayout(layout)
        self.setWindowTitle(_("New league"))
        self.resize(1060, 660)
        offer_help(self, "founding")
        self._show_step()

    @property
    def route(self) -> tuple[type[GuideStep], ...]:
        return TAKEOVER_STEPS if self.answers.taking_over else NEW_LEAGUE_STEPS

    @property
    def step(self) -> GuideStep:
        return self._steps[self.route[self._step_index]]

    def next(self) -> None:
        step = self.step
        if not step.ready:
            return
        step.setFocus()  # This makes an open cell editor commit its text.
        try:
            step.leave()
        except Refusal as refusal:
            show_refusal(self.notice, refusal)
            return
        if isinstance(step, SummaryStep):
            path = step.path
            work = partial(create_league, path, self.answers.plan, self.answers.setup)
            run_for_dialog(
                self.context, self.notice, _("Found the league"), work, lambda nothing: self._founded(path)
            )
        else:
            self._step_index += 1
            self._show_step()

    def back(self) -> None:
        self._step_index -= 1
        self._show_step()

    def _founded(self, path: Path) -> None:
        self.path = path
        self.accept()

    def reject(self) -> None:
        tables = self._steps.get(TablesStep)
        entered = any(club.name for club in self.answers.clubs) or (
            isinstance(tables, TablesStep) and tables.panel.tables
        )
        text = _("What you have entered will be lost.")
        if not entered or self.context.confirm(
            _("Leave the guide?"), text, _("Discard my entries"), danger=True, decline=_("Go on founding")
        ):
            super().reject()

    def _show_step(self) -> None:
        kind = self.route[self._step_index]
        if kind not in self._steps:
            step = self._steps[kind] = kind(self.context, self.answers)
            step.changed.connect(self._show_step_list)
            self._pages.addWidget(step)
            if isinstance(step, TablesStep):
                step.panel.add_files(self._files)
        self.notice.set("")
        self.title.setText(_(kind.title))
        self.lead.setText(_(kind.lead))
        self._pages.setCurrentWidget(self.step)
        self.step.enter()
        self.step.setFocus()
        self._show_step_list()

    def _show_step_list(self) -> None:
        clear(self._step_list)
        for number, kind in enumerate(self.route):
            text = f"{number + 1}  {_(kind.title)}"
            if number == self._step_index:
                add(self._step_list, BadgeLabel(text, "accent"))
            else:
                passed = label(text, "small", tone="text" if number < self._step_index else "muted")
                passed.setContentsMargins(7, 0, 7, 0)
                add(self._step_list, passed)
        self.back_button.setEnabled(self._step_index > 0)
        self.next_button.setEnabled(self.step.ready)
        self.next_button.setText(
            _("Found the league") if self._step_index + 1 == len(self.route) else _("guide|Next")
        )


def found_league(parent: QWidget, files: Sequence[Path] = ()) -> Path | None:
    """Runs the guide, and returns the new file or None if it is cancelled. `files` are tables to import."""
    context = parent.window().findChild(Context)
    assert context is not None, "the main window owns the context"
    guide = Guide(context, files)
    guide.exec()
    guide.deleteLater()
    # The guide and its progress dialog close together, and a window manager may then focus nothing.
    context.window.activateWindow()
    return guide.path
