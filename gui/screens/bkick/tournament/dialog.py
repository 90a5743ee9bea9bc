"""The dialog that sets up a tournament. It lists the programs that will run before any is started."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QSpinBox, QWidget

from engine.bkick.teams import BUILT_IN
from gui.base.context import Context
from gui.screens.bkick.setup import SetupPanel, seed_field
from gui.widgets.buttons import button
from gui.widgets.dialogs import FormDialog
from gui.widgets.labels import label, plain_tip
from gui.widgets.layout import column, row
from model.bkick.matches import TEAM_NAMES
from model.bkick.text import TEAM_DESCRIPTIONS
from model.bkick.tournament import DEFAULT_MATCHES, plan_tournament
from model.bkick.tournament_folder import MAX_MATCHES, TournamentPlan, total_matches
from model.bkick.tournament_teams import programs_in
from model.errors import Refusal
from resources.i18n import _, plural

_NAMED_LEFT_OUT = 8


def confirm_programs(parent: QWidget, programs: Sequence[Path]) -> bool:
    """Asks only if there are programs."""
    if not programs:
        return True
    text = _(
        "These programs will run with all your rights on this computer. Start them only if you trust them."
    )
    dialog = FormDialog(parent, _("Run these programs?"), _("Run the programs"), text)
    listing = QListWidget()
    listing.setAccessibleName(_("Run these programs?"))
    listing.setTextElideMode(Qt.TextElideMode.ElideMiddle)
    listing.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    listing.setMinimumWidth(560)
    listing.addItems([str(program) for program in programs])
    dialog.body.addWidget(listing)
    dialog.cancel_button.setFocus()
    return dialog.ask()


def _unused_folder(parent: Path) -> Path:
    name = _("B-KICK tournament")
    folder, number = parent / name, 1
    while folder.exists():
        number += 1
        folder = parent / f"{name} {number}"
    return folder


class TournamentDialog(FormDialog):
    """The parameters are those of `setup`, so single matches and tournaments share them."""

    plan: TournamentPlan

    def __init__(self, parent: QWidget, context: Context, setup: SetupPanel) -> None:
        text = _("Everyone plays everyone. Each match has a seed of its own, and the ends swap every time.")
        super().__init__(parent, _("New tournament"), _("Start the tournament"), text)
        self._context, self._setup = context, setup
        self._offered: list[str | Path] = []
        self.teams = QListWidget()
        self.teams.setAccessibleName(_("Teams"))
        self.teams.setMinimumSize(440, 180)
        self.add_programs_button = button(_("Add programs…"), self._add_programs, icon="plus")
        self.add_folder_button = button(_("Add a folder of programs…"), self._add_folder, icon="open")
        self.matches = QSpinBox()
        self.matches.setRange(1, MAX_MATCHES)
        self.matches.setValue(DEFAULT_MATCHES)
        self.matches.setAccessibleName(_("Matches a pairing"))
        self.total = label(tone="muted")
        self.seed = seed_field()
        self._parameters = button(setup.parameters_title(), self._edit_parameters)
        self._home = Path(str(context.settings.value("folder", str(Path.home()))))
        self.folder_field = QLineEdit(str(_unused_folder(self._home)))
        self.folder_field.setAccessibleName(_("Folder for the replays"))
        teams = column(self.teams, row(self.add_programs_button, self.add_folder_button, None))
        self.add_field(_("Teams"), teams)
        self.add_field(_("Matches a pairing"), row(self.matches, self.total, None))
        self.add_field(_("Seed"), row(self.seed, self._parameters))
        folder_row = row(self.folder_field, button(_("Choose…"), self._choose_folder))
        self.add_field(_("Folder for the replays"), folder_row)
        for name in TEAM_NAMES:
            self._offer(name, name, _(TEAM_DESCRIPTIONS[name]), name in BUILT_IN)
        self.teams.itemChanged.connect(self._count)
        self.matches.valueChanged.connect(self._count)
        self._count()

    @property
    def folder(self) -> Path:
        return self._home / Path(self.folder_field.text().strip()).expanduser()

    def take_teams_of(self, plan: TournamentPlan) -> None:
        """Starts from an earlier tournament's teams and number of matches."""
        self._offer_programs([program for program in plan.programs if program.is_file()])
        teams = [team.entrant.team for team in plan.teams]
        for line, team in enumerate(self._offered):
            self.teams.item(line).setCheckState(
                Qt.CheckState.Checked if team in teams else Qt.CheckState.Unchecked
            )
        self.matches.setValue(plan.matches)

    def submit(self) -> None:
        if not self.folder_field.text().strip():
            raise Refusal(_("Choose a folder for the replays."))
        seed = int(self.seed.text()) if self.seed.text() else None
        self.plan = plan_tournament(
            self.folder, self._chosen(), self.matches.value(), seed, self._setup.rules
        )

    def _chosen(self) -> list[str | Path]:
        return [
            team
            for line, team in enumerate(self._offered)
            if self.teams.item(line).checkState() == Qt.CheckState.Checked
        ]

    def _offer(self, team: str | Path, text: str, tip: str, checked: bool = True) -> None:
        if team not in self._offered:
            item = QListWidgetItem(text)
            item.setToolTip(plain_tip(tip))
            item.setCheckState(Qt.CheckState.Checked if checked else Qt.CheckState.Unchecked)
            self._offered.append(team)
            self.teams.addItem(item)

    def _offer_programs(self, programs: Sequence[Path]) -> None:
        for program in programs:
            self._offer(program, f"{program.name}  ({program.parent.name})", str(program))
        self.teams.scrollToBottom()
        self._count()

    def _add_programs(self) -> None:
        self._offer_programs(self._context.ask_open_paths(_("Choose team programs")))

    def _add_folder(self) -> None:
        if folder := self._context.ask_folder(_("Choose a folder of team programs")):
            try:
                programs, left_out = programs_in(folder)
            except Refusal as refusal:
                self.show_notice(str(refusal), "danger")
                return
            self._offer_programs(programs)
            names = [path.name for path in left_out[:_NAMED_LEFT_OUT]] + ["…"] * (
                len(left_out) > _NAMED_LEFT_OUT
            )
            self.show_notice(_("Not taken as teams: {names}", names=", ".join(names)) if names else "")

    def _choose_folder(self) -> None:
        if folder := self._context.ask_folder(_("Folder for the replays")):
            self.folder_field.setText(str(folder))

    def _edit_parameters(self) -> None:
        self._setup.edit_parameters(self)
        self._parameters.setText(self._setup.parameters_title())

    def _count(self) -> None:
        total = total_matches(len(self._chosen()), self.matches.value())
        self.total.setText(plural("{n} match in all", "{n} matches in all", total))
