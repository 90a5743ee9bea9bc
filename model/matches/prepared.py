"""A match that is ready to be played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.dice import Dice
from engine.match.setup import MatchSetup, Side
from engine.rules import Rules
from model.competitions.fixtures import FixtureView
from model.orders.verdicts import ConditionVerdict
from model.tables.states import LineupSource


@dataclass(frozen=True, slots=True)
class PreparedMatch:
    """Everything that `play_match` needs. The dice hold a secret seed, which must never be shown."""

    fixture: FixtureView
    key: str
    setup: MatchSetup
    rules: Rules
    dice: Dice
    hand: Mapping[str, int]
    sources: Mapping[Side, LineupSource]
    verdicts: Mapping[Side, Sequence[ConditionVerdict]]
