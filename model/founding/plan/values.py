"""The plan of a league before it is written. Both the founding guide and the import produce one."""

from dataclasses import dataclass, field
from typing import Any

from engine.players import Player
from model.founding.plan.competitions import PlannedCompetition
from model.spreadsheets.findings import CellPlace
from model.spreadsheets.kinds import TableKind
from model.spreadsheets.rows import ImportedRow
from resources.i18n import plural

NO_MATCHDAY = 0  # of a result from a cross table


@dataclass(slots=True)
class PlannedPlayer:
    facts: dict[str, Any]  # by the squads table's columns; one that the table lacks is absent
    place: CellPlace = field(default_factory=CellPlace)

    @classmethod
    def of(cls, player: Player) -> "PlannedPlayer":
        return cls({"name": player.name, "rows": player.rows, "age": player.age, "level": player.level})


@dataclass(slots=True)
class PlannedClub:
    name: str
    facts: dict[str, Any] = field(default_factory=dict)  # by the clubs table's columns
    players: list[PlannedPlayer] = field(default_factory=list)
    place: CellPlace = field(default_factory=CellPlace)

    @property
    def division(self) -> str:
        return str(self.facts.get("division") or "")


@dataclass(frozen=True, slots=True)
class ImportedMatch:
    """A league or cup match."""

    number: int  # the matchday or the stage
    home: str
    away: str | None  # None for a bye in the cup
    goals: tuple[int, int] | None = None
    winner: str | None = None  # of a cup match that ended level
    place: CellPlace = field(default_factory=CellPlace)

    @property
    def clubs(self) -> tuple[str, ...]:
        return (self.home,) if self.away is None else (self.home, self.away)

    @property
    def goes_through(self) -> str | None:
        if self.away is None:
            return self.home
        if self.goals is None or self.goals[0] == self.goals[1]:
            return self.winner
        return self.home if self.goals[0] > self.goals[1] else self.away


@dataclass(frozen=True, slots=True)
class ImportedTitle:
    season: int
    competition: str  # a division's name, a word for the cup, or empty for the championship
    club: str
    place: CellPlace = field(default_factory=CellPlace)


@dataclass(slots=True)
class LeaguePlan:
    name: str = ""
    season: int | None = None
    round: int | None = None  # the one to open; None for the first with a match to play
    levels: dict[str, int] = field(default_factory=dict)  # by division, in their order
    clubs: dict[str, PlannedClub] = field(default_factory=dict)  # by name
    results: list[ImportedMatch] = field(default_factory=list)
    cup: list[ImportedMatch] = field(default_factory=list)
    competitions: list[PlannedCompetition] = field(default_factory=list)
    titles: list[ImportedTitle] = field(default_factory=list)
    records: list[ImportedRow] = field(default_factory=list)  # the rows of the all-time table
    scorers: list[ImportedRow] = field(default_factory=list)
    incomplete: set[TableKind] = field(default_factory=set)  # the tables from which a faulty row was dropped

    @property
    def summary(self) -> str:
        """Counts the contents, as in `8 clubs, 136 players, 12 results`."""
        players = sum(len(club.players) for club in self.clubs.values())
        results = sum(match.goals is not None for match in self.results + self.cup)
        parts = [
            plural("{n} club", "{n} clubs", len(self.clubs)),
            plural("{n} player", "{n} players", players),
        ]
        parts += [plural("{n} result", "{n} results", results)] if results else []
        return ", ".join(parts)

    def clubs_in(self, division: str) -> list[str]:
        return [club.name for club in self.clubs.values() if club.division == division]

    def results_in(self, division: str) -> list[ImportedMatch]:
        return [match for match in self.results if self.clubs[match.home].division == division]
