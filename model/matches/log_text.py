"""Builds a match's dice log, which describes every roll in words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine.match.rolls import Roll
from engine.match.setup import MatchSetup, Side
from model.matches.roll_text import RollDescriber
from resources.i18n import _


@dataclass(frozen=True, slots=True)
class LogLine:
    number: int  # Rolls are counted from 1.
    section: str
    text: str
    die: str
    value: int
    outcome: str
    by_hand: bool
    moment: str  # This is a short form of `section`.

    @property
    def value_text(self) -> str:
        return _("{value} by hand", value=self.value) if self.by_hand else str(self.value)


def dice_log(
    setup: MatchSetup,
    rolls: Sequence[Roll],
    viewer: Side | None = None,
    with_articles: Callable[[str], str] = str,
) -> list[LogLine]:
    """Describe each roll. For a manager, give his side as `viewer`, and the other club's figures are left out."""
    words = RollDescriber(setup, viewer, with_articles)
    return [
        LogLine(
            number,
            words.section(roll),
            words.question(roll),
            f"W{roll.sides}",
            roll.value,
            words.answer(roll),
            roll.by_hand,
            words.moment(roll),
        )
        for number, roll in enumerate(rolls, 1)
    ]
