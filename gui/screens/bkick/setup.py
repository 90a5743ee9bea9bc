"""Chooses the teams of the next match. A program must be picked in a file dialog, and is never remembered."""

from pathlib import Path
from random import Random

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from engine.bkick.parameters import Parameters
from engine.bkick.teams.styles import STYLES
from engine.bkick.values import AWAY, HOME
from gui.base.context import Context
from gui.base.screen import DraftKeeper, Panel
from gui.screens.bkick.parameters_dialog import ParametersDialog
from gui.screens.bkick.turf import side_icon
from gui.widgets.buttons import button
from gui.widgets.cards import Card
from gui.widgets.labels import label
from gui.widgets.layout import add, column, row
from model.bkick.clubs import best_seven
from model.bkick.matches import EXAMPLE_PROGRAM, TEAM_NAMES, Entrant, fresh_seed
from model.bkick.text import TEAM_DESCRIPTIONS
from model.files import write_whole
from resources.i18n import _


def _narrow_combo(name: str) -> QComboBox:
    combo = QComboBox()
    combo.setAccessibleName(name)
    combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    combo.setMaxVisibleItems(18)
    return combo


def seed_field() -> QLineEdit:
    field = QLineEdit()
    field.setPlaceholderText(_("Seed: random"))
    field.setAccessibleName(_("Seed"))
    field.setToolTip(_("The same seed and teams play the same match again."))
    field.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,18}"), field))
    return field


class SideChooser(QWidget, DraftKeeper):
    def __init__(self, context: Context, side: int) -> None:
        super().__init__()
        self._context = context
        self._program: Path | None = None
        self._before = 0
        title = _("Home team") if side == HOME else _("Away team")
        self.team = _narrow_combo(title)
        for text in (_("Any of the three styles"), *map(str.title, TEAM_NAMES), _("Your own program…")):
            self.team.addItem(side_icon(side), text)
        self.team.activated.connect(self._choose)
        self.club = _narrow_combo(_("Club"))
        self._about = label("", "small", tone="muted", wrap=True)
        self.setLayout(column(label(title, "strong"), self.team, self._about, self.club, spacing=4))
        self._choose(0)

    @property
    def choice(self) -> str | Path | None:
        return (None, *TEAM_NAMES, self._program)[self.team.currentIndex()]

    def _choose(self, index: int) -> None:
        if index > len(TEAM_NAMES):
            path = self._context.ask_open_path(_("Choose a team program"))
            self._program = path or self._program
            self.team.setCurrentIndex(index if path else self._before)
        self._describe_choice()

    def draft(self) -> tuple[int, Path | None, int | None]:
        return self.team.currentIndex(), self._program, self.club.currentData()

    def take_draft(self, draft: tuple[int, Path | None, int | None]) -> None:
        team, self._program, club_id = draft
        self.team.setCurrentIndex(team)
        self.club.addItem("", club_id)  # `offer_clubs` keeps the chosen one.
        self._describe_choice()

    def _describe_choice(self) -> None:
        self._before = self.team.currentIndex()
        if isinstance(choice := self.choice, Path):
            self._about.setText(_("{name} will run with all your rights on this computer.", name=choice.name))
        else:
            self._about.setText(_(TEAM_DESCRIPTIONS[choice]) if choice else _("Drawn anew for every match."))

    def offer_clubs(self, names: dict[int, str]) -> None:
        chosen = self.club.currentData()
        self.club.clear()
        self.club.addItem(_("In its own name"), None)
        for club_id, name in names.items():
            self.club.addItem(name, club_id)
        self.club.setCurrentIndex(max(self.club.findData(chosen), 0))
        self.club.setVisible(bool(names))

    def entrant(self, team: str | Path) -> Entrant:
        if self.club.currentData() is None:
            return Entrant(team)
        # The league's code is slow to import, and B-KICK is also played without one.
        from model.clubs.squads import squad

        return Entrant(
            team, self.club.currentText(), best_seven(squad(self._context.league, self.club.currentData()))
        )


class SetupPanel(Panel, DraftKeeper):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.rules = Parameters()
        self.sides = (SideChooser(context, HOME), SideChooser(context, AWAY))
        self.seed = seed_field()
        self._parameters = button(self.parameters_title(), self.edit_parameters)
        example = button(_("Save the example program…"), self._save_example, icon="export")
        hint = _("Your own team is a program in any language that reads and writes lines of JSON.")
        about = label(hint, "small", tone="muted", wrap=True)
        card = Card("", *self.sides, row(self.seed, self._parameters), None, about, example)
        card.body.setSpacing(12)
        add(self.body, card)

    def refresh(self) -> None:
        names = {}
        if self.context.has_league:
            from model.clubs.clubs import clubs

            names = {club.id: club.name for club in clubs(self.context.league)}
        for side in self.sides:
            side.offer_clubs(names)

    def draft(self) -> tuple[Parameters, str]:
        return self.rules, self.seed.text()

    def take_draft(self, draft: tuple[Parameters, str]) -> None:
        self.rules, seed = draft
        self.seed.setText(seed)
        self._parameters.setText(self.parameters_title())

    def next_match(self) -> tuple[Entrant, Entrant, Parameters, int]:
        seed = int(self.seed.text()) if self.seed.text() else fresh_seed()
        taken = [side.choice for side in self.sides]
        styles = [name for name in STYLES if name not in taken]
        Random(seed).shuffle(styles)
        home, away = (side.entrant(side.choice or styles.pop()) for side in self.sides)
        return home, away, self.rules, seed

    def parameters_title(self) -> str:
        """A star shows that the parameters are not the defaults."""
        return _("Parameters…") + ("" if self.rules == Parameters() else " *")

    def edit_parameters(self, parent: QWidget | None = None) -> None:
        dialog = ParametersDialog(parent or self, self.rules)
        if dialog.ask():
            self.rules = dialog.rules
            self._parameters.setText(self.parameters_title())

    def _save_example(self) -> None:
        if path := self.context.ask_save_path(_("Save the example program"), "my_team.py", "Python (*.py)"):
            done = _("Saved as {name}.", name=path.name)
            self.context.run(lambda: write_whole(path, EXAMPLE_PROGRAM.read_bytes()), done=done)
