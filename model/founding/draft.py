"""Holds and checks what the GM types into the founding guide, and turns it into a plan."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from engine.players import FIELD_ROWS, Player
from engine.rules import Rules
from model.founding.plan.values import LeaguePlan, PlannedClub, PlannedPlayer
from model.founding.squad_budget import budget_faults
from model.names import fold, tidy
from model.spreadsheets import cell_values, special_players
from resources.i18n import _

Cells = list[list[str]]
CellFaults = dict[tuple[int, int], str]  # by row and column
_SQUAD_COLUMNS: dict[str, Callable[[str], Any]] = {
    "name": cell_values.text,
    "rows": special_players.rows_facts,
    "age": special_players.age_facts,
    "level": special_players.level_facts,
}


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
    return [[player.name, player.rows, player.age_text, str(player.level)] for player in squad]


def split_player_data(cells: Sequence[str]) -> list[str]:
    """Splits a pasted `V I 6`, in a cell of its own or after the name, into three cells.

    A special player's marks stay behind his level.
    """
    parts = cell_values.split_name(cells[0]) if len(cells) == 1 else tuple(cells)
    try:
        if parts and len(parts) == 2:
            facts = special_players.data_facts(parts[1])
            player = _player(0, {"name": parts[0], **facts})
            appearances = [f"{n}*{row}" for row in FIELD_ROWS if (n := facts.get(f"matches_{row.lower()}"))]
            level = " ".join(filter(None, (str(player.level), player.marks, *appearances)))
            return [player.name, player.rows, player.age_text, level]
    except cell_values.BadValue:
        pass  # the cells stay as they are, and the grid marks them
    return list(cells)


def _player(number: int, facts: Mapping[str, Any]) -> Player:
    return Player(number, **{each.name: facts[each.name] for each in fields(Player) if each.name in facts})


def read_squad(cells: Cells) -> tuple[list[Player], CellFaults]:
    """Returns the players that can be read, and the faulty cells."""
    planned, faults = _planned_squad(cells)
    return [_player(number, player.facts) for number, player in enumerate(planned)], faults


def _planned_squad(cells: Cells) -> tuple[list[PlannedPlayer], CellFaults]:
    players: list[PlannedPlayer] = []
    faults: CellFaults = {}
    for number, line in enumerate(cells):
        if not any(line):
            continue
        facts: dict[str, Any] = {}
        for index, (key, reader) in enumerate(_SQUAD_COLUMNS.items()):
            try:
                value = reader(line[index])
                facts |= value if isinstance(value, dict) else {key: value}
            except cell_values.BadValue as expected:
                faults[number, index] = str(expected)
        if not line[0]:
            faults[number, 0] = _("Every player needs a name.")
        elif any(fold(other[0]) == fold(line[0]) for other in cells[:number]):
            faults[number, 0] = _("An order could not tell two players of one name apart.")
        elif facts.keys() >= _SQUAD_COLUMNS.keys():
            players.append(PlannedPlayer(facts))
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
            plan.clubs[club.name] = PlannedClub(club.name, facts, _planned_squad(club.squad)[0])
    return plan
