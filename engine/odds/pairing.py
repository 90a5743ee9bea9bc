"""A hypothetical match between two sides that are given only as levels by row. No line-up is repaired."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.match.lineup import check_lineup
from engine.match.record import TeamRecord
from engine.match.setup import Bonus, Ending, FirstLeg, Lineup, MatchKind, MatchSetup, Side, Team
from engine.players import Player, Row
from engine.rules.match import MatchRules


@dataclass(frozen=True, slots=True)
class TeamSheet:
    """One side as the effective levels in each row, with its points but without named players."""

    levels: Mapping[Row, tuple[int, ...]]
    hardness: Mapping[Row, int] = field(default_factory=dict)
    home: Mapping[Row, int] = field(default_factory=dict)
    bonuses: Mapping[Row, int] = field(default_factory=dict)

    @classmethod
    def of(cls, team: TeamRecord) -> "TeamSheet":
        levels = {row: tuple(fielded.level for fielded in team.in_row(row)) for row in Row}
        return cls(levels, team.hardness, team.home, team.bonuses)

    @property
    def size(self) -> int:
        return sum(map(len, self.levels.values()))

    def team(self, side: Side) -> Team:
        """Build a team with one player for each level. He is qualified for his row, so his full level counts."""
        placed = [(row, level) for row in Row for level in self.levels.get(row, ())]
        first = 1 if side is Side.HOME else 1001
        squad = tuple(Player(n, f"{row}{n}", row, 1, level) for n, (row, level) in enumerate(placed, first))
        bonuses = tuple(Bonus(row, points, "") for row, points in self.bonuses.items())
        lineup = Lineup(tuple((Row(p.rows), p.id) for p in squad), self.hardness, self.home, bonuses)
        return Team(side, squad, lineup, as_named=True)

    def record(self, side: Side, rules: MatchRules) -> TeamRecord:
        """Return the side as it starts the match, with its row values."""
        return check_lineup(self.team(side), sum(self.home.values()), rules)


@dataclass(frozen=True, slots=True)
class Pairing:
    kind: MatchKind
    home: TeamSheet
    away: TeamSheet
    neutral: bool = False
    ending: Ending = Ending.USUAL
    first_leg: FirstLeg | None = None

    def sheet(self, side: Side) -> TeamSheet:
        return self.home if side is Side.HOME else self.away

    def setup(self) -> MatchSetup:
        home, away = self.home.team(Side.HOME), self.away.team(Side.AWAY)
        return MatchSetup(self.kind, home, away, self.neutral, self.ending, self.first_leg)
