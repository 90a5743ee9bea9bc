"""The changing state of a match while it is played. Only the engine uses these classes."""

from dataclasses import replace

from engine.match.lineup import strongest_first
from engine.match.record import NORMAL_TIME, Event, Fielded, Outcome, Play, RowStep, RowValueStep, TeamRecord
from engine.match.rolls import Roller
from engine.match.rows import BACK_ROWS, Values
from engine.match.setup import MatchSetup, Side, Team, leader
from engine.rules.match import MatchRules


class TeamState:
    def __init__(self, side: Side, setup: Team, kick_off: TeamRecord) -> None:
        self.side = side
        self.setup = setup
        self.kick_off = kick_off
        self.hardness = kick_off.total_hardness
        self.players = strongest_first(kick_off.players, setup)
        self.flagged = {player.id for player in setup.squad if player.hoeness}
        self.back_players = {f.row: f.player for f in kick_off.players if f.row in BACK_ROWS}
        self.steps = list(kick_off.steps)
        self.sent_off: dict[Fielded, int] = {}  # the minute in which each was sent off
        self.chances: Values = {}
        self.extra_chances: Values = {}
        self.goals = 0

    @property
    def values(self) -> Values:
        return self.steps[-1].values

    def add_step(self, step: RowValueStep, values: Values) -> None:
        self.steps.append(RowStep(step, values))

    def on_pitch(self, minute: int) -> list[Fielded]:
        """List the players on the pitch, strongest first. A player still counts in the minute he is sent off (G6)."""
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


class MatchState:
    def __init__(self, setup: MatchSetup, rules: MatchRules, roller: Roller) -> None:
        self.kind = setup.kind
        self.first_leg = setup.first_leg
        self.rules = rules
        self.roller = roller
        self.sides: dict[Side, TeamState] = {}
        self.events: list[Event] = []
        self.stoppage = 0
        self.extra_time = False

    @property
    def key_prefix(self) -> str:
        """The start of a roll's key, which keeps the rolls of extra time apart from those of normal time."""
        return "extra/" if self.extra_time else ""

    @property
    def is_level(self) -> bool:
        return leader(self.sides[Side.HOME].goals, self.sides[Side.AWAY].goals, self.first_leg) is None

    def opponent(self, team: TeamState) -> TeamState:
        return self.sides[team.side.other]

    def clock(self, minute: int) -> tuple[int, int]:
        """Split a minute into regular minute and stoppage, so that 93 in normal time becomes (90, 3)."""
        if self.extra_time or minute <= NORMAL_TIME:
            return minute, 0
        return NORMAL_TIME, minute - NORMAL_TIME

    def add_event(self, event: Event) -> None:
        self.events.append(event)
        if event.outcome == Outcome.GOAL:
            self.sides[event.side].goals += 1

    def timeline(self) -> tuple[Event, ...]:
        """Sort the events by time. A card comes last in its minute, since the player may still shoot in it."""
        return tuple(sorted(self.events, key=lambda e: (e.minute, e.stoppage, e.play == Play.CARD)))
