"""The rolls of a match. Each has a key and is recorded with its purpose, which league files store."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.dice import Dice


class Phase(StrEnum):
    """The part of the match in which a roll is made."""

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
    """What a roll decides. The value is part of the roll's key, so changing it would change results."""

    MOVE_LOT = "move-lot"
    FACTOR = "factor"
    CARD = "card"
    CAUTIONS = "cautions"
    CAUTIONED = "cautioned"
    FIRST_CAUTION_MINUTE = "first-caution-minute"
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
    DIRECT = "direct"
    FIRST_KICK = "first-kick"
    ORDER = "order"
    ORDER_LOT = "order-lot"
    KICK = "kick"
    KICK_KEEPER = "kick-keeper"
    WINNER_LOT = "winner-lot"
    HOENESS = "hoeness"


class RollSubject(NamedTuple):
    """The chance, card or kick that a group of rolls belongs to. Their keys all start with `path`."""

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
    side: str = ""  # the side that attacks or kicks, or whose line-up, row or card is rolled
    row: str = ""
    number: int = 0  # the number of the row's chance, of the point of hardness, or of the side's kick
    minute: int = 0  # includes stoppage time, so 93 in the phase PLAY means 90+3
    play: str = ""
    player: int | None = None  # the player who rolls; a keeper or sweeper belongs to the opponent of `side`
    threshold: int = 0  # a value up to this gives the first outcome, such as a red card
    second: int = 0  # a higher value up to this gives the second outcome, such as a yellow card
    bonus: int = 0  # added to the die
    among: str = ""  # the ids of the players that a lot chooses from, separated by commas
    bands: str = ""  # the highest value that gives 0, 1, 2… cautions, separated by commas

    @property
    def hit(self) -> bool:
        return self.value <= self.threshold

    @property
    def total(self) -> int:
        return self.value + self.bonus

    @property
    def candidates(self) -> tuple[int, ...]:
        return tuple(int(player) for player in self.among.split(",") if player)

    @property
    def band_limits(self) -> tuple[int, ...]:
        return tuple(int(limit) for limit in self.bands.split(",") if limit)


class MatchPaused(Exception):
    """The match has reached the roll at which it was to stop."""

    def __init__(self, roll: Roll) -> None:
        super().__init__(roll.key)
        self.roll = roll


class Roller:
    """Makes and records the rolls of a match. A roll that the GM entered replaces that of the dice."""

    def __init__(self, dice: Dice, hand: Mapping[str, int], stop_at: int | None = None) -> None:
        self._dice = dice
        self._hand = hand
        self._stop_at = stop_at
        self.rolls: list[Roll] = []

    def roll(
        self,
        subject: RollSubject,
        purpose: Purpose,
        sides: int,
        player: int | None = None,
        *,
        threshold: int = 0,
        second: int = 0,
        bonus: int = 0,
        among: str = "",
        bands: str = "",
        named: int | None = None,
    ) -> int:
        """Roll a die and return its number plus `bonus`. A die with one side is not rolled or recorded.

        `player` becomes part of the key. `named` is a player who is only recorded, so that changing the
        keeper does not change the roll for a save.
        """
        if sides <= 1:
            return 1 + bonus
        path, phase, side, row, number, minute, play = subject
        key = f"{path}/{purpose}/W{sides}" if player is None else f"{path}/{purpose}/{player}/W{sides}"
        by_hand = key in self._hand
        value = self._hand[key] if by_hand else self._dice.roll(key, sides)
        if not 1 <= value <= sides:
            raise ValueError(f"{key} cannot show {value}")
        roll = Roll(
            key, sides, value, by_hand, purpose, phase, side, row, number, minute, play,
            named if player is None else player, threshold, second, bonus, among, bands,
        )  # fmt: skip
        if len(self.rolls) == self._stop_at:
            raise MatchPaused(roll)
        self.rolls.append(roll)
        return value + bonus

    def against(
        self, subject: RollSubject, purpose: Purpose, sides: int, threshold: int, named: int | None = None
    ) -> bool:
        """Return whether a roll is at most `threshold`. With a threshold of 0 or less, no die is rolled."""
        if threshold <= 0:
            return False
        return self.roll(subject, purpose, sides, threshold=min(threshold, sides), named=named) <= threshold

    def lot(self, subject: RollSubject, purpose: Purpose, players: Sequence[int]) -> int:
        if len(players) == 1:
            return players[0]
        return players[self.roll(subject, purpose, len(players), among=",".join(map(str, players))) - 1]
