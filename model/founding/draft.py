"""Holds and checks what the GM types into the founding guide, and turns it into a plan."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from engine.players import AGES, Player
from engine.rules import Rules
from model.founding.plan.values import LeaguePlan, PlannedClub, PlannedPlayer
from model.founding.squad_budget import budget_faults
from model.names import fold, tidy
from model.spreadsheets import cell_values
from model.store.validation import HIGHEST_LEVEL
from resources.i18n import _

Cells = list[list[str]]
CellFaults = dict[tuple[int, int], str]  # by row and column


@dataclass(slots=True)
class DraftClub:
    name: str = ""
    manager: str = ""
    email: str = ""
    squad: Cells = field(default_factory=list)  # name, rows, age, level
    typed: bool = False  # A typed squad is kept when the rules change; a generated one is replaced.


@dataclass(slots=True)
class DraftDivision:
    name: str
    level: int
    size: int
    entered: list[DraftClub] = field(default_factory=list)  # keeps its clubs when `size` is lowered

    @property
    def clubs(self) -> list[DraftClub]:
        self.entered += [DraftClub() for _place in range(self.size - len(self.entered))]
        return self.entered[: self.size]

    @property
    def matchdays(self) -> int:
        return 2 * (self.size - 1 + self.size % 2)


def division_faults(divisions: Sequence[DraftDivision]) -> list[str]:
    names = [fold(division.name) for division in divisions]
    faults = [] if all(names) else [_("Every division needs a name.")]
    if len(set(names)) < len(names):
        faults.append(_("Two divisions have the same name."))
    levels = {division.level for division in divisions}
    return faults + [_("No division is on level {n}.", n=n) for n in range(1, max(levels)) if n not in levels]


def club_faults(clubs: Sequence[DraftClub]) -> CellFaults:
    """Returns the faults by row and column. The columns are name, manager and mail address."""
    faults: CellFaults = {}
    seen = set()
    for number, club in enumerate(clubs):
        cells = (
            (club.name, cell_values.text),
            (club.manager, cell_values.text),
            (club.email, cell_values.email),
        )
        for index, (cell, read) in enumerate(cells):
            try:
                if cell:
                    read(cell)
            except cell_values.BadValue as expected:
                faults[number, index] = str(expected)
        if not club.name:
            faults[number, 0] = _("Every club needs a name.")
        elif fold(club.name) in seen:
            faults[number, 0] = _('There is already a club called "{name}".', name=club.name)
        seen.add(fold(club.name))
    return faults


def squad_cells(squad: Sequence[Player]) -> Cells:
    return [[player.name, player.rows, AGES[player.age], str(player.level)] for player in squad]


def split_player_data(cells: Sequence[str]) -> list[str]:
    """Splits a pasted `V I 6`, in a cell of its own or after the name, into three cells."""
    parts = cell_values.split_name(cells[0]) if len(cells) == 1 else tuple(cells)
    try:
        if parts and len(parts) == 2:
            rows, age, level = cell_values.player_data(parts[1])
            return [parts[0], rows, AGES[age], str(level)]
    except cell_values.BadValue:
        pass  # the cells stay as they are, and the grid marks them
    return list(cells)


def read_squad(cells: Cells) -> tuple[list[Player], CellFaults]:
    """Returns the players that can be read, with their row numbers as ids, and the faulty cells."""
    players: list[Player] = []
    faults: CellFaults = {}
    for number, line in enumerate(cells):
        if not any(line):
            continue
        read: list[Any] = []
        for index, reader in enumerate(
            (cell_values.text, cell_values.rows, cell_values.age, cell_values.whole(0, HIGHEST_LEVEL))
        ):
            try:
                read.append(reader(line[index]))
            except cell_values.BadValue as expected:
                faults[number, index] = str(expected)
        if not line[0]:
            faults[number, 0] = _("Every player needs a name.")
        elif any(fold(other[0]) == fold(line[0]) for other in cells[:number]):
            faults[number, 0] = _("An order could not tell two players of one name apart.")
        elif len(read) == len(line):
            players.append(Player(number, *read))
    return players, faults


def squad_faults(club: DraftClub, rules: Rules) -> tuple[list[str], list[str]]:
    """Returns two lists of messages: about unreadable cells, and about breaches of the budget."""
    players, faults = read_squad(club.squad)
    unreadable = [
        _("Row {n}: {fault}", n=number + 1, fault=text) for (number, _index), text in faults.items()
    ]
    return unreadable, [] if unreadable else budget_faults(players, rules)


def draft_plan(divisions: Sequence[DraftDivision]) -> LeaguePlan:
    plan = LeaguePlan(levels={tidy(division.name): division.level for division in divisions})
    for division in divisions:
        for club in division.clubs:
            facts = {"division": tidy(division.name), "manager": club.manager, "email": club.email}
            players = [PlannedPlayer.of(player) for player in read_squad(club.squad)[0]]
            plan.clubs[club.name] = PlannedClub(club.name, facts, players)
    return plan
