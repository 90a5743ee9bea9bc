"""The guide's last step: what will be founded, and where it is kept."""

from itertools import count
from pathlib import Path

from platformdirs import user_documents_path
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLineEdit

from gui.base.context import Context
from gui.shared.founding.findings_list import FindingsList
from gui.shared.founding.step import Answers, GuideStep
from gui.widgets.buttons import button
from gui.widgets.cards import Card
from gui.widgets.labels import label, muted
from gui.widgets.layout import clear, column, row, scrolled
from model.founding.found import cup_entrants
from model.league.rule_sets import load_rules
from model.league.rule_text import changed_settings
from model.spreadsheets.kinds import KIND_TITLES, TableKind
from model.store.league_file import SUFFIX
from reports.files import file_name
from resources.i18n import N_, _, languages, plural


class SummaryStep(GuideStep):
    title = N_("Kick-off")
    lead = N_("The whole league lives in one file. Every change is saved at once, and can be undone.")

    def __init__(self, context: Context, answers: Answers) -> None:
        super().__init__(context, answers)
        self._suggested = ""
        self.facts = QGridLayout()
        self.facts.setHorizontalSpacing(22)
        self.facts.setVerticalSpacing(8)
        self.facts.setColumnStretch(1, 1)
        self.card, self.notes = Card(answers.setup.name, self.facts), FindingsList()
        self.card.title.setWordWrap(True)
        self.file = QLineEdit()
        self.file.setAccessibleName(_("League file"))
        self.browse_button = button(_("Other folder…"), self._browse, icon="open")
        where = Card(_("League file"), row(self.file, self.browse_button))
        self.setLayout(column(scrolled(column(self.card, where, self.notes, None, spacing=12))))
        self.setFocusProxy(self.file)

    @property
    def path(self) -> Path:
        typed = self.file.text().strip() or self._suggested
        path = self._folder() / typed
        return path if path.suffix == SUFFIX else path.with_name(path.name + SUFFIX)

    def _folder(self) -> Path:
        """Suggests a folder for the league. That of the spreadsheets is avoided, as managers may share it."""
        documents = user_documents_path()
        fallback = documents if documents.is_dir() else Path.home()
        return Path(str(self.context.settings.value("leagues", str(fallback))))

    def enter(self) -> None:
        name = self.answers.setup.name
        self.card.title.setText(name)
        clear(self.facts)
        for y, (title, text) in enumerate(self._facts()):
            self.facts.addWidget(muted(title, wrap=False), y, 0, Qt.AlignmentFlag.AlignTop)
            self.facts.addWidget(label(text, wrap=True), y, 1)
        self.notes.show_findings(self.answers.findings)
        stem = file_name(name[:60])
        paths = (self._folder() / f"{stem}{f' {n}' if n > 1 else ''}{SUFFIX}" for n in count(1))
        untouched = self.file.text() == self._suggested
        self._suggested = str(next(path for path in paths if not path.exists()))
        if untouched:
            self.file.setText(self._suggested)

    def _facts(self) -> list[tuple[str, str]]:
        plan, setup = self.answers.plan, self.answers.setup
        divisions = [
            _("{division}: level {level}, {n} clubs", division=name, level=level, n=len(plan.clubs_in(name)))
            for name, level in plan.levels.items()
        ]
        if plan.cup:
            cup = _("Goes on from stage {stage}", stage=max(match.number for match in plan.cup))
        elif entrants := cup_entrants(plan, setup):
            cup = _("{n} clubs go into the draw", n=len(entrants))
        else:
            cup = _("From the next season on") if setup.cup else _("cup|None")
        tables = (
            (TableKind.CHAMPIONS, plan.titles),
            (TableKind.ALL_TIME, plan.records),
            (TableKind.SCORERS, [entry for entry in plan.scorers if entry["season_goals"]]),
        )
        past = [f"{_(KIND_TITLES[kind])} ({len(rows)})" for kind, rows in tables if rows]
        changed = len(changed_settings(setup.rules, load_rules()))
        rules = plural("Hyper-United, with {n} change", "Hyper-United, with {n} changes", changed)
        return [
            (_("Begins with"), _("Season {season}, round {round}", season=plan.season, round=plan.round)),
            (_("Holds"), plan.summary),
            *([(_("History"), ", ".join(past))] if past else []),
            (_("Divisions"), "\n".join(divisions)),
            (_("Cup"), cup),
            (_("Rules"), rules if changed else "Hyper-United"),
            (_("Language of the reports"), languages()[setup.language]),
        ]

    def _browse(self) -> None:
        name = self.path.name
        if folder := self.context.ask_folder(_("League file")):
            self.context.settings.setValue("leagues", str(folder))
            self.file.setText(str(folder / name))
