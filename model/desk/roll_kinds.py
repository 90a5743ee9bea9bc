"""The kinds of roll among which the GM chooses those he throws himself."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from engine.match.rolls import Purpose, Roll
from resources.i18n import N_


class RollKind(NamedTuple):
    title: str
    purposes: tuple[Purpose, ...]


ROLL_KINDS = {
    "shots": RollKind(
        N_("Sweeper, keeper, misses and offside"),
        (Purpose.SWEEPER, Purpose.KEEPER, Purpose.MISS, Purpose.OFFSIDE),
    ),
    "shootout": RollKind(
        N_("Shootout and Hoeneß rule"),
        (Purpose.FIRST_KICK, Purpose.KICK, Purpose.KICK_KEEPER, Purpose.WINNER_LOT, Purpose.HOENESS),
    ),
    "penalties": RollKind(
        N_("Penalties awarded, and the chance from level midfields"), (Purpose.PENALTY, Purpose.MIDFIELD)
    ),
    "cards": RollKind(
        N_("Cards and their minutes"),
        (
            Purpose.CARD,
            Purpose.CAUTIONS,
            Purpose.CAUTIONED,
            Purpose.CARD_MINUTE,
            Purpose.FIRST_CAUTION_MINUTE,
        ),
    ),
    "rows": RollKind(N_("Cup factors, and lots in the line-up"), (Purpose.FACTOR, Purpose.MOVE_LOT)),
    "chances": RollKind(N_("Corner, free kick or open play"), (Purpose.KIND, Purpose.RANGE, Purpose.METRE)),
    "players": RollKind(
        N_("Who shoots, and the order of takers"),
        (
            Purpose.SHOOTER,
            Purpose.TAKER,
            Purpose.SHOOTER_LOT,
            Purpose.TAKER_LOT,
            Purpose.DIRECT,
            Purpose.ORDER,
            Purpose.ORDER_LOT,
        ),
    ),
    "time": RollKind(
        N_("Minutes and stoppage time"), (Purpose.MINUTE, Purpose.STOPPAGE, Purpose.STOPPAGE_LENGTH)
    ),
}
USUAL_KINDS = ("shots", "shootout")


def purposes_of(kinds: Iterable[str]) -> set[str]:
    return {purpose for kind in kinds if kind in ROLL_KINDS for purpose in ROLL_KINDS[kind].purposes}


def is_wanted(roll: Roll, kinds: Collection[str]) -> bool:
    """Say whether the desk stops at this roll. If the GM has chosen no kind, it stops at every roll."""
    return not kinds or roll.by_hand or roll.purpose in purposes_of(kinds)
