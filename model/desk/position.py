"""The desk's position in a match, and the position to which each move leads."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from engine.dice import Dice
from engine.match.play import MatchProgress, play_match, play_until
from engine.match.rolls import Phase, Roll
from engine.match.setup import MatchSetup
from engine.rules import Rules
from model.desk.roll_kinds import is_wanted


class DeskMove(Enum):
    ROLL = auto()  # Make this roll, and go on to the next one that the GM wants to throw himself.
    CHANCE = auto()
    PHASE = auto()
    END = auto()
    BACK = auto()
    START = auto()


class RecordedDice(Dice):
    """Dice that repeat the rolls of a played match."""

    def __init__(self, rolls: Sequence[Roll]) -> None:
        super().__init__("")
        self._values = {roll.key: roll.value for roll in rolls}

    def roll(self, key: str, sides: int) -> int:
        return self._values.get(key, 1)


@dataclass(frozen=True)
class DeskPosition:
    setup: MatchSetup
    rules: Rules
    dice: Dice
    hand: Mapping[str, int]
    # This counts the rolls made so far. After a correction it may exceed the number of rolls in the match.
    step: int = 0

    @cached_property
    def now(self) -> MatchProgress:
        return play_until(self.setup, self.rules, self.dice, self.hand, self.step)

    @cached_property
    def all_rolls(self) -> tuple[Roll, ...]:
        """All rolls up to the end of the match as it stands. The GM must not be shown those that are not made yet."""
        return play_match(self.setup, self.rules, self.dice, self.hand)[1]

    def step_after(self, move: DeskMove, kinds: Collection[str]) -> int:
        """Return the step that a move leads to. `kinds` are the kinds of roll that the GM throws himself."""
        rolls, here = self.all_rolls, len(self.now.rolls)

        def is_stop(step: int) -> bool:
            roll = rolls[step]
            if move == DeskMove.PHASE:
                return roll.phase != rolls[here].phase
            if move == DeskMove.CHANCE:
                return _chance_key(roll) not in (None, _chance_key(rolls[here]))
            return is_wanted(roll, kinds)

        match move:
            case DeskMove.START:
                return 0
            case DeskMove.END:
                return len(rolls)
            case DeskMove.BACK:
                return next(filter(is_stop, reversed(range(here))), 0)
        return next(filter(is_stop, range(here + 1, len(rolls))), len(rolls))


def _chance_key(roll: Roll) -> tuple[str, str, str, int] | None:
    """Return a key that all rolls of one chance, penalty or kick share, or None for any other roll."""
    is_chance = roll.phase in (Phase.PLAY, Phase.EXTRA_PLAY, Phase.SHOOTOUT, Phase.HOENESS)
    return (roll.phase, roll.side, roll.row, roll.number) if is_chance else None
