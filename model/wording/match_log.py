"""A match's dice log: every roll in words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from engine.match.rolls import Roll
from engine.match.setup import MatchSetup, Side
from model.names import fold
from model.wording.match_rolls import RollWords
from resources.i18n import _


@dataclass(frozen=True, slots=True)
class LogLine:
    number: int  # from 1
    section: str
    text: str
    die: str
    value: int
    outcome: str
    by_hand: bool

    @property
    def value_text(self) -> str:
        return _("{value} by hand", value=self.value) if self.by_hand else str(self.value)


def dice_log(setup: MatchSetup, rolls: Sequence[Roll], viewer: Side | None = None) -> list[LogLine]:
    """For a manager, give his side as `viewer`: the other club's figures are then left out."""
    words = RollWords(setup, viewer)
    return [
        LogLine(
            number,
            words.section(roll),
            words.question(roll),
            f"W{roll.sides}",
            roll.value,
            words.answer(roll),
            roll.by_hand,
        )
        for number, roll in enumerate(rolls, 1)
    ]


def search_log(lines: Iterable[LogLine], search: str) -> list[LogLine]:
    """The lines that hold every word, whatever its case and accents."""
    words = fold(search).split()

    def fits(line: LogLine) -> bool:
        text = fold(f"{line.section} {line.text} {line.value_text} {line.outcome}")
        return all(word in text for word in words)

    return [line for line in lines if not words or fits(line)]


def log_text(lines: Iterable[LogLine]) -> str:
    blocks = [
        "\n".join([section, *(f"{r.number:5}  {r.text} → {r.value_text}: {r.outcome}" for r in rolls)])
        for section, rolls in groupby(lines, key=lambda line: line.section)
    ]
    return "\n\n".join(blocks) + "\n"
