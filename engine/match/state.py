"""A match while it is being played. Nothing outside the engine sees these."""

from dataclasses import replace

from engine.match.lineup import strongest_first
from engine.match.record import NORMAL_TIME, Event, Fielded, Outcome, Play, RowStep, RowValueStep, TeamRecord
from engine.match.rolls import Roller
from engine.match.rows import BACK_ROWS, Values
from engine.match.setup import MatchKind, Side, Team
from engine.rules.match import MatchRules


class Eleven:
    def __init__(self, side: Side, team: Team, kick_off: TeamRecord) -> None:
        self.side = side
        self.team = team
        self.kick_off = kick_off
        self.hardness = kick_off.total_hardness
        self.players = strongest_first(kick_off.players, team)
        self.flagged = {player.id for player in team.squad if player.hoeness}
        self.back = {f.row: f.player for f in kick_off.players if f.row in BACK_ROWS}
        self.steps = list(kick_off.steps)
        self.sent_off: dict[Fielded, int] = {}  # with the minute
        self.chances: Values = {}
        self.extra_chances: Values = {}
        self.goals = 0

    @property
    def values(self) -> Values:
        return self.steps[-1].values

    def step(self, step: RowValueStep, values: Values) -> None:
        self.steps.append(RowStep(step, values))

    def on_pitch(self, minute: int) -> list[Fielded]:
        """G6: strongest first. A player is still there in the minute he is sent off."""
        if not self.sent_off:
            return self.players
        return [fielded for fielded in self.players if self.sent_off.get(fielded, minute) >= minute]

    def record(self) -> TeamRecord:
        return replace(
            self.kick_off,
            steps=tuple(self.steps),
            goals=self.goals,
            chances=self.chances,
            extra_chances=self.extra_chances,
        )


class Game:
    def __init__(self, kind: MatchKind, rules: MatchRules, roller: Roller) -> None:
        self.kind = kind
        self.rules = rules
        self.roller = roller
        self.sides: dict[Side, Eleven] = {}
        self.events: list[Event] = []
        self.stoppage = 0
        self.extra_time = False

    @property
    def prefix(self) -> str:
        """Starts the key of every roll that comes again in extra time."""
        return "extra/" if self.extra_time else ""

    @property
    def is_level(self) -> bool:
        return self.sides[Side.HOME].goals == self.sides[Side.AWAY].goals

    def opponent(self, eleven: Eleven) -> Eleven:
        return self.sides[eleven.side.other]

    def clock(self, minute: int) -> tuple[int, int]:
        """A running minute as minute and stoppage."""
        if self.extra_time or minute <= NORMAL_TIME:
            return minute, 0
        return NORMAL_TIME, minute - NORMAL_TIME

    def note(self, event: Event) -> None:
        self.events.append(event)
        if event.outcome == Outcome.GOAL:
            self.sides[event.side].goals += 1

    def timeline(self) -> tuple[Event, ...]:
        """Within a minute cards come last, since a player may still shoot in the minute he is sent off."""
        return tuple(sorted(self.events, key=lambda e: (e.minute, e.stoppage, e.play == Play.CARD)))
