import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from engine.match.setup import Lineup
from engine.players import Row
from model.clubs.squads import add_player, remove_player, squad
from model.matches.lineups import round_plans, set_lineup

SQUAD = [
    ("Sepp Torhaus", "T", 7),
    ("Olli Zweiter", "T", 3),
    ("Franz Feger", "A", 6),
    ("Jan Müller", "V", 8),
    ("Kai Müller", "V", 5),
    ("Łukasz Śliwa", "V", 6),
    ("Mesut Öztürk", "M", 9),
    ("Uwe Mitte", "M", 7),
    ("Toni Passer", "VM", 6),
    ("Gerd Bomber", "S", 9),
    ("Rudi <b>Locke</b>", "S", 7),
    ("Klaus Dritter", "S", 5),
    ("Ede Ersatz", "MS", 2),
]
BENCH = ("Olli Zweiter", "Ede Ersatz")


class EditorDriver:
    """Drives the line-up editor on a home match of a club with a known squad."""

    def __init__(self, gui, league):
        self.gui, self.league = gui, league
        first = round_plans(league)[0]
        self.club, self.fixture = first.club.id, first.fixture.id
        with league.step("Edit club"):
            for player in squad(league, self.club):
                remove_player(league, player.id)
            self.ids = {
                name: add_player(league, self.club, name, rows, 2, level) for name, rows, level in SQUAD
            }
        self.screen = gui.open(league, "lineups", self.club, self.fixture)
        self.editor = self.screen.editor
        self.pitch = self.editor.pitch

    @property
    def plan(self):
        return next(plan for plan in round_plans(self.league, self.club) if plan.fixture.id == self.fixture)

    def stored(self, row):
        names = {id_: name for name, id_ in self.ids.items()}
        return [names[player] for player in self.plan.lineup.in_row(Row(row))]

    def findings(self):
        listed = self.editor.findings
        return "\n".join(listed.item(number).text() for number in range(listed.count()))

    def values(self):
        return [int(self.pitch.values[row].text()) for row in Row]

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.gui.qtbot.keyClick(QApplication.focusWidget(), key, modifier)

    def type(self, text):
        """Type text. A line break accepts the name and goes on to the next row."""
        for letter in text:
            for key in [Qt.Key.Key_Return] * 2 if letter == "\n" else [letter]:
                self.press(key)

    def choose(self, entry):
        self.screen.more_menu.aboutToShow.emit()
        next(action for action in self.screen.more_menu.actions() if entry in action.text()).trigger()

    def fill(self):
        starters = [(Row(rows[-1]), self.ids[name]) for name, rows, _level in SQUAD if name not in BENCH]
        set_lineup(self.league, self.fixture, self.club, Lineup(tuple(starters)))
        return self


@pytest.fixture
def driver(gui, league):
    return EditorDriver(gui, league).fill()
