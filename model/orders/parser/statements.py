"""What the scanner makes of the lines: statements, and asides that it does not understand."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from model.orders.conditions import Condition
from model.orders.keywords import LINEUP_KEYS, Key, label_of, similar_keys
from model.orders.parser.headings import MatchHeading
from model.orders.parser.lines import OrderLine
from model.orders.parser.player_lists import LinePart

LONGEST_LINE = 2000
SENTENCE_END = re.compile(r"(?<=[^0-9][.!?]) ")
CHANGE_KEYS = (Key.SWAP, Key.SUBSTITUTE)
BLOCK_KEYS = (*LINEUP_KEYS, *CHANGE_KEYS)  # These stand under a match's heading.


@dataclass(slots=True, eq=False)
class Statement:
    """A keyword with its value, on one line or several."""

    key: Key
    line: int
    start: int = 0  # This is the column of the keyword.
    pieces: list[LinePart] = field(default_factory=list)
    has_colon: bool = True
    heading: MatchHeading | None = None  # This is None for a heading that was not understood.
    paragraph: int = 0
    players: tuple[int, int] | None = None  # In a swap or a substitute, the first takes the second's place.
    clause: tuple[LinePart, ...] = ()  # The words of its condition.
    condition: Condition | None = None
    in_form: bool = False  # True within the quoted form, which yields to what the manager wrote outside it.

    @property
    def value(self) -> str:
        return " ".join(piece.text for piece in self.pieces).strip()

    @property
    def lines(self) -> list[int]:
        return list(dict.fromkeys((self.line, *(piece.line for piece in (*self.pieces, *self.clause)))))

    @property
    def is_blank(self) -> bool:
        """Whether it is a keyword with nothing after it, as on a form."""
        return not self.pieces


@dataclass(slots=True, eq=False)
class Aside:
    """Lines in a row that are neither an instruction nor known to be harmless."""

    lines: list[OrderLine]
    paragraph: int
    in_signature: bool = False
    after_press: bool = False  # True if its first line ended a free text.
    may_greet: bool = False  # True if it opens the mail.

    @property
    def text(self) -> str:
        return " ".join(line.text.strip() for line in self.lines)


def lines_of(statements: Iterable[Statement]) -> list[int]:
    return list(dict.fromkeys(line for statement in statements for line in statement.lines))


def is_misspelt_keyword(text: str) -> bool:
    label = label_of(text)
    return bool(label and len(label[1]) > 4 and similar_keys(label[1], 0.85))
