"""The rolls of a match: each is named, recorded, and says what it decided."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.dice import Dice


class Phase(StrEnum):
    LINEUPS = "lineups"
    FACTORS = "factors"
    CARDS = "cards"
    TIMING = "timing"
    PLAY = "play"
    EXTRA_CARDS = "extra-cards"
    EXTRA_TIMING = "extra-timing"
    EXTRA_PLAY = "extra-play"
    TAKERS = "takers"
    SHOOTOUT = "shootout"
    HOENESS = "hoeness"


class Purpose(StrEnum):
    MOVE_LOT = "move-lot"
    FACTOR = "factor"
    CARD = "card"
    CARD_MINUTE = "card-minute"
    STOPPAGE = "stoppage"
    STOPPAGE_LENGTH = "stoppage-length"
    MIDFIELD = "midfield"
    PENALTY = "penalty"
    MINUTE = "minute"
    KIND = "kind"
    RANGE = "range"
    METRE = "metre"
    SWEEPER = "sweeper"
    MISS = "miss"
    KEEPER = "keeper"
    OFFSIDE = "offside"
    SHOOTER = "shooter"
    TAKER = "taker"
    SHOOTER_LOT = "shooter-lot"
    TAKER_LOT = "taker-lot"
    FIRST_KICK = "first-kick"
    ORDER = "order"
    ORDER_LOT = "order-lot"
    KICK = "kick"
    KICK_KEEPER = "kick-keeper"
    WINNER_LOT = "winner-lot"
    HOENESS = "hoeness"


class RollSubject(NamedTuple):
    """What the next rolls are about. `path` starts their keys."""

    path: str
    phase: str
    side: str = ""
    row: str = ""
    number: int = 0
    minute: int = 0
    play: str = ""


class Roll(NamedTuple):
    key: str
    sides: int
    value: int
    by_hand: bool
    purpose: str = ""
    phase: str = ""
    side: str = ""  # who attacks or kicks, or whose line-up, row or card it is
    row: str = ""
    number: int = 0  # which chance of the row, point of hardness, or kick of the side
    minute: int = 0  # counts on through stoppage time: 93 in the phase PLAY is 90+3
    play: str = ""
    player: int | None = None  # who rolls; a keeper or sweeper belongs to the other side
    threshold: int = 0  # the first outcome comes up to here,
    second: int = 0  # and a second one up to here
    bonus: int = 0  # added to the die
    among: str = ""  # the ids of the players in a lot, with commas between

    @property
    def hit(self) -> bool:
        return self.value <= self.threshold

    @property
    def total(self) -> int:
        return self.value + self.bonus

    @property
    def candidates(self) -> tuple[int, ...]:
        return tuple(int(player) for player in self.among.split(",") if player)


class Paused(Exception):
    """The match has reached the roll at which it was to stop."""

    def __init__(self, roll: Roll) -> None:
        super().__init__(roll.key)
        self.roll = roll


class Roller:
    """Asks the GM's entries first and the keyed dice second, and keeps the record."""

    def __init__(self, dice: Dice, hand: Mapping[str, int], stop_at: int | None = None) -> None:
        self._dice = dice
        self._hand = hand
        self._stop_at = stop_at
        self.rolls: list[Roll] = []

    def roll(
        self,
        scene: RollSubject,
        purpose: Purpose,
        sides: int,
        player: int | None = None,
        *,
        threshold: int = 0,
        second: int = 0,
        bonus: int = 0,
        among: str = "",
        named: int | None = None,
    ) -> int:
        """The number thrown plus `bonus`. A die with one side is not thrown.

        `player` is part of the key. `named` is only recorded: a save is the same roll whoever is in goal.
        """
        if sides <= 1:
            return 1 + bonus
        path, phase, side, row, number, minute, play = scene
        key = f"{path}/{purpose}/W{sides}" if player is None else f"{path}/{purpose}/{player}/W{sides}"
        by_hand = key in self._hand
        value = self._hand[key] if by_hand else self._dice.roll(key, sides)
        if not 1 <= value <= sides:
            raise ValueError(f"{key} cannot show {value}")
        roll = Roll(
            key, sides, value, by_hand, purpose, phase, side, row, number, minute, play,
            named if player is None else player, threshold, second, bonus, among,
        )  # fmt: skip
        if len(self.rolls) == self._stop_at:
            raise Paused(roll)
        self.rolls.append(roll)
        return value + bonus

    def against(
        self, scene: RollSubject, purpose: Purpose, sides: int, threshold: int, named: int | None = None
    ) -> bool:
        """Succeeds on a roll up to the threshold. What cannot succeed is not thrown."""
        if threshold <= 0:
            return False
        return self.roll(scene, purpose, sides, threshold=min(threshold, sides), named=named) <= threshold

    def lot(self, scene: RollSubject, purpose: Purpose, players: Sequence[int]) -> int:
        if len(players) == 1:
            return players[0]
        return players[self.roll(scene, purpose, len(players), among=",".join(map(str, players))) - 1]
