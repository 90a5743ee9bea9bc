"""Rows and players, in the game's own notation."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum


class Row(StrEnum):
    T = "T"  # keeper
    A = "A"  # sweeper
    V = "V"  # defence
    M = "M"  # midfield
    S = "S"  # attack


FIELD_ROWS = (Row.V, Row.M, Row.S)
AGES = ("nT", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")


def rows_text(rows: Iterable[str]) -> str:
    """Write a player's qualifications in the usual order: `VM`, never `MV`."""
    held = set(rows)
    return "".join(row for row in Row if row in held)


def player_data(rows: str, age: int, level: int) -> str:
    """Write a player's rows, age and level, such as `VM II 8`."""
    return f"{rows} {AGES[age]} {level}"


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    name: str
    rows: str  # "T", "A", or field rows such as "VM"
    age: int  # an index into AGES
    level: int
    banned: int = 0  # the number of matches that he is still banned for
    injured: int = 0  # the number of matches that he is still injured for
    hoeness: bool = False  # True if he never takes a penalty again (P4)

    @property
    def is_new_talent(self) -> bool:
        """Whether he is an `nT 0`, a talent without a level, who may play only in his own row."""
        return self.age == 0 and self.level == 0

    @property
    def available(self) -> bool:
        return not self.banned and not self.injured

    @property
    def data(self) -> str:
        return player_data(self.rows, self.age, self.level)
