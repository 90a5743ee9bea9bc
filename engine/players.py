"""Rows and players, in the game's own notation."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any


class Row(StrEnum):
    T = "T"  # keeper
    A = "A"  # sweeper
    V = "V"  # defence
    M = "M"  # midfield
    S = "S"  # attack


FIELD_ROWS = (Row.V, Row.M, Row.S)
AGES = ("nT", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")
FROZEN_AGE = "tT"  # It is written in place of nT for a frozen talent (O1).
NO_ROW = "F"  # It is written in place of the rows for a field player who has none (O1).
# This pattern finds the marks that may follow a special player's level, such as ` >11 [0.5] 4*M`.
MARKS_PATTERN = r"(?: ?> ?[0-9]{1,2}\b| ?\[[-−]?[0-9½][0-9.,½]{0,3}\]| [0-9]{1,2} ?\* ?[VMS]\b){0,5}"
# The fields of `Player` that make a special player, with the values of an ordinary one. They can end at ageing.
NO_TRAITS: dict[str, Any] = {
    "training_cost": None, "ceiling": None, "ageing_loss": None, "appearance_loss": 0, "trait": "",
}  # fmt: skip
DATA_FIELDS = ("rows", "age", "level", "frozen", "training_cost", "ceiling")  # `Player.data` shows these.


def rows_text(rows: Iterable[str]) -> str:
    """Write a player's qualifications in the usual order: `VM`, never `MV`."""
    held = set(rows)
    return "".join(row for row in Row if row in held) or NO_ROW * (NO_ROW in held)


def home_rows(rows: str) -> str:
    """Return the rows in which a player is at home. A player with no row is equally so in V, M and S."""
    return "".join(FIELD_ROWS) if rows == NO_ROW else rows


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    name: str
    rows: str  # "T", "A", or field rows such as "VM", or NO_ROW
    age: int  # an index into AGES
    level: int
    banned: int = 0  # the number of matches that he is still banned for
    injured: int = 0  # the number of matches that he is still injured for
    hoeness: bool = False  # True if he never takes a penalty again (P4)
    frozen: bool = False  # True for a tT, who is of age 0 and cannot play until the season's end (O1)
    training_cost: int | None = None  # the half WP that a level costs him, doubled in T and A
    ceiling: int | None = None  # the level up to which he can be trained
    ageing_loss: int | None = None  # the levels that he loses whenever he ages
    appearance_loss: int = 0  # the levels that he loses with each appearance
    trait: str = ""  # a public text for a trait that the GM handles by hand

    @property
    def is_new_talent(self) -> bool:
        """Whether he is an `nT 0`, a talent without a level, who may play only in his own row."""
        return self.age == 0 and self.level == 0 and not self.frozen

    @property
    def available(self) -> bool:
        return not self.banned and not self.injured and not self.frozen

    @property
    def is_special(self) -> bool:
        has_traits = any(getattr(self, field) != usual for field, usual in NO_TRAITS.items())
        return has_traits or self.frozen or self.rows == NO_ROW

    @property
    def age_text(self) -> str:
        return FROZEN_AGE if self.frozen else AGES[self.age]

    @property
    def marks(self) -> str:
        """His own ceiling and training cost, such as `>11 [0.5]`."""
        ceiling = "" if self.ceiling is None else f">{self.ceiling}"
        cost = "" if self.training_cost is None else f"[{self.training_cost / 2:g}]"
        return f"{ceiling} {cost}".strip()

    @property
    def data(self) -> str:
        """His rows, age and level, such as `VM II 8` or `S II 10 >11 [0.5]`."""
        return f"{self.rows} {self.age_text} {self.level} {self.marks}".rstrip()
