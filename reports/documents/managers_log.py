"""What a manager's dice log must leave out, so that it does not spell out the other club's line-up."""

from collections.abc import Iterable
from dataclasses import replace

from engine.match.record import Match
from engine.match.rolls import Purpose, Roll
from engine.match.setup import MatchSetup, Side
from model.matches.roll_text import HIDDEN

# These go through a row or a whole team, player by player.
_ROLL_CALLS = (
    Purpose.MOVE_LOT, Purpose.SHOOTER, Purpose.SHOOTER_LOT, Purpose.TAKER, Purpose.TAKER_LOT,
    Purpose.ORDER, Purpose.ORDER_LOT,
)  # fmt: skip


def rolls_for(viewer: Side, rolls: Iterable[Roll]) -> list[Roll]:
    return [roll for roll in rolls if not _gives_away(roll, viewer)]


def _gives_away(roll: Roll, viewer: Side) -> bool:
    if roll.side == viewer:
        return roll.purpose == Purpose.PENALTY  # one for each point of the other club's hardness
    if roll.purpose == Purpose.CARD:
        return not roll.hit and roll.value > roll.second
    return roll.purpose in _ROLL_CALLS


def setup_for(viewer: Side, setup: MatchSetup, match: Match) -> MatchSetup:
    """Of the other club's players only those keep their names whom the public report may name."""
    known = {player for event in match.events for player in (event.player, event.taker)}
    known |= {kick.player for kick in match.shootout.kicks} if match.shootout else set()
    team = setup.team(viewer.other)
    squad = tuple(player if player.id in known else replace(player, name=HIDDEN) for player in team.squad)
    masked = replace(team, squad=squad)
    return replace(setup, away=masked) if viewer is Side.HOME else replace(setup, home=masked)
